app_sources += files(
  'adviser.c',
  'aids.c',
  'coach.c',
  'finished-matches.c',
  'grading.c',
  'live-analysis.c',
  'matches.c',
  'practice.c',
  'reviews.c',
)
