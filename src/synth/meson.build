# The synthesizer runs during the build, so it is made for the machine that builds.
add_languages('c', native: true)
synth = executable(
  'hearts-synth',
  ['main.c', 'synth.c', 'wav.c'],
  c_args: compiler_options,
  dependencies: [
    dependency('glib-2.0', native: true, include_type: 'system'),
    meson.get_compiler('c', native: true).find_library('m', required: false),
  ],
  native: true,
)

sound_dir = meson.current_build_dir()
sound_files = custom_target(
  'sounds',
  output: ['card.wav', 'trick.wav', 'hearts-broken.wav', 'queen.wav', 'moon.wav', 'end.wav'],
  command: [synth, '@OUTDIR@'],
)
