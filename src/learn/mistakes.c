#include "learn/mistakes.h"

#include "ai/player.h"
#include "learn/position.h"
#include "learn/puzzle.h"
#include "rules/history.h"

#define GROUP "mistakes"
/* A solved mistake keeps this record, so that another review of its hand does not bring it back. */
#define SOLVED "solved"

enum {
  WORD_DUE,
  WORD_RIGHT,
  WORD_ERROR,
  WORD_POSITION,
  N_WORDS
};

/* The days until a mistake comes back, by how often in a row it has been answered right. */
static const int intervals[HEARTS_RIGHT_TO_SOLVE] = {1, 3, 7};

/* The deal of `hand` and its stakes, turned so that `own` is South. */
static HeartsHand turn_deal(const HeartsHand *hand, HeartsSeat own) {
  const HeartsShape *shape = hearts_hand_shape(hand);
  HeartsStakes stakes = hand->views[own].stakes;
  HeartsCards dealt[HEARTS_MAX_SEATS] = {0};
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    HeartsSeat from = hearts_seat_after(shape, seat, own);
    dealt[seat] = hand->views[from].dealt;
    stakes.totals[seat] = hand->views[own].stakes.totals[from];
  }
  HeartsHand turned;
  hearts_hand_begin(&turned, &stakes, dealt);
  return turned;
}

/* An exercise begins with the others' passes made. South knows nothing of them, so any will do. */
static void pass_for_others(HeartsHand *hand) {
  for (HeartsSeat seat = HEARTS_SOUTH + 1; seat < hearts_hand_shape(hand)->n_seats; seat++) {
    const HeartsView *view = &hand->views[seat];
    HeartsAction pass =
        hearts_action_for(view, hearts_player_choose(&(HeartsPlayer){HEARTS_LEVEL_NORMAL}, view));
    g_warn_if_fail(hearts_hand_act(hand, &pass, NULL));
  }
}

static HeartsHand pose(const HeartsHand *before, HeartsSeat own) {
  HeartsHand position = turn_deal(before, own);
  if (hearts_hand_phase(before) == HEARTS_PHASE_PASSING) {
    pass_for_others(&position);
    return position;
  }
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  for (int i = 0, count = hearts_history_list(before, actions); i < count; i++) {
    actions[i].seat = hearts_seat_after(hearts_hand_shape(before), actions[i].seat, -own);
    g_warn_if_fail(hearts_hand_act(&position, &actions[i], NULL));
  }
  return position;
}

static void store(HeartsProgress *progress, const char *id, const HeartsMistake *mistake) {
  g_autofree char *due = hearts_day_format(mistake->due);
  g_autofree char *error = hearts_cards_format(mistake->error);
  g_autofree char *position = hearts_position_format(&mistake->position);
  g_autofree char *record = g_strdup_printf("%s %d %s %s", due, mistake->n_right, error, position);
  hearts_progress_set(progress, GROUP, id, record);
}

static gboolean is_legal(const HeartsMistake *mistake) {
  HeartsHand after = mistake->position;
  HeartsAction action = hearts_action_for(&after.views[HEARTS_SOUTH], mistake->error);
  return hearts_hand_act(&after, &action, NULL);
}

gboolean hearts_mistakes_get(HeartsProgress *progress, const char *id, HeartsMistake *mistake) {
  g_autofree char *record = hearts_progress_get(progress, GROUP, id);
  g_auto(GStrv) words = g_strsplit(record ? record : "", " ", N_WORDS);
  guint64 n_right = 0;
  if (g_strv_length(words) != N_WORDS ||
      !g_ascii_string_to_unsigned(words[WORD_RIGHT], 10, 0, HEARTS_RIGHT_TO_SOLVE - 1, &n_right,
                                  NULL))
    return FALSE;
  mistake->n_right = (int)n_right;
  mistake->due = hearts_day_parse(words[WORD_DUE]);
  return mistake->due && hearts_cards_parse(words[WORD_ERROR], &mistake->error, NULL) &&
         hearts_position_parse(words[WORD_POSITION], &mistake->position, NULL) && is_legal(mistake);
}

/* 0 for a record that is of no more use, 1 for a mistake never answered right, and else 2. */
static int worth_of(HeartsProgress *progress, const char *id) {
  HeartsMistake mistake;
  return hearts_mistakes_get(progress, id, &mistake) ? 1 + (mistake.n_right > 0) : 0;
}

static void make_room(HeartsProgress *progress) {
  g_auto(GStrv) ids = hearts_progress_list(progress, GROUP);
  int excess = (int)g_strv_length(ids) + 1 - HEARTS_MISTAKES_KEPT;
  for (int worth = 0; excess > 0; worth++) {
    for (char **id = ids; *id && excess > 0; id++) {
      g_autofree char *record = hearts_progress_get(progress, GROUP, *id);
      if (record && worth_of(progress, *id) == worth) {
        hearts_progress_set(progress, GROUP, *id, NULL);
        excess--;
      }
    }
  }
}

void hearts_mistakes_add(HeartsProgress *progress, const HeartsHand *before, HeartsSeat seat,
                         HeartsCards error, HeartsDay today) {
  HeartsMistake mistake = {pose(before, seat), error, 0, today};
  g_autofree char *position = hearts_position_format(&mistake.position);
  g_autofree char *id = hearts_puzzle_id_for(position);
  g_autofree char *known = hearts_progress_get(progress, GROUP, id);
  if (known)
    return;
  make_room(progress);
  store(progress, id, &mistake);
}

char **hearts_mistakes_list_due(HeartsProgress *progress, HeartsDay today) {
  g_auto(GStrv) ids = hearts_progress_list(progress, GROUP);
  g_autoptr(GStrvBuilder) due = g_strv_builder_new();
  HeartsMistake mistake;
  for (char **id = ids; *id; id++)
    if (hearts_mistakes_get(progress, *id, &mistake) && mistake.due <= today)
      g_strv_builder_add(due, *id);
  return g_strv_builder_end(due);
}

HeartsMistakeCount hearts_mistakes_count(HeartsProgress *progress, HeartsDay today) {
  g_auto(GStrv) ids = hearts_progress_list(progress, GROUP);
  HeartsMistakeCount count = {0};
  HeartsMistake mistake;
  for (char **id = ids; *id; id++) {
    if (!hearts_mistakes_get(progress, *id, &mistake))
      continue;
    count.n_unsolved++;
    if (mistake.due <= today)
      count.n_due++;
    else if (!count.next || mistake.due < count.next)
      count.next = mistake.due;
  }
  return count;
}

int hearts_mistakes_note(HeartsProgress *progress, const char *id, gboolean right,
                         HeartsDay today) {
  HeartsMistake mistake;
  if (!hearts_mistakes_get(progress, id, &mistake))
    return 0;
  mistake.n_right = right ? mistake.n_right + 1 : 0;
  if (mistake.n_right == HEARTS_RIGHT_TO_SOLVE) {
    hearts_mistakes_retire(progress, id);
    return 0;
  }
  mistake.due = today + intervals[mistake.n_right];
  store(progress, id, &mistake);
  return intervals[mistake.n_right];
}

void hearts_mistakes_retire(HeartsProgress *progress, const char *id) {
  hearts_progress_set(progress, GROUP, id, SOLVED);
}
