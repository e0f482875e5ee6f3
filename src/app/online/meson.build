app_sources += files(
  'banner.c',
  'dialogs.c',
  'friends.c',
  'page.c',
  'seat-row.c',
  'status.c',
)
