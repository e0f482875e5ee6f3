#include "config.h"

#include "learn/cost.h"

#include "ai/player.h"
#include "ai/random.h"
#include "coach/sentence.h"

#include <glib/gi18n.h>

enum {
  N_WAYS = 48,
  PLAIN_LOSS = 4,    /* points: no other way is tried once one shows as many */
  MATCH_POINTS = 100 /* what losing the match counts as */
};

static int count_points(const HeartsHand *hand) {
  const HeartsShape *shape = hearts_hand_shape(hand);
  return hearts_shape_penalty(
      shape, hearts_shape_pool(shape, hearts_hand_tricks(hand)->taken, HEARTS_SOUTH));
}

static gboolean has_lost_match(const HeartsHand *hand) {
  const HeartsView *view = &hand->views[HEARTS_SOUTH];
  if (view->phase != HEARTS_PHASE_OVER || !view->stakes.in_match)
    return FALSE;
  HeartsSeats winners = hearts_result_of(view).winners;
  return winners && !(winners & HEARTS_SEAT(HEARTS_SOUTH));
}

static HeartsSeats find_shooters(const HeartsHand *hand) {
  return hearts_score_shooters(hearts_hand_shape(hand), hearts_hand_tricks(hand)->taken);
}

/* Whether South's side has every point that has been taken. */
static gboolean has_every_point(const HeartsHand *hand) {
  const HeartsTricks *tricks = hearts_hand_tricks(hand);
  return count_points(hand) ==
         hearts_shape_penalty(hearts_hand_shape(hand), tricks->played & ~tricks->trick);
}

static gboolean has_missed_moon(const HeartsHand *before, const HeartsHand *after) {
  return count_points(before) > hearts_hand_shape(before)->moon_points / 2 &&
         has_every_point(before) && !has_every_point(after);
}

char *hearts_cost_describe(const HeartsHand *before, const HeartsHand *after,
                           const char *const *names) {
  HeartsSeats shooters = find_shooters(after);
  int points = count_points(after), more = points - count_points(before);
  if (has_lost_match(after))
    return g_strdup(_("The match is over, and you have lost."));
  if (shooters & HEARTS_SEAT(HEARTS_SOUTH))
    return NULL;
  if (shooters)
    /* Translators: {name} is a player. */
    return hearts_sentence_fill(_("{name} shoots the moon."), "name",
                                names[hearts_seats_first(shooters)]);
  if (has_missed_moon(before, after))
    return g_strdup_printf(ngettext("The moon is gone, and you have %d point.",
                                    "The moon is gone, and you have %d points.", points),
                           points);
  return more ? g_strdup_printf(ngettext("You take %d point.", "You take %d points.", more), more)
              : NULL;
}

/* The lowest legal card of a suit picked at random, unless that is a high one; or 0. */
static HeartsCards pick_low_lead(const HeartsView *view, HeartsRandom *random) {
  HeartsCards suit =
      hearts_view_legal(view) & HEARTS_SUIT(hearts_random_below(random, HEARTS_N_SUITS));
  if (!suit || hearts_card_rank(hearts_cards_lowest(suit)) >= HEARTS_QUEEN)
    return 0;
  return HEARTS_CARD(hearts_cards_lowest(suit));
}

/* Everyone plays as Normal does. In every way but the first, the others vary their leads. */
static HeartsCards choose(const HeartsView *view, int way) {
  HeartsRandom random = {hearts_random_mix(way * HEARTS_N_CARDS, view->tricks.count)};
  gboolean varies = way > 0 && view->seat != HEARTS_SOUTH && !view->tricks.trick;
  HeartsCards lead = varies ? pick_low_lead(view, &random) : 0;
  return lead ? lead : hearts_player_choose(&(HeartsPlayer){HEARTS_LEVEL_NORMAL}, view);
}

static HeartsHand play_out(const HeartsHand *hand, HeartsCards choice, int way) {
  HeartsHand end = *hand;
  HeartsAction action = hearts_action_for(&end.views[HEARTS_SOUTH], choice);
  while (hearts_hand_act(&end, &action, NULL) && hearts_hand_phase(&end) == HEARTS_PHASE_PLAYING) {
    const HeartsView *view = &end.views[hearts_hand_tricks(&end)->turn];
    action = hearts_action_for(view, choose(view, way));
  }
  return end;
}

/* How badly a finished hand has gone: South's score less the table's average, and the match. */
static double weigh(const HeartsHand *end) {
  const HeartsShape *shape = hearts_hand_shape(end);
  HeartsResult result = hearts_result_of(&end->views[HEARTS_SOUTH]);
  int sum = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    sum += result.scores[seat];
  return result.scores[HEARTS_SOUTH] - (double)sum / shape->n_seats +
         MATCH_POINTS * has_lost_match(end);
}

static int count_to_end_of_trick(const HeartsShape *shape, int index) {
  return (index / shape->n_seats + 1) * shape->n_seats;
}

/* How many cards of a finished hand it takes to show the harm that it did. */
static int count_telling(const HeartsHand *end) {
  const HeartsView *view = &end->views[HEARTS_SOUTH];
  const HeartsShape *shape = hearts_view_shape(view);
  if (has_lost_match(end))
    return shape->n_cards;
  HeartsCards taken = hearts_shape_pool(shape, view->tricks.taken, HEARTS_SOUTH);
  gboolean moon = find_shooters(end) || count_points(end) > shape->moon_points * 3 / 4;
  HeartsCards telling = shape->penalty_cards & (moon ? shape->deck : taken);
  for (int i = shape->n_cards - 1; i >= 0; i--)
    if (hearts_cards_has(telling, view->plays[i].card))
      return count_to_end_of_trick(shape, i);
  return 0;
}

gboolean hearts_cost_find(const HeartsHand *hand, HeartsCards wrong, HeartsCards right,
                          HeartsSequence *then) {
  int first = hearts_hand_tricks(hand)->count + (hearts_hand_phase(hand) == HEARTS_PHASE_PLAYING);
  int least = count_to_end_of_trick(hearts_hand_shape(hand), hearts_hand_tricks(hand)->count);
  HeartsHand shown = play_out(hand, wrong, 0);
  double loss = 0;
  for (int way = 0; way < N_WAYS && loss < PLAIN_LOSS; way++) {
    HeartsHand worse = way ? play_out(hand, wrong, way) : shown;
    if (count_telling(&worse) < least)
      continue;
    HeartsHand better = play_out(hand, right, way);
    if (weigh(&worse) - weigh(&better) > loss) {
      loss = weigh(&worse) - weigh(&better);
      shown = worse;
    }
  }
  then->count = (loss > 0 ? count_telling(&shown) : least) - first;
  for (int i = 0; i < then->count; i++)
    then->cards[i] = (guint8)shown.views[HEARTS_SOUTH].plays[first + i].card;
  return loss > 0;
}
