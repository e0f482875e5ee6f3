test_includes = include_directories('..')

support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'random-play.c',
    include_directories: test_includes,
    dependencies: rules_dep,
  ),
  include_directories: test_includes,
  dependencies: rules_dep,
)
