window_support_dep = declare_dependency(
  link_with: static_library(
    'window-support',
    'lesson-support.c',
    'window-support.c',
    c_args: '-DTEST_SCHEMA_DIR="@0@"'.format(meson.project_build_root() / 'data'),
    dependencies: [app_deps, store_support_dep],
  ),
  dependencies: [app_dep, store_support_dep],
)

window_test_env = test_env
window_test_env.set('HEARTS_PROGRAM', game_program.full_path())
window_test_options = test_options + {'env': window_test_env, 'depends': [game_program, schemas]}

foreach name : [
  'art',
  'command-line',
  'header',
  'input',
  'keys',
  'levels',
  'names',
  'pages',
  'random-input',
  'scores-page',
  'table',
  'window',
]
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: window_support_dep),
    suite: 'app',
    kwargs: window_test_options,
  )
endforeach

test(
  'icons',
  executable(
    'test-icons',
    'test-icons.c',
    c_args: '-DTEST_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
    dependencies: window_support_dep,
  ),
  suite: 'app',
  kwargs: window_test_options,
)

# GtkBuilder finds the game's classes by their symbols.
test(
  'templates',
  executable(
    'test-templates',
    'test-templates.c',
    dependencies: window_support_dep,
    export_dynamic: true,
  ),
  suite: 'app',
  kwargs: window_test_options,
)

empty_window = executable(
  'empty-window',
  'empty-window.c',
  include_directories: test_includes,
  dependencies: adwaita_dep,
)
benchmark(
  'window',
  executable(
    'bench-window',
    'bench-window.c',
    c_args: '-D_GNU_SOURCE',
    dependencies: window_support_dep,
  ),
  depends: [empty_window, schemas],
  timeout: 600,
)

subdir('coach')
subdir('learn')
subdir('online')
test(
  'help',
  executable('test-help', 'test-help.c', dependencies: [window_support_dep, engine_dep]),
  suite: 'app',
  kwargs: window_test_options,
)

subdir('saves')
