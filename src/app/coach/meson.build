app_sources += files(
  'adviser.c',
  'aids.c',
  'coach.c',
  'live-analysis.c',
  'practice.c',
  'reviews.c',
)
