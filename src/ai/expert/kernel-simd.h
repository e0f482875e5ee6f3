/* The vector kernels, but for the dense layers. Each includes it once, after defining:
 *
 *   TARGET       the attribute that allows its instructions
 *   Vector       its integer vector, and OP(name) for the intrinsic of that name and width
 *   in_order()   undoes the interleaving of 128-bit lanes that a pack leaves
 *   sum_lanes()  the sum of a vector's 32-bit lanes */
#pragma once

#include <string.h>

enum {
  SHORTS = sizeof(Vector) / sizeof(gint16),
  INTS = sizeof(Vector) / sizeof(gint32),
  ROW_TILE = 8,
  CARD_VECTORS = HEARTS_CARD_WIDTH / SHORTS,
};

/* GCC copies each sum twice in every step of a loop unless its type has the lanes that it adds. */
typedef gint32 Sums __attribute__((vector_size(sizeof(Vector))));
typedef guint16 ShortSums __attribute__((vector_size(sizeof(Vector))));

TARGET static inline Vector load(const void *from) {
  Vector vector;
  memcpy(&vector, from, sizeof vector);
  return vector;
}

TARGET static inline void store(void *to, Vector vector) {
  memcpy(to, &vector, sizeof vector);
}

/* Two vectors of 16-bit numbers as one of units. */
TARGET static inline Vector to_units(Vector low, Vector high) {
  return OP(min_epu8)(in_order(OP(packus_epi16)(low, high)), OP(set1_epi8)(HEARTS_UNIT_MAX));
}

/* Two vectors of outputs, plus `rounding`, shifted, as one of saturated 16-bit numbers. */
TARGET static inline Vector to_shorts(const gint32 *outputs, int rounding, int shift) {
  Vector low = OP(add_epi32)(load(outputs), OP(set1_epi32)(rounding));
  Vector high = OP(add_epi32)(load(outputs + INTS), OP(set1_epi32)(rounding));
  return in_order(OP(packs_epi32)(OP(srai_epi32)(low, shift), OP(srai_epi32)(high, shift)));
}

TARGET static void sum_rows(const gint16 *rows, const HeartsInputs *inputs, guint8 *units) {
  for (int start = 0; start < HEARTS_WIDTH; start += ROW_TILE * SHORTS) {
    ShortSums sums[ROW_TILE];
#pragma GCC unroll 16
    for (int j = 0; j < ROW_TILE; j++)
      sums[j] = (ShortSums)OP(set1_epi16)(1 << (HEARTS_ROW_TO_UNIT - 1));
    for (int i = 0; i < inputs->count; i++) {
      const gint16 *row = rows + inputs->rows[i] * HEARTS_WIDTH + start;
#pragma GCC unroll 16
      for (int j = 0; j < ROW_TILE; j++)
        sums[j] += (ShortSums)load(row + j * SHORTS);
    }
#pragma GCC unroll 16
    for (int j = 0; j < ROW_TILE; j += 2)
      store(units + start + j * SHORTS,
            to_units(OP(srai_epi16)((Vector)sums[j], HEARTS_ROW_TO_UNIT),
                     OP(srai_epi16)((Vector)sums[j + 1], HEARTS_ROW_TO_UNIT)));
  }
}

TARGET static void clip(const gint32 *outputs, int count, guint8 *units) {
  const int half = 1 << (HEARTS_OUTPUT_TO_UNIT - 1);
  for (int i = 0; i < count; i += sizeof(Vector))
    store(units + i, to_units(to_shorts(outputs + i, half, HEARTS_OUTPUT_TO_UNIT),
                              to_shorts(outputs + i + SHORTS, half, HEARTS_OUTPUT_TO_UNIT)));
}

TARGET static inline int score_card(const gint16 *card_rows, const guint16 *rows, int n_rows,
                                    const Vector *shifts, const Vector *gains) {
  Vector products = OP(set1_epi32)(0);
#pragma GCC unroll 16
  for (int j = 0; j < CARD_VECTORS; j++) {
    Vector sum = shifts[j];
#pragma GCC unroll 16
    for (int i = 0; i < HEARTS_MAX_CARD_INPUTS; i++)
      if (i < HEARTS_STANDARD_CARD_INPUTS || n_rows == HEARTS_MAX_CARD_INPUTS)
        sum = OP(add_epi16)(sum, load(card_rows + rows[i] * HEARTS_CARD_WIDTH + j * SHORTS));
    Vector units = OP(max_epi16)(OP(srai_epi16)(sum, HEARTS_ROW_TO_CARD_UNIT), OP(set1_epi16)(0));
    units = OP(min_epi16)(units, OP(set1_epi16)(HEARTS_CARD_UNIT_MAX));
    products = OP(add_epi32)(products, OP(madd_epi16)(units, gains[j]));
  }
  return sum_lanes(products) >> HEARTS_PRODUCT_TO_LOGIT;
}

TARGET static void score_cards(const gint16 *card_rows, const HeartsQuestion *question,
                               const gint32 *outputs, int *logits) {
  Vector shifts[CARD_VECTORS], gains[CARD_VECTORS];
#pragma GCC unroll 16
  for (int j = 0; j < CARD_VECTORS; j++) {
    shifts[j] = to_shorts(outputs + j * SHORTS, 0, HEARTS_OUTPUT_TO_ROW);
    gains[j] = to_shorts(outputs + HEARTS_CARD_WIDTH + j * SHORTS, 0, HEARTS_OUTPUT_TO_GAIN);
  }
  for (int i = 0; i < question->n_cards; i++)
    logits[i] =
        score_card(card_rows, question->card_rows[i], question->n_card_inputs, shifts, gains);
}
