/* Playing a deal again, as practice: from a point of a hand, or from a code. */
#pragma once

#include "rules/record.h"

/* A practice with the cards, options and pass of `hand`, after its first `count` actions. It holds
 * nothing else of the match. */
HeartsRecord *hearts_retry_from(const HeartsRecordedHand *hand, int count, HeartsLineup lineup);

/* One line that names the cards, the options and the pass of `hand`. docs/rules.md defines it. */
char *hearts_deal_code_write(const HeartsRecordedHand *hand);

/* A fresh practice from such a code, in which blanks do not count. */
HeartsRecord *hearts_deal_code_parse(const char *code, HeartsLineup lineup, GError **error);
