online_test_env = window_test_env
online_test_env.set('G_TEST_BUILDDIR', meson.project_build_root() / 'tests/net')

test(
  'online',
  executable('test-online', 'test-online.c', dependencies: [window_support_dep, net_support_dep]),
  suite: 'app',
  kwargs: window_test_options + {'env': online_test_env, 'depends': [net_peer, schemas]},
)
