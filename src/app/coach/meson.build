app_sources += files(
  'aids.c',
  'coach.c',
  'practice.c',
  'reviews.c',
  'tutor.c',
)
