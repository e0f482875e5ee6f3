/* The trained networks in integers, and the file that holds them.
 *
 * The file is little-endian: a header of 32-bit numbers, then the policy, its card rows, and the
 * belief. A network is its rows and its dense layers. A row is one byte of scale and a signed
 * byte for each weight. A dense layer is a signed byte for each weight, input by input, then a
 * 32-bit bias for each output. */
#pragma once

#include "ai/expert/network-shape.h"

/* "HHEX", a version that changes with the meaning of any input, and the shape. */
#define HEARTS_WEIGHTS_HEADER                                                                      \
  {                                                                                                \
    0x58454848, 2, HEARTS_POLICY_ROWS, HEARTS_CARD_ROWS, HEARTS_BELIEF_ROWS, HEARTS_WIDTH,         \
        HEARTS_N_DENSE                                                                             \
  }

/* Dense layers are worked in blocks of this many outputs. */
enum {
  HEARTS_BLOCK = 64
};

typedef struct {
  gint16 *plain;  /* [input][output] */
  gint8 *packed;  /* the same as [block][input / 4][output in block][input % 4] */
  gint32 *biases; /* in 1/HEARTS_OUTPUT_ONE */
} HeartsDense;

typedef struct {
  gint16 *rows; /* in 1/HEARTS_ROW_ONE */
  HeartsDense dense[HEARTS_N_DENSE];
} HeartsNet;

typedef struct {
  HeartsNet policy;
  gint16 *card_rows;
  HeartsNet belief;
} HeartsWeights;

/* Reads a file's bytes, refusing another version, shape or length. */
HeartsWeights *hearts_weights_parse(GBytes *bytes, GError **error);

void hearts_weights_free(HeartsWeights *weights);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsWeights, hearts_weights_free)

/* The weights compiled into the program, unpacked on first use. */
const HeartsWeights *hearts_weights_shipped(void);
