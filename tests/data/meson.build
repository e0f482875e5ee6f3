test('catalogues', find_program('test-catalogues'), suite: 'data')

data_dir = meson.project_source_root() / 'data'
validate = find_program('validate')
foreach name, command : {
  'desktop-entry': ['desktop-file-validate', desktop_file],
  'metainfo': ['appstreamcli', 'validate', '--no-net', metainfo_file],
  'schema': ['glib-compile-schemas', '--strict', '--dry-run', data_dir],
  'mime-type': ['xmllint', '--noout', data_dir / app_id + '.mime.xml'],
}
  test(name, validate, args: command, suite: 'data')
endforeach
test('verify-release', find_program('test-verify-release'), suite: 'data')
