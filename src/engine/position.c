#include "engine/position.h"

#include "rules/error.h"

#include <string.h>

enum {
  /* Far beyond any match, and far from overflowing a sum. */
  MAX_TOTAL = 1000000
};

typedef enum {
  SEAT,
  PASS,
  DEALT,
  SCORES,
  GAVE,
  GOT,
  OPENER,
  PLAYS,
  N_FIELDS
} Field;

static const char *const field_names[] = {"seat", "pass",   "dealt", "scores", "gave",
                                          "got",  "opener", "plays", NULL};

typedef struct {
  gboolean given[N_FIELDS];
  HeartsStakes stakes;
  HeartsSeat seat;
  HeartsSeat opener;
  HeartsCards dealt;
  HeartsCards gave;
  HeartsCards got;
  HeartsCard plays[HEARTS_N_CARDS];
  int n_plays;
} Position;

const char *hearts_engine_split_pair(char *pair, GError **error) {
  char *equals = strchr(pair, '=');
  if (!equals) {
    g_autofree char *excerpt = hearts_error_excerpt(pair, -1);
    hearts_refuse(error, HEARTS_ERROR_SYNTAX, "“%s” is not of the form KEY=VALUE", excerpt);
    return NULL;
  }
  *equals = '\0';
  return equals + 1;
}

gboolean hearts_engine_parse_totals(const HeartsShape *shape, const char *text,
                                    int totals[HEARTS_MAX_SEATS], GError **error) {
  g_auto(GStrv) numbers = g_strsplit(text, ",", -1);
  if ((int)g_strv_length(numbers) != shape->n_seats)
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "%d totals are needed, with commas between",
                         shape->n_seats);
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    gint64 total = 0;
    if (!g_ascii_string_to_signed(numbers[seat], 10, -MAX_TOTAL, MAX_TOTAL, &total, NULL)) {
      g_autofree char *excerpt = hearts_error_excerpt(numbers[seat], -1);
      return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "“%s” is not a whole number from %d to %d",
                           excerpt, -MAX_TOTAL, MAX_TOTAL);
    }
    totals[seat] = (int)total;
  }
  return TRUE;
}

static gboolean parse_seat(const HeartsShape *shape, const char *text, HeartsSeat *seat,
                           GError **error) {
  const char *seats[HEARTS_MAX_SEATS + 1] = {"0", "1", "2", "3", "4", "5"};
  seats[shape->n_seats] = NULL;
  return hearts_word_parse(text, seats, seat, error);
}

static gboolean parse_value(Position *position, Field field, const char *value, GError **error) {
  const HeartsShape *shape = hearts_rules_shape(&position->stakes.rules);
  switch (field) {
  case SEAT:
    return parse_seat(shape, value, &position->seat, error);
  case PASS:
    return hearts_direction_parse(value, &position->stakes.direction, error) &&
           hearts_direction_check(shape, position->stakes.direction, error);
  case DEALT:
    return hearts_cards_parse(value, &position->dealt, error);
  case SCORES:
    position->stakes.in_match = TRUE;
    return hearts_engine_parse_totals(shape, value, position->stakes.totals, error);
  case GAVE:
    return hearts_cards_parse(value, &position->gave, error);
  case GOT:
    return hearts_cards_parse(value, &position->got, error);
  case OPENER:
    return parse_seat(shape, value, &position->opener, error);
  default:
    position->n_plays = hearts_card_list_parse(value, position->plays, HEARTS_N_CARDS, error);
    return position->n_plays >= 0;
  }
}

/* Passes `ok` on, putting the field's name in front of a refusal. */
static gboolean in_field(Field field, gboolean ok, GError **error) {
  if (!ok)
    g_prefix_error(error, "%s: ", field_names[field]);
  return ok;
}

static gboolean parse_field(Position *position, char *word, GError **error) {
  int field = 0;
  const char *value = hearts_engine_split_pair(word, error);
  if (!value || !hearts_word_parse(word, field_names, &field, error))
    return FALSE;
  if (position->given[field])
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "%s is given twice", field_names[field]);
  position->given[field] = TRUE;
  return in_field(field, parse_value(position, field, value, error), error);
}

static gboolean require(const Position *position, Field field, GError **error) {
  return position->given[field] ||
         hearts_refuse(error, HEARTS_ERROR_SYNTAX, "%s is missing", field_names[field]);
}

static gboolean replay_pass(const Position *position, HeartsView *view, GError **error) {
  if (position->stakes.direction == HEARTS_PASS_NONE)
    return !(position->gave | position->got) ||
           hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE, "no cards change hands with pass=none");
  return require(position, GAVE, error) && require(position, GOT, error) &&
         in_field(GAVE, hearts_view_pass(view, position->gave, error), error);
}

static gboolean replay_plays(const Position *position, HeartsView *view, GError **error) {
  for (int i = 0; i < position->n_plays; i++) {
    if (!hearts_view_play(view, position->plays[i], error)) {
      g_prefix_error(error, "plays: card %d, %s: ", i + 1, hearts_card_code(position->plays[i]));
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean replay(const Position *position, HeartsView *view, GError **error) {
  if (!require(position, SEAT, error) || !require(position, PASS, error) ||
      !require(position, DEALT, error) ||
      !in_field(DEALT,
                hearts_view_deal(view, &position->stakes, position->seat, position->dealt, error),
                error))
    return FALSE;
  gboolean passing = position->stakes.direction != HEARTS_PASS_NONE && !position->given[OPENER] &&
                     !position->gave && !position->got && position->n_plays == 0;
  return passing || (require(position, OPENER, error) && replay_pass(position, view, error) &&
                     hearts_view_open(view, position->got, position->opener, error) &&
                     replay_plays(position, view, error));
}

gboolean hearts_engine_parse_position(char **words, const HeartsRules *rules, HeartsView *view,
                                      GError **error) {
  Position position = {.stakes.rules = *rules};
  for (; *words; words++)
    if (!parse_field(&position, *words, error))
      return FALSE;
  HeartsView built;
  if (!replay(&position, &built, error))
    return FALSE;
  *view = built;
  return TRUE;
}
