/* The trained networks in integers, and the file that holds them.
 *
 * The file is little-endian: a header of 32-bit numbers, then the policy, its card rows, and the
 * belief. A network is its rows and its dense layers. A row is one byte of scale and a signed
 * byte for each weight. A dense layer is a signed byte for each weight, input by input, then a
 * 32-bit bias for each output. The file for standard Hearts lacks the other tables' rows. */
#pragma once

#include "ai/expert/network-shape.h"

/* A file's header. */
typedef struct {
  gint32 numbers[7];
} HeartsWeightsHeader;

/* How many of the first rows, and of the first card rows, the file for these tables lacks. */
static inline int hearts_weights_rows_lacked(HeartsTables tables) {
  return tables == HEARTS_TABLES_STANDARD ? HEARTS_TABLE_ROWS : 0;
}

static inline int hearts_weights_card_rows_lacked(HeartsTables tables) {
  return tables == HEARTS_TABLES_STANDARD ? HEARTS_TABLE_CARD_ROWS : 0;
}

/* "HHEX", a version that changes with the meaning of any input, and the shape. */
HeartsWeightsHeader hearts_weights_header(HeartsTables tables);

/* Dense layers are worked in blocks of this many outputs. */
enum {
  HEARTS_BLOCK = 64
};

typedef struct {
  gint16 *plain;  /* [input][output] */
  gint8 *blocked; /* the same as [block][input][output in block] */
  gint8 *packed;  /* the same as [block][input / 4][output in block][input % 4] */
  gint32 *biases; /* in 1/HEARTS_OUTPUT_ONE */
} HeartsDense;

typedef struct {
  gint16 *rows; /* in 1/HEARTS_ROW_ONE */
  HeartsDense dense[HEARTS_N_DENSE];
} HeartsNet;

typedef struct {
  HeartsTables tables;
  HeartsNet policy;
  gint16 *card_rows;
  HeartsNet belief;
} HeartsWeights;

/* Reads the bytes of either file, refusing another version, shape or length. Rows that the file
 * lacks are never switched on, so they are left unwritten and take no memory. */
HeartsWeights *hearts_weights_parse(GBytes *bytes, GError **error);

void hearts_weights_free(HeartsWeights *weights);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsWeights, hearts_weights_free)

/* The weights compiled into the program for these tables, unpacked on first use. */
const HeartsWeights *hearts_weights_shipped(HeartsTables tables);
