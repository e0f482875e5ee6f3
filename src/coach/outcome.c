#include "coach/outcome.h"

#include "ai/expert/utility.h"
#include "coach/facts.h"

#include <math.h>

static HeartsWin win_of(const HeartsTricks *tricks, HeartsCards trick) {
  return (HeartsWin){tricks->winning,
                     hearts_shape_penalty(tricks->shape, trick & HEARTS_SUIT(HEARTS_HEARTS)),
                     hearts_shape_penalty(tricks->shape, trick & HEARTS_QUEEN_CATCHERS),
                     hearts_cards_has(trick, HEARTS_QUEEN_OF_SPADES)};
}

/* Replays the play-out, noting the seat's discards and the tricks that its side wins. */
static void follow_plays(HeartsOutcome *outcome, const HeartsView *view, const HeartsWorld *end) {
  gboolean playing = view->phase == HEARTS_PHASE_PLAYING;
  HeartsTricks tricks =
      playing ? view->tricks : hearts_tricks_begin(hearts_view_shape(view), end->plays[0].seat);
  for (gboolean now = playing; tricks.count < end->state.tricks.count;) {
    HeartsCard card = (guint8)end->plays[tricks.count].card;
    HeartsCards trick = tricks.trick | HEARTS_CARD(card);
    HeartsSeat leader = hearts_tricks_leader(&tricks);
    if (tricks.turn == view->seat && tricks.trick &&
        hearts_card_suit(card) != hearts_card_suit(tricks.winning))
      outcome->thrown |= HEARTS_CARD(card);
    hearts_tricks_play(&tricks, card);
    if (!tricks.trick && hearts_facts_is_ours(view, tricks.winner)) {
      HeartsWin win = win_of(&tricks, trick);
      win.led = leader == view->seat;
      win.now = now;
      win.by_partner = tricks.winner != view->seat;
      outcome->wins[outcome->n_wins++] = win;
    }
    now = now && tricks.trick;
  }
}

HeartsOutcome hearts_outcome_of(const HeartsView *view, const HeartsWorld *end) {
  const HeartsStakes *stakes = &view->stakes;
  const HeartsCards *taken = end->state.tricks.taken;
  const HeartsShape *shape = hearts_view_shape(view);
  HeartsOutcome outcome = {.taken = hearts_shape_pool(shape, taken, view->seat),
                           .shooters = hearts_score_shooters(shape, taken),
                           .twins = end->twins};
  int scores[HEARTS_MAX_SEATS], totals[HEARTS_MAX_SEATS], chances[HEARTS_MAX_SEATS];
  hearts_score_hand(stakes, taken, scores);
  HEARTS_FOR_EACH_SEAT (seat, shape)
    outcome.scores[seat] = scores[seat];
  if (stakes->in_match) {
    hearts_score_totals(stakes, scores, totals);
    hearts_match_chances(&stakes->rules, totals, chances);
    outcome.chance = chances[view->seat];
    outcome.winners = hearts_score_winners(&stakes->rules, totals);
  }
  follow_plays(&outcome, view, end);
  return outcome;
}

double hearts_outcome_points(const HeartsOutcome *outcome, const HeartsView *view) {
  double sum = 0;
  HEARTS_FOR_EACH_SEAT (other, hearts_view_shape(view))
    sum += outcome->scores[other];
  return outcome->scores[view->seat] - sum / hearts_view_shape(view)->n_seats;
}

void hearts_mean_add(HeartsMean *mean, double value, int twins) {
  mean->count++;
  mean->twins += twins;
  mean->sum += value;
  mean->squares += value * value;
}

double hearts_mean_get(const HeartsMean *mean) {
  return mean->sum / MAX(mean->count, 1);
}

double hearts_mean_worth(const HeartsMean *mean) {
  return (double)mean->count * mean->count / MAX(mean->count + mean->twins, 1);
}

double hearts_mean_error(const HeartsMean *mean) {
  double scatter = mean->squares - mean->sum * hearts_mean_get(mean);
  return sqrt(MAX(scatter, 0) / MAX(mean->count * (hearts_mean_worth(mean) - 1), 1));
}
