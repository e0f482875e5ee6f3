net_libraries = [
  game_dep,
  store_dep,
  dependency('libsodium', version: '>= 1.0.18', include_type: 'system'),
  dependency('miniupnpc', version: '>= 2.2', include_type: 'system'),
]

# Two builds of the same players choose alike. A sample of their choices could not promise that, and
# a guest would then accuse an honest host.
players_header = vcs_tag(
  input: 'players.h.in',
  output: 'players.h',
  command: [
    'sh',
    '-c',
    'cd "$0" && find . -type f | LC_ALL=C sort | xargs cat | sha256sum | cut -c 1-64',
    meson.project_source_root() / 'src/ai',
  ],
)

net_dep = declare_dependency(
  link_with: static_library(
    'net',
    'audit.c',
    'channel.c',
    'cipher.c',
    'connect.c',
    'dealer.c',
    'dialer.c',
    'doors.c',
    'feed.c',
    'host.c',
    'hosted-table.c',
    'invitation.c',
    'joint-deal.c',
    'message.c',
    'online.c',
    'online-talk.c',
    'router.c',
    'vault.c',
    'witness.c',
    players_header,
    dependencies: net_libraries,
  ),
  dependencies: net_libraries,
)
