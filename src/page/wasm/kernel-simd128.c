/* Expert's kernel for WebAssembly's SIMD. It takes the place of ai/expert/kernel.c. */
#include "ai/expert/kernel.h"

#include <wasm_simd128.h>

#define TARGET
typedef v128_t Vector;
enum {
  TILE = 8
};

/* The common body calls the operations by their names on x86. */
#define OP(name) OP_##name
#define OP_add_epi16 wasm_i16x8_add
#define OP_add_epi32 wasm_i32x4_add
#define OP_madd_epi16 wasm_i32x4_dot_i16x8
#define OP_max_epi16 wasm_i16x8_max
#define OP_min_epi16 wasm_i16x8_min
#define OP_min_epu8 wasm_u8x16_min
#define OP_packs_epi32 wasm_i16x8_narrow_i32x4
#define OP_packus_epi16 wasm_u8x16_narrow_i16x8
#define OP_set1_epi8 wasm_i8x16_splat
#define OP_set1_epi16 wasm_i16x8_splat
#define OP_set1_epi32 wasm_i32x4_splat
#define OP_srai_epi16 wasm_i16x8_shr
#define OP_srai_epi32 wasm_i32x4_shr

static inline Vector in_order(Vector packed) {
  return packed;
}

static inline int sum_lanes(Vector lanes) {
  return wasm_i32x4_extract_lane(lanes, 0) + wasm_i32x4_extract_lane(lanes, 1) +
         wasm_i32x4_extract_lane(lanes, 2) + wasm_i32x4_extract_lane(lanes, 3);
}

#include "ai/expert/kernel-simd.h"

/* Two inputs of a dense layer: their weights, and their units as the halves of one number. */
typedef struct {
  const gint16 *first, *second;
  gint32 units;
} Pair;

/* Pairs up the units that are not 0, which are few. Returns how many pairs there are. */
static int find_pairs(const HeartsDense *dense, const guint8 *units, Pair *pairs) {
  guint8 on[HEARTS_WIDTH + 1];
  int n_on = hearts_kernel_list_active(units, on), n_pairs = 0;
  for (int i = 0; i < n_on; i += 2)
    pairs[n_pairs++] =
        (Pair){dense->plain + on[i] * HEARTS_WIDTH, dense->plain + on[i + 1] * HEARTS_WIDTH,
               units[on[i]] | (i + 1 < n_on ? units[on[i + 1]] << 16 : 0)};
  return n_pairs;
}

/* Adds the pairs' products to TILE vectors of outputs, from number `start`. */
static inline void add_pairs(const Pair *pairs, int n_pairs, int start, gint32 *outputs) {
  Vector sums[TILE];
  memcpy(sums, outputs + start, sizeof sums);
  for (const Pair *pair = pairs; pair < pairs + n_pairs; pair++) {
    Vector units = wasm_i32x4_splat(pair->units);
#pragma GCC unroll 16
    for (int k = 0; k < TILE; k += 2) {
      Vector first = load(pair->first + start + k * INTS);
      Vector second = load(pair->second + start + k * INTS);
      Vector low = wasm_i16x8_shuffle(first, second, 0, 8, 1, 9, 2, 10, 3, 11);
      Vector high = wasm_i16x8_shuffle(first, second, 4, 12, 5, 13, 6, 14, 7, 15);
      sums[k] = wasm_i32x4_add(sums[k], wasm_i32x4_dot_i16x8(low, units));
      sums[k + 1] = wasm_i32x4_add(sums[k + 1], wasm_i32x4_dot_i16x8(high, units));
    }
  }
  memcpy(outputs + start, sums, sizeof sums);
}

static void multiply_pairs(const HeartsDense *dense, const guint8 *units, int count,
                           gint32 *outputs) {
  Pair pairs[HEARTS_WIDTH / 2];
  for (int i = 0; i < count; i++, units += HEARTS_WIDTH, outputs += HEARTS_WIDTH) {
    int n_pairs = find_pairs(dense, units, pairs);
    memcpy(outputs, dense->biases, HEARTS_WIDTH * sizeof *outputs);
    for (int start = 0; start < HEARTS_WIDTH; start += TILE * INTS)
      add_pairs(pairs, n_pairs, start, outputs);
  }
}

/* A browser without SIMD refuses the whole module. */
static gboolean runs_here(void) {
  return TRUE;
}

const HeartsKernel *hearts_kernel_get(int index) {
  static const HeartsKernel kernel = {"simd128",      runs_here, sum_rows,
                                      multiply_pairs, clip,      score_cards};
  return index == 0 ? &kernel : NULL;
}
