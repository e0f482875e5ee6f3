ui_sources += files(
  'saved-games-page.c',
  'slot-card.c',
)
