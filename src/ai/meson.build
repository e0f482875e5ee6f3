ai_sources = files(
  'habits.c',
  'passing.c',
  'player.c',
  'random.c',
  'sampler.c',
)

subdir('expert')

ai_dep = declare_dependency(
  link_with: static_library('ai', ai_sources, dependencies: rules_dep),
  dependencies: rules_dep,
)
