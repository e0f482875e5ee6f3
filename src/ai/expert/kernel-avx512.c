#include "ai/expert/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define TARGET __attribute__((target("avx512f,avx512bw,avx512vnni")))
#define OP(name) _mm512_##name
typedef __m512i Vector;
enum {
  TILE = 4
};

TARGET static inline Vector add_dots(Vector sums, Vector units, Vector weights) {
  return _mm512_dpbusd_epi32(sums, units, weights);
}

TARGET static inline Vector in_order(Vector packed) {
  return _mm512_permutexvar_epi64(_mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0), packed);
}

TARGET static inline int sum_lanes(Vector lanes) {
  return _mm512_reduce_add_epi32(lanes);
}

#include "ai/expert/kernel-dots.h"

static gboolean runs_here(void) {
  return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni");
}

const HeartsKernel hearts_kernel_avx512 = {"avx512", runs_here, sum_rows,
                                           multiply, clip,      score_cards};
#endif
