foreach name : ['world', 'utility', 'network', 'belief-sampler', 'search']
  test(
    'expert-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'hands.c', dependencies: positions_dep),
    suite: 'ai',
    kwargs: test_options,
  )
endforeach
