#include "ai/fingerprint.h"

#include "ai/expert/tables.h"
#include "ai/expert/weights-hash.h"
#include "ai/expert/weights-other-hash.h"

HeartsKey hearts_players_fingerprint_of(guint32 version, const char *weights_hash) {
  HeartsKey key = {0};
  g_warn_if_fail(hearts_key_parse(weights_hash, &key, NULL));
  for (int i = 0; i < 4; i++)
    key.bytes[i] = version >> (24 - 8 * i);
  return key;
}

HeartsKey hearts_players_fingerprint_at(const HeartsRules *rules) {
  gboolean standard = hearts_tables_of(rules) == HEARTS_TABLES_STANDARD;
  return hearts_players_fingerprint_of(HEARTS_BEHAVIOUR_VERSION,
                                       standard ? HEARTS_WEIGHTS_HASH : HEARTS_OTHER_WEIGHTS_HASH);
}
