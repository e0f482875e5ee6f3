/* How far the player got in each deal of the games that have been replaced. Whoever goes back to an
 * earlier point, by Undo or a save or the same seed, knows cards that are meant to be hidden. */
#pragma once

#include "rules/record.h"

typedef struct HeartsSeenDeals HeartsSeenDeals;

HeartsSeenDeals *hearts_seen_deals_new(void);
void hearts_seen_deals_free(HeartsSeenDeals *seen);

/* Notes every hand of a record. */
void hearts_seen_deals_add(HeartsSeenDeals *seen, const HeartsRecord *record);

/* If South has been further in the latest hand's deal, marks the turns still to come as assisted.
 */
void hearts_seen_deals_mark(HeartsSeenDeals *seen, HeartsRecord *record);
