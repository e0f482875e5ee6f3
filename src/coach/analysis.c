#include "coach/analysis.h"

#include "ai/expert/utility.h"
#include "coach/facts.h"

#include <math.h>
#include <sys/mman.h>

enum {
  LISTED_PASSES = 4,
  /* Expert drops a poor move early, but the coach needs a figure for it. It brings every listed
   * move up to one number of worlds, as many as half of the search's allowance pays for. Each of
   * these limits is the allowance divided by it: 160 worlds for a play and 400 for a pass, at the
   * least, and 640 at the most. */
  WORK_PER_PLAY_WORLD = 500,
  WORK_PER_PASS_WORLD = 200,
  WORK_PER_LAST_WORLD = 125,
  BELIEF_WORLDS = 200,
};

/* A difference between two moves is believed beyond this many standard errors. */
static const double noise = 2.5;

/* The match score changes the choice when a move that looks no worse than this by points... */
static const double near_points = 0.5;
/* ...loses at least this much of the chance to win, and this much more for each point it costs.
 * Points here are those of standard Hearts. */
static const double least_percent = 1, percent_per_point = 4;

typedef struct {
  const HeartsView *view;
  HeartsRollouts *rollouts;
  HeartsOutcome outcomes[HEARTS_MAX_CANDIDATES][HEARTS_MAX_WORLDS]; /* by move and world */
} Study;

/* A study is large and thinly used. From the heap, each thread would keep every page that any of
 * its studies had touched. */
static Study *study_new(void) {
  Study *study =
      mmap(NULL, sizeof *study, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (study == MAP_FAILED)
    g_error("There is no memory for an analysis");
  return study;
}

static void study_free(Study *study) {
  munmap(study, sizeof *study);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, study_free)

static void keep_outcome(int move, int world, const HeartsWorld *end, gpointer data) {
  Study *study = data;
  study->outcomes[move][world] = hearts_outcome_of(study->view, end);
}

static HeartsOutcomes outcomes_of(const Study *study, int move) {
  const HeartsRootMove *root = &study->rollouts->moves[move];
  return (HeartsOutcomes){root->candidate.cards, study->outcomes[move], root->n_worlds};
}

/* Points, or percent with its sign turned, so that lower is always better. */
static double loss_of(const Study *study, const HeartsOutcome *outcome, HeartsUnit unit) {
  return unit == HEARTS_UNIT_POINTS ? hearts_outcome_points(outcome, study->view)
                                    : -100.0 * outcome->chance / HEARTS_CERTAIN;
}

/* How much worse `move` does than `base`, world by world. */
static HeartsMean compare(const Study *study, int move, int base, HeartsUnit unit) {
  HeartsOutcomes one = outcomes_of(study, move), other = outcomes_of(study, base);
  HeartsMean gap = {0};
  for (int i = 0; i < MIN(one.count, other.count); i++) {
    double loss = loss_of(study, &one.outcomes[i], unit) - loss_of(study, &other.outcomes[i], unit);
    hearts_mean_add(&gap, loss, one.outcomes[i].twins);
  }
  return gap;
}

static double gap_of(const Study *study, int move, int base, HeartsUnit unit) {
  HeartsMean gap = compare(study, move, base, unit);
  return hearts_mean_get(&gap);
}

static double scale_of(const Study *study) {
  return hearts_facts_scale(hearts_view_shape(study->view));
}

/* The gap in points, as it would be in standard Hearts. */
static double standard_gap(const Study *study, int move, int base) {
  return gap_of(study, move, base, HEARTS_UNIT_POINTS) / scale_of(study);
}

/* By how much `move` is surely worse than `base`, after allowing for noise. */
static double sure_gap(const Study *study, int move, int base, HeartsUnit unit) {
  HeartsMean gap = compare(study, move, base, unit);
  return hearts_mean_get(&gap) - noise * hearts_mean_error(&gap);
}

/* Every play; or Expert's pass and the others that stayed longest in its search. */
static HeartsRootMoves choose_listed(const Study *study, int choice) {
  const HeartsRollouts *rollouts = study->rollouts;
  if (study->view->phase != HEARTS_PHASE_PASSING)
    return (1U << rollouts->n_moves) - 1;
  HeartsRootMoves listed = 1U << choice;
  for (int count = 1; count < LISTED_PASSES; count++) {
    int next = -1;
    for (int i = 0; i < rollouts->n_moves; i++)
      if (!(listed >> i & 1) &&
          (next < 0 || rollouts->moves[i].n_worlds > rollouts->moves[next].n_worlds))
        next = i;
    if (next < 0)
      break;
    listed |= 1U << next;
  }
  return listed;
}

static int count_worlds(const Study *study, const HeartsRace *race, HeartsRootMoves listed) {
  int work = study->rollouts->search.work, n_listed = __builtin_popcount(listed);
  gboolean passing = study->view->phase == HEARTS_PHASE_PASSING;
  int least = work / (passing ? WORK_PER_PASS_WORLD : WORK_PER_PLAY_WORLD);
  gint64 affordable = (gint64)work / 2 * race->n_play_outs / MAX(race->work, 1) / n_listed;
  int count = n_listed == 1 ? least : CLAMP(affordable, least, work / WORK_PER_LAST_WORLD);
  return CLAMP(count, HEARTS_FIRST_WORLDS, HEARTS_MAX_WORLDS);
}

/* The move that is the player's own pass, or comes to the same. It is added if there is none. */
static int find_own_pass(Study *study, HeartsCards pass) {
  HeartsRollouts *rollouts = study->rollouts;
  HeartsCards listed_as = hearts_candidates_normalize_pass(rollouts->context, pass);
  for (int i = 0; i < rollouts->n_moves; i++)
    if (rollouts->moves[i].candidate.cards == listed_as)
      return i;
  return hearts_rollouts_add(rollouts, &(HeartsCandidate){listed_as, listed_as});
}

static HeartsUnit choose_unit(const Study *study, HeartsRootMoves listed, int choice) {
  for (int i = 0; study->view->stakes.in_match && i < study->rollouts->n_moves; i++) {
    double points = listed >> i & 1 ? standard_gap(study, i, choice) : INFINITY;
    if (points < near_points && sure_gap(study, i, choice, HEARTS_UNIT_PERCENT) >=
                                    least_percent + percent_per_point * MAX(points, 0))
      return HEARTS_UNIT_PERCENT;
  }
  return HEARTS_UNIT_POINTS;
}

/* Expert's choice, unless the figures show that another move is surely better. */
static int choose_best(const Study *study, HeartsRootMoves listed, int choice, HeartsUnit unit) {
  int best = choice;
  double most = 0.1 * (unit == HEARTS_UNIT_POINTS ? scale_of(study) : 1);
  for (int i = 0; i < study->rollouts->n_moves; i++) {
    double gain = listed >> i & 1 ? sure_gap(study, choice, i, unit) : 0;
    if (gain > most) {
      most = gain;
      best = i;
    }
  }
  return best;
}

/* A figure is the best move's mean plus the gap to it, each rounded, so that a cost is exact. A
 * move that did a little better than the best, by luck as far as can be told, gets its figure. */
static int figure_of(const Study *study, int move, int best, HeartsUnit unit) {
  HeartsOutcomes base = outcomes_of(study, best);
  HeartsMean mean = {0};
  for (int i = 0; i < base.count; i++)
    hearts_mean_add(&mean, loss_of(study, &base.outcomes[i], unit), base.outcomes[i].twins);
  int scale = unit == HEARTS_UNIT_POINTS ? 10 : 1;
  int loss = lround(scale * hearts_mean_get(&mean)) +
             MAX(0, lround(scale * gap_of(study, move, best, unit)));
  return unit == HEARTS_UNIT_POINTS ? loss : MAX(0, -loss);
}

static HeartsOption describe(const Study *study, int move, int best, HeartsUnit unit) {
  const HeartsCandidate *candidate = &study->rollouts->moves[move].candidate;
  HeartsOption option = {candidate->cards, candidate->equals, figure_of(study, move, best, unit),
                         figure_of(study, move, best, HEARTS_UNIT_POINTS)};
  HeartsOutcomes worse = outcomes_of(study, move), better = outcomes_of(study, best);
  /* A move that plainly costs points is explained by them, even when the match is at stake. */
  gboolean for_match =
      unit == HEARTS_UNIT_PERCENT && standard_gap(study, move, best) < 3 * near_points;
  if (move != best)
    option.reason = hearts_reason_find(study->view, &worse, &better, for_match);
  return option;
}

/* Keeps the options sorted by cost, equals in order of arrival. */
static void add_option(HeartsAnalysis *analysis, HeartsOption option) {
  int place = analysis->n_options++;
  analysis->options[place] = option;
  for (; place > 1 &&
         hearts_analysis_cost(analysis, place - 1) > hearts_analysis_cost(analysis, place);
       place--) {
    analysis->options[place] = analysis->options[place - 1];
    analysis->options[place - 1] = option;
  }
}

static HeartsBeliefs count_beliefs(const HeartsRollouts *rollouts, int n_worlds) {
  const HeartsShape *shape = hearts_view_shape(rollouts->context->view);
  int queen[HEARTS_MAX_SEATS] = {0}, voids[HEARTS_MAX_SEATS][HEARTS_N_SUITS] = {0};
  HeartsWorld drawn[HEARTS_WORLDS_AT_ONCE];
  for (int i = 0; i < n_worlds; i++) {
    if (i % HEARTS_WORLDS_AT_ONCE == 0)
      hearts_rollouts_draw(rollouts, i, drawn);
    HeartsWorld world = drawn[i % HEARTS_WORLDS_AT_ONCE];
    HEARTS_FOR_EACH_SEAT (seat, shape) {
      queen[seat] += hearts_cards_has(world.seats[seat].held, HEARTS_QUEEN_OF_SPADES);
      for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
        voids[seat][suit] += !(world.seats[seat].held & HEARTS_SUIT(suit));
    }
  }
  HeartsBeliefs beliefs = {0};
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    beliefs.queen[seat] = lround(100.0 * queen[seat] / n_worlds);
    for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
      beliefs.voids[seat][suit] = lround(100.0 * voids[seat][suit] / n_worlds);
  }
  return beliefs;
}

static double share_of_moons(const Study *study, int move) {
  HeartsOutcomes all = outcomes_of(study, move);
  HeartsMean moons = {0};
  for (int i = 0; i < all.count; i++)
    hearts_mean_add(&moons, hearts_outcome_shoots(&all.outcomes[i], study->view->seat),
                    all.outcomes[i].twins);
  return hearts_mean_get(&moons);
}

/* `own` is the move that stands for `own_pass`, or −1. It has no say in the unit or the best. */
static void report(const Study *study, HeartsRootMoves listed, int choice, int own,
                   HeartsCards own_pass, HeartsAnalysis *analysis) {
  HeartsUnit unit = analysis->unit = choose_unit(study, listed, choice);
  int best = choose_best(study, listed, choice, unit);
  analysis->moon = share_of_moons(study, best);
  analysis->all_alike = TRUE;
  add_option(analysis, describe(study, best, best, unit));
  for (int i = 0; i < study->rollouts->n_moves; i++) {
    if (!(listed >> i & 1) && i != own)
      continue;
    HeartsOption option = describe(study, i, best, unit);
    analysis->all_alike &= compare(study, i, best, unit).squares == 0;
    if (i == own)
      option.cards = option.equals = own_pass;
    if (option.cards != analysis->options[0].cards)
      add_option(analysis, option);
  }
}

HeartsAnalysis hearts_analysis_find(const HeartsSearch *search, const HeartsView *view,
                                    HeartsCards own_pass) {
  HeartsAnalysis analysis = {.view = *view};
  g_return_val_if_fail(hearts_view_must_act(view), analysis);
  gboolean passing = view->phase == HEARTS_PHASE_PASSING;
  HeartsNetwork network = hearts_network_shipped(&view->stakes.rules);
  HeartsSearchContext context;
  hearts_search_context_init(&context, &network, view);
  g_autoptr(HeartsRollouts) rollouts = hearts_rollouts_new(&context, search);
  g_autoptr(Study) study = study_new();
  study->view = view;
  study->rollouts = rollouts;
  rollouts->observe = keep_outcome;
  rollouts->data = study;
  HeartsCandidate candidates[HEARTS_MAX_CANDIDATES];
  for (int i = 0, count = hearts_candidates_list(&context, candidates); i < count; i++)
    hearts_rollouts_add(rollouts, &candidates[i]);

  HeartsRace race = hearts_search_race(rollouts);
  HeartsRootMoves listed = choose_listed(study, race.choice);
  int own = passing && own_pass ? find_own_pass(study, own_pass) : -1;
  hearts_rollouts_run(rollouts, listed | (own < 0 ? 0 : 1U << own),
                      count_worlds(study, &race, listed));
  if (g_cancellable_is_cancelled(search->cancellable))
    return analysis;
  report(study, listed, race.choice, own, own_pass, &analysis);
  if (!passing && analysis.n_options > 1)
    analysis.beliefs =
        count_beliefs(rollouts, MIN(BELIEF_WORLDS, rollouts->moves[race.choice].n_worlds));
  return analysis;
}

int hearts_analysis_locate(const HeartsAnalysis *analysis, HeartsCards cards) {
  for (int i = 0; i < analysis->n_options; i++)
    if (!(cards & ~analysis->options[i].equals))
      return i;
  return -1;
}

int hearts_analysis_cost(const HeartsAnalysis *analysis, int option) {
  return ABS(analysis->options[option].figure - analysis->options[0].figure);
}
