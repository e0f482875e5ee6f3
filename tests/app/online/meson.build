online_test_env = window_test_env
online_test_env.set('G_TEST_BUILDDIR', meson.project_build_root() / 'tests/net')

foreach name : ['online', 'online-links', 'online-table']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      'support.c',
      dependencies: [window_support_dep, net_support_dep],
    ),
    suite: 'app',
    kwargs: window_test_options + {'env': online_test_env, 'depends': [net_peer, net_page, schemas]},
  )
endforeach
