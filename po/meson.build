catalogues = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: '--add-location=file',
  data_dirs: meson.project_source_root() / 'data/lessons',
)[0]
