adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
ui_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  adwaita_dep,
  dependency('librsvg-2.0', version: '>= 2.54', include_type: 'system'),
  coach_dep,
  game_dep,
  learn_dep,
  math_dep,
  rating_dep,
  store_dep,
]

ui_sources = files(
  'art.c',
  'card-row.c',
  'dialog.c',
  'figure.c',
  'level-text.c',
  'paint.c',
  'player-names.c',
  'raster.c',
  'settings.c',
  'speech.c',
  'svg.c',
  'words.c',
  'zoom.c',
  'pages/art-picker.c',
  'pages/matched-level.c',
  'pages/new-game-dialog.c',
  'pages/option-row.c',
  'pages/preferences.c',
  'pages/rules-choice.c',
  'pages/scores-page.c',
  'pages/strength-rows.c',
  'table/card-art.c',
  'table/card-button.c',
  'table/card-layer.c',
  'table/celebration.c',
  'table/chooser.c',
  'table/scene-queue.c',
  'table/hand-box.c',
  'table/haul.c',
  'table/layout.c',
  'table/layout-narrow.c',
  'table/layout-wide.c',
  'table/motion.c',
  'table/narration.c',
  'table/pause-page.c',
  'table/plate.c',
  'table/remarks.c',
  'table/scene.c',
  'table/scenery.c',
  'table/sounds.c',
  'table/summary.c',
  'table/summary-row.c',
  'table/table.c',
  'table/table-input.c',
  'table/tool-face.c',
  'table/tools.c',
)
subdir('coach')
subdir('help')
subdir('learn')
subdir('saves')
subdir('statistics')

toolkit_pch = get_option('precompile') ? ['../ui/pch/toolkit.h'] : []

ui_dep = declare_dependency(
  link_with: static_library(
    'ui',
    ui_sources,
    c_args: log_domain.format('ui'),
    c_pch: toolkit_pch,
    dependencies: ui_deps,
  ),
  dependencies: ui_deps,
)
