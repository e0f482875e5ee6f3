ui_sources += files(
  'card-fan.c',
  'daily-panel.c',
  'exercise-page.c',
  'exercise-runner.c',
  'guide.c',
  'learn-page.c',
  'learn-table.c',
  'puzzle-card.c',
  'puzzles-page.c',
  'stars.c',
  'tile.c',
)
