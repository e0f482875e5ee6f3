ai_sources = files(
  'defence.c',
  'easy.c',
  'fingerprint.c',
  'habits.c',
  'hard.c',
  'maxims.c',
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
  link_with: static_library('ai', ai_sources, c_args: log_domain.format('ai'), dependencies: ai_deps),
  dependencies: ai_deps,
)
