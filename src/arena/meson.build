arena_dep = declare_dependency(
  link_with: static_library(
    'arena',
    'baselines.c',
    'child.c',
    'contest.c',
    'contestant.c',
    'log.c',
    'report.c',
    'round.c',
    c_args: log_domain.format('arena'),
    dependencies: ai_dep,
  ),
  dependencies: ai_dep,
)

arena = executable('harbor-hearts-arena', 'main.c', dependencies: arena_dep)
