app_sources += files(
  'learn.c',
  'lessons.c',
  'welcome.c',
)
