web_resources = gnome.compile_resources(
  'web-resources',
  'page.gresource.xml',
  c_name: 'test_web',
  dependencies: [
    custom_target(
      output: 'page.txt.gz',
      input: 'page.txt',
      command: ['gzip', '--no-name', '--stdout', '@INPUT@'],
      capture: true,
    ),
    custom_target(output: 'large.bin', command: ['head', '-c', '1M', '/dev/zero'], capture: true),
  ],
)

web_support_dep = declare_dependency(
  link_with: static_library(
    'web-support',
    'support.c',
    web_resources,
    include_directories: test_includes,
    dependencies: web_dep,
  ),
  include_directories: test_includes,
  dependencies: web_dep,
)

foreach name : ['connections', 'files', 'websocket']
  test(
    'web-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: web_support_dep),
    suite: 'web',
    kwargs: test_options,
  )
endforeach

benchmark('web-flood', executable('bench-flood', 'bench-flood.c', dependencies: web_support_dep))

# docs/web-server.md says how to run it.
if cc.get_id() == 'clang'
  executable(
    'fuzz-web',
    'fuzz-web.c',
    dependencies: web_support_dep,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
