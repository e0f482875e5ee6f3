mine_dep = declare_dependency(
  link_with: static_library(
    'mine',
    'ideas.c',
    'judge.c',
    'miner.c',
    'print.c',
    c_args: log_domain.format('mine'),
    dependencies: [learn_dep, math_dep],
  ),
  dependencies: [learn_dep, math_dep],
)

executable('harbor-hearts-mine', 'main.c', dependencies: mine_dep)
