#include "rules/ending.h"

#include "rules/score.h"

enum {
  MAX_POSITIONS = 50000
};

typedef struct {
  const HeartsRules *rules;
  HeartsCards held[HEARTS_N_SEATS]; /* at the start of the search */
  int positions;
  gboolean scored;
  int scores[HEARTS_N_SEATS]; /* of the first ending found */
} Search;

static gboolean ends_alike(Search *search, const HeartsCards taken[HEARTS_N_SEATS]) {
  int scores[HEARTS_N_SEATS];
  hearts_score_hand(search->rules, taken, scores);
  if (!search->scored)
    memcpy(search->scores, scores, sizeof scores);
  search->scored = TRUE;
  return memcmp(scores, search->scores, sizeof scores) == 0;
}

static gboolean nothing_is_at_stake(const HeartsRules *rules, const HeartsTricks *tricks) {
  HeartsCards jack = rules->omnibus ? HEARTS_CARD(HEARTS_JACK_OF_DIAMONDS) : 0;
  if ((HEARTS_PENALTY_CARDS | jack) & ~tricks->played)
    return FALSE;
  const HeartsCards *taken = tricks->taken;
  return !rules->no_trick_bonus || hearts_score_shooter(taken) != HEARTS_NO_SEAT ||
         (taken[0] && taken[1] && taken[2] && taken[3]);
}

static gboolean cannot_lose_the_lead(HeartsCards held, HeartsCards others) {
  HEARTS_FOR_EACH_CARD (card, held)
    if ((others & HEARTS_SUIT(hearts_card_suit(card))) > HEARTS_CARD(card))
      return FALSE;
  return TRUE;
}

static gboolean always_ends_alike(Search *search, HeartsTricks tricks) {
  HeartsCards left = HEARTS_DECK & ~tricks.played;
  HeartsCards held = search->held[tricks.turn] & left;
  if (!tricks.trick &&
      (nothing_is_at_stake(search->rules, &tricks) || cannot_lose_the_lead(held, left & ~held))) {
    tricks.taken[tricks.turn] |= left;
    return ends_alike(search, tricks.taken);
  }
  HEARTS_FOR_EACH_CARD (card, hearts_tricks_legal(&tricks, search->rules, held)) {
    HeartsTricks next = tricks;
    hearts_tricks_play(&next, card);
    if (++search->positions > MAX_POSITIONS || !always_ends_alike(search, next))
      return FALSE;
  }
  return TRUE;
}

gboolean hearts_ending_is_settled(const HeartsHand *hand) {
  Search search = {&hand->views[0].stakes.rules};
  HEARTS_FOR_EACH_SEAT (seat)
    search.held[seat] = hand->views[seat].held;
  return hearts_hand_phase(hand) == HEARTS_PHASE_PLAYING &&
         always_ends_alike(&search, *hearts_hand_tricks(hand));
}
