#include "config.h"

#include "coach/retry.h"

#include "rules/error.h"
#include "rules/history.h"
#include "rules/options.h"

#include <glib/gi18n.h>

#define PREFIX "HH1-"

enum {
  CHECK_BYTES = 2
};

/* A code's bytes are this head, the text of any options that `flags` cannot hold, and the check. */
typedef struct {
  HeartsKey key;
  guint8 direction;
  guint8 flags;
} Head;

/* The options that have a bit in `flags`, which is set for their second value. This list is frozen.
 */
static const char *const flag_keys[] = {
    "early-heart", "moon", "omnibus", "queen-breaks", "first-trick-points", "no-trick-bonus"};

static HeartsRecord *deal_practice(const HeartsKey *key, HeartsRules rules,
                                   HeartsDirection direction, HeartsLineup lineup) {
  g_autofree char *id = g_uuid_string_random();
  rules.passing = direction;
  HeartsSetup setup = {rules, hearts_lineup_fit(lineup, hearts_rules_shape(&rules)), TRUE};
  HeartsRecord *record = hearts_record_new(&setup, id, id);
  g_warn_if_fail(hearts_record_deal(record, key, NULL));
  return record;
}

HeartsRecord *hearts_retry_from(const HeartsRecordedHand *hand, int count, HeartsLineup lineup) {
  const HeartsStakes *stakes = &hand->hand.views[0].stakes;
  HeartsRecord *record = deal_practice(&hand->key, stakes->rules, stakes->direction, lineup);
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  int length = hearts_history_list(&hand->hand, actions);
  for (int i = 0; i < MIN(count, length); i++)
    g_warn_if_fail(hearts_record_act(record, &actions[i], NULL));
  return record;
}

static guint8 flags_of(const HeartsRules *rules) {
  guint8 flags = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(flag_keys); i++)
    flags |= (hearts_option_get(hearts_option_find(flag_keys[i], NULL), rules) == 1) << i;
  return flags;
}

static HeartsRules rules_of(guint8 flags) {
  HeartsRules rules = hearts_rules_default();
  for (size_t i = 0; i < G_N_ELEMENTS(flag_keys); i++)
    hearts_option_set(hearts_option_find(flag_keys[i], NULL), &rules, (flags >> i) & 1);
  return rules;
}

static char *encode(const Head *head, const char *options) {
  g_autoptr(GString) bytes = g_string_new_len((const char *)head, sizeof *head);
  g_string_append(bytes, options);
  g_autofree char *digest =
      g_compute_checksum_for_data(G_CHECKSUM_SHA256, (guchar *)bytes->str, bytes->len);
  HeartsKey hash;
  g_warn_if_fail(hearts_key_parse(digest, &hash, NULL));
  g_string_append_len(bytes, (const char *)hash.bytes, CHECK_BYTES);
  g_autofree char *text = g_base64_encode((guchar *)bytes->str, bytes->len);
  return g_strconcat(PREFIX, text, NULL);
}

char *hearts_deal_code_write(const HeartsRecordedHand *hand) {
  const HeartsStakes *stakes = &hand->hand.views[0].stakes;
  HeartsRules rules = stakes->rules;
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++)
    if (option->match_only)
      hearts_option_set(option, &rules, option->default_value);
  /* In practice a safe moon adds, and older versions can read a code that says so. */
  if (rules.moon == HEARTS_MOON_SAFE)
    rules.moon = HEARTS_MOON_ADD;
  Head head = {hand->key, stakes->direction, flags_of(&rules)};
  HeartsRules flagged = rules_of(head.flags);
  g_autofree char *options = hearts_rules_format_difference(&rules, &flagged);
  return encode(&head, options);
}

/* Returns the text of the options, or NULL. A valid code is exactly what its bytes encode to. */
static char *decode(const char *text, Head *head) {
  gsize size = 0;
  g_autofree guchar *bytes =
      g_str_has_prefix(text, PREFIX) ? g_base64_decode(text + strlen(PREFIX), &size) : NULL;
  if (!bytes || size < sizeof *head + CHECK_BYTES)
    return NULL;
  memcpy(head, bytes, sizeof *head);
  g_autofree char *options =
      g_strndup((char *)bytes + sizeof *head, size - sizeof *head - CHECK_BYTES);
  g_autofree char *again = encode(head, options);
  gboolean valid = g_str_equal(again, text) && head->direction < HEARTS_N_DIRECTIONS &&
                   !(head->flags >> G_N_ELEMENTS(flag_keys));
  return valid ? g_steal_pointer(&options) : NULL;
}

/* An option or a value that is unknown here must be a later version's. */
static gboolean read_options(HeartsRules *rules, const char *options, GError **error) {
  g_autoptr(GError) fault = NULL;
  if (hearts_rules_parse(rules, options, &fault))
    return TRUE;
  if (fault->code == HEARTS_ERROR_SYNTAX)
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                         _("This deal has rules that need a newer version of Harbor Hearts."));
  g_propagate_error(error, g_steal_pointer(&fault));
  return FALSE;
}

HeartsRecord *hearts_deal_code_parse(const char *code, HeartsLineup lineup, GError **error) {
  g_auto(GStrv) pieces = g_strsplit_set(code, " \t\r\n", -1);
  g_autofree char *text = g_strjoinv("", pieces);
  Head head = {0};
  g_autofree char *options = decode(text, &head);
  if (!options) {
    hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                  _("This is not a deal code. Check that all of it was copied."));
    return NULL;
  }
  HeartsRules rules = rules_of(head.flags);
  return read_options(&rules, options, error) &&
                 hearts_direction_check(hearts_rules_shape(&rules), head.direction, error)
             ? deal_practice(&head.key, rules, head.direction, lineup)
             : NULL;
}
