saves_test_env = window_test_env
saves_test_env.set('G_TEST_SRCDIR', meson.project_source_root() / 'tests/store')

saves_support = static_library('saves-support', 'support.c', dependencies: [app_deps, store_support_dep])

# GTK 4.8's file chooser leaks in several places that no suppression can tell from our own code.
chooser_test_env = saves_test_env
chooser_test_env.set('LSAN_OPTIONS', 'detect_leaks=0')

foreach name : ['backups', 'export', 'new-game', 'resume', 'saved-games', 'statistics-page', 'unsaved']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: saves_support,
      dependencies: window_support_dep,
    ),
    suite: 'saves',
    kwargs: window_test_options + {'env': name == 'export' ? chooser_test_env : saves_test_env},
  )
endforeach

benchmark(
  'statistics-page',
  executable('bench-statistics-page', 'bench-statistics-page.c', dependencies: window_support_dep),
  depends: schemas,
  timeout: 600,
)
