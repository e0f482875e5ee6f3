foreach name : ['scene-queue', 'layout', 'narration']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [ui_dep, support_dep]),
    suite: 'ui',
    kwargs: test_options,
  )
endforeach
