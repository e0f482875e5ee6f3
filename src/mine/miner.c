#include "mine/miner.h"

#include "ai/player.h"
#include "ai/random.h"
#include "learn/position.h"
#include "rules/error.h"
#include "rules/record.h"

#define HEAD_FORMAT "# harbor-hearts-mine --seed %s --matches %d\n"
#define HEAD_PATTERN "^# harbor-hearts-mine --seed (\\S+) --matches ([0-9]{1,9})\\s"

enum {
  /* The most puzzles of one theme, and of one difficulty in a theme. */
  MOST_IN_THEME = 36,
  MOST_IN_SHARE = 15,
  /* The totals are part of a position once somebody is this near to the target. */
  NEAR_TARGET = 20,
  /* One opponent in this many plays as Normal does, and the rest as Expert's network. */
  NORMAL_ODDS = 3,
};

HeartsMiner *hearts_miner_new(const char *seed) {
  HeartsMiner *miner = g_new(HeartsMiner, 1);
  *miner = (HeartsMiner){g_strdup(seed), 0,
                         g_ptr_array_new_with_free_func((GDestroyNotify)hearts_puzzle_free)};
  return miner;
}

void hearts_miner_free(HeartsMiner *miner) {
  g_free(miner->seed);
  g_ptr_array_unref(miner->puzzles);
  g_free(miner);
}

static gboolean has_room(const HeartsMiner *miner, const HeartsIdea *idea,
                         HeartsDifficulty difficulty) {
  int in_theme = 0, in_share = 0, with_idea = 0;
  for (guint i = 0; i < miner->puzzles->len; i++) {
    const HeartsPuzzle *puzzle = miner->puzzles->pdata[i];
    if (puzzle->theme == idea->theme) {
      in_theme++;
      in_share += puzzle->difficulty == difficulty;
      with_idea += g_str_equal(puzzle->idea, idea->code);
    }
  }
  return in_theme < MOST_IN_THEME && (in_share < MOST_IN_SHARE || idea->rare) &&
         with_idea < idea->most;
}

/* Whether the position could be an instance of an idea that has room, and so is worth a search. */
static gboolean is_wanted(const HeartsMiner *miner, const HeartsView *view, HeartsGuess guess,
                          HeartsDifficulty difficulty) {
  for (const HeartsIdea *idea = hearts_ideas(); idea->code; idea++)
    if ((guess.sure || idea->rare) && idea->fits(view, guess.answer) &&
        has_room(miner, idea, difficulty))
      return TRUE;
  return FALSE;
}

/* The same at any difficulty. Finding that out takes Hard's search. */
static gboolean may_be_wanted(const HeartsMiner *miner, const HeartsView *view, HeartsGuess guess) {
  for (HeartsDifficulty difficulty = 0; difficulty < HEARTS_N_DIFFICULTIES; difficulty++)
    if (is_wanted(miner, view, guess, difficulty))
      return TRUE;
  return FALSE;
}

/* The idea of a position that passes every trial and has room, or NULL. */
static const HeartsIdea *try_all(const HeartsMiner *miner, const HeartsView *view,
                                 HeartsCards answer, HeartsDifficulty difficulty) {
  const HeartsIdea *idea = NULL;
  for (HeartsTrial trial = 0; trial <= HEARTS_TRIAL_CONFIRM; trial++) {
    HeartsFinding finding = hearts_judge_try(view, trial);
    g_debug("trial %d: %s", trial, finding.idea ? finding.idea->code : finding.fault);
    if (!finding.idea || finding.answer != answer || (idea && finding.idea != idea) ||
        !has_room(miner, finding.idea, difficulty))
      return NULL;
    idea = finding.idea;
  }
  return idea;
}

/* The hand as a puzzle would pose it: alone, unless the match is near its end. */
static HeartsHand pose(const HeartsHand *hand) {
  HeartsHand posed = *hand;
  const HeartsStakes *stakes = &hand->views[HEARTS_SOUTH].stakes;
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    if (stakes->totals[seat] >= stakes->rules.target - NEAR_TARGET)
      return posed;
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    posed.views[seat].stakes = (HeartsStakes){stakes->rules, stakes->direction};
  return posed;
}

/* Keeps the position if South's choice in it makes a puzzle. */
static gboolean mine_position(HeartsMiner *miner, const HeartsHand *hand) {
  HeartsHand posed = pose(hand);
  const HeartsView *view = &posed.views[HEARTS_SOUTH];
  HeartsGuess guess = hearts_judge_guess(view);
  HeartsCards answer = guess.answer;
  if (!answer || !may_be_wanted(miner, view, guess))
    return FALSE;
  HeartsDifficulty difficulty = hearts_judge_difficulty(view, answer);
  const HeartsIdea *idea =
      is_wanted(miner, view, guess, difficulty) ? try_all(miner, view, answer, difficulty) : NULL;
  if (!idea)
    return FALSE;
  char *position = hearts_position_format(&posed);
  HeartsPuzzle puzzle = {hearts_puzzle_id_for(position), idea->theme, difficulty,
                         g_strdup(idea->code),           answer,      position};
  g_ptr_array_add(miner->puzzles, g_memdup2(&puzzle, sizeof puzzle));
  return TRUE;
}

/* A hand gives one puzzle at the most. */
static void mine_hand(HeartsMiner *miner, HeartsRecord *record, const HeartsPlayer *players) {
  gboolean found = FALSE;
  HeartsSeats waiting;
  while ((waiting = hearts_hand_waiting(hearts_record_get_current(record)))) {
    const HeartsHand *hand = hearts_record_get_current(record);
    HeartsSeat seat = g_bit_nth_msf(waiting, -1);
    found = found || (seat == HEARTS_SOUTH && mine_position(miner, hand));
    HeartsCards cards = hearts_player_choose(&players[seat], &hand->views[seat]);
    HeartsAction action = hearts_action_for(&hand->views[seat], cards);
    g_warn_if_fail(hearts_record_act(record, &action, NULL));
  }
}

void hearts_miner_step(HeartsMiner *miner) {
  g_autofree char *seed = g_strdup_printf("%s-%d", miner->seed, ++miner->n_matches);
  HeartsSetup setup = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR)};
  HeartsRandom random = {hearts_random_seed(seed)};
  HeartsPlayer players[HEARTS_MAX_SEATS];
  HEARTS_FOR_EACH_SEAT (seat, hearts_rules_shape(&setup.rules)) {
    gboolean normal = seat != HEARTS_SOUTH && !hearts_random_below(&random, NORMAL_ODDS);
    players[seat] =
        (HeartsPlayer){normal ? HEARTS_LEVEL_NORMAL : HEARTS_LEVEL_EXPERT, .no_search = TRUE};
  }
  g_autoptr(HeartsRecord) record = hearts_record_new(&setup, seed, seed);
  while (hearts_record_deal(record, NULL, NULL))
    mine_hand(miner, record, players);
}

void hearts_miner_update(HeartsMiner *miner, HeartsTrial last) {
  for (guint i = miner->puzzles->len; i-- > 0;) {
    HeartsPuzzle *puzzle = miner->puzzles->pdata[i];
    HeartsHand hand;
    if (hearts_puzzle_get_position(puzzle, &hand, NULL))
      puzzle->difficulty = hearts_judge_difficulty(&hand.views[HEARTS_SOUTH], puzzle->answer);
    if (hearts_judge_check(puzzle, last))
      g_ptr_array_remove_index(miner->puzzles, i);
  }
}

/* The ids are hashes, so they shuffle the ideas of one share. */
static int compare_puzzles(gconstpointer a, gconstpointer b) {
  const HeartsPuzzle *one = *(HeartsPuzzle *const *)a, *other = *(HeartsPuzzle *const *)b;
  if (one->theme != other->theme)
    return (int)one->theme - (int)other->theme;
  return one->difficulty != other->difficulty ? (int)one->difficulty - (int)other->difficulty
                                              : strcmp(one->id, other->id);
}

char *hearts_miner_format(const HeartsMiner *miner) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, HEAD_FORMAT, miner->seed, miner->n_matches);
  g_ptr_array_sort(miner->puzzles, compare_puzzles);
  for (guint i = 0; i < miner->puzzles->len; i++) {
    g_autofree char *line = hearts_puzzle_format(miner->puzzles->pdata[i]);
    g_string_append_printf(text, "%s\n", line);
  }
  return g_string_free(text, FALSE);
}

HeartsMiner *hearts_miner_parse(GBytes *text, GError **error) {
  g_autoptr(GRegex) regex = g_regex_new(HEAD_PATTERN, G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) head = NULL;
  gsize size = 0;
  const char *bytes = g_bytes_get_data(text, &size);
  if (!size || !g_regex_match_full(regex, bytes, (gssize)size, 0, 0, &head, NULL)) {
    hearts_refuse(error, HEARTS_ERROR_SYNTAX, "The first line is not the miner's");
    return NULL;
  }
  GPtrArray *puzzles = hearts_puzzles_parse(text, error);
  if (!puzzles)
    return NULL;
  g_autofree char *n_matches = g_match_info_fetch(head, 2);
  HeartsMiner miner = {g_match_info_fetch(head, 1), (int)g_ascii_strtoll(n_matches, NULL, 10),
                       puzzles};
  return g_memdup2(&miner, sizeof miner);
}
