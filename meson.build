project(
  'harbor-hearts',
  'c',
  version: '0.3.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.harborhearts.HarborHearts'
datadir = get_option('datadir')
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('HEARTS_APP_ID', app_id)
config.set_quoted('HEARTS_RESOURCES', '/' + app_id.replace('.', '/'))
config.set_quoted('HEARTS_VERSION', meson.project_version())
config.set_quoted('HEARTS_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

compiler_options = cc.get_supported_arguments(
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wformat=2',
  '-Wvla',
  # The computer players must choose alike on every processor.
  '-ffp-contract=off',
)

# The version macros turn a call that Debian 12 lacks into a warning on newer systems too.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  compiler_options,
  language: 'c',
)

includes = include_directories('.', 'src')

subdir('src/synth')
subdir('data')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

alias_target('game', game_program, catalogues)

install_data('LICENSE', 'README.md', install_dir: datadir / 'doc' / meson.project_name())
install_subdir('docs', install_dir: datadir / 'doc' / meson.project_name())
meson.add_install_script('build-aux/refresh-caches', datadir)
