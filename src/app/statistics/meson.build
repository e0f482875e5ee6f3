app_sources += files(
  'controller.c',
)
