engine_dep = declare_dependency(
  link_with: static_library('engine', 'bench-kernel.c', 'bench.c', 'coaching.c', 'position.c', 'protocol.c', c_args: log_domain.format('engine'), dependencies: coach_dep),
  dependencies: coach_dep,
)

engine = executable('harbor-hearts-engine', 'main.c', dependencies: engine_dep, install: true)

benchmark('engine', engine, args: ['--bench'])
benchmark('expert', engine, args: ['--bench', '--level=expert', '--threads=1'], timeout: 300)
