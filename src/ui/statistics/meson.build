ui_sources += files(
  'bars.c',
  'headline.c',
  'ladder.c',
  'rating-card.c',
  'results.c',
  'statistics-page.c',
)
