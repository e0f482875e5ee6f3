arena_paths = [
  '-DHEARTS_ARENA_PATH="@0@"'.format(arena.full_path()),
  '-DHEARTS_ENGINE_PATH="@0@"'.format(engine.full_path()),
]

foreach name : ['rounds', 'program', 'ladder']
  program = executable('test-' + name, 'test-' + name + '.c', c_args: arena_paths, dependencies: arena_dep)
  # The sanitizers cannot change who leads, and would take minutes to say so.
  if name != 'ladder' or get_option('b_sanitize') == 'none'
    test('arena-' + name, program, depends: [arena, engine], suite: 'arena', kwargs: test_options)
  endif
endforeach
