#include "ai/expert/search.h"

#include "ai/expert/playouts.h"
#include "ai/expert/utility.h"

#include <math.h>

enum {
  FIRST_WORLDS = 32,
  /* The policy's doubt counts against a candidate, in 1/HEARTS_POINT for each factor of e: a little
   * for good, and more that fades as the worlds add up. */
  LASTING_DOUBT = 3,
  FADING_DOUBT = 4 * HEARTS_POINT,
  /* Passes differ by little and their play-outs by much, so the policy is heeded for longer. */
  FADING_PASS_DOUBT = 40 * HEARTS_POINT,
  /* A candidate is dropped when it trails by this many tenths of a standard error... */
  CLEAR_TENTHS = 22,
  /* ...counting a difference this small as none worth finding. */
  TRIFLE = HEARTS_POINT / 32,
  /* A swing that no world has shown yet is still allowed for in the error. */
  UNSEEN_SWING = 8 * HEARTS_POINT,
};

/* How one trial did against another, in the worlds of the second, which has had no more. */
typedef struct {
  gint64 utility, points, win_chance; /* sums of the second's less the first's */
  gint64 scatter;                     /* the sum of squares of the worth's, about their mean */
} Contrast;

static Contrast contrast(const HeartsTrial *first, const HeartsTrial *second) {
  Contrast sums = {0};
  for (int i = 0; i < second->n_worlds; i++) {
    HeartsOutcome a = first ? first->outcomes[i] : (HeartsOutcome){0}, b = second->outcomes[i];
    sums.utility += b.utility - a.utility;
    sums.points += b.points - a.points;
    sums.win_chance += b.win_chance - a.win_chance;
    sums.scatter += (gint64)(b.utility - a.utility) * (b.utility - a.utility);
  }
  sums.scatter -= sums.utility * sums.utility / MAX(second->n_worlds, 1);
  return sums;
}

/* The trial's total worth, less the policy's doubts. */
static gint64 standing(const HeartsTrial *trial) {
  gboolean is_pass = hearts_cards_count(trial->candidate.cards) == HEARTS_PASS_SIZE;
  gint64 weight = LASTING_DOUBT * trial->n_worlds + (is_pass ? FADING_PASS_DOUBT : FADING_DOUBT);
  return contrast(NULL, trial).utility - trial->candidate.doubt * weight / 256;
}

static const HeartsTrial *find_leader(const HeartsTrials *trials) {
  const HeartsTrial *leader = NULL;
  for (const HeartsTrial *trial = trials->trials; trial < trials->trials + trials->n_trials;
       trial++)
    if (!trial->dropped && (!leader || standing(trial) > standing(leader)))
      leader = trial;
  return leader;
}

/* Compares totals and squares, to stay in integers. */
static gboolean is_beaten(const HeartsTrial *trial, const HeartsTrial *leader) {
  gint64 gap = standing(leader) - standing(trial) + TRIFLE * trial->n_worlds;
  gint64 variance = contrast(leader, trial).scatter + UNSEEN_SWING * UNSEEN_SWING;
  return gap * gap > variance * CLEAR_TENTHS * CLEAR_TENTHS / 100;
}

/* Returns how many trials still run. */
static int drop_beaten(HeartsTrials *trials) {
  const HeartsTrial *leader = find_leader(trials);
  int running = 0;
  for (int i = 0; i < trials->n_trials; i++) {
    HeartsTrial *trial = &trials->trials[i];
    trial->dropped = trial->dropped || (trial != leader && is_beaten(trial, leader));
    running += !trial->dropped;
  }
  return running;
}

/* Runs ever larger rounds, each sized by what the last cost a play-out. Returns the work done. */
static gint64 race(const HeartsSearch *search, HeartsTrials *trials) {
  gint64 work = 0;
  int running = trials->n_trials;
  for (int more = FIRST_WORLDS; more >= FIRST_WORLDS / 2;) {
    int cost = hearts_trials_run(trials, trials->n_worlds + more, search->threads);
    gint64 play_outs = (gint64)more * running;
    work += cost;
    if (!search->thorough && (running = drop_beaten(trials)) <= 1)
      break;
    gint64 affordable = (search->work - work) * play_outs / cost / running;
    more = MIN(MAX(trials->n_worlds / 2, FIRST_WORLDS), HEARTS_MAX_WORLDS - trials->n_worlds);
    more = MIN(more, affordable);
  }
  return work;
}

/* A dropped trial is measured from the leader, which makes their figures comparable. */
static HeartsOption describe(const HeartsTrial *trial, const HeartsTrial *leader) {
  Contrast base = contrast(NULL, leader), gap = contrast(leader, trial);
  double all = leader->n_worlds, own = trial->n_worlds;
  double win_chance = (base.win_chance / all + gap.win_chance / own) / HEARTS_CERTAIN;
  return (HeartsOption){.cards = trial->candidate.cards,
                        .equals = trial->candidate.equals,
                        .worlds = trial->n_worlds,
                        .points = base.points / all + gap.points / own,
                        .win_chance = CLAMP(win_chance, 0, 1),
                        .utility = (base.utility / all + gap.utility / own) / HEARTS_POINT,
                        .error = sqrt(gap.scatter / (own * (own - 1))) / HEARTS_POINT};
}

static void report(const HeartsTrials *trials, HeartsAnalysis *analysis) {
  const HeartsTrial *leader = find_leader(trials);
  HeartsOption *options = analysis->options;
  options[analysis->n_options++] = describe(leader, leader);
  for (int i = 0; i < trials->n_trials; i++) {
    if (&trials->trials[i] == leader)
      continue;
    HeartsOption option = describe(&trials->trials[i], leader);
    int place = analysis->n_options++;
    for (; place > 1 && options[place - 1].utility < option.utility; place--)
      options[place] = options[place - 1];
    options[place] = option;
  }
}

static void report_untried(const HeartsCandidate *candidates, int count, HeartsAnalysis *analysis) {
  analysis->n_options = count;
  for (int i = 0; i < count; i++)
    analysis->options[i] = (HeartsOption){candidates[i].cards, candidates[i].equals};
}

static gboolean can_pass(const HeartsView *view, HeartsCards cards) {
  HeartsView after = *view;
  return hearts_view_pass(&after, cards, NULL);
}

void hearts_search(const HeartsSearch *search, const HeartsView *view, HeartsAnalysis *analysis) {
  *analysis = (HeartsAnalysis){0};
  g_return_if_fail(hearts_view_must_act(view));
  g_return_if_fail(!search->own_pass || can_pass(view, search->own_pass));

  HeartsNetwork network = hearts_network_shipped();
  HeartsSearchContext context;
  HeartsCandidate candidates[HEARTS_MAX_OPTIONS];
  hearts_search_context_init(&context, &network, view);
  int count = hearts_candidates_list(&context, search->own_pass, candidates);
  if (search->work <= 0 || (count == 1 && !search->thorough)) {
    report_untried(candidates, count, analysis);
    return;
  }
  g_autofree HeartsTrials *trials = hearts_trials_new(&context, candidates, count, search->seed);
  analysis->work = race(search, trials);
  report(trials, analysis);
}
