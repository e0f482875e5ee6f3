#include "ai/expert/search.h"

#include "ai/expert/utility.h"

/* Utilities here are those of a table where a moon is 26 points, and grow with the moon. */
enum {
  /* A move that the policy finds less likely starts with a handicap. For each factor of e that is
   * this much utility in every world, and this much once, which matters less as worlds add up. */
  HANDICAP_PER_WORLD = 3,
  HANDICAP_ONCE = 4 * HEARTS_POINT,
  /* Passes differ by little and their play-outs by much, so the policy is heeded for longer. */
  PASS_HANDICAP_ONCE = 40 * HEARTS_POINT,
  /* A move is dropped when it trails by this many tenths of a standard error. */
  CLEAR_TENTHS = 22,
  /* A move is also dropped when it can hardly be better by more than this. */
  NEGLIGIBLE = HEARTS_POINT / 32,
  /* The error allows for one swing of this size that no world has shown yet. */
  UNSEEN_SWING = 8 * HEARTS_POINT,
};

static gint64 scaled(const HeartsRollouts *rollouts, gint64 utility) {
  return hearts_from_standard_points(hearts_view_shape(rollouts->context->view), utility);
}

/* The move's total utility, less its handicap. */
static gint64 standing(const HeartsRollouts *rollouts, const HeartsRootMove *move) {
  gboolean is_pass = hearts_cards_count(move->candidate.cards) == HEARTS_PASS_SIZE;
  gint64 weight =
      HANDICAP_PER_WORLD * move->n_worlds + (is_pass ? PASS_HANDICAP_ONCE : HANDICAP_ONCE);
  gint64 total = 0;
  for (int i = 0; i < move->n_worlds; i++)
    total += move->utilities[i];
  return total - move->candidate.doubt * scaled(rollouts, weight) / 256;
}

static int find_leader(const HeartsRollouts *rollouts, HeartsRootMoves running) {
  int leader = -1;
  for (int i = 0; i < rollouts->n_moves; i++)
    if ((running >> i & 1) && (leader < 0 || standing(rollouts, &rollouts->moves[i]) >
                                                 standing(rollouts, &rollouts->moves[leader])))
      leader = i;
  return leader;
}

/* The sum of squares, about their mean, of the differences between two moves world by world. */
static gint64 scatter(const HeartsRootMove *one, const HeartsRootMove *other) {
  gint64 sum = 0, squares = 0;
  for (int i = 0; i < one->n_worlds; i++) {
    gint64 difference = one->utilities[i] - other->utilities[i];
    sum += difference;
    squares += difference * difference;
  }
  return squares - sum * sum / MAX(one->n_worlds, 1);
}

/* Compares totals and squares, to stay in integers. */
static gboolean is_beaten(const HeartsRollouts *rollouts, const HeartsRootMove *move,
                          const HeartsRootMove *leader) {
  gint64 gap = standing(rollouts, leader) - standing(rollouts, move) +
               scaled(rollouts, NEGLIGIBLE) * move->n_worlds;
  gint64 swing = scaled(rollouts, UNSEEN_SWING);
  gint64 variance = scatter(move, leader) + swing * swing;
  return gap * gap > variance * CLEAR_TENTHS * CLEAR_TENTHS / 100;
}

static HeartsRootMoves drop_beaten(const HeartsRollouts *rollouts, HeartsRootMoves running,
                                   int leader) {
  for (int i = 0; i < rollouts->n_moves; i++)
    if ((running >> i & 1) && i != leader &&
        is_beaten(rollouts, &rollouts->moves[i], &rollouts->moves[leader]))
      running &= ~(1U << i);
  return running;
}

/* Runs ever larger rounds, each sized by what a play-out cost in the last. */
HeartsRace hearts_search_race(HeartsRollouts *rollouts) {
  HeartsRace race = {0};
  HeartsRootMoves running = (1U << rollouts->n_moves) - 1;
  int n_running = rollouts->n_moves, n_worlds = 0;
  for (int more = HEARTS_FIRST_WORLDS; more > 0;) {
    int cost = hearts_rollouts_run(rollouts, running, n_worlds += more);
    gint64 play_outs = more * n_running;
    race.work += cost;
    race.n_play_outs += play_outs;
    race.choice = find_leader(rollouts, running);
    running = drop_beaten(rollouts, running, race.choice);
    n_running = __builtin_popcount(running);
    if (n_running == 1 || g_cancellable_is_cancelled(rollouts->search.cancellable))
      break;
    gint64 affordable = (rollouts->search.work - race.work) * play_outs / cost / n_running;
    more = MIN(MAX(n_worlds / 2, HEARTS_FIRST_WORLDS), HEARTS_MAX_WORLDS - n_worlds);
    more = MIN(more, affordable) / HEARTS_WORLDS_AT_ONCE * HEARTS_WORLDS_AT_ONCE;
  }
  return race;
}

HeartsCards hearts_search(const HeartsSearch *search, const HeartsView *view) {
  g_return_val_if_fail(hearts_view_must_act(view), 0);
  HeartsNetwork network = hearts_network_shipped(&view->stakes.rules);
  HeartsSearchContext context;
  HeartsCandidate candidates[HEARTS_MAX_CANDIDATES];
  hearts_search_context_init(&context, &network, view);
  int count = hearts_candidates_list(&context, candidates);
  if (search->work <= 0 || count == 1)
    return candidates[0].cards;

  g_autoptr(HeartsRollouts) rollouts = hearts_rollouts_new(&context, search);
  for (int i = 0; i < count; i++)
    hearts_rollouts_add(rollouts, &candidates[i]);
  return candidates[hearts_search_race(rollouts).choice].cards;
}
