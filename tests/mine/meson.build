test('mine', executable('test-mine', 'test-mine.c', dependencies: mine_dep), suite: 'mine', kwargs: test_options)
