net_libraries = [
  game_dep,
  store_dep,
  dependency('libsodium', version: '>= 1.0.18', include_type: 'system'),
  dependency('miniupnpc', version: '>= 2.2', include_type: 'system'),
]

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
    c_args: log_domain.format('net'),
    dependencies: net_libraries,
  ),
  dependencies: net_libraries,
)
