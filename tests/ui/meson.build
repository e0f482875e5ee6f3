foreach name : ['scene-queue', 'layout']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [ui_dep, support_dep]),
    suite: 'ui',
    kwargs: test_options,
  )
endforeach
