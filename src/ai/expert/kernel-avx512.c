#include "ai/expert/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define TARGET __attribute__((target("avx512f,avx512bw,avx512vnni")))
#define OP(name) _mm512_##name
typedef __m512i Vector;

TARGET static inline Vector in_order(Vector packed) {
  return _mm512_permutexvar_epi64(_mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0), packed);
}

TARGET static inline int sum_lanes(Vector lanes) {
  return _mm512_reduce_add_epi32(lanes);
}

#include "ai/expert/kernel-simd.h"

enum {
  TILE = HEARTS_BLOCK / INTS
};

/* The block of outputs from number `start`, for HEARTS_KERNEL_STRIDE samples. */
TARGET static inline void multiply_tile(const HeartsDense *dense, int start, const guint8 *units,
                                        gint32 *outputs) {
  const gint8 *weights = dense->packed + start * HEARTS_WIDTH;
  Sums sums[HEARTS_KERNEL_STRIDE * TILE];
#pragma GCC unroll 16
  for (int k = 0; k < HEARTS_KERNEL_STRIDE * TILE; k++)
    sums[k] = (Sums)load(dense->biases + start + k % TILE * INTS);
  for (int i = 0; i < HEARTS_WIDTH; i += 4, weights += 4 * HEARTS_BLOCK) {
#pragma GCC unroll 16
    for (int k = 0; k < HEARTS_KERNEL_STRIDE * TILE; k++) {
      gint32 four;
      memcpy(&four, units + k / TILE * HEARTS_WIDTH + i, sizeof four);
      sums[k] = (Sums)_mm512_dpbusd_epi32((Vector)sums[k], OP(set1_epi32)(four),
                                          load(weights + k % TILE * sizeof(Vector)));
    }
  }
#pragma GCC unroll 16
  for (int k = 0; k < HEARTS_KERNEL_STRIDE * TILE; k++)
    store(outputs + k / TILE * HEARTS_WIDTH + start + k % TILE * INTS, (Vector)sums[k]);
}

TARGET static void multiply(const HeartsDense *dense, const guint8 *units, int count,
                            gint32 *outputs) {
  for (int start = 0; start < HEARTS_WIDTH; start += HEARTS_BLOCK)
    for (int i = 0; i < count; i += HEARTS_KERNEL_STRIDE)
      multiply_tile(dense, start, units + i * HEARTS_WIDTH, outputs + i * HEARTS_WIDTH);
}

static gboolean runs_here(void) {
  return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni");
}

const HeartsKernel hearts_kernel_avx512 = {"avx512", runs_here, sum_rows,
                                           multiply, clip,      score_cards};
#endif
