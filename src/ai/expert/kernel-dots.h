/* The dense layers, for processors with a dot product of bytes. A kernel includes this in place of
 * kernel-simd.h, after also defining:
 *
 *   TILE         how many vectors of outputs fit the registers for HEARTS_KERNEL_STRIDE samples
 *   add_dots()   adds to each 32-bit lane the product of four unsigned and four signed bytes */
#pragma once

#include "ai/expert/kernel-simd.h"

/* TILE vectors of outputs, from number `start`, for HEARTS_KERNEL_STRIDE samples. */
TARGET static inline void multiply_tile(const HeartsDense *dense, int start, const guint8 *units,
                                        gint32 *outputs) {
  int within = start % HEARTS_BLOCK;
  const gint8 *weights = dense->packed + (start - within) * HEARTS_WIDTH + within * 4;
  Sums sums[HEARTS_KERNEL_STRIDE * TILE];
#pragma GCC unroll 16
  for (int k = 0; k < HEARTS_KERNEL_STRIDE * TILE; k++)
    sums[k] = (Sums)load(dense->biases + start + k % TILE * INTS);
  for (int i = 0; i < HEARTS_WIDTH; i += 4, weights += 4 * HEARTS_BLOCK) {
#pragma GCC unroll 16
    for (int k = 0; k < HEARTS_KERNEL_STRIDE * TILE; k++) {
      gint32 four;
      memcpy(&four, units + k / TILE * HEARTS_WIDTH + i, sizeof four);
      sums[k] = (Sums)add_dots((Vector)sums[k], OP(set1_epi32)(four),
                               load(weights + k % TILE * sizeof(Vector)));
    }
  }
#pragma GCC unroll 16
  for (int k = 0; k < HEARTS_KERNEL_STRIDE * TILE; k++)
    store(outputs + k / TILE * HEARTS_WIDTH + start + k % TILE * INTS, (Vector)sums[k]);
}

TARGET static void multiply(const HeartsDense *dense, const guint8 *units, int count,
                            gint32 *outputs) {
  for (int start = 0; start < HEARTS_WIDTH; start += TILE * INTS)
    for (int i = 0; i < count; i += HEARTS_KERNEL_STRIDE)
      multiply_tile(dense, start, units + i * HEARTS_WIDTH, outputs + i * HEARTS_WIDTH);
}
