coach_sources = files(
  'analysis.c',
  'cause-pass.c',
  'cause-play.c',
  'cause-text.c',
  'difference-text.c',
  'difference.c',
  'example.c',
  'explanation.c',
  'hand-report.c',
  'luck.c',
  'memory.c',
  'outcome.c',
  'reason.c',
  'retry.c',
  'review.c',
  'rule-of-thumb-pass.c',
  'rule-of-thumb-text.c',
  'rule-of-thumb.c',
  'sentence.c',
  'topic.c',
  'trace.c',
  'verdict.c',
)

coach_dep = declare_dependency(
  link_with: static_library('coach', coach_sources, c_args: log_domain.format('coach'), dependencies: [ai_dep, gio_dep]),
  dependencies: [ai_dep, gio_dep],
)
