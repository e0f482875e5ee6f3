game_dep = declare_dependency(
  link_with: static_library('game', 'computers.c', 'game.c', 'game-online.c', 'news.c', 'seen-deals.c', c_args: log_domain.format('game'), dependencies: [ai_dep, gio_dep]),
  dependencies: [ai_dep, gio_dep],
)
