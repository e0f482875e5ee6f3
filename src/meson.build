# Each library logs under its own name, for G_MESSAGES_DEBUG=hearts-net and the like.
log_domain = '-DG_LOG_DOMAIN="hearts-@0@"'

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
subdir('guest')
subdir('web')
subdir('page')
subdir('net')
subdir('ui')
subdir('app')
if get_option('trainer')
  subdir('train')
endif
