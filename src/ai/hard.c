#include "ai/hard.h"

#include "ai/habits.h"
#include "ai/maxims.h"
#include "ai/moon.h"
#include "ai/passing.h"
#include "ai/playout.h"
#include "ai/sampler.h"
#include "rules/score.h"

enum {
  /* Each card twice: as an ordinary play, and as the start of a moon. A pass has fewer candidates.
   */
  MAX_CANDIDATES = 2 * HEARTS_MAX_HAND_SIZE,
  N_PASSES = 8,

  /* Each stage plays the candidates out in twice as many new layouts, and the worse half leaves. */
  N_STAGES = 3,
  FIRST_STAGE_LAYOUTS = 28,
  MIN_SURVIVORS = 3,

  /* Costs are in thirtieths of a point, at a table with 26 points in all. */
  POINT = 30,
  /* So few layouts can mislead. A candidate must beat Normal's choice by a margin, and a try for
   * the moon must beat it by more. */
  HABIT_MARGIN = 12,
  PASS_MARGIN = 4,
  MOON_MARGIN = 45,
  /* A maxim is broken only for a moon that comes off in this percentage of its play-outs. */
  REAL_MOON = 40,
  /* Enough to turn down a moon that would hand the match to someone else. */
  MATCH_WON = -52 * POINT,
  MATCH_LOST = 52 * POINT,
};

typedef struct {
  HeartsCards cards;
  gboolean shoots;
  gboolean breaks_maxim;
  int moons;  /* how many of its play-outs were the seat's moons */
  int margin; /* added to the cost of each play-out */
  int cost;   /* summed over the play-outs so far */
} Candidate;

typedef struct {
  const HeartsView *view;
  HeartsRandom random;
  HeartsSampler sampler;
  HeartsCards allowed; /* by the maxims */
  int n_layouts;       /* so far */
  Candidate candidates[MAX_CANDIDATES];
  int n_candidates;
} Search;

static void add_candidate(Search *search, HeartsCards cards, gboolean shoots, int margin) {
  gboolean breaks_maxim = (cards & ~search->allowed) != 0;
  if (shoots || !breaks_maxim)
    search->candidates[search->n_candidates++] = (Candidate){
        .cards = cards, .shoots = shoots, .breaks_maxim = breaks_maxim, .margin = margin};
}

static void list_passes(Search *search) {
  HeartsCards passes[HEARTS_MAX_PASSES];
  search->allowed = search->view->held & ~hearts_maxims_kept(search->view->held);
  int count = hearts_passing_rank(&search->view->stakes.rules, search->view->held, passes);
  for (int i = 0; i < MIN(count, N_PASSES); i++)
    add_candidate(search, passes[i], FALSE, i * PASS_MARGIN);
  add_candidate(search, hearts_moon_pass(hearts_view_shape(search->view), search->view->held), TRUE,
                MOON_MARGIN);
}

/* The cards that would play exactly like `card`: nothing live lies between, and they score alike.
 */
static HeartsCards equals_of(const HeartsView *view, HeartsCard card) {
  HeartsCards unique = hearts_shape_unique_cards(hearts_view_shape(view));
  if (HEARTS_CARD(card) & unique)
    return HEARTS_CARD(card);
  HeartsCards walls = hearts_view_unseen(view) | view->tricks.trick | (view->held & unique);
  HeartsCards over = walls & hearts_cards_over(card);
  HeartsCards under = walls & hearts_cards_under(card);
  return (over ? hearts_cards_under(hearts_cards_lowest(over)) : hearts_suit_of(card)) &
         (under ? hearts_cards_over(hearts_cards_highest(under)) : hearts_suit_of(card));
}

static void list_plays(Search *search) {
  const HeartsView *view = search->view;
  HeartsOutlook outlook = hearts_outlook_of(view);
  HeartsCard habit = hearts_habits_play(&outlook, view->held);
  HeartsCards legal = hearts_view_legal(view), cards = HEARTS_CARD(habit);
  for (HeartsCards rest = legal & ~equals_of(view, habit); rest;
       rest &= ~equals_of(view, hearts_cards_highest(rest)))
    cards |= HEARTS_CARD(hearts_cards_highest(rest));
  search->allowed = hearts_maxims_allowed(&outlook, view->held, legal) | HEARTS_CARD(habit);

  add_candidate(search, HEARTS_CARD(habit), FALSE, 0);
  HEARTS_FOR_EACH_CARD (card, cards & ~HEARTS_CARD(habit))
    add_candidate(search, HEARTS_CARD(card), FALSE, HABIT_MARGIN);
  if (cards != HEARTS_CARD(habit) && hearts_moon_open(&view->tricks, view->seat))
    HEARTS_FOR_EACH_CARD (card, cards)
      add_candidate(search, HEARTS_CARD(card), TRUE, MOON_MARGIN);
}

static void pass_cards(const HeartsView *view, HeartsCards hands[HEARTS_MAX_SEATS],
                       HeartsSeat giver, HeartsCards cards) {
  hands[giver] &= ~cards;
  hands[hearts_direction_receiver(hearts_view_shape(view), view->stakes.direction, giver)] |= cards;
}

static void others_pass(const HeartsView *view, const HeartsCards dealt[HEARTS_MAX_SEATS],
                        HeartsCards hands[HEARTS_MAX_SEATS]) {
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    hands[seat] = dealt[seat];
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    if (seat != view->seat)
      pass_cards(view, hands, seat, hearts_passing_choose(&view->stakes.rules, dealt[seat]));
}

/* For a pass it has only the hands, which wait for this seat's cards. */
static HeartsPlayout draw_layout(Search *search) {
  HeartsCards hands[HEARTS_MAX_SEATS];
  hearts_sampler_draw(&search->sampler, &search->random, hands);
  if (search->view->phase != HEARTS_PHASE_PASSING)
    return hearts_playout_resume(search->view, hands);
  HeartsPlayout layout = {0};
  others_pass(search->view, hands, layout.hands);
  return layout;
}

/* The seat's score against the opponents' mean, and what it does to the match. */
static int cost_of(const HeartsView *view, const HeartsTricks *tricks) {
  int scores[HEARTS_MAX_SEATS];
  hearts_score_hand(&view->stakes, tricks->taken, scores);
  const HeartsShape *shape = tricks->shape;
  g_assert(shape->n_sides > 1);
  int behind = 0;
  for (HeartsSeat side = 0; side < shape->n_sides; side++)
    behind += scores[view->seat] - scores[side];
  int cost = behind * POINT * HEARTS_STANDARD_SHAPE->moon_points /
             ((shape->n_sides - 1) * shape->moon_points);
  if (!view->stakes.in_match)
    return cost;

  int totals[HEARTS_MAX_SEATS];
  hearts_score_totals(&view->stakes, scores, totals);
  HeartsSeats winners = hearts_score_winners(&view->stakes.rules, totals);
  if (winners)
    cost += winners & HEARTS_SEAT(view->seat) ? MATCH_WON : MATCH_LOST;
  return cost;
}

static void simulate(const HeartsView *view, HeartsPlayout playout, Candidate *candidate,
                     guint64 seed) {
  gboolean passing = view->phase == HEARTS_PHASE_PASSING;
  if (passing) {
    pass_cards(view, playout.hands, view->seat, candidate->cards);
    playout = hearts_playout_begin(&view->stakes.rules, playout.hands);
  }
  hearts_playout_plan(&playout, view->seat, candidate->shoots);
  if (!passing)
    hearts_playout_play(&playout, hearts_cards_lowest(candidate->cards));
  hearts_playout_finish(&playout, view->seat, seed);
  const HeartsTricks *end = &playout.outlook.tricks;
  candidate->cost += cost_of(view, end) + candidate->margin;
  candidate->moons +=
      !(end->shape->penalty_cards & ~hearts_shape_pool(end->shape, end->taken, view->seat));
}

/* All candidates share a layout and its random seed, so that luck cancels out between them. */
static void try_layout(Search *search) {
  HeartsPlayout layout = draw_layout(search);
  guint64 seed = hearts_random_next(&search->random);
  for (int i = 0; i < search->n_candidates; i++)
    simulate(search->view, layout, &search->candidates[i], seed);
  search->n_layouts++;
}

static void drop_false_moons(Search *search) {
  int count = 0;
  for (int i = 0; i < search->n_candidates; i++) {
    Candidate candidate = search->candidates[i];
    if (!candidate.breaks_maxim || candidate.moons * 100 >= search->n_layouts * REAL_MOON)
      search->candidates[count++] = candidate;
  }
  search->n_candidates = count;
}

static int compare_costs(gconstpointer a, gconstpointer b, gpointer unused) {
  return ((const Candidate *)a)->cost - ((const Candidate *)b)->cost;
}

static void run_stages(Search *search) {
  for (int stage = 0; stage < N_STAGES && search->n_candidates > 1; stage++) {
    for (int i = 0; i < FIRST_STAGE_LAYOUTS << stage; i++)
      try_layout(search);
    if (stage == 0)
      drop_false_moons(search);
    /* Unlike qsort(), this keeps ties in order on every system. */
    g_qsort_with_data(search->candidates, search->n_candidates, sizeof(Candidate), compare_costs,
                      NULL);
    if (search->n_candidates > MIN_SURVIVORS)
      search->n_candidates = MAX(search->n_candidates / 2, MIN_SURVIVORS);
  }
}

HeartsCards hearts_hard_choose(const HeartsView *view, guint64 seed) {
  Search search = {.view = view, .random = hearts_random_for_view(view, seed)};
  if (view->phase == HEARTS_PHASE_PASSING)
    list_passes(&search);
  else
    list_plays(&search);
  if (search.n_candidates > 1) {
    hearts_sampler_init(&search.sampler, view);
    run_stages(&search);
    hearts_sampler_clear(&search.sampler);
  }
  return search.candidates[0].cards;
}
