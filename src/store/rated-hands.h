/* The hands that the rating is made from, and their text: see docs/rating.md. */
#pragma once

#include "store/error.h"

enum {
  HEARTS_MAX_RATED_HANDS = 1000,
  HEARTS_RATED_TOPICS = 11
};

/* The sums over the choices that the player made alone. rating/choice.h defines them. */
typedef struct {
  guint64 deal; /* its abridged key */
  int choices;
  int loss, stake;
  int errors[HEARTS_RATED_TOPICS]; /* what Slips and worse cost, by HeartsTopic */
} HeartsRatedHand;

/* An empty list, which owns its hands. The oldest comes first. */
GPtrArray *hearts_rated_hands_new(void);

/* Adds a copy of `hand` unless the list has its deal, and drops the oldest from a full list.
 * Returns whether it did. */
gboolean hearts_rated_hands_add(GPtrArray *hands, const HeartsRatedHand *hand);

GBytes *hearts_rated_hands_write(const GPtrArray *hands);

/* Unless all of the text is valid, it is DAMAGED or NEWER. */
GPtrArray *hearts_rated_hands_parse(GBytes *bytes, GError **error);
