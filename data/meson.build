resources = gnome.compile_resources(
  'resources',
  'resources.gresource.xml',
  c_name: 'hearts',
  source_dir: sound_dir,
  dependencies: sound_files,
)

schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
