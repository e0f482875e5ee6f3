foreach name : ['learn', 'pointer-course', 'puzzles', 'welcome']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: window_support_dep),
    suite: 'app',
    kwargs: window_test_options,
  )
endforeach
