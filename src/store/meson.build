store_sources = files(
  'archive.c',
  'archive-folder.c',
  'autosave.c',
  'error.c',
  'file.c',
  'job-queue.c',
  'key-file.c',
  'rated-hands.c',
  'save.c',
  'save-file.c',
  'save-read.c',
  'slot.c',
  'slots.c',
  'statistics.c',
  'statistics-csv.c',
  'statistics-file.c',
  'statistics-model.c',
  'statistics-text.c',
  'text.c',
  'tsv.c',
)

store_dep = declare_dependency(
  link_with: static_library('store', store_sources, c_args: log_domain.format('store'), dependencies: [gio_dep, math_dep, rules_dep]),
  dependencies: [gio_dep, math_dep, rules_dep],
)
