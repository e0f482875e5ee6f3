ui_sources += files(
  'bars.c',
  'headline.c',
  'results.c',
  'statistics-page.c',
)
