ui_sources += files(
  'bars.c',
  'focus-bin.c',
  'headline.c',
  'ladder.c',
  'rating-card.c',
  'results.c',
  'statistics-page.c',
)
