page_programs = [
  net_peer,
  game_program,
  custom_target(
    input: page_list,
    output: 'page.gresource',
    command: [compile_page, '--target', '@OUTPUT@'],
  ),
  executable('gateway', 'gateway.c', dependencies: [net_dep, page_dep]),
  executable('fingerprints', 'fingerprints.c', '../../src/engine/bench.c', dependencies: ai_dep),
]

# The worker's own objects, with the fingerprints added. The benchmark reads a clock.
fingerprint_objects = []
foreach source : files('fingerprints.c', '../../src/engine/bench.c')
  object = import('fs').stem(source) + '.o'
  fingerprint_objects += custom_target(
    input: source,
    output: object,
    depfile: object + '.d',
    command: [wasm_compile, wasm_options['players'], '-D_WASI_EMULATED_PROCESS_CLOCKS'],
  )
endforeach
foreach name : ['audit', 'audit-simd']
  page_programs += custom_target(
    input: wasm_module_objects[name] + fingerprint_objects,
    output: name + '.wasm',
    command: [wasm_link, '-lwasi-emulated-process-clocks'],
  )
endforeach

# `meson test` builds what a test depends on, and the cheating hosts' program has no name here.
cheating_hosts = executable(
  'cheating-hosts',
  '../net/test-cheating-host.c',
  dependencies: net_support_dep,
)

# The longest come first.
foreach name : ['play', 'breaks', 'cheating_hosts', 'friends', 'tables', 'window', 'fingerprints', 'proxy']
  test(
    'page-' + name.replace('_', '-'),
    find_program('tap.py'),
    args: 'test_' + name,
    depends: page_programs + cheating_hosts,
    env: {'HEARTS_BUILD': meson.project_build_root(), 'LC_ALL': 'C.UTF-8', 'PYTHONDONTWRITEBYTECODE': '1'},
    protocol: 'tap',
    suite: 'page',
    timeout: 900,
  )
endforeach
