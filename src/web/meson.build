web_libraries = [
  gio_dep,
  dependency('libmicrohttpd', version: '>= 0.9.75', include_type: 'system'),
  cc.find_library('wslay', has_headers: 'wslay/wslay.h'),
]

web_dep = declare_dependency(
  link_with: static_library(
    'web',
    'files.c',
    'handshake.c',
    'server.c',
    'websocket.c',
    c_args: log_domain.format('web'),
    include_directories: includes,
    dependencies: web_libraries,
  ),
  include_directories: includes,
  dependencies: web_libraries,
)
