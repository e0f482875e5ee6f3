store_support_dep = declare_dependency(
  link_with: static_library('store-support', 'support.c', dependencies: [store_dep, support_dep]),
  dependencies: [store_dep, support_dep],
)

store_test_env = test_env
store_test_env.set('G_TEST_SRCDIR', meson.current_source_dir())

foreach name : ['archive', 'autosave', 'crash', 'format', 'log', 'mutation', 'rated-hands', 'release', 'slots', 'statistics', 'stored-tables']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: store_support_dep),
    suite: 'store',
    kwargs: test_options + {'env': store_test_env},
  )
endforeach

benchmark('saves', executable('bench-saves', 'bench-saves.c', dependencies: store_support_dep))
benchmark(
  'statistics',
  executable('bench-statistics', 'bench-statistics.c', dependencies: store_support_dep),
)

# docs/save-format.md says how to run it.
if cc.get_id() == 'clang'
  executable(
    'fuzz-save',
    'fuzz-save.c',
    dependencies: store_support_dep,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
