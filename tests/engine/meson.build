test(
  'protocol',
  executable('test-protocol', 'test-protocol.c', dependencies: engine_dep),
  suite: 'engine',
  kwargs: test_options,
)

test(
  'command-line',
  executable(
    'test-command-line',
    'test-command-line.c',
    c_args: '-DHEARTS_ENGINE_PATH="@0@"'.format(engine.full_path()),
    include_directories: includes,
    dependencies: gio_dep,
  ),
  depends: engine,
  suite: 'engine',
  kwargs: test_options,
)
