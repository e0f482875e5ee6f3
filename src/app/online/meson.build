app_deps += dependency('libqrencode', version: '>= 4.1', include_type: 'system')

app_sources += files(
  'actions.c',
  'dialogs.c',
  'friends.c',
  'link-page.c',
  'page.c',
  'phrases.c',
  'portrait-picker.c',
  'qr-code.c',
  'seat-row.c',
  'solo-question.c',
  'status.c',
  'status-row.c',
  'window-parts.c',
)
