#include "ai/expert/imagine.h"

#include "ai/expert/worth.h"

enum {
  /* People do not play like the network, so its reading of them is only trusted this far, and no
   * swap counts as worse than e^-5. Any legal layout can be drawn. */
  TRUST_PERCENT = 85,
  MAX_SWAP_LOSS = 5 * 256,
  SWAPS_PER_CARD = 8,
  /* Nor is it ever surer than about 19 to 1 of whether a seat plays by habit. */
  MAX_HABIT_ODDS = 3 * 256,
  /* Before any play, one seat in three is taken to, as in training. These are the log odds. */
  FIRST_HABIT_ODDS = -177,
};

static void read_belief(HeartsImagination *imagination) {
  const HeartsMind *mind = imagination->mind;
  const HeartsView *view = mind->view;
  HeartsQuestion question;
  hearts_mind_ask(mind, &mind->holding, &question);
  hearts_inputs_add_history(&question.inputs, &view->stakes, &mind->scene, &mind->holding,
                            view->plays);
  hearts_network_believe(&mind->network, &question.inputs, imagination->scores);
  for (int i = 0; i < HEARTS_WIDTH; i++)
    imagination->scores[i] =
        imagination->scores[i] / (HEARTS_OUTPUT_ONE / 256) * TRUST_PERCENT / 100;
}

/* The chance, out of HEARTS_CERTAIN, at log odds in 1/256. */
static int chance_at(int odds) {
  gint64 against = hearts_decay(MIN(ABS(odds), MAX_HABIT_ODDS));
  int likelier = (gint64)HEARTS_CERTAIN * HEARTS_CERTAIN / (HEARTS_CERTAIN + against);
  return odds > 0 ? likelier : HEARTS_CERTAIN - likelier;
}

void hearts_imagination_init(HeartsImagination *imagination, const HeartsMind *mind) {
  const HeartsView *view = mind->view;
  *imagination = (HeartsImagination){.mind = mind};
  hearts_sampler_init(&imagination->sampler, view);
  if (!mind->scene.passing)
    read_belief(imagination);
  for (int step = 1; step < HEARTS_N_SEATS; step++)
    imagination->habit_chances[hearts_seat_after(view->seat, step)] = chance_at(
        mind->scene.passing ? FIRST_HABIT_ODDS : imagination->scores[hearts_belief_habit(step)]);
  for (int i = 0; i < view->tricks.count; i++)
    imagination->played_by[view->plays[i].seat] |= HEARTS_CARD(view->plays[i].card);
}

static inline int trade_gain(const HeartsImagination *imagination, const HeartsCards *hands,
                             HeartsSeat seat, HeartsCard out, HeartsCard in) {
  int gained[3], lost[3], gain = 0;
  hearts_belief_trade(hearts_seat_after(seat, -imagination->mind->view->seat), hands[seat], out, in,
                      gained, lost);
  for (int i = 0; i < 3; i++)
    gain += imagination->scores[gained[i]] - imagination->scores[lost[i]];
  return gain;
}

/* One step of the Metropolis rule. `luck` is uniform below HEARTS_CERTAIN. */
static inline void try_swap(const HeartsImagination *imagination, HeartsCards *hands, HeartsPlay *a,
                            HeartsPlay *b, int luck) {
  const HeartsCards *possible = imagination->mind->view->possible;
  if (a->seat == b->seat || !(possible[a->seat] >> b->card & possible[b->seat] >> a->card & 1))
    return;
  int gain = trade_gain(imagination, hands, a->seat, a->card, b->card) +
             trade_gain(imagination, hands, b->seat, b->card, a->card);
  if (gain < 0 && luck >= hearts_decay(MIN(-gain, MAX_SWAP_LOSS)))
    return;
  HeartsCards both = HEARTS_CARD(a->card) | HEARTS_CARD(b->card);
  hands[a->seat] ^= both;
  hands[b->seat] ^= both;
  gint8 card = a->card;
  a->card = b->card;
  b->card = card;
}

/* Turns an evenly drawn layout into one drawn by the belief. */
static void settle(const HeartsImagination *imagination, HeartsRandom *random, HeartsCards *hands) {
  const HeartsView *view = imagination->mind->view;
  HeartsPlay places[HEARTS_N_CARDS];
  guint count = 0;
  HEARTS_FOR_EACH_SEAT (seat)
    HEARTS_FOR_EACH_CARD (card, hands[seat] & ~(view->held | view->gave))
      places[count++] = (HeartsPlay){seat, card};
  for (int sweep = 0; sweep < SWAPS_PER_CARD; sweep++) {
    for (guint i = 0; i < count; i++) {
      guint64 bits = hearts_random_next(random);
      try_swap(imagination, hands, &places[i], &places[(bits >> 32) * count >> 32],
               bits % HEARTS_CERTAIN);
    }
  }
}

/* Roughly how readily a card is passed. */
static int pass_weight(HeartsCard card) {
  int rank = hearts_card_rank(card);
  if (hearts_card_suit(card) == HEARTS_SPADES)
    return rank >= HEARTS_QUEEN ? 32 : 1;
  return 4 + rank * rank / 8;
}

/* Three of a seat's 13 cards that it might have been passed. Only the passer's own later choices
 * depend on them, so a guess is enough. */
static HeartsCards guess_pass(HeartsCards cards, HeartsRandom *random) {
  HeartsCards pass = 0;
  int total = 0;
  HEARTS_FOR_EACH_CARD (card, cards)
    total += pass_weight(card);
  for (int i = 0; i < HEARTS_PASS_SIZE; i++) {
    HeartsCards rest = cards & ~pass;
    int left = hearts_random_below(random, total);
    while ((left -= pass_weight(hearts_cards_lowest(rest))) >= 0)
      rest &= rest - 1;
    pass |= rest & -rest;
    total -= pass_weight(hearts_cards_lowest(rest));
  }
  return pass;
}

static void fill_passes(const HeartsImagination *imagination, HeartsRandom *random,
                        HeartsWorld *world) {
  const HeartsView *view = imagination->mind->view;
  HEARTS_FOR_EACH_SEAT (giver) {
    HeartsSeat taker = hearts_direction_receiver(view->stakes.direction, giver);
    HeartsCards pass = giver == view->seat ? view->gave : view->got;
    if (giver != view->seat && taker != view->seat)
      pass = guess_pass(world->seats[taker].held | imagination->played_by[taker], random);
    world->seats[giver].gave = world->seats[taker].got = pass;
  }
}

void hearts_imagination_draw(const HeartsImagination *imagination, HeartsRandom *random,
                             HeartsWorld *world) {
  const HeartsMind *mind = imagination->mind;
  HeartsCards hands[HEARTS_N_SEATS];
  hearts_sampler_draw(&imagination->sampler, random, hands);
  if (!mind->scene.passing)
    settle(imagination, random, hands);

  *world = (HeartsWorld){.scene = mind->scene};
  HeartsSeats by_habit = 0;
  HEARTS_FOR_EACH_SEAT (seat) {
    world->seats[seat].held = hands[seat];
    if ((int)hearts_random_below(random, HEARTS_CERTAIN) < imagination->habit_chances[seat])
      by_habit |= HEARTS_SEAT(seat);
  }
  hearts_world_set_habits(world, by_habit, random);
  if (mind->scene.passing)
    world->scene.tricks.turn = hearts_seat_after(mind->view->seat, 1);
  else if (mind->view->stakes.direction != HEARTS_PASS_NONE)
    fill_passes(imagination, random, world);
}
