ui_sources += files(
  'card-fan.c',
  'exercise-page.c',
  'exercise-runner.c',
  'guide.c',
  'learn-page.c',
  'learn-table.c',
  'stars.c',
  'tile.c',
)
