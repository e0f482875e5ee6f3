net_support_dep = declare_dependency(
  link_with: static_library(
    'net-support',
    'anything.c',
    'support.c',
    dependencies: [net_dep, support_dep],
  ),
  dependencies: [net_dep, support_dep],
)

net_peer = executable('peer', 'peer.c', dependencies: net_dep)

net_page = gnome.compile_resources('page', 'page.gresource.xml', gresource_bundle: true)

net_test_env = test_env
net_test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
net_test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())

foreach name : [
  'bad-guest',
  'breaks',
  'cheating-host',
  'friends',
  'guest',
  'matches',
  'parsers',
  'protocol-switch',
  'tables',
  'upnp',
  'web-link',
]
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: net_support_dep),
    depends: [net_peer, net_page],
    suite: 'net',
    kwargs: test_options + {'env': net_test_env},
  )
endforeach

# docs/online-protocol.md says how to run it.
if cc.get_id() == 'clang'
  executable(
    'fuzz-net',
    'fuzz-net.c',
    dependencies: net_support_dep,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
