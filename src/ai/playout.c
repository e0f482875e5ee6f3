#include "ai/playout.h"

#include "ai/habits.h"
#include "ai/moon.h"
#include "ai/random.h"

enum {
  /* One card in 2 to this power is played at random. */
  RANDOM_BITS = 4,
};

static inline HeartsSeats side_bit(const HeartsPlayout *playout, HeartsSeat seat) {
  return HEARTS_SEAT(hearts_side_of(playout->outlook.tricks.shape, seat));
}

static void consider_moon(HeartsPlayout *playout, HeartsSeat seat) {
  if (hearts_moon_tempts(&playout->outlook.tricks, seat, playout->hands[seat]))
    playout->shooters |= side_bit(playout, seat);
}

static HeartsPlayout lay_out(const HeartsRules *rules, HeartsTricks tricks,
                             const HeartsCards hands[HEARTS_MAX_SEATS]) {
  HeartsPlayout playout = {.outlook = {.rules = rules, .tricks = tricks},
                           .scorers = hearts_tricks_scorers(&tricks)};
  HEARTS_FOR_EACH_SEAT (seat, tricks.shape) {
    playout.outlook.possible[seat] = HEARTS_DECK;
    playout.hands[seat] = hands[seat];
    consider_moon(&playout, seat);
  }
  return playout;
}

HeartsPlayout hearts_playout_begin(const HeartsRules *rules,
                                   const HeartsCards hands[HEARTS_MAX_SEATS]) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  HeartsSeat opener = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    if (hearts_cards_has(hands[seat], shape->opening_card))
      opener = seat;
  return lay_out(rules, hearts_tricks_begin(shape, opener), hands);
}

static inline void note_void(HeartsOutlook *outlook, HeartsPlay play, HeartsCard led) {
  HeartsCards suit = hearts_suit_of(led);
  outlook->possible[play.seat] &= ~hearts_cards_if(!hearts_cards_has(suit, play.card), suit);
}

HeartsPlayout hearts_playout_resume(const HeartsView *view,
                                    const HeartsCards hands[HEARTS_MAX_SEATS]) {
  HeartsPlayout playout = lay_out(&view->stakes.rules, view->tricks, hands);
  for (int i = 0; i < view->tricks.count; i++)
    note_void(&playout.outlook, view->plays[i],
              view->plays[i - i % view->tricks.shape->n_seats].card);
  return playout;
}

/* Points have just been taken: that ends the others' moons, and may begin the taker's. */
static void review_moons(HeartsPlayout *playout, HeartsSeat taker) {
  HeartsSeats side = side_bit(playout, taker);
  playout->scorers |= side;
  gboolean alone = playout->scorers == side;
  playout->shooters &= alone ? side : 0;
  if (alone && !playout->shooters)
    consider_moon(playout, taker);
}

G_ALWAYS_INLINE static inline void play(HeartsPlayout *playout, HeartsCard card) {
  HeartsTricks *tricks = &playout->outlook.tricks;
  HeartsCards trick = tricks->trick | HEARTS_CARD(card);
  HeartsPlay made = {tricks->turn, card};
  playout->hands[made.seat] &= ~HEARTS_CARD(card);
  hearts_tricks_play(tricks, card);
  note_void(&playout->outlook, made, tricks->winning);
  if (!tricks->trick && (trick & tricks->shape->penalty_cards))
    review_moons(playout, tricks->winner);
}

void hearts_playout_plan(HeartsPlayout *playout, HeartsSeat seat, gboolean shoots) {
  HeartsSeats side = side_bit(playout, seat);
  playout->shooters = shoots ? playout->shooters | side : playout->shooters & ~side;
}

void hearts_playout_play(HeartsPlayout *playout, HeartsCard card) {
  play(playout, card);
}

/* The first of `cards` at or above a random card between their lowest and their highest. */
static HeartsCard random_card(HeartsCards cards, guint32 bits) {
  guint64 span = hearts_cards_highest(cards) - hearts_cards_lowest(cards) + 1;
  return hearts_cards_lowest(cards &
                             -HEARTS_CARD(hearts_cards_lowest(cards) + (bits * span >> 32)));
}

static inline HeartsCard choose(const HeartsPlayout *playout, HeartsSeat steady,
                                guint64 random_turns, guint64 seed) {
  const HeartsOutlook *outlook = &playout->outlook;
  const HeartsTricks *tricks = &outlook->tricks;
  HeartsCards held = playout->hands[tricks->turn];
  if (playout->shooters && (playout->shooters & side_bit(playout, tricks->turn)))
    return hearts_moon_play(outlook, held);
  if (tricks->turn != steady && ((random_turns >> tricks->count) & 1)) {
    /* Random cards are not played where they could give away or catch the queen. */
    HeartsCards legal = hearts_tricks_legal(tricks, outlook->rules, held);
    if (!((legal | tricks->trick) & (HEARTS_THE_QUEEN | HEARTS_QUEEN_CATCHERS)))
      return random_card(legal, hearts_random_mix(seed, tricks->count));
  }
  return hearts_habits_play(outlook, held);
}

static HeartsCards cards_at_stake(const HeartsRules *rules) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  return rules->no_trick_bonus || rules->sun ? shape->deck : hearts_shape_scoring_cards(shape);
}

void hearts_playout_finish(HeartsPlayout *playout, HeartsSeat steady, guint64 seed) {
  HeartsRandom random = {seed};
  guint64 random_turns = G_MAXUINT64;
  for (int i = 0; i < RANDOM_BITS; i++)
    random_turns &= hearts_random_next(&random);

  /* The last trick has no choices, and nothing matters once the score is settled. */
  const HeartsTricks *tricks = &playout->outlook.tricks;
  HeartsCards at_stake = cards_at_stake(playout->outlook.rules);
  int last_trick = tricks->shape->n_cards - tricks->shape->n_seats;
  while (tricks->count < last_trick && (at_stake & (~tricks->played | tricks->trick)))
    play(playout, choose(playout, steady, random_turns, seed));
  while (at_stake & (~tricks->played | tricks->trick))
    hearts_tricks_play(&playout->outlook.tricks, hearts_cards_lowest(playout->hands[tricks->turn]));
}
