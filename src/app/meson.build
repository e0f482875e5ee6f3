app_sources = files(
  'application.c',
  'contrast.c',
  'cover-watch.c',
  'header.c',
  'key-filter.c',
  'new-game.c',
  'options.c',
  'page-stack.c',
  'pause.c',
  'preload.c',
  'shortcuts.c',
  'window-state.c',
  'window.c',
)
app_deps = [net_dep, ui_dep]
subdir('coach')
subdir('learn')
subdir('online')
subdir('saves')
subdir('statistics')

# Linked whole, or the resources would be left out: nothing refers to them by name.
app_dep = declare_dependency(
  link_whole: static_library(
    'app',
    app_sources,
    resources,
    c_args: log_domain.format('app'),
    c_pch: toolkit_pch,
    dependencies: app_deps,
  ),
  dependencies: app_deps,
)

game_program = executable(
  'harbor-hearts',
  'main.c',
  schemas,
  dependencies: [app_dep, page_dep],
  install: true,
)

# For `meson devenv`, to which gnome.compile_schemas() adds the settings schema.
meson.add_devenv({'HEARTS_LOCALEDIR': meson.project_build_root() / 'po'})
