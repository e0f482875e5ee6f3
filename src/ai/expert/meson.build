ai_sources += files(
  'candidates.c',
  'card-inputs.c',
  'history-inputs.c',
  'imagine.c',
  'inputs.c',
  'kernel-avx2.c',
  'kernel-avx512.c',
  'kernel.c',
  'mind.c',
  'network.c',
  'scene.c',
  'search.c',
  'trials.c',
  'weights.c',
  'worth.c',
)

ai_sources += gnome.compile_resources(
  'expert-resources',
  'expert.gresource.xml',
  c_name: 'hearts_expert',
)
