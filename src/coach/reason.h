/* Why one choice is better than another: the largest difference between their play-outs, and the
 * fact on the table that causes it. */
#pragma once

#include "coach/cause.h"
#include "coach/topic.h"

/* A plain value. */
typedef struct {
  HeartsDifference difference;
  HeartsCause cause;
} HeartsReason;

/* `for_match` is as in hearts_difference_find(). */
HeartsReason hearts_reason_find(const HeartsView *view, const HeartsOutcomes *worse,
                                const HeartsOutcomes *better, gboolean for_match);

/* The part of Strategy that teaches why `best` is better. Without a cause it is that of the rule of
 * thumb for `best`. */
HeartsTopic hearts_reason_topic(const HeartsReason *reason, const HeartsView *view,
                                HeartsCards best);
