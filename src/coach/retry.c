#include "config.h"

#include "coach/retry.h"

#include "rules/error.h"
#include "rules/history.h"

#include <glib/gi18n.h>

#define PREFIX "HH1-"

/* 36 bytes, which Base64 writes without padding. */
typedef struct {
  HeartsKey key;
  guint8 direction;
  guint8 options;
  guint8 check[2];
} Code;

/* By the bits of a code's options. The others concern only matches. */
static const size_t options[] = {
    offsetof(HeartsRules, early_heart_with_queen),
    offsetof(HeartsRules, moon_subtracts),
    offsetof(HeartsRules, omnibus),
    offsetof(HeartsRules, queen_breaks),
    offsetof(HeartsRules, first_trick_points),
    offsetof(HeartsRules, no_trick_bonus),
};

static HeartsRecord *deal_practice(const HeartsKey *key, HeartsRules rules,
                                   HeartsDirection direction, HeartsLevel level) {
  g_autofree char *id = g_uuid_string_random();
  rules.passing = direction;
  HeartsRecord *record = hearts_record_new(&(HeartsSetup){rules, level, TRUE}, id, id);
  g_warn_if_fail(hearts_record_deal(record, key, NULL));
  return record;
}

HeartsRecord *hearts_retry_from(const HeartsRecordedHand *hand, int count, HeartsLevel level) {
  const HeartsStakes *stakes = &hand->hand.views[0].stakes;
  HeartsRecord *record = deal_practice(&hand->key, stakes->rules, stakes->direction, level);
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  int length = hearts_history_list(&hand->hand, actions);
  for (int i = 0; i < MIN(count, length); i++)
    g_warn_if_fail(hearts_record_act(record, &actions[i], NULL));
  return record;
}

static char *encode(Code code) {
  g_autofree char *digest =
      g_compute_checksum_for_data(G_CHECKSUM_SHA256, (guchar *)&code, offsetof(Code, check));
  HeartsKey hash;
  g_warn_if_fail(hearts_key_parse(digest, &hash, NULL));
  memcpy(code.check, hash.bytes, sizeof code.check);
  g_autofree char *text = g_base64_encode((guchar *)&code, sizeof code);
  return g_strconcat(PREFIX, text, NULL);
}

char *hearts_deal_code_write(const HeartsRecordedHand *hand) {
  const HeartsStakes *stakes = &hand->hand.views[0].stakes;
  Code code = {hand->key, stakes->direction};
  for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
    code.options |= (G_STRUCT_MEMBER(gboolean, &stakes->rules, options[i]) != FALSE) << i;
  return encode(code);
}

/* Valid text is exactly what its own bytes encode to. */
static gboolean decode(const char *text, Code *code) {
  if (!g_str_has_prefix(text, PREFIX))
    return FALSE;
  gsize size = 0;
  g_autofree guchar *bytes = g_base64_decode(text + strlen(PREFIX), &size);
  if (size != sizeof *code)
    return FALSE;
  memcpy(code, bytes, size);
  g_autofree char *again = encode(*code);
  return g_str_equal(again, text) && code->direction < HEARTS_N_DIRECTIONS &&
         !(code->options >> G_N_ELEMENTS(options));
}

HeartsRecord *hearts_deal_code_parse(const char *code, HeartsLevel level, GError **error) {
  g_auto(GStrv) pieces = g_strsplit_set(code, " \t\r\n", -1);
  g_autofree char *text = g_strjoinv("", pieces);
  Code decoded;
  if (!decode(text, &decoded)) {
    hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                  _("This is not a deal code. Check that all of it was copied."));
    return NULL;
  }
  HeartsRules rules = hearts_rules_for_preset(HEARTS_PRESET_HARBOR);
  for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
    G_STRUCT_MEMBER(gboolean, &rules, options[i]) = (decoded.options >> i) & 1;
  return deal_practice(&decoded.key, rules, decoded.direction, level);
}
