#include "coach/difference.h"

#include "ai/expert/utility.h"
#include "coach/facts.h"

#include <math.h>

/* A moon is named once it makes up this share of the cost, even if something else makes up more;
 * but not if it comes about less than this much more often. */
static const double moon_share = 0.4, least_moons = 0.06;

/* From this much more often, an own moon is a real chance. */
static const double real_chance = 0.15;

/* A difference is only stated if it is this many standard errors. */
static const double least_errors = 1;

typedef struct {
  const HeartsView *view;
  const HeartsOutcome *worse, *better;
  int count;
} Pair;

/* The penalty cards that the seat's side pays for. */
static HeartsCards costly_cards(const HeartsOutcome *outcome, const HeartsView *view) {
  return hearts_outcome_shoots(outcome, view->seat)
             ? 0
             : outcome->taken & hearts_view_shape(view)->penalty_cards;
}

static int measure(const HeartsOutcome *outcome, const HeartsView *view, HeartsEvent event,
                   HeartsSeat named) {
  HeartsSeat own = view->seat;
  HeartsCards costly = costly_cards(outcome, view);
  switch (event) {
  case HEARTS_EVENT_QUEEN:
    return hearts_cards_has(costly, HEARTS_QUEEN_OF_SPADES);
  case HEARTS_EVENT_HIGH_SPADE:
    return (costly & HEARTS_QUEEN_CATCHERS) != 0;
  case HEARTS_EVENT_HEARTS:
    return hearts_shape_penalty(hearts_view_shape(view), costly & HEARTS_SUIT(HEARTS_HEARTS));
  case HEARTS_EVENT_OWN_MOON:
    return hearts_outcome_shoots(outcome, own);
  case HEARTS_EVENT_OTHER_MOON:
    return named == HEARTS_NO_SEAT ? outcome->shooters && !hearts_outcome_shoots(outcome, own)
                                   : hearts_outcome_shoots(outcome, named);
  case HEARTS_EVENT_JACK:
    return hearts_cards_has(outcome->taken, HEARTS_JACK_OF_DIAMONDS);
  case HEARTS_EVENT_NO_TRICK:
    return !outcome->taken;
  case HEARTS_EVENT_MATCH_LOST:
    return outcome->winners && !(outcome->winners & HEARTS_SEAT(own));
  case HEARTS_EVENT_MATCH_WON:
    return (outcome->winners & HEARTS_SEAT(own)) != 0;
  default:
    return outcome
        ->scores[event == HEARTS_EVENT_RIVAL_SCORE && named != HEARTS_NO_SEAT ? named : own];
  }
}

/* How much more of an event the worse choice brings in one world. */
static int excess(const Pair *pair, int world, HeartsEvent event, HeartsSeat named) {
  return measure(&pair->worse[world], pair->view, event, named) -
         measure(&pair->better[world], pair->view, event, named);
}

/* 1 for an event that the seat would rather avoid, and −1 for one that it wants. */
static int sign_of(HeartsEvent event) {
  return event == HEARTS_EVENT_OWN_MOON || event == HEARTS_EVENT_JACK ||
                 event == HEARTS_EVENT_NO_TRICK || event == HEARTS_EVENT_MATCH_WON ||
                 event == HEARTS_EVENT_RIVAL_SCORE
             ? -1
             : 1;
}

static double points_lost(const Pair *pair, int world) {
  return hearts_outcome_points(&pair->worse[world], pair->view) -
         hearts_outcome_points(&pair->better[world], pair->view);
}

/* How many more points in `cards` the worse choice takes in one world. */
static int excess_points(const Pair *pair, int world, HeartsCards cards) {
  const HeartsShape *shape = hearts_view_shape(pair->view);
  return hearts_shape_points(shape, costly_cards(&pair->worse[world], pair->view) & cards) -
         hearts_shape_points(shape, costly_cards(&pair->better[world], pair->view) & cards);
}

/* Shares out the points lost in one world between the events. A moon takes them all. */
static void blame_points(const Pair *pair, int world, double blame[HEARTS_N_EVENTS]) {
  const HeartsRules *rules = &pair->view->stakes.rules;
  int change[HEARTS_N_EVENTS];
  for (HeartsEvent event = 0; event < HEARTS_N_EVENTS; event++)
    change[event] = excess(pair, world, event, HEARTS_NO_SEAT);
  double jack =
      hearts_rules_shape(rules)->points[HEARTS_JACK_OF_DIAMONDS] * change[HEARTS_EVENT_JACK];
  blame[HEARTS_EVENT_JACK] += jack;
  if (change[HEARTS_EVENT_OWN_MOON] || change[HEARTS_EVENT_OTHER_MOON]) {
    blame[change[HEARTS_EVENT_OWN_MOON] ? HEARTS_EVENT_OWN_MOON : HEARTS_EVENT_OTHER_MOON] +=
        points_lost(pair, world) - jack;
    return;
  }
  blame[HEARTS_EVENT_QUEEN] += excess_points(pair, world, HEARTS_THE_QUEEN);
  blame[HEARTS_EVENT_HIGH_SPADE] += excess_points(pair, world, HEARTS_QUEEN_CATCHERS);
  blame[HEARTS_EVENT_HEARTS] += change[HEARTS_EVENT_HEARTS];
  if (rules->no_trick_bonus)
    blame[HEARTS_EVENT_NO_TRICK] += HEARTS_NO_TRICK_POINTS * change[HEARTS_EVENT_NO_TRICK];
}

/* The same for the chance to win. It goes to a moon, to the end of the match, or else to a rival's
 * score. */
static void blame_chance(const Pair *pair, int world, double blame[HEARTS_N_EVENTS]) {
  HeartsEvent event = HEARTS_EVENT_RIVAL_SCORE;
  if (excess(pair, world, HEARTS_EVENT_OWN_MOON, HEARTS_NO_SEAT) < 0)
    event = HEARTS_EVENT_OWN_MOON;
  else if (excess(pair, world, HEARTS_EVENT_OTHER_MOON, HEARTS_NO_SEAT) > 0)
    event = HEARTS_EVENT_OTHER_MOON;
  else if (excess(pair, world, HEARTS_EVENT_MATCH_WON, HEARTS_NO_SEAT))
    event = HEARTS_EVENT_MATCH_WON;
  else if (excess(pair, world, HEARTS_EVENT_MATCH_LOST, HEARTS_NO_SEAT))
    event = HEARTS_EVENT_MATCH_LOST;
  blame[event] += pair->better[world].chance - pair->worse[world].chance;
}

static HeartsMean mean_excess(const Pair *pair, HeartsEvent event, HeartsSeat named) {
  HeartsMean mean = {0};
  for (int world = 0; world < pair->count; world++)
    hearts_mean_add(&mean, sign_of(event) * excess(pair, world, event, named),
                    pair->worse[world].twins);
  return mean;
}

/* The opponent whose extra points after the better choice do most for the seat's chances. */
static HeartsSeat find_rival(const Pair *pair) {
  const HeartsView *view = pair->view;
  int chances[HEARTS_MAX_SEATS];
  hearts_match_chances(&view->stakes.rules, view->stakes.totals, chances);
  HeartsSeat rival = hearts_seat_after(hearts_view_shape(pair->view), view->seat, 1);
  double most = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(pair->view)) {
    double gain = mean_excess(pair, HEARTS_EVENT_RIVAL_SCORE, seat).sum * chances[seat];
    if (!hearts_facts_is_ours(view, seat) && gain > most) {
      most = gain;
      rival = seat;
    }
  }
  return rival;
}

/* The seat that an event is about. A lone shooter is named if it makes up most of the difference.
 */
static HeartsSeat seat_for(const Pair *pair, HeartsEvent event) {
  if (event == HEARTS_EVENT_RIVAL_SCORE)
    return find_rival(pair);
  if (event != HEARTS_EVENT_OTHER_MOON || hearts_facts_partnered(hearts_view_shape(pair->view)))
    return HEARTS_NO_SEAT;
  double all = mean_excess(pair, event, HEARTS_NO_SEAT).sum;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(pair->view))
    if (seat != pair->view->seat && mean_excess(pair, event, seat).sum > 0.8 * all)
      return seat;
  return HEARTS_NO_SEAT;
}

static gboolean is_clear(const Pair *pair, HeartsEvent event) {
  HeartsMean mean = mean_excess(pair, event, seat_for(pair, event));
  gboolean is_moon = event == HEARTS_EVENT_OWN_MOON || event == HEARTS_EVENT_OTHER_MOON;
  return hearts_mean_get(&mean) >
         MAX(least_errors * hearts_mean_error(&mean), is_moon * least_moons);
}

static HeartsEvent choose_event(const Pair *pair, gboolean for_match) {
  double blame[HEARTS_N_EVENTS] = {0}, cost = 0;
  for (int world = 0; world < pair->count; world++)
    (for_match ? blame_chance : blame_points)(pair, world, blame);
  for (HeartsEvent event = 0; event < HEARTS_N_EVENTS; event++)
    cost += blame[event];
  /* A try for the moon is only worth what is left after the points that failed tries take. */
  blame[HEARTS_EVENT_OWN_MOON] += MIN(0, blame[HEARTS_EVENT_QUEEN]) +
                                  MIN(0, blame[HEARTS_EVENT_HIGH_SPADE]) +
                                  MIN(0, blame[HEARTS_EVENT_HEARTS]);
  HeartsEvent largest = HEARTS_EVENT_SCORE;
  for (HeartsEvent event = 0; event < HEARTS_N_EVENTS; event++)
    if (blame[event] > blame[largest] && is_clear(pair, event))
      largest = event;
  /* A win that turns into a loss is both events. The one that differs more says more. */
  if (largest == HEARTS_EVENT_MATCH_WON &&
      mean_excess(pair, HEARTS_EVENT_MATCH_LOST, HEARTS_NO_SEAT).sum >
          mean_excess(pair, largest, HEARTS_NO_SEAT).sum)
    largest = HEARTS_EVENT_MATCH_LOST;
  HeartsEvent moon = blame[HEARTS_EVENT_OWN_MOON] >= blame[HEARTS_EVENT_OTHER_MOON]
                         ? HEARTS_EVENT_OWN_MOON
                         : HEARTS_EVENT_OTHER_MOON;
  /* A long shot at the seat's own moon does not outrank the points that it takes. */
  HeartsMean more_moons = mean_excess(pair, moon, HEARTS_NO_SEAT);
  gboolean long_shot = moon == HEARTS_EVENT_OWN_MOON && hearts_mean_get(&more_moons) < real_chance;
  return blame[moon] > moon_share * MAX(cost, 0) && is_clear(pair, moon) && !long_shot ? moon
                                                                                       : largest;
}

/* Of the worlds in which the event goes the way that is stated, the one whose cost is nearest to
 * their mean. */
static int find_example(const Pair *pair, const HeartsDifference *difference) {
  HeartsMean typical = {0};
  g_autofree gboolean *shows = g_new(gboolean, pair->count);
  for (int world = 0; world < pair->count; world++) {
    shows[world] =
        sign_of(difference->event) * excess(pair, world, difference->event, difference->seat) > 0;
    if (shows[world])
      hearts_mean_add(&typical, points_lost(pair, world), pair->worse[world].twins);
  }
  int example = 0;
  double nearest = INFINITY;
  for (int world = 0; world < pair->count; world++) {
    double distance = fabs(points_lost(pair, world) - hearts_mean_get(&typical));
    if (shows[world] && distance < nearest) {
      nearest = distance;
      example = world;
    }
  }
  return example;
}

HeartsDifference hearts_difference_find(const HeartsView *view, const HeartsOutcomes *worse,
                                        const HeartsOutcomes *better, gboolean for_match) {
  Pair pair = {view, worse->outcomes, better->outcomes, MIN(worse->count, better->count)};
  HeartsEvent event = choose_event(&pair, for_match);
  HeartsDifference difference = {event, seat_for(&pair, event)};
  HeartsMean gap = mean_excess(&pair, event, difference.seat);
  difference.n_worlds = hearts_mean_worth(&gap);
  for (int world = 0; world < pair.count; world++) {
    difference.worse += measure(&pair.worse[world], view, event, difference.seat);
    difference.better += measure(&pair.better[world], view, event, difference.seat);
  }
  difference.worse /= pair.count;
  difference.better /= pair.count;
  difference.example = find_example(&pair, &difference);
  return difference;
}
