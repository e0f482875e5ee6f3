test_env = environment({'G_DEBUG': 'gc-friendly', 'G_SLICE': 'always-malloc', 'LC_ALL': 'C.UTF-8'})
test_env.set(
  'LSAN_OPTIONS',
  'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
)
test_env.set('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1')
test_options = {'protocol': 'tap', 'args': ['--tap'], 'env': test_env, 'timeout': 300}

subdir('support')
subdir('rules')
subdir('ai')
subdir('coach')
subdir('engine')
subdir('arena')
subdir('game')
subdir('store')
subdir('rating')
subdir('learn')
subdir('mine')
subdir('net')
subdir('web')
subdir('synth')
subdir('data')
subdir('ui')
subdir('app')
if has_page
  subdir('page')
endif
if get_option('trainer')
  subdir('train')
endif
