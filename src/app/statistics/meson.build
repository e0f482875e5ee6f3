app_sources += files(
  'controller.c',
  'worker.c',
)
