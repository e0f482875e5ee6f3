online_templates = meson.project_source_root() / 'data/ui/online'

app_deps += net_dep
app_sources += files('banner.c', 'dialogs.c', 'friends.c', 'page.c', 'seat-row.c', 'status.c')
app_sources += gnome.compile_resources(
  'online-resources',
  online_templates / 'online.gresource.xml',
  c_name: 'hearts_online_templates',
  source_dir: online_templates,
)
