foreach name : ['gradient', 'training']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: train_dep),
    suite: 'train',
    kwargs: test_options,
  )
endforeach
