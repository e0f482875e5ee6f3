/* The kernels for 64-bit Arm: one for every such processor, and one for those with dot products.
 * They differ only in the dense layers. */
#include "ai/expert/kernel.h"

#ifdef HEARTS_HAS_NEON
#include <arm_neon.h>
#include <sys/auxv.h>

#define TARGET
typedef int32x4_t Vector;
enum {
  TILE = 4
};

/* The common body calls the operations by their names on x86, and has one type for all lanes. */
#define OP(name) OP_##name
#define S16 vreinterpretq_s16_s32
#define U8 vreinterpretq_u8_s32
#define FROM_S16 vreinterpretq_s32_s16
#define FROM_U8 vreinterpretq_s32_u8
#define OP_add_epi16(a, b) FROM_S16(vaddq_s16(S16(a), S16(b)))
#define OP_add_epi32 vaddq_s32
#define OP_max_epi16(a, b) FROM_S16(vmaxq_s16(S16(a), S16(b)))
#define OP_min_epi16(a, b) FROM_S16(vminq_s16(S16(a), S16(b)))
#define OP_min_epu8(a, b) FROM_U8(vminq_u8(U8(a), U8(b)))
#define OP_packs_epi32(a, b) FROM_S16(vqmovn_high_s32(vqmovn_s32(a), b))
#define OP_packus_epi16(a, b) FROM_U8(vqmovun_high_s16(vqmovun_s16(S16(a)), S16(b)))
#define OP_set1_epi8(number) FROM_U8(vdupq_n_u8(number))
#define OP_set1_epi16(number) FROM_S16(vdupq_n_s16(number))
#define OP_set1_epi32 vdupq_n_s32
#define OP_srai_epi16(a, shift) FROM_S16(S16(a) >> (shift))
#define OP_srai_epi32(a, shift) ((a) >> (shift))

/* This pairs other lanes than x86 does, but only their sum is used. */
static inline Vector OP_madd_epi16(Vector a, Vector b) {
  return vmlal_high_s16(vmull_s16(vget_low_s16(S16(a)), vget_low_s16(S16(b))), S16(a), S16(b));
}

/* SDOT: units have seven bits, so they can be taken as signed. It is given by its encoding, as no
 * one way to allow it suits both gcc 12 and clang 14, and so it cannot stray into the shared code.
 */
static inline Vector add_dots(Vector sums, Vector units, Vector weights) {
  __asm__(
      ".irp "
      "n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
      ".set .Lnumber_v\\n, \\n\n"
      ".endr\n"
      ".inst 0x4e809400 | .Lnumber_%0 | (.Lnumber_%1 << 5) | (.Lnumber_%2 << 16)"
      : "+w"(sums)
      : "w"(units), "w"(weights));
  return sums;
}

static inline Vector in_order(Vector packed) {
  return packed;
}

static inline int sum_lanes(Vector lanes) {
  return vaddvq_s32(lanes);
}

#include "ai/expert/kernel-dots.h"

/* One block of one sample's outputs, from the units listed in `on`. */
static inline void multiply_block(const HeartsDense *dense, int start, const guint8 *units,
                                  const guint8 *on, int n_on, gint32 *outputs) {
  int32x4_t sums[HEARTS_BLOCK / INTS];
#pragma GCC unroll 16
  for (int k = 0; k < HEARTS_BLOCK / INTS; k++)
    sums[k] = vld1q_s32(dense->biases + start + k * INTS);
  for (int i = 0; i < n_on; i++) {
    const gint16 *row = dense->plain + on[i] * HEARTS_WIDTH + start;
    int16x8_t unit = vdupq_n_s16(units[on[i]]);
#pragma GCC unroll 16
    for (int k = 0; k < HEARTS_BLOCK / INTS; k += 2) {
      int16x8_t weights = vld1q_s16(row + k * INTS);
      sums[k] = vmlal_s16(sums[k], vget_low_s16(weights), vget_low_s16(unit));
      sums[k + 1] = vmlal_high_s16(sums[k + 1], weights, unit);
    }
  }
#pragma GCC unroll 16
  for (int k = 0; k < HEARTS_BLOCK / INTS; k++)
    vst1q_s32(outputs + start + k * INTS, sums[k]);
}

/* Without dot products it pays to leave out the units that are 0, which most are. */
static void multiply_sparse(const HeartsDense *dense, const guint8 *units, int count,
                            gint32 *outputs) {
  for (int sample = 0; sample < count; sample++, units += HEARTS_WIDTH, outputs += HEARTS_WIDTH) {
    guint8 on[HEARTS_WIDTH + 1];
    int n_on = hearts_kernel_list_active(units, on);
    for (int start = 0; start < HEARTS_WIDTH; start += HEARTS_BLOCK)
      multiply_block(dense, start, units, on, n_on, outputs);
  }
}

static gboolean has_neon(void) {
  return (getauxval(AT_HWCAP) & HWCAP_ASIMD) != 0;
}

static gboolean has_dots(void) {
  return (getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0;
}

const HeartsKernel hearts_kernel_neon = {"neon",          has_neon, sum_rows,
                                         multiply_sparse, clip,     score_cards};
const HeartsKernel hearts_kernel_neon_dot = {"neon-dot", has_dots, sum_rows,
                                             multiply,   clip,     score_cards};
#endif
