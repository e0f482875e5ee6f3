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

ai_dep = declare_dependency(
  link_with: static_library('ai', ai_sources, dependencies: rules_dep),
  dependencies: rules_dep,
)
