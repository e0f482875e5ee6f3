store_sources = files(
  'autosave.c',
  'error.c',
  'file.c',
  'key-file.c',
  'save.c',
  'save-file.c',
  'save-read.c',
  'slots.c',
  'statistics.c',
  'statistics-file.c',
  'statistics-text.c',
)

store_dep = declare_dependency(
  link_with: static_library('store', store_sources, c_args: log_domain.format('store'), dependencies: [math_dep, rules_dep]),
  dependencies: [math_dep, rules_dep],
)
