#include "ai/playout.h"

#include "ai/habits.h"
#include "ai/moon.h"
#include "ai/random.h"

enum {
  /* One card in 2 to this power is played against habit. */
  STRAY_BITS = 3,
};

static void consider_moon(HeartsPlayout *playout, HeartsSeat seat) {
  if (hearts_moon_tempts(&playout->outlook.tricks, seat, playout->hands[seat]))
    playout->shooters |= HEARTS_SEAT(seat);
}

static HeartsPlayout lay_out(const HeartsRules *rules, HeartsTricks tricks,
                             const HeartsCards hands[HEARTS_N_SEATS]) {
  HeartsPlayout playout = {.outlook = {rules, tricks}};
  HEARTS_FOR_EACH_SEAT (seat) {
    playout.outlook.possible[seat] = HEARTS_DECK;
    playout.hands[seat] = hands[seat];
    consider_moon(&playout, seat);
  }
  return playout;
}

HeartsPlayout hearts_playout_begin(const HeartsRules *rules,
                                   const HeartsCards hands[HEARTS_N_SEATS]) {
  HeartsSeat opener = 0;
  HEARTS_FOR_EACH_SEAT (seat)
    if (hearts_cards_has(hands[seat], HEARTS_TWO_OF_CLUBS))
      opener = seat;
  return lay_out(rules, hearts_tricks_begin(opener), hands);
}

static inline void note_void(HeartsOutlook *outlook, HeartsPlay play, HeartsCard led) {
  HeartsCards suit = hearts_suit_of(led);
  outlook->possible[play.seat] &= hearts_cards_has(suit, play.card) ? HEARTS_DECK : ~suit;
}

HeartsPlayout hearts_playout_resume(const HeartsView *view,
                                    const HeartsCards hands[HEARTS_N_SEATS]) {
  HeartsPlayout playout = lay_out(&view->stakes.rules, view->tricks, hands);
  for (int i = 0; i < view->tricks.count; i++)
    note_void(&playout.outlook, view->plays[i], view->plays[i - i % HEARTS_N_SEATS].card);
  return playout;
}

/* Points have just been taken: that ends the others' moons, and may begin the taker's. */
static void review_moons(HeartsPlayout *playout, HeartsSeat taker) {
  playout->shooters &= HEARTS_SEAT(taker);
  if (!playout->shooters)
    consider_moon(playout, taker);
}

static inline void play(HeartsPlayout *playout, HeartsCard card) {
  HeartsTricks *tricks = &playout->outlook.tricks;
  HeartsCards trick = tricks->trick | HEARTS_CARD(card);
  HeartsPlay made = {tricks->turn, card};
  playout->hands[made.seat] &= ~HEARTS_CARD(card);
  hearts_tricks_play(tricks, card);
  note_void(&playout->outlook, made, tricks->winning);
  if (!tricks->trick && (trick & HEARTS_PENALTY_CARDS))
    review_moons(playout, tricks->winner);
}

void hearts_playout_play(HeartsPlayout *playout, HeartsCard card) {
  play(playout, card);
}

/* Any legal card that does not gamble with the queen. */
static HeartsCard stray(const HeartsOutlook *outlook, HeartsCards held, guint64 seed) {
  HeartsCard habit = hearts_habits_play(outlook, held);
  HeartsCards cards = hearts_tricks_legal(&outlook->tricks, outlook->rules, held) &
                      ~(HEARTS_THE_QUEEN | HEARTS_QUEEN_CATCHERS);
  if (!cards || ((outlook->tricks.trick | HEARTS_CARD(habit)) & HEARTS_THE_QUEEN))
    return habit;
  guint32 bits = hearts_random_mix(seed, outlook->tricks.count);
  for (guint skip = bits % hearts_cards_count(cards); skip > 0; skip--)
    cards &= cards - 1;
  return hearts_cards_lowest(cards);
}

void hearts_playout_finish(HeartsPlayout *playout, HeartsSeat steady, guint64 seed) {
  HeartsRandom random = {seed};
  guint64 strays = G_MAXUINT64;
  for (int i = 0; i < STRAY_BITS; i++)
    strays &= hearts_random_next(&random);

  const HeartsOutlook *outlook = &playout->outlook;
  while (!hearts_tricks_over(&outlook->tricks)) {
    HeartsSeat seat = outlook->tricks.turn;
    HeartsCards held = playout->hands[seat];
    if (playout->shooters & HEARTS_SEAT(seat))
      play(playout, hearts_moon_play(outlook, held));
    else if ((strays >> outlook->tricks.count) & (seat != steady))
      play(playout, stray(outlook, held, seed));
    else
      play(playout, hearts_habits_play(outlook, held));
  }
}
