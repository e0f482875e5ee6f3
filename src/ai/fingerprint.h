/* Tells whether two programs' computer players always choose alike, so that one can check the
 * other's choices. */
#pragma once

#include "rules/deal.h"
#include "rules/rules.h"

/* Raise this whenever a change to the rules or to a player can change any choice. The choices of
 * each version are pinned in tests/ai/test-behaviour.c. */
enum {
  HEARTS_BEHAVIOUR_VERSION = 2
};

/* The behaviour version and the hash of the weights that Expert has at this table, as one value. */
HeartsKey hearts_players_fingerprint_at(const HeartsRules *rules);

/* The same for any version and any SHA-256, given as 64 hexadecimal digits. */
HeartsKey hearts_players_fingerprint_of(guint32 version, const char *weights_hash);
