test(
  'sounds',
  executable(
    'test-sounds',
    'test-sounds.c',
    c_args: ['-DSOUND_DIR="@0@"'.format(sound_dir), '-DSYNTH="@0@"'.format(synth.full_path())],
    dependencies: [glib_dep, math_dep],
  ),
  depends: [synth, sound_files],
  suite: 'synth',
  kwargs: test_options,
)
