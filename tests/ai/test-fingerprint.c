/* The value by which two programs know that their computer players choose alike. */
#include "ai/expert/weights-hash.h"
#include "ai/expert/weights-other-hash.h"
#include "ai/fingerprint.h"

#define OTHER_WEIGHTS "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"

static void assert_key(HeartsKey key, const char *expected) {
  g_autofree char *text = hearts_key_format(&key);
  g_assert_cmpstr(text, ==, expected);
}

static HeartsKey fingerprint_at(HeartsPreset preset) {
  HeartsRules rules = hearts_rules_for_preset(preset);
  return hearts_players_fingerprint_at(&rules);
}

static void test_version_and_weights(void) {
  assert_key(hearts_players_fingerprint_of(1, OTHER_WEIGHTS),
             "00000001445566778899aabbccddeeff00112233445566778899aabbccddeeff");
  assert_key(hearts_players_fingerprint_of(0x01020304, OTHER_WEIGHTS),
             "01020304445566778899aabbccddeeff00112233445566778899aabbccddeeff");
}

static void assert_today(HeartsPreset preset, const char *weights_hash) {
  HeartsKey key = hearts_players_fingerprint_of(HEARTS_BEHAVIOUR_VERSION, weights_hash);
  g_autofree char *expected = hearts_key_format(&key);
  assert_key(fingerprint_at(preset), expected);
}

static void test_today(void) {
  assert_today(HEARTS_PRESET_CLASSIC, HEARTS_WEIGHTS_HASH);
  assert_today(HEARTS_PRESET_PARTNERS, HEARTS_OTHER_WEIGHTS_HASH);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fingerprint/version-and-weights", test_version_and_weights);
  g_test_add_func("/fingerprint/today", test_today);
  return g_test_run();
}
