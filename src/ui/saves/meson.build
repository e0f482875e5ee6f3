ui_sources += files(
  'finished-matches-page.c',
  'saved-games-page.c',
  'slot-card.c',
)
