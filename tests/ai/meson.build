positions_dep = declare_dependency(
  link_with: static_library('positions', 'positions.c', dependencies: [ai_dep, support_dep]),
  dependencies: [ai_dep, support_dep],
)

foreach name : ['behaviour', 'fingerprint', 'habits', 'maxims', 'players', 'sampler']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      weights_hash_header,
      dependencies: positions_dep,
    ),
    suite: 'ai',
    kwargs: test_options,
  )
endforeach

subdir('expert')
