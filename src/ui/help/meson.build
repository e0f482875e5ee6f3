ui_sources += files(
  'example.c',
  'help.c',
  'key.c',
  'reader.c',
  'rule-text.c',
  'section.c',
  'shortcuts-window.c',
)
