#include "rules/ending.h"

#include "rules/score.h"

enum {
  MAX_POSITIONS = 50000
};

typedef struct {
  const HeartsStakes *stakes;
  HeartsCards held[HEARTS_MAX_SEATS]; /* at the start of the search */
  int positions;
  gboolean scored;
  int scores[HEARTS_MAX_SEATS]; /* of the first ending found */
} Search;

static gboolean ends_alike(Search *search, const HeartsCards taken[HEARTS_MAX_SEATS]) {
  int scores[HEARTS_MAX_SEATS] = {0};
  hearts_score_hand(search->stakes, taken, scores);
  if (!search->scored)
    memcpy(search->scores, scores, sizeof scores);
  search->scored = TRUE;
  return memcmp(scores, search->scores, sizeof scores) == 0;
}

static gboolean every_side_has_a_trick(const HeartsTricks *tricks) {
  HEARTS_FOR_EACH_SEAT (seat, tricks->shape)
    if (!hearts_shape_pool(tricks->shape, tricks->taken, seat))
      return FALSE;
  return TRUE;
}

static gboolean nothing_is_at_stake(const HeartsRules *rules, const HeartsTricks *tricks) {
  const HeartsShape *shape = tricks->shape;
  if (hearts_shape_scoring_cards(shape) & ~tricks->played)
    return FALSE;
  HeartsSeats shooters = hearts_score_shooters(shape, tricks->taken);
  if (shooters)
    return !rules->sun ||
           hearts_shape_pool(shape, tricks->taken, hearts_seats_first(shooters)) != tricks->played;
  return !rules->no_trick_bonus || every_side_has_a_trick(tricks);
}

static gboolean cannot_lose_the_lead(HeartsCards held, HeartsCards others) {
  HEARTS_FOR_EACH_CARD (card, held)
    if ((others & HEARTS_SUIT(hearts_card_suit(card))) > HEARTS_CARD(card))
      return FALSE;
  return TRUE;
}

static gboolean always_ends_alike(Search *search, HeartsTricks tricks) {
  HeartsCards left = tricks.shape->deck & ~tricks.played;
  HeartsCards held = search->held[tricks.turn] & left;
  if (!tricks.trick && (nothing_is_at_stake(&search->stakes->rules, &tricks) ||
                        cannot_lose_the_lead(held, left & ~held))) {
    tricks.taken[tricks.turn] |= left;
    return ends_alike(search, tricks.taken);
  }
  HEARTS_FOR_EACH_CARD (card, hearts_tricks_legal(&tricks, &search->stakes->rules, held)) {
    HeartsTricks next = tricks;
    hearts_tricks_play(&next, card);
    if (++search->positions > MAX_POSITIONS || !always_ends_alike(search, next))
      return FALSE;
  }
  return TRUE;
}

gboolean hearts_ending_is_settled(const HeartsHand *hand) {
  Search search = {&hand->views[0].stakes};
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    search.held[seat] = hand->views[seat].held;
  return hearts_hand_phase(hand) == HEARTS_PHASE_PLAYING &&
         always_ends_alike(&search, *hearts_hand_tricks(hand));
}
