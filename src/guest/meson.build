# Everything here also compiles for a browser: guest.h says what it may use.
guest_libraries = [game_dep, dependency('libsodium', version: '>= 1.0.18', include_type: 'system')]

guest_sources = files(
  'audit.c',
  'cipher.c',
  'framing.c',
  'guest.c',
  'guest-protocol.c',
  'guest-state.c',
  'guest-storage.c',
  'joint-deal.c',
  'link.c',
  'message.c',
  'phrases.c',
  'status.c',
)

guest_dep = declare_dependency(
  link_with: static_library(
    'guest',
    guest_sources,
    c_args: log_domain.format('guest'),
    dependencies: guest_libraries,
  ),
  dependencies: guest_libraries,
)
