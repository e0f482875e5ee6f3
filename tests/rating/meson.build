foreach name : ['calibrate', 'rating']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: calibrate_dep),
    suite: 'rating',
    kwargs: test_options,
  )
endforeach
