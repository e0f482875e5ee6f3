coach_test_env = test_env
coach_test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
coach_test_deps = [coach_dep, engine_dep, game_dep, positions_dep]
coach_test_deps += declare_dependency(
  link_with: static_library('coach-support', 'support.c', dependencies: coach_test_deps),
)

foreach name : ['aids', 'analysis', 'explanation', 'match-report', 'other-tables', 'reasons', 'review', 'rules-of-thumb']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: coach_test_deps),
    suite: 'coach',
    kwargs: test_options + {'env': coach_test_env},
  )
endforeach

benchmark(
  'review',
  executable('bench-review', 'bench-review.c', dependencies: [coach_dep, math_dep]),
  timeout: 300,
)
