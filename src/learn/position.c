#include "learn/position.h"

#include "learn/sequence.h"
#include "rules/error.h"
#include "rules/options.h"

#define refuse(error, ...) hearts_refuse(error, HEARTS_ERROR_SYNTAX, __VA_ARGS__)

enum {
  MAX_TOTAL = 1000000
};

/* In the order in which they are read. */
enum {
  RULES,
  PASS,
  TOTALS,
  DEAL,
  PASSES,
  PLAYS,
  N_FIELDS
};

static const char *const keys[N_FIELDS + 1] = {"rules", "pass",   "totals",
                                               "deal",  "passes", "plays"};

static void append_stakes(GString *text, const HeartsStakes *stakes) {
  HeartsRules usual = hearts_rules_default();
  g_autofree char *rules = hearts_rules_format_difference(&stakes->rules, &usual);
  if (*rules)
    g_string_append_printf(text, "rules=%s ", rules);
  g_string_append_printf(text, "pass=%s", hearts_direction_code(stakes->direction));
  if (stakes->in_match)
    HEARTS_FOR_EACH_SEAT (seat, hearts_rules_shape(&stakes->rules))
      g_string_append_printf(text, "%s%d", seat ? "," : " totals=", stakes->totals[seat]);
}

static void append_by_seat(GString *text, const HeartsHand *position, int field) {
  g_string_append_printf(text, " %s=", keys[field]);
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(position)) {
    const HeartsView *view = &position->views[seat];
    g_autofree char *cards = hearts_cards_format(field == DEAL ? view->dealt : view->gave);
    g_string_append_printf(text, "%s%s", seat ? "/" : "", cards);
  }
}

char *hearts_position_format(const HeartsHand *position) {
  const HeartsView *view = &position->views[HEARTS_SOUTH];
  GString *text = g_string_new(NULL);
  append_stakes(text, &view->stakes);
  append_by_seat(text, position, DEAL);
  if (view->stakes.direction != HEARTS_PASS_NONE)
    append_by_seat(text, position, PASSES);
  for (int i = 0; i < view->tricks.count; i++)
    g_string_append_printf(text, "%s%s",
                           i ? "," : " plays=", hearts_card_code(view->plays[i].card));
  return g_string_free(text, FALSE);
}

/* Adds a word to the field that it begins, or else to the `latest` one. */
static gboolean add_word(GString **fields, int *latest, char *word, GError **error) {
  char *equals = strchr(word, '=');
  if (!equals && *latest >= 0) {
    g_string_append_printf(fields[*latest], " %s", word);
    return TRUE;
  }
  g_autofree char *key = g_strndup(word, strcspn(word, "="));
  if (!hearts_word_parse(key, keys, latest, error))
    return FALSE;
  if (fields[*latest])
    return refuse(error, "%s is given twice", keys[*latest]);
  fields[*latest] = g_string_new(equals ? equals + 1 : "");
  return TRUE;
}

static gboolean split_fields(const char *text, GString **fields, GError **error) {
  g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n", -1);
  int latest = -1;
  for (char **word = words; *word; word++)
    if (**word && !add_word(fields, &latest, *word, error))
      return FALSE;
  return (fields[PASS] && fields[DEAL]) || refuse(error, "A position needs pass= and deal=");
}

/* The parts of a field, which must be one for each seat. */
static char **split_by_seat(const char *text, const char *separator, const HeartsShape *shape,
                            GError **error) {
  g_auto(GStrv) parts = g_strsplit(text, separator, HEARTS_MAX_SEATS + 1);
  if ((int)g_strv_length(parts) != shape->n_seats) {
    refuse(error, "There must be %d parts, with “%s” between them", shape->n_seats, separator);
    return NULL;
  }
  HEARTS_FOR_EACH_SEAT (seat, shape)
    g_strstrip(parts[seat]);
  return g_steal_pointer(&parts);
}

static gboolean parse_by_seat(const char *text, const HeartsShape *shape, HeartsCards *cards,
                              GError **error) {
  g_auto(GStrv) parts = split_by_seat(text, "/", shape, error);
  for (HeartsSeat seat = 0; parts && parts[seat]; seat++)
    if (!hearts_cards_parse(parts[seat], &cards[seat], error))
      return FALSE;
  return parts != NULL;
}

/* What has been read so far. The hand begins with the deal. */
typedef struct {
  HeartsStakes stakes;
  HeartsHand hand;
} Reader;

static const HeartsShape *get_shape(const Reader *reader) {
  return hearts_rules_shape(&reader->stakes.rules);
}

static gboolean read_rules(Reader *reader, const char *text, GError **error) {
  return hearts_rules_parse(&reader->stakes.rules, text, error);
}

static gboolean read_pass(Reader *reader, const char *text, GError **error) {
  return hearts_direction_parse(text, &reader->stakes.direction, error) &&
         hearts_direction_check(get_shape(reader), reader->stakes.direction, error);
}

static gboolean read_totals(Reader *reader, const char *text, GError **error) {
  g_auto(GStrv) parts = split_by_seat(text, ",", get_shape(reader), error);
  for (HeartsSeat seat = 0; parts && parts[seat]; seat++) {
    gint64 total = 0;
    if (!g_ascii_string_to_signed(parts[seat], 10, -MAX_TOTAL, MAX_TOTAL, &total, NULL))
      return refuse(error, "A total must be a whole number within ±%d", MAX_TOTAL);
    reader->stakes.totals[seat] = total;
  }
  reader->stakes.in_match = TRUE;
  return parts != NULL;
}

static gboolean read_deal(Reader *reader, const char *text, GError **error) {
  HeartsCards dealt[HEARTS_MAX_SEATS] = {0}, seen = 0;
  if (!parse_by_seat(text, get_shape(reader), dealt, error))
    return FALSE;
  HEARTS_FOR_EACH_SEAT (seat, get_shape(reader)) {
    HeartsView view;
    if (seen & dealt[seat])
      return refuse(error, "%s is dealt twice",
                    hearts_card_code(hearts_cards_lowest(seen & dealt[seat])));
    if (!hearts_view_deal(&view, &reader->stakes, seat, dealt[seat], error))
      return FALSE;
    seen |= dealt[seat];
  }
  hearts_hand_begin(&reader->hand, &reader->stakes, dealt);
  return TRUE;
}

static gboolean read_passes(Reader *reader, const char *text, GError **error) {
  HeartsCards gave[HEARTS_MAX_SEATS] = {0};
  if (!parse_by_seat(text, get_shape(reader), gave, error))
    return FALSE;
  HEARTS_FOR_EACH_SEAT (seat, get_shape(reader)) {
    HeartsAction action = {HEARTS_ACTION_PASS, seat, gave[seat]};
    if (gave[seat] && !hearts_hand_act(&reader->hand, &action, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean read_plays(Reader *reader, const char *text, GError **error) {
  HeartsSequence plays;
  return hearts_sequence_parse(text, &plays, error) &&
         hearts_sequence_play(&plays, &reader->hand, error);
}

gboolean hearts_position_parse(const char *text, HeartsHand *position, GError **error) {
  static gboolean (*const read[N_FIELDS])(Reader *, const char *, GError **) = {
      read_rules, read_pass, read_totals, read_deal, read_passes, read_plays};
  Reader reader = {.stakes.rules = hearts_rules_default()};
  GString *fields[N_FIELDS] = {NULL};
  gboolean sound = split_fields(text, fields, error);
  for (int i = 0; i < N_FIELDS; i++) {
    g_autoptr(GString) field = fields[i];
    if (sound && field && !read[i](&reader, field->str, error)) {
      g_prefix_error(error, "%s: ", keys[i]);
      sound = FALSE;
    }
  }
  if (sound)
    *position = reader.hand;
  return sound;
}
