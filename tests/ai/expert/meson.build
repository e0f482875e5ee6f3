foreach name : ['world', 'utility', 'network', 'inference', 'search']
  test(
    'expert-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'hands.c', dependencies: positions_dep),
    suite: 'ai',
    kwargs: test_options,
  )
endforeach

test(
  'expert-kernels',
  executable('kernel-answers', 'kernel-answers.c', dependencies: ai_dep),
  args: expert_weights,
  env: test_env,
  suite: 'ai',
)
