foreach name : ['aids', 'hint', 'reasons']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [coach_dep, game_dep, positions_dep]),
    suite: 'coach',
    kwargs: test_options,
  )
endforeach
