resources = []
resources += gnome.compile_resources(
  'resources',
  'resources.gresource.xml',
  c_name: 'hearts',
  source_dir: sound_dir,
  dependencies: sound_files,
)
foreach feature : ['coach', 'learn', 'online', 'saves', 'statistics']
  resources += gnome.compile_resources(
    feature + '-resources',
    'ui' / feature / feature + '.gresource.xml',
    c_name: 'hearts_' + feature + '_templates',
    source_dir: 'ui' / feature,
  )
endforeach
resources += gnome.compile_resources(
  'empty-theme',
  'empty-theme.gresource.xml',
  c_name: 'hearts_empty_theme',
  extra_args: '--manual-register',
)

subdir('lessons')
subdir('puzzles')

schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_man('man/harbor-hearts.6', 'man/harbor-hearts-engine.6')
