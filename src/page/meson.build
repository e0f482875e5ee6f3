# The web page, as a resource that registers itself. docs/browser.md describes it.
page_dep = declare_dependency()

page_option = get_option('page').require(
  get_option('libsodium_source') != '',
  error_message: 'The page needs -Dlibsodium_source: see docs/packaging.md',
)
clang = find_program('clang', required: page_option)
has_page = clang.found()
if has_page
  probe = run_command(
    clang,
    ['--target=wasm32-wasi', '-mexec-model=reactor', '-x', 'c', '/dev/null'],
    ['-o', meson.current_build_dir() / 'probe.wasm'],
    check: false,
  )
  has_page = page_option.require(
    probe.returncode() == 0,
    error_message: 'clang cannot link WebAssembly: ' + probe.stderr(),
  ).allowed()
endif
summary('Web page for friends', has_page, bool_yn: true)
if not has_page
  subdir_done()
endif

subdir('wasm')

page_scripts = files(
  'web/audit-worker.js',
  'web/auditor.js',
  'web/chairs.js',
  'web/connection.js',
  'web/dom.js',
  'web/hand.js',
  'web/language.js',
  'web/main.js',
  'web/panels.js',
  'web/session.js',
  'web/sheets.js',
  'web/storage.js',
  'web/table.js',
  'web/trick.js',
  'web/wasm.js',
  'web/welcome.js',
)

page_files = files(
  'web/base.css',
  'web/cards.css',
  'web/chairs.css',
  'web/index.html',
  'web/panels.css',
  'web/seating.css',
  'web/sheets.css',
  'web/table.css',
  '../../data/art/harbor-day.svg',
  '../../data/art/harbor-night.svg',
  '../../data/art/table-day.svg',
  '../../data/art/table-night.svg',
  '../../data/icons/org.harborhearts.HarborHearts.svg',
)

page_sheets = files(
  '../../data/art/back-compass.svg',
  '../../data/art/cards.svg',
  '../../data/art/emblems.svg',
  '../../data/art/friends.svg',
  '../../data/art/regulars.svg',
)

page_catalogues = []
foreach language : import('fs').read('../../po/LINGUAS').split()
  page_catalogues += files('../../po' / language + '.po')
endforeach

page_list = custom_target(
  output: 'page.gresource.xml',
  command: [
    [find_program('assemble.py'), '--list', '@OUTPUT@'],
    ['--prefix', '/' + app_id.replace('.', '/') + '/page'],
    ['--files', page_files, expert_weights, page_scripts, wasm_modules],
    ['--sheets', page_sheets],
    ['--sources', page_scripts, wasm_sources['shared'], wasm_sources['guest']],
    ['--catalogues', page_catalogues],
  ],
)

# gnome.compile_resources() would need the list of files before they are made.
compile_page = [
  find_program('glib-compile-resources'),
  ['@INPUT@', '--sourcedir', meson.current_build_dir() / 'served'],
]
page_resource = custom_target(
  input: page_list,
  output: 'page-resource.c',
  command: [
    compile_page,
    ['--target', '@OUTPUT@', '--generate-source', '--internal', '--c-name', 'hearts_page'],
  ],
)

page_dep = declare_dependency(
  link_whole: static_library('page', page_resource, dependencies: gio_dep),
  dependencies: gio_dep,
)
