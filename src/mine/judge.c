#include "mine/judge.h"

#include "ai/player.h"
#include "coach/explanation.h"

#include <math.h>

enum {
  LEAST_HELD = 3,
  /* Hard's choice depends on the layouts that it draws, so it must find an answer this often. */
  HARD_TRIES = 3,
  MOST_HELD_FOR_MATCH = 8,
  /* With more cards of a suit out, counting them does not warn of a void. */
  SHORT_SUIT = 4,
  /* How much less likely the network must find its second choice: a natural log, in 1/256. */
  LEAST_DOUBT = 5 * 256,
};

static const struct {
  guint64 seed;
  int work;
  int least_costs[HEARTS_N_UNITS]; /* of every wrong choice */
} trials[] = {
    [HEARTS_TRIAL_SCREEN] = {1, HEARTS_EXPERT_WORK / 40, {14, 4}},
    [HEARTS_TRIAL_COACH] = {0, HEARTS_EXPERT_WORK, {15, 4}},
    [HEARTS_TRIAL_CONFIRM] = {2, HEARTS_EXPERT_WORK * 3, {15, 4}},
};

/* The least difference that an explanation may state: a share of the worlds, or points. */
static const double least_share = 0.18, least_points = 1;

/* South's moon is at least this likely if it is the point of a puzzle, and else at most that. */
static const double likely_moon = 0.4, unlikely_moon = 0.12;

static gboolean finds(HeartsLevel level, const HeartsView *view, HeartsCards answer) {
  for (int seed = 0; seed < (level == HEARTS_LEVEL_HARD ? HARD_TRIES : 1); seed++)
    if (hearts_player_choose(&(HeartsPlayer){level, seed}, view) & ~answer)
      return FALSE;
  return TRUE;
}

/* Whether it is late in a hand that Q♠ may still make the last of its match. */
static gboolean is_end_in_doubt(const HeartsView *view) {
  const HeartsShape *shape = hearts_view_shape(view);
  HeartsCards left = shape->deck & (~view->tricks.played | view->tricks.trick);
  int highest = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    highest = MAX(highest,
                  view->stakes.totals[seat] + hearts_shape_points(shape, view->tricks.taken[seat]));
  int gap = view->stakes.rules.target - highest;
  return hearts_cards_count(view->held) <= MOST_HELD_FOR_MATCH &&
         hearts_cards_has(left, HEARTS_QUEEN_OF_SPADES) && gap > 0 &&
         gap <= shape->points[HEARTS_QUEEN_OF_SPADES];
}

/* The network heeds the score too little to guess by, so it takes a search. */
static HeartsCards guess_for_match(const HeartsView *view) {
  if (!is_end_in_doubt(view))
    return 0;
  HeartsFinding finding = hearts_judge_try(view, HEARTS_TRIAL_SCREEN);
  return finding.idea ? finding.answer : 0;
}

HeartsGuess hearts_judge_guess(const HeartsView *view) {
  HeartsGuess guess = {0};
  if (view->phase != HEARTS_PHASE_PLAYING || hearts_cards_count(view->held) < LEAST_HELD)
    return guess;
  HeartsNetwork network = hearts_network_shipped(&view->stakes.rules);
  HeartsSearchContext context;
  HeartsCandidate candidates[HEARTS_MAX_CANDIDATES];
  hearts_search_context_init(&context, &network, view);
  if (hearts_candidates_list(&context, candidates) < 2)
    return guess;
  guess = view->stakes.in_match
              ? (HeartsGuess){guess_for_match(view), TRUE}
              : (HeartsGuess){candidates[0].equals, candidates[1].doubt >= LEAST_DOUBT};
  gboolean obvious = guess.answer && finds(HEARTS_LEVEL_NORMAL, view, guess.answer) &&
                     finds(HEARTS_LEVEL_EASY, view, guess.answer);
  return obvious ? (HeartsGuess){0} : guess;
}

HeartsDifficulty hearts_judge_difficulty(const HeartsView *view, HeartsCards answer) {
  return finds(HEARTS_LEVEL_NORMAL, view, answer) ? HEARTS_DIFFICULTY_GENTLE
         : finds(HEARTS_LEVEL_HARD, view, answer) ? HEARTS_DIFFICULTY_TRICKY
                                                  : HEARTS_DIFFICULTY_TOUGH;
}

/* A reason is no use if it is a fallback, or counts on the others to duck. */
static gboolean is_unsound(const HeartsView *view, const HeartsReason *reason) {
  const HeartsCause *cause = &reason->cause;
  return reason->difference.event == HEARTS_EVENT_SCORE || cause->kind == HEARTS_CAUSE_NONE ||
         (cause->kind == HEARTS_CAUSE_KEEPS_CONTROL && !hearts_is_sure_winner(view, cause->key));
}

static gboolean explains_every_error(const HeartsAnalysis *analysis) {
  for (int i = 1; i < analysis->n_options; i++)
    if (is_unsound(&analysis->view, &analysis->options[i].reason))
      return FALSE;
  return TRUE;
}

static gboolean is_telling(const HeartsReason *reason) {
  const HeartsDifference *difference = &reason->difference;
  if (reason->cause.kind == HEARTS_CAUSE_SUIT_SHORT && reason->cause.count > SHORT_SUIT)
    return FALSE;
  return fabs(difference->worse - difference->better) >=
         (difference->event >= HEARTS_EVENT_HEARTS ? least_points : least_share);
}

/* Whether a player who went by points alone would choose another card. */
static gboolean score_matters(const HeartsAnalysis *analysis) {
  return analysis->unit == HEARTS_UNIT_PERCENT &&
         analysis->options[hearts_explanation_contrast(analysis)].points <=
             analysis->options[0].points;
}

static const char *find_fault(const HeartsAnalysis *analysis, const HeartsIdea *idea,
                              HeartsTrial trial) {
  if (analysis->n_options < 2 ||
      hearts_analysis_cost(analysis, 1) < trials[trial].least_costs[analysis->unit])
    return "no answer is clearly best";
  if (!idea)
    return "the reason is not one of the ideas";
  if (analysis->view.stakes.in_match && !score_matters(analysis))
    return "the score does not matter";
  if (!is_telling(&analysis->options[hearts_explanation_contrast(analysis)].reason))
    return "the reason is weak";
  if (idea->theme == HEARTS_THEME_SHOOT ? analysis->moon < likely_moon
                                        : analysis->moon > unlikely_moon)
    return "South's own moon does not fit the theme";
  return trial != HEARTS_TRIAL_CONFIRM && !explains_every_error(analysis)
             ? "a wrong choice has no reason"
             : NULL;
}

HeartsFinding hearts_judge_try(const HeartsView *view, HeartsTrial trial) {
  HeartsSearch search = {.seed = trials[trial].seed, .threads = 1, .work = trials[trial].work};
  HeartsAnalysis analysis = hearts_analysis_find(&search, view, 0);
  const HeartsIdea *idea = hearts_idea_of(&analysis);
  const char *fault = find_fault(&analysis, idea, trial);
  return (HeartsFinding){analysis.options[0].equals, fault ? NULL : idea, fault};
}

const char *hearts_judge_check(const HeartsPuzzle *puzzle, HeartsTrial last) {
  HeartsHand hand;
  const HeartsView *view = &hand.views[HEARTS_SOUTH];
  if (!hearts_puzzle_get_position(puzzle, &hand, NULL))
    return "it is not a position with South to choose";
  for (HeartsTrial trial = HEARTS_TRIAL_COACH; trial <= last; trial++) {
    HeartsFinding finding = hearts_judge_try(view, trial);
    if (finding.answer != puzzle->answer)
      return "the answer has changed";
    if (!finding.idea)
      return finding.fault;
    if (finding.idea != hearts_idea_find(puzzle->idea) || finding.idea->theme != puzzle->theme)
      return "the idea has changed";
  }
  if (hearts_judge_guess(view).answer != puzzle->answer)
    return "the network misses the answer, or Easy and Normal both find it";
  return hearts_judge_difficulty(view, puzzle->answer) == puzzle->difficulty
             ? NULL
             : "the difficulty has changed";
}
