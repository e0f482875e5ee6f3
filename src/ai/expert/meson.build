ai_sources += files(
  'belief-sampler.c',
  'belief.c',
  'candidates.c',
  'card-inputs.c',
  'history-inputs.c',
  'inference.c',
  'inputs.c',
  'instinct.c',
  'kernel-avx2.c',
  'kernel-avx512.c',
  'kernel-neon.c',
  'kernel.c',
  'network.c',
  'rollouts.c',
  'search-context.c',
  'search.c',
  'table-inputs.c',
  'tells.c',
  'thread-pool.c',
  'utility.c',
  'weights.c',
  'world.c',
)

ai_sources += gnome.compile_resources(
  'expert-resources',
  'expert.gresource.xml',
  c_name: 'hearts_expert',
)

expert_weights = files('weights.bin', 'weights-other.bin')

weights_hash_header = []
foreach name : ['weights', 'weights-other']
  weights_hash_header += vcs_tag(
    input: name + '-hash.h.in',
    output: name + '-hash.h',
    command: ['sh', '-c', 'sha256sum <"$0" | cut -c 1-64', meson.current_source_dir() / name + '.bin'],
  )
endforeach
ai_sources += weights_hash_header
