app_sources += files(
  'backups.c',
  'check.c',
  'keeper.c',
  'loading.c',
  'notices.c',
  'saves.c',
  'tables.c',
)
