/* The networks' arithmetic, once for each family of processor. All give the same bits. */
#pragma once

#include "ai/expert/weights.h"

enum {
  /* The most samples that go through a network together. */
  HEARTS_MAX_BATCH = 32,
  /* Dense layers take samples this many at a time, so their buffers need room to round up. */
  HEARTS_KERNEL_STRIDE = 4,

  /* Right shifts from one layer's scale to the next. */
  HEARTS_ROW_TO_UNIT = 5,
  HEARTS_OUTPUT_TO_UNIT = 7,
  HEARTS_OUTPUT_TO_ROW = 2,
  HEARTS_OUTPUT_TO_GAIN = 4,
  HEARTS_ROW_TO_CARD_UNIT = 2,
  HEARTS_CARD_UNIT_MAX = HEARTS_UNIT_MAX * 8,
  HEARTS_PRODUCT_TO_LOGIT = 10,
};

typedef struct {
  const char *name;
  gboolean (*runs_here)(void);
  /* The first layer: sums rows modulo 2^16, rounds, and clips to HEARTS_WIDTH units. */
  void (*sum_rows)(const gint16 *rows, const HeartsInputs *inputs, guint8 *units);
  /* A dense layer for `count` samples, at most HEARTS_MAX_BATCH. */
  void (*multiply)(const HeartsDense *dense, const guint8 *units, int count, gint32 *outputs);
  /* Rounds and clips outputs to units. `count` is a multiple of HEARTS_BLOCK. */
  void (*clip)(const gint32 *outputs, int count, guint8 *units);
  /* The policy's head: each card's logit, in 1/256. */
  void (*score_cards)(const gint16 *card_rows, const HeartsQuestion *question,
                      const gint32 *outputs, int *logits);
} HeartsKernel;

extern const HeartsKernel hearts_kernel_portable;
#ifdef __x86_64__
extern const HeartsKernel hearts_kernel_avx2;
extern const HeartsKernel hearts_kernel_avx512;
#endif
#if defined(__AARCH64EL__) && defined(__linux__)
#define HEARTS_HAS_NEON
extern const HeartsKernel hearts_kernel_neon;
extern const HeartsKernel hearts_kernel_neon_dot;
#endif

/* Lists the numbers of a sample's units that are not 0, about one in four, and then a 0 to fill a
 * last pair. Returns how many, without that. */
static inline int hearts_kernel_list_active(const guint8 *units, guint8 on[HEARTS_WIDTH + 1]) {
  G_STATIC_ASSERT(HEARTS_WIDTH <= 256);
  int count = 0;
  for (int i = 0; i < HEARTS_WIDTH; i++) {
    on[count] = i;
    count += units[i] != 0;
  }
  on[count] = 0;
  return count;
}

/* The kernels that this processor can run, fastest first; NULL after the last. */
const HeartsKernel *hearts_kernel_get(int index);
