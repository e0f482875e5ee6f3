ai_sources = files(
  'easy.c',
  'habits.c',
  'hard.c',
  'moon.c',
  'outlook.c',
  'passing.c',
  'player.c',
  'playout.c',
  'random.c',
  'sampler.c',
)

subdir('expert')

ai_deps = [rules_dep, gio_dep, math_dep]
ai_dep = declare_dependency(
  link_with: static_library('ai', ai_sources, dependencies: ai_deps),
  dependencies: ai_deps,
)
