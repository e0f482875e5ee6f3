/* How fast each kernel evaluates Expert's policy, and a fingerprint of its answers. */
#pragma once

#include "ai/expert/kernel.h"

typedef struct {
  guint64 fingerprint; /* the same for every kernel and machine */
  double seconds;      /* of processor time for one evaluation, in a full batch */
} HeartsKernelBench;

/* Answers the questions of a fixed set of hands, `rounds` times over. */
HeartsKernelBench hearts_bench_kernel(const HeartsKernel *kernel, int rounds);
