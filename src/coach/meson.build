coach_sources = files(
  'hint.c',
  'luck.c',
  'memory.c',
  'reason-pass.c',
  'reason-text.c',
  'reason.c',
  'retry.c',
  'review.c',
  'verdict.c',
)

coach_dep = declare_dependency(
  link_with: static_library('coach', coach_sources, c_args: log_domain.format('coach'), dependencies: [ai_dep, gio_dep]),
  dependencies: [ai_dep, gio_dep],
)
