test('catalogues', find_program('test-catalogues'), suite: 'data')

data_dir = meson.project_source_root() / 'data'
validate = find_program('validate')

# The project has no web site, which newer validators count as a fault. Older ones refuse the name.
no_homepage = []
if find_program('appstreamcli', version: '>= 1.0.2', required: false).found()
  no_homepage = '--override=url-homepage-missing=info'
endif

foreach name, command : {
  'desktop-entry': ['desktop-file-validate', desktop_file],
  'metainfo': ['appstreamcli', 'validate', '--no-net', no_homepage, metainfo_file],
  'schema': ['glib-compile-schemas', '--strict', '--dry-run', data_dir],
  'mime-type': ['xmllint', '--noout', data_dir / app_id + '.mime.xml'],
}
  test(name, validate, args: command, suite: 'data')
endforeach
test('verify-release', find_program('test-verify-release'), suite: 'data')
