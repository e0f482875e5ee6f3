saves_templates = meson.project_source_root() / 'data/ui/saves'

app_sources += files(
  '../../ui/pages/slot-card.c',
  '../../ui/pages/tables-page.c',
  'backups.c',
  'check.c',
  'dialogs.c',
  'keeper.c',
  'loading.c',
  'notices.c',
  'saves.c',
  'tables.c',
)
app_sources += gnome.compile_resources(
  'saves-resources',
  saves_templates / 'saves.gresource.xml',
  c_name: 'hearts_saves_templates',
  source_dir: saves_templates,
)
