/* The portable kernel, which defines the arithmetic, and the choice of kernel. */
#include "ai/expert/kernel.h"

#include <string.h>

static gboolean runs_anywhere(void) {
  return TRUE;
}

static void sum_rows(const gint16 *rows, const HeartsInputs *inputs, guint8 *units) {
  gint16 sums[HEARTS_WIDTH];
  for (int j = 0; j < HEARTS_WIDTH; j++)
    sums[j] = 1 << (HEARTS_ROW_TO_UNIT - 1);
  for (int i = 0; i < inputs->count; i++) {
    const gint16 *row = rows + inputs->rows[i] * HEARTS_WIDTH;
#pragma GCC unroll 8
    for (int j = 0; j < HEARTS_WIDTH; j++)
      sums[j] = (gint16)(sums[j] + row[j]);
  }
  for (int j = 0; j < HEARTS_WIDTH; j++) {
    gint16 unit = MAX(sums[j] >> HEARTS_ROW_TO_UNIT, 0);
    units[j] = MIN(unit, HEARTS_UNIT_MAX);
  }
}

/* Two products of a unit and a weight still fit 16 bits. */
static inline void add_pair(gint32 *restrict sums, const gint16 *restrict first, gint16 first_unit,
                            const gint16 *restrict second, gint16 second_unit) {
#pragma GCC unroll 8
  for (int j = 0; j < HEARTS_BLOCK; j++)
    sums[j] += (gint16)(first[j] * first_unit + second[j] * second_unit);
}

/* Most units are 0, so only the others are multiplied. */
static void multiply_one(const HeartsDense *dense, const guint8 *units, gint32 *outputs) {
  guint8 on[HEARTS_WIDTH + 1];
  int n_on = hearts_kernel_list_active(units, on);
  memcpy(outputs, dense->biases, HEARTS_WIDTH * sizeof *outputs);
  for (int i = 0; i < n_on; i += 2)
    for (int block = 0; block < HEARTS_WIDTH; block += HEARTS_BLOCK)
      add_pair(outputs + block, dense->plain + on[i] * HEARTS_WIDTH + block, units[on[i]],
               dense->plain + on[i + 1] * HEARTS_WIDTH + block,
               i + 1 < n_on ? units[on[i + 1]] : 0);
}

static void multiply(const HeartsDense *dense, const guint8 *units, int count, gint32 *outputs) {
  for (int i = 0; i < count; i++)
    multiply_one(dense, units + i * HEARTS_WIDTH, outputs + i * HEARTS_WIDTH);
}

static void clip(const gint32 *restrict outputs, int count, guint8 *restrict units) {
  for (int block = 0; block < count; block += HEARTS_BLOCK) {
    for (int j = 0; j < HEARTS_BLOCK; j++) {
      int unit = (outputs[block + j] + (1 << (HEARTS_OUTPUT_TO_UNIT - 1))) >> HEARTS_OUTPUT_TO_UNIT;
      unit = MAX(unit, 0);
      units[block + j] = MIN(unit, HEARTS_UNIT_MAX);
    }
  }
}

static inline gint16 saturate(int value) {
  value = MAX(value, G_MININT16);
  return MIN(value, G_MAXINT16);
}

static int score_card(const gint16 *card_rows, const guint16 *rows, int n_rows,
                      const gint16 *shifts, const gint16 *gains) {
  gint16 starts[HEARTS_CARD_WIDTH];
  memcpy(starts, shifts, sizeof starts);
  for (int i = HEARTS_STANDARD_CARD_INPUTS; i < n_rows; i++)
    for (int j = 0; j < HEARTS_CARD_WIDTH; j++)
      starts[j] = (gint16)(starts[j] + card_rows[rows[i] * HEARTS_CARD_WIDTH + j]);
  int product = 0;
  for (int j = 0; j < HEARTS_CARD_WIDTH; j++) {
    gint16 sum = starts[j];
#pragma GCC unroll 16
    for (int i = 0; i < HEARTS_STANDARD_CARD_INPUTS; i++)
      sum = (gint16)(sum + card_rows[rows[i] * HEARTS_CARD_WIDTH + j]);
    gint16 unit = MAX(sum >> HEARTS_ROW_TO_CARD_UNIT, 0);
    unit = MIN(unit, HEARTS_CARD_UNIT_MAX);
    product += unit * gains[j];
  }
  return product >> HEARTS_PRODUCT_TO_LOGIT;
}

static void score_cards(const gint16 *card_rows, const HeartsQuestion *question,
                        const gint32 *outputs, int *logits) {
  gint16 shifts[HEARTS_CARD_WIDTH], gains[HEARTS_CARD_WIDTH];
  for (int j = 0; j < HEARTS_CARD_WIDTH; j++) {
    shifts[j] = saturate(outputs[j] >> HEARTS_OUTPUT_TO_ROW);
    gains[j] = saturate(outputs[HEARTS_CARD_WIDTH + j] >> HEARTS_OUTPUT_TO_GAIN);
  }
  for (int i = 0; i < question->n_cards; i++)
    logits[i] =
        score_card(card_rows, question->card_rows[i], question->n_card_inputs, shifts, gains);
}

const HeartsKernel hearts_kernel_portable = {"portable", runs_anywhere, sum_rows,
                                             multiply,   clip,          score_cards};

const HeartsKernel *hearts_kernel_get(int index) {
  static const HeartsKernel *const kernels[] = {
#ifdef __x86_64__
      &hearts_kernel_avx512,   &hearts_kernel_avx2,
#endif
#ifdef HEARTS_HAS_NEON
      &hearts_kernel_neon_dot, &hearts_kernel_neon,
#endif
      &hearts_kernel_portable,
  };
  for (size_t i = 0; i < G_N_ELEMENTS(kernels); i++)
    if (kernels[i]->runs_here() && index-- == 0)
      return kernels[i];
  return NULL;
}
