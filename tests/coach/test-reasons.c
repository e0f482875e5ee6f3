/* What a reason states is true: its frequencies in fresh worlds, and its cause of the real deal. */
#include "ai/outlook.h"
#include "coach/support.h"
#include "rules/score.h"

#include <math.h>

enum {
  FRESH_WORLDS = 20 * HEARTS_WORLDS_AT_ONCE,
  MANY_WORLDS = 100 * FRESH_WORLDS,
  /* Those that need a partner, or a K♠ that costs points. */
  N_SPECIAL_CAUSES = 8
};

static const double most_errors = 4.5;

/* Counts an event from the cards taken, without the coach's own record of a play-out. */
static int count_event(const HeartsView *view, const HeartsCards *taken,
                       const HeartsDifference *stated) {
  int scores[HEARTS_MAX_SEATS], totals[HEARTS_MAX_SEATS];
  hearts_score_hand(&view->stakes, taken, scores);
  hearts_score_totals(&view->stakes, scores, totals);
  HeartsSeats winners = hearts_score_winners(&view->stakes.rules, totals);
  const HeartsShape *shape = hearts_view_shape(view);
  HeartsSeats shooters = hearts_score_shooters(shape, taken);
  HeartsCards own = hearts_shape_pool(shape, taken, view->seat);
  gboolean shoots = shooters >> view->seat & 1, wins = winners >> view->seat & 1;
  const int counts[HEARTS_N_EVENTS] = {
      [HEARTS_EVENT_QUEEN] = !shoots && (own & HEARTS_THE_QUEEN),
      [HEARTS_EVENT_HIGH_SPADE] = !shoots && (own & HEARTS_QUEEN_CATCHERS),
      [HEARTS_EVENT_OWN_MOON] = shoots,
      [HEARTS_EVENT_OTHER_MOON] =
          shooters && !shoots && (stated->seat == HEARTS_NO_SEAT || (shooters >> stated->seat & 1)),
      [HEARTS_EVENT_JACK] = (own & HEARTS_THE_JACK) != 0,
      [HEARTS_EVENT_NO_TRICK] = !own,
      [HEARTS_EVENT_MATCH_LOST] = winners && !wins,
      [HEARTS_EVENT_MATCH_WON] = wins,
      [HEARTS_EVENT_HEARTS] =
          shoots ? 0 : hearts_shape_points(shape, own & HEARTS_SUIT(HEARTS_HEARTS)),
      [HEARTS_EVENT_RIVAL_SCORE] = scores[MAX(stated->seat, 0)]};
  return counts[stated->event];
}

/* How many standard errors the stated mean is from that of worlds drawn with another seed. */
static double surprise(const HeartsView *view, HeartsCards cards, const HeartsDifference *stated,
                       double mean, int n_worlds) {
  HeartsNetwork network = hearts_network_shipped(&view->stakes.rules);
  HeartsSearchContext context;
  hearts_search_context_init(&context, &network, view);
  g_autoptr(HeartsRollouts) fresh = hearts_rollouts_new(&context, &(HeartsSearch){.seed = 77});
  HeartsMean events = {0};
  for (int first = 0; first < n_worlds; first += HEARTS_WORLDS_AT_ONCE) {
    HeartsWorld worlds[HEARTS_WORLDS_AT_ONCE];
    hearts_rollouts_draw(fresh, first, worlds);
    for (int i = 0; i < HEARTS_WORLDS_AT_ONCE; i++)
      HEARTS_FOR_EACH_CARD (card, cards)
        hearts_world_act(&worlds[i], view->stakes.direction, card);
    hearts_search_context_play_out(&context, worlds, HEARTS_WORLDS_AT_ONCE, FALSE);
    for (int i = 0; i < HEARTS_WORLDS_AT_ONCE; i++)
      hearts_mean_add(&events, count_event(view, worlds[i].state.tricks.taken, stated),
                      worlds[i].twins);
  }
  /* One more world is allowed for, in which something happens that none of these showed. */
  double variance = (events.squares + 1 - events.sum * hearts_mean_get(&events)) / n_worlds;
  return fabs(hearts_mean_get(&events) - mean) /
         sqrt(variance / hearts_mean_worth(&events) + variance / stated->n_worlds);
}

/* Position number `number` of a test: for four under random options, or at each other table in
 * turn. */
static HeartsHand next_choice(GRand *rand, gconstpointer elsewhere, int number) {
  HeartsRules rules = test_other_table(number);
  return elsewhere ? test_choice_at(rand, &rules) : test_choice(rand);
}

static void test_frequencies_hold(gconstpointer elsewhere) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  HeartsSearch search = g_test_thorough() ? HEARTS_COACH_SEARCH : (HeartsSearch){.work = 16000};
  int wanted = g_test_thorough() ? 600 : elsewhere ? 32 : 60, count = 0, beyond_two = 0;
  double largest = 0;
  while (count < wanted) {
    HeartsHand hand = next_choice(rand, elsewhere, count / 2);
    const HeartsView *view = test_view_to_act(&hand);
    HeartsAnalysis analysis = hearts_analysis_find(&search, view, 0);
    int contrast = hearts_explanation_contrast(&analysis);
    const HeartsDifference *stated = &analysis.options[contrast].reason.difference;
    if (!contrast || stated->event == HEARTS_EVENT_SCORE)
      continue;
    const HeartsCards cards[] = {analysis.options[contrast].cards, analysis.options[0].cards};
    const double means[] = {stated->worse, stated->better};
    for (int i = 0; i < 2; i++, count++) {
      double errors = surprise(view, cards[i], stated, means[i], FRESH_WORLDS);
      beyond_two += errors > 2;
      /* Few worlds can miss a rare and costly end, such as a failed moon, and then scatter too
       * little. Many do not, and they show a false figure more clearly. */
      if (errors >= most_errors)
        errors = surprise(view, cards[i], stated, means[i], MANY_WORLDS);
      largest = MAX(largest, errors);
    }
  }
  g_test_message("Of %d figures, %d are over two errors off; the farthest is %.1f", count,
                 beyond_two, largest);
  g_assert_cmpfloat(largest, <, most_errors);
  g_assert_cmpint(beyond_two, <=, count / 8);
}

/* One stated cause, with the real hands. */
typedef struct {
  const HeartsHand *hand;
  const HeartsView *view;
  HeartsCause cause;
  HeartsCards card, best, kept, out;
} Claim;

static int count_out(const Claim *claim, HeartsCards cards) {
  return hearts_cards_count(claim->out & cards);
}

static gboolean is_ahead(const Claim *claim, HeartsCards card) {
  return hearts_tricks_beaten_by(&claim->view->tricks, hearts_cards_lowest(card));
}

static gboolean is_exit(const Claim *claim, HeartsCards cards) {
  HeartsCard card = hearts_cards_lowest(cards);
  return count_out(claim, hearts_cards_over(card)) && !count_out(claim, hearts_cards_under(card));
}

static gboolean holds(const Claim *claim) {
  HeartsCause cause = claim->cause;
  HeartsCard key = MAX(cause.key, 0);
  HeartsCards suit = hearts_suit_of(key), trick = claim->view->tricks.trick;
  HeartsCards spades = HEARTS_SUIT(HEARTS_SPADES),
              small = hearts_cards_under(HEARTS_QUEEN_OF_SPADES);
  HeartsCards named = cause.seat == HEARTS_NO_SEAT ? 0 : claim->hand->views[cause.seat].held;
  const HeartsShape *shape = hearts_view_shape(claim->view);
  HeartsSeat partner = hearts_shape_partner(shape, claim->view->seat);
  int guards = hearts_cards_count(
      claim->kept & (key == HEARTS_QUEEN_OF_SPADES ? spades & ~shape->penalty_cards : small));
  gboolean stays = hearts_cards_has(claim->kept, key);
  switch (cause.kind) {
  case HEARTS_CAUSE_QUEEN_WINS:
    return claim->card == HEARTS_THE_QUEEN && is_ahead(claim, claim->card);
  case HEARTS_CAUSE_COSTLY_WINS:
    return cause.count > 1 && cause.count == hearts_shape_points(shape, claim->card) &&
           is_ahead(claim, claim->card);
  case HEARTS_CAUSE_KEEPS_COSTLY:
    return stays && cause.count > 1 && cause.count == shape->points[key];
  case HEARTS_CAUSE_FEEDS_PARTNER:
    return cause.seat == partner && hearts_shape_penalty(shape, claim->card) &&
           !is_ahead(claim, claim->card);
  case HEARTS_CAUSE_LEADS_AT_PARTNER:
    return cause.seat == partner && (named & HEARTS_THE_QUEEN) && !trick && suit == spades;
  case HEARTS_CAUSE_QUEEN_TO_PARTNER:
    return cause.seat == partner && (claim->kept & HEARTS_THE_QUEEN);
  case HEARTS_CAUSE_PARTNER_WINS_NOW:
  case HEARTS_CAUSE_PARTNER_WINS_LATER:
    return named && cause.seat == partner;
  case HEARTS_CAUSE_POINT_TO_PARTNER:
    return partner != HEARTS_NO_SEAT && !is_ahead(claim, claim->best);
  case HEARTS_CAUSE_POINTS_IN_TRICK:
    return cause.count == hearts_shape_penalty(shape, trick) && is_ahead(claim, claim->card) &&
           !is_ahead(claim, claim->best);
  case HEARTS_CAUSE_ABOVE_QUEEN:
    return (claim->card & HEARTS_QUEEN_CATCHERS) &&
           ((named ? named : claim->out) & HEARTS_THE_QUEEN);
  case HEARTS_CAUSE_SUIT_GONE:
  case HEARTS_CAUSE_KEEPS_LEAD:
  case HEARTS_CAUSE_DEAD_SUIT:
    return (claim->card & suit) && !(claim->best & suit) && !count_out(claim, suit);
  case HEARTS_CAUSE_VOID_BEHIND:
    return named && cause.seat != partner && !(named & suit) && is_ahead(claim, claim->card);
  case HEARTS_CAUSE_SUIT_SHORT:
    return cause.count == count_out(claim, suit) && is_ahead(claim, claim->card);
  case HEARTS_CAUSE_HIGH_HEART:
  case HEARTS_CAUSE_SAFE_TO_SHED:
  case HEARTS_CAUSE_KEEPS_HIGH:
    return cause.count == count_out(claim, hearts_cards_under(key)) &&
           cause.total == count_out(claim, suit);
  case HEARTS_CAUSE_KEEPS_QUEEN:
  case HEARTS_CAUSE_KEEPS_CATCHER:
  case HEARTS_CAUSE_SPENDS_GUARD:
  case HEARTS_CAUSE_GAINS_LEAD:
  case HEARTS_CAUSE_PASS_KEEPS_QUEEN:
  case HEARTS_CAUSE_PASS_KEEPS_CATCHER:
    return stays && key >= HEARTS_QUEEN_OF_SPADES && suit == spades && cause.count == guards;
  case HEARTS_CAUSE_DRAWS_SPADES:
    return (claim->kept & HEARTS_THE_QUEEN) && cause.count == count_out(claim, spades);
  case HEARTS_CAUSE_SURE_EXIT:
  case HEARTS_CAUSE_LEADS_QUEEN:
    return !trick && is_exit(claim, claim->best);
  case HEARTS_CAUSE_SPENDS_EXIT:
  case HEARTS_CAUSE_EXIT_LAST:
    return is_exit(claim, claim->card) && !is_exit(claim, claim->best);
  case HEARTS_CAUSE_EMPTIES_SUIT:
  case HEARTS_CAUSE_SHORTENS_SUIT:
    return stays &&
           hearts_cards_count(claim->kept & hearts_suit_of(hearts_cards_lowest(claim->best))) ==
               cause.count + 1;
  case HEARTS_CAUSE_PASS_STAYS_LONG:
    return cause.count == hearts_cards_count(claim->kept & suit) &&
           hearts_cards_count(claim->view->held & ~claim->best & suit) == 1;
  case HEARTS_CAUSE_FORCES_QUEEN:
    return !trick && (claim->best & small) && (claim->out & spades) == HEARTS_THE_QUEEN;
  case HEARTS_CAUSE_FLUSHES_QUEEN:
    return !trick && (claim->best & small) && (claim->out & HEARTS_THE_QUEEN);
  case HEARTS_CAUSE_STOPS_MOON:
    return is_ahead(claim, claim->best) &&
           (!cause.count ||
            cause.count == hearts_shape_penalty(shape, claim->view->tricks.played & ~trick));
  case HEARTS_CAUSE_SPENDS_LOW:
  case HEARTS_CAUSE_STUCK_WITH_QUEEN:
  case HEARTS_CAUSE_WINS_LATER:
  case HEARTS_CAUSE_TAKES_LEAD:
  case HEARTS_CAUSE_PASS_KEEPS_HIGH:
  case HEARTS_CAUSE_PASS_KEEPS_SUIT:
    return stays;
  default:
    return cause.key == HEARTS_NO_CARD || hearts_cards_has(claim->view->held | trick, key);
  }
}

static void test_causes_are_true(gconstpointer elsewhere) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  gboolean seen[HEARTS_N_CAUSES] = {0};
  int n_seen = 0;
  for (int i = 0; i < 400; i++) {
    HeartsHand hand = next_choice(rand, elsewhere, i);
    const HeartsView *view = test_view_to_act(&hand);
    HeartsAnalysis analysis = hearts_analysis_find(&(HeartsSearch){.work = 1}, view, 0);
    for (int option = 1; option < analysis.n_options; option++) {
      if (hearts_grade_of_option(&analysis, option) < HEARTS_GRADE_SLIP)
        continue;
      HeartsCards card = analysis.options[option].cards;
      Claim claim = {&hand,
                     view,
                     analysis.options[option].reason.cause,
                     card,
                     analysis.options[0].cards,
                     view->held & ~card};
      HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
        claim.out |= hand.views[seat].held & ~view->held;
      if (!holds(&claim))
        g_test_fail_printf("Cause %d is false in position %d", claim.cause.kind, i);
      n_seen += !seen[claim.cause.kind];
      seen[claim.cause.kind] = TRUE;
    }
  }
  g_assert_cmpint(n_seen, >, 2 * (HEARTS_N_CAUSES - N_SPECIAL_CAUSES) / 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/reasons/causes-are-true", NULL, test_causes_are_true);
  g_test_add_data_func("/reasons/causes-are-true-at-other-tables", "elsewhere",
                       test_causes_are_true);
  g_test_add_data_func("/reasons/frequencies-hold", NULL, test_frequencies_hold);
  g_test_add_data_func("/reasons/frequencies-hold-at-other-tables", "elsewhere",
                       test_frequencies_hold);
  return g_test_run();
}
