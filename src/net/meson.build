net_libraries = [
  guest_dep,
  store_dep,
  web_dep,
  dependency('miniupnpc', version: '>= 2.2', include_type: 'system'),
]

net_dep = declare_dependency(
  link_with: static_library(
    'net',
    'connection.c',
    'game-sync.c',
    'guest-session.c',
    'host-extras.c',
    'host-game.c',
    'host-guests.c',
    'host-server.c',
    'host-state.c',
    'invitation.c',
    'listener.c',
    'protocol-switch.c',
    'reconnector.c',
    'route-connect.c',
    'session.c',
    'session-file.c',
    'session-properties.c',
    'socket-pump.c',
    'upnp.c',
    'web-link.c',
    c_args: log_domain.format('net'),
    dependencies: net_libraries,
  ),
  dependencies: net_libraries,
)
