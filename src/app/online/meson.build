app_deps += dependency('libqrencode', version: '>= 4.1', include_type: 'system')

app_sources += files(
  'actions.c',
  'banner.c',
  'dialogs.c',
  'friends.c',
  'link-page.c',
  'page.c',
  'qr-code.c',
  'seat-row.c',
  'status.c',
)
