net_libraries = [
  game_dep,
  store_dep,
  dependency('libsodium', version: '>= 1.0.18', include_type: 'system'),
  dependency('miniupnpc', version: '>= 2.2', include_type: 'system'),
]

net_dep = declare_dependency(
  link_with: static_library(
    'net',
    '../guest/audit.c',
    'connection.c',
    '../guest/cipher.c',
    'route-connect.c',
    'host-state.c',
    'reconnector.c',
    'listener.c',
    'game-sync.c',
    'host-server.c',
    'host-game.c',
    'invitation.c',
    '../guest/joint-deal.c',
    '../guest/message.c',
    'session.c',
    'guest-session.c',
    'upnp.c',
    'session-file.c',
    '../guest/guest-state.c',
    c_args: log_domain.format('net'),
    dependencies: net_libraries,
  ),
  dependencies: net_libraries,
)
