ui_sources += files(
  'aids.c',
  'board-layout.c',
  'board.c',
  'chart.c',
  'grade.c',
  'memory-panel.c',
  'moment.c',
  'review-graph.c',
  'review-page.c',
  'tiles.c',
  'verdict-panel.c',
)
