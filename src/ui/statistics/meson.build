ui_sources += files(
  'statistics-page.c',
)
