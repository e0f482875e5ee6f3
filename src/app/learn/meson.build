app_sources += files(
  'daily-table.c',
  'learn.c',
  'lessons.c',
  'puzzle-run.c',
  'puzzles.c',
  'welcome.c',
)
