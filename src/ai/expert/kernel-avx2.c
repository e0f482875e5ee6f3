#include "ai/expert/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define TARGET __attribute__((target("avx2")))
#define OP(name) _mm256_##name
typedef __m256i Vector;

TARGET static inline Vector in_order(Vector packed) {
  return _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
}

TARGET static inline int sum_lanes(Vector lanes) {
  __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
  sums = _mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums));
  return _mm_cvtsi128_si32(sums) + _mm_extract_epi32(sums, 1);
}

#include "ai/expert/kernel-simd.h"

/* A sample's units that are not 0, about one in four, padded with zeros to whole fours. */
typedef struct {
  int count;
  guint8 units[HEARTS_WIDTH + 4];
  guint8 numbers[HEARTS_WIDTH + 4];
} Active;

/* For each byte, the places of its set bits, a byte each. */
#define PLACE(byte, bit)                                                                           \
  ((guint64)((byte) >> (bit)&1) * (bit) << 8 * __builtin_popcount((byte) & ((1 << (bit)) - 1)))
#define PLACES(b)                                                                                  \
  (PLACE(b, 1) | PLACE(b, 2) | PLACE(b, 3) | PLACE(b, 4) | PLACE(b, 5) | PLACE(b, 6) | PLACE(b, 7))
#define PLACES_4(b) PLACES(b), PLACES((b) + 1), PLACES((b) + 2), PLACES((b) + 3)
#define PLACES_16(b) PLACES_4(b), PLACES_4((b) + 4), PLACES_4((b) + 8), PLACES_4((b) + 12)
#define PLACES_64(b) PLACES_16(b), PLACES_16((b) + 16), PLACES_16((b) + 32), PLACES_16((b) + 48)
static const guint64 places_of_bits[256] = {PLACES_64(0), PLACES_64(64), PLACES_64(128),
                                            PLACES_64(192)};

TARGET static inline void list_active(const guint8 *units, Active *active) {
  guint8 on[HEARTS_WIDTH / 8];
  for (int i = 0; i < HEARTS_WIDTH; i += 32) {
    guint32 bits = _mm256_movemask_epi8(_mm256_cmpgt_epi8(load(units + i), _mm256_setzero_si256()));
    memcpy(on + i / 8, &bits, sizeof bits);
  }
  size_t count = 0;
#pragma GCC unroll 32
  for (int i = 0; i < HEARTS_WIDTH; i += 8) {
    guint bits = on[i / 8];
    __m128i places = _mm_loadu_si64(&places_of_bits[bits]);
    _mm_storeu_si64(active->units + count, _mm_shuffle_epi8(_mm_loadu_si64(units + i), places));
    _mm_storeu_si64(active->numbers + count, _mm_add_epi8(places, _mm_set1_epi8((char)i)));
    count += __builtin_popcount(bits);
  }
  memset(active->units + count, 0, 4);
  memset(active->numbers + count, 0, 4);
  active->count = (int)count;
}

/* Units have seven bits, so the 16-bit sums of pairs never saturate. */
TARGET static inline Sums dots(Vector units, Vector weights) {
  return (Sums)_mm256_madd_epi16(_mm256_maddubs_epi16(units, weights), _mm256_set1_epi16(1));
}

/* Adds four units' share of 32 outputs. Each of the sums has four of the first 16 outputs, and
 * then four of the last 16. */
TARGET static inline void add_four(Sums sums[4], Vector units, const gint8 *weights,
                                   const guint8 numbers[4]) {
  Vector a = load(weights + numbers[0] * HEARTS_BLOCK),
         b = load(weights + numbers[1] * HEARTS_BLOCK);
  Vector c = load(weights + numbers[2] * HEARTS_BLOCK),
         d = load(weights + numbers[3] * HEARTS_BLOCK);
  Vector low_ab = _mm256_unpacklo_epi8(a, b), low_cd = _mm256_unpacklo_epi8(c, d);
  Vector high_ab = _mm256_unpackhi_epi8(a, b), high_cd = _mm256_unpackhi_epi8(c, d);
  sums[0] += dots(units, _mm256_unpacklo_epi16(low_ab, low_cd));
  sums[1] += dots(units, _mm256_unpackhi_epi16(low_ab, low_cd));
  sums[2] += dots(units, _mm256_unpacklo_epi16(high_ab, high_cd));
  sums[3] += dots(units, _mm256_unpackhi_epi16(high_ab, high_cd));
}

TARGET static inline void store_in_order(const Sums sums[4], const gint32 *biases,
                                         gint32 *outputs) {
#pragma GCC unroll 2
  for (int k = 0; k < 2; k++) {
    Vector one = (Vector)sums[2 * k], other = (Vector)sums[2 * k + 1];
    int low = k * INTS, high = low + 2 * INTS;
    store(outputs + low,
          _mm256_add_epi32(_mm256_permute2x128_si256(one, other, 0x20), load(biases + low)));
    store(outputs + high,
          _mm256_add_epi32(_mm256_permute2x128_si256(one, other, 0x31), load(biases + high)));
  }
}

/* One sample's block of outputs from number `start`. */
TARGET static inline void multiply_block(const HeartsDense *dense, int start, const Active *active,
                                         gint32 *outputs) {
  const gint8 *weights = dense->blocked + start * HEARTS_WIDTH;
  Sums first[4] = {0}, second[4] = {0};
  for (int i = 0; i < active->count; i += 4) {
    gint32 four;
    memcpy(&four, active->units + i, sizeof four);
    add_four(first, _mm256_set1_epi32(four), weights, active->numbers + i);
    add_four(second, _mm256_set1_epi32(four), weights + 32, active->numbers + i);
  }
  store_in_order(first, dense->biases + start, outputs + start);
  store_in_order(second, dense->biases + start + 32, outputs + start + 32);
}

/* A block's weights fit the processor's nearest cache, so all the samples take it in turn. */
TARGET static void multiply(const HeartsDense *dense, const guint8 *units, int count,
                            gint32 *outputs) {
  Active active[HEARTS_MAX_BATCH];
  for (int i = 0; i < count; i++)
    list_active(units + i * HEARTS_WIDTH, &active[i]);
  for (int start = 0; start < HEARTS_WIDTH; start += HEARTS_BLOCK)
    for (int i = 0; i < count; i++)
      multiply_block(dense, start, &active[i], outputs + i * HEARTS_WIDTH);
}

static gboolean runs_here(void) {
  return __builtin_cpu_supports("avx2");
}

const HeartsKernel hearts_kernel_avx2 = {"avx2", runs_here, sum_rows, multiply, clip, score_cards};
#endif
