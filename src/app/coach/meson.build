coach_templates = meson.project_source_root() / 'data/ui/coach'

app_sources += files(
  '../../ui/coach/aids.c',
  '../../ui/coach/board-layout.c',
  '../../ui/coach/board.c',
  '../../ui/coach/memory-panel.c',
  '../../ui/coach/moment.c',
  '../../ui/coach/review-graph.c',
  '../../ui/coach/review-page.c',
  '../../ui/coach/statistics-page.c',
  '../../ui/coach/tiles.c',
  '../../ui/coach/verdict-panel.c',
  'aids.c',
  'coach.c',
  'ledger.c',
  'practice.c',
  'reviews.c',
  'statistics.c',
  'tutor.c',
)
app_sources += gnome.compile_resources(
  'coach-resources',
  coach_templates / 'coach.gresource.xml',
  c_name: 'hearts_coach_templates',
  source_dir: coach_templates,
)
