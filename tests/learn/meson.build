foreach name : ['course', 'daily', 'lesson', 'mistakes', 'position', 'progress', 'puzzles']
  test(
    'learn-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [learn_dep, store_support_dep]),
    suite: 'learn',
    kwargs: test_options,
  )
endforeach
