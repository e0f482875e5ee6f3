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

test(
  'rating-page',
  executable('test-rating-page', 'test-rating-page.c', dependencies: window_support_dep),
  suite: 'coach',
  kwargs: window_test_options,
)

online_review_env = window_test_env
online_review_env.set('G_TEST_BUILDDIR', meson.project_build_root() / 'tests/net')
test(
  'online-review',
  executable(
    'test-online-review',
    'test-online-review.c',
    '../online/support.c',
    dependencies: [window_support_dep, net_support_dep],
  ),
  suite: 'coach',
  kwargs: window_test_options + {'env': online_review_env, 'depends': [net_peer, net_page, schemas]},
)
