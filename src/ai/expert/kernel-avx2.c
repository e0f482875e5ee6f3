#include "ai/expert/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define TARGET __attribute__((target("avx2")))
#define OP(name) _mm256_##name
typedef __m256i Vector;
enum {
  TILE = 2
};

/* Units have seven bits, so the 16-bit sums of pairs never saturate. */
TARGET static inline Vector add_dots(Vector sums, Vector units, Vector weights) {
  Vector pairs = _mm256_maddubs_epi16(units, weights);
  return _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
}

TARGET static inline Vector in_order(Vector packed) {
  return _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
}

TARGET static inline int sum_lanes(Vector lanes) {
  __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
  sums = _mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums));
  return _mm_cvtsi128_si32(sums) + _mm_extract_epi32(sums, 1);
}

#include "ai/expert/kernel-simd.h"

static gboolean runs_here(void) {
  return __builtin_cpu_supports("avx2");
}

const HeartsKernel hearts_kernel_avx2 = {"avx2", runs_here, sum_rows, multiply, clip, score_cards};
#endif
