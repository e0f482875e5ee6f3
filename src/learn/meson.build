learn_sources = files(
  'attempt.c',
  'cost.c',
  'course.c',
  'daily.c',
  'daily-date.c',
  'exercise.c',
  'lesson.c',
  'mistakes.c',
  'position.c',
  'progress.c',
  'progress-file.c',
  'puzzle.c',
  'puzzle-exercise.c',
  'puzzle-progress.c',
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
