test(
  'game',
  executable('test-game', 'test-game.c', dependencies: [game_dep, support_dep]),
  suite: 'game',
  kwargs: test_options,
)
