learn_sources = files(
  'attempt.c',
  'cost.c',
  'course.c',
  'exercise.c',
  'lesson.c',
  'position.c',
  'progress.c',
  'progress-file.c',
  'sequence.c',
)

learn_dep = declare_dependency(
  link_with: static_library(
    'learn',
    learn_sources,
    learn_resources,
    c_args: log_domain.format('learn'),
    dependencies: [coach_dep, store_dep],
  ),
  dependencies: [coach_dep, store_dep],
)
