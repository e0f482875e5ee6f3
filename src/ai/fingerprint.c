#include "ai/fingerprint.h"

#include "ai/expert/tables.h"
#include "ai/expert/weights-hash.h"
#include "ai/expert/weights-other-hash.h"

#include <string.h>

/* The first release had version 1 and these weights, and announced them by a hash of its source.
 * While the players are the same, so is the fingerprint, and each release can audit the other. */
#define FIRST_WEIGHTS "13794c19de5cfce19b2fda6a60b7e3e2e8185953dc2067b8d2446ebbc58b65df"
#define FIRST_FINGERPRINT "6caaaaf0999a0995f1da14aacc2aee784788c7d340f83f52b6c18010b2a151bb"

HeartsKey hearts_players_fingerprint_of(guint32 version, const char *weights_hash) {
  HeartsKey key = {0};
  gboolean first = version == 1 && strcmp(weights_hash, FIRST_WEIGHTS) == 0;
  g_warn_if_fail(hearts_key_parse(first ? FIRST_FINGERPRINT : weights_hash, &key, NULL));
  for (int i = 0; i < 4 && !first; i++)
    key.bytes[i] = version >> (24 - 8 * i);
  return key;
}

HeartsKey hearts_players_fingerprint_at(const HeartsRules *rules) {
  gboolean standard = hearts_tables_of(rules) == HEARTS_TABLES_STANDARD;
  return hearts_players_fingerprint_of(HEARTS_BEHAVIOUR_VERSION,
                                       standard ? HEARTS_WEIGHTS_HASH : HEARTS_OTHER_WEIGHTS_HASH);
}
