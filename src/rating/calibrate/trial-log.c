#include "rating/calibrate/trial-log.h"

#include "ai/fingerprint.h"
#include "rules/options.h"
#include "store/text.h"

enum {
  NUMBER_PASS,
  NUMBER_TOPIC,
  NUMBER_CHOSEN,
  NUMBER_COSTS,
  LARGEST_COST = 1000
};

static char *first_line(void) {
  HeartsRules rules = hearts_rules_default();
  HeartsKey fingerprint = hearts_players_fingerprint_at(&rules);
  g_autofree char *digits = hearts_key_format(&fingerprint);
  return g_strconcat("harbor-hearts-trials\t", digits, NULL);
}

static void format_choice(GString *text, const HeartsRatedChoice *choice) {
  g_string_append_printf(text, "\t%d,%d,%d", choice->pass, choice->topic, choice->chosen);
  for (int i = 0; i < choice->n_options; i++)
    g_string_append_printf(text, ",%d", choice->costs[i]);
}

char *hearts_trial_log_format(const GArray *hands) {
  g_autofree char *first = first_line();
  GString *text = g_string_new(first);
  for (guint i = 0; i < hands->len; i++) {
    const HeartsTrialHand *hand = &g_array_index(hands, HeartsTrialHand, i);
    g_string_append_printf(text, "\n%u", i);
    for (int j = 0; j < hand->n_choices; j++)
      format_choice(text, &hand->choices[j]);
  }
  return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

static gboolean parse_choice(const char *field, HeartsRatedChoice *choice) {
  g_auto(GStrv) words = g_strsplit(field, ",", -1);
  guint64 numbers[NUMBER_COSTS + HEARTS_MAX_OPTIONS] = {0};
  guint count = 0;
  for (; words[count]; count++)
    if (count == G_N_ELEMENTS(numbers) ||
        !g_ascii_string_to_unsigned(words[count], 10, 0, LARGEST_COST, &numbers[count], NULL))
      return FALSE;
  *choice = (HeartsRatedChoice){.pass = numbers[NUMBER_PASS] != 0,
                                .n_options = (int)count - NUMBER_COSTS,
                                .chosen = numbers[NUMBER_CHOSEN],
                                .topic = numbers[NUMBER_TOPIC]};
  for (int i = 0; i < choice->n_options; i++)
    choice->costs[i] = numbers[NUMBER_COSTS + i];
  return choice->chosen < choice->n_options && numbers[NUMBER_TOPIC] < HEARTS_N_TOPICS;
}

static gboolean parse_hand(const char *line, GArray *hands) {
  g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
  HeartsTrialHand hand = {0};
  if (g_strv_length(fields) > 1 + G_N_ELEMENTS(hand.choices) ||
      !g_ascii_string_to_unsigned(fields[0], 10, hands->len, hands->len, NULL, NULL))
    return FALSE;
  for (char **field = fields + 1; *field; field++)
    if (!parse_choice(*field, &hand.choices[hand.n_choices++]))
      return FALSE;
  g_array_append_val(hands, hand);
  return TRUE;
}

typedef struct {
  GArray *hands;
  gboolean begun;
} Reader;

static gboolean parse_line(char *line, gpointer data, GError **error) {
  Reader *reader = data;
  if (reader->begun)
    return parse_hand(line, reader->hands) || hearts_text_refuse_line(line, error);
  g_autofree char *first = first_line();
  reader->begun = TRUE;
  return g_str_equal(line, first) ||
         hearts_store_damaged(error, "This is not a log of today's players: give a new file");
}

GArray *hearts_trial_log_parse(GBytes *text, GError **error) {
  g_autoptr(GArray) hands = g_array_new(FALSE, FALSE, sizeof(HeartsTrialHand));
  Reader reader = {hands};
  return hearts_text_read_lines(text, parse_line, &reader, error) ? g_steal_pointer(&hands) : NULL;
}
