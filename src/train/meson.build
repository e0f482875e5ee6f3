openblas_dep = dependency('openblas', include_type: 'system')

# Training need not be exact across machines, so its sums may be reordered and fused for speed.
train_args = cc.get_supported_arguments(
  '-O3',
  '-ffp-contract=fast',
  '-fassociative-math',
  '-ffinite-math-only',
  '-fno-math-errno',
  '-fno-signed-zeros',
  '-fno-trapping-math',
)

train_dep = declare_dependency(
  link_with: static_library(
    'train',
    'belief.c',
    'checkpoint.c',
    'worker.c',
    'critic.c',
    'exploit.c',
    'export.c',
    'import.c',
    'net.c',
    'policy.c',
    'self-play.c',
    'tensor.c',
    'trainer.c',
    c_args: [train_args, log_domain.format('train')],
    dependencies: [ai_dep, math_dep, openblas_dep],
  ),
  dependencies: [ai_dep, math_dep, openblas_dep],
)

trainer = executable('harbor-hearts-train', 'main.c', dependencies: train_dep)
