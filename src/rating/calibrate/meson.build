calibrate_dep = declare_dependency(
  link_with: static_library(
    'calibrate',
    'fit.c',
    'trial.c',
    'trial-log.c',
    c_args: log_domain.format('calibrate'),
    dependencies: rating_dep,
  ),
  dependencies: rating_dep,
)

executable('harbor-hearts-calibrate', 'main.c', dependencies: calibrate_dep)
