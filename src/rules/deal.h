/* From a seed to a key to the cards. Frozen: docs/rules.md defines it, and known answers pin it. */
#pragma once

#include "rules/shape.h"

typedef struct {
  guint8 bytes[32];
} HeartsKey;

/* The key of a match's hand, counted from 0. */
HeartsKey hearts_key_for_hand(const char *seed, int hand);

/* A key's first 64 bits, which are enough to tell its deal from others. */
guint64 hearts_key_abridge(const HeartsKey *key);

/* A key as 64 hexadecimal digits, and back from either case. */
char *hearts_key_format(const HeartsKey *key);
gboolean hearts_key_parse(const char *text, HeartsKey *key, GError **error);

/* The hands that a key deals. Seats that the table lacks get no cards. */
void hearts_deal(const HeartsShape *shape, const HeartsKey *key,
                 HeartsCards dealt[HEARTS_MAX_SEATS]);
