rating_dep = declare_dependency(
  link_with: static_library(
    'rating',
    'choice.c',
    'estimate.c',
    'opponents.c',
    'rating.c',
    'scale.c',
    c_args: log_domain.format('rating'),
    dependencies: [coach_dep, store_dep],
  ),
  dependencies: [coach_dep, store_dep],
)

subdir('calibrate')
