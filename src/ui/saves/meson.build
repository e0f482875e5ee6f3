ui_sources += files(
  'slot-card.c',
  'tables-page.c',
)
