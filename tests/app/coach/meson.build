test(
  'coach-window',
  executable('test-coach', 'test-coach.c', dependencies: window_support_dep),
  suite: 'coach',
  kwargs: window_test_options,
)

test(
  'match-page',
  executable('test-match-page', 'test-match-page.c', dependencies: window_support_dep),
  suite: 'coach',
  kwargs: window_test_options,
)
