/* Expert's kernel for WebAssembly's SIMD. It takes the place of ai/expert/kernel.c. */
#include "ai/expert/kernel.h"

#include <wasm_simd128.h>

#define TARGET
typedef v128_t Vector;
enum {
  TILE = 2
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

/* There is no product of bytes, so the even and the odd ones are each widened to 16 bits. */
static inline Vector add_dots(Vector sums, Vector units, Vector weights) {
  Vector even = wasm_i32x4_dot_i16x8(wasm_v128_and(units, wasm_i16x8_splat(0xff)),
                                     wasm_i16x8_shr(wasm_i16x8_shl(weights, 8), 8));
  Vector odd = wasm_i32x4_dot_i16x8(wasm_u16x8_shr(units, 8), wasm_i16x8_shr(weights, 8));
  return wasm_i32x4_add(sums, wasm_i32x4_add(even, odd));
}

static inline Vector in_order(Vector packed) {
  return packed;
}

static inline int sum_lanes(Vector lanes) {
  return wasm_i32x4_extract_lane(lanes, 0) + wasm_i32x4_extract_lane(lanes, 1) +
         wasm_i32x4_extract_lane(lanes, 2) + wasm_i32x4_extract_lane(lanes, 3);
}

#include "ai/expert/kernel-simd.h"

/* A browser without SIMD refuses the whole module. */
static gboolean runs_here(void) {
  return TRUE;
}

const HeartsKernel *hearts_kernel_get(int index) {
  static const HeartsKernel kernel = {"simd128", runs_here, sum_rows, multiply, clip, score_cards};
  return index == 0 ? &kernel : NULL;
}
