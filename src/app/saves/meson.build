app_sources += files(
  'autosaver.c',
  'backups.c',
  'check.c',
  'loading.c',
  'notices.c',
  'quit-check.c',
  'saves.c',
  'slot-actions.c',
)
