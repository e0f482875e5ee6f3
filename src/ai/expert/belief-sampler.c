#include "ai/expert/belief-sampler.h"

#include "ai/expert/fixed-point.h"

enum {
  /* No swap counts as worse than e^-5, so any legal layout can be drawn. */
  MAX_SWAP_LOSS = 5 * 256,
  /* What it takes from a layout's log chance that a seat threw the lower of two equal cards. */
  KEPT_HIGH_LOSS = 3 * 256,
  /* How often each card is offered a swap, for the first world and for each further one. */
  FIRST_SWEEPS = 8,
  FURTHER_SWEEPS = 2,
};

void hearts_belief_sampler_init(HeartsBeliefSampler *self, const HeartsSearchContext *context) {
  const HeartsView *view = context->view;
  *self = (HeartsBeliefSampler){.context = context};
  hearts_sampler_init(&self->sampler, view);
  hearts_belief_read(&self->belief, context, &context->state, &context->holding);
  hearts_tells_read(view, self->tells);
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    if (seat != view->seat)
      self->habit_chances[seat] = hearts_chance_at(hearts_belief_habit_odds(&self->belief, seat));
}

void hearts_belief_sampler_clear(HeartsBeliefSampler *self) {
  hearts_sampler_clear(&self->sampler);
}

static inline int trade_gain(const HeartsBeliefSampler *self, const HeartsCards *hands,
                             HeartsSeat seat, HeartsCard out, HeartsCard in) {
  int gained[3], lost[3];
  HeartsCards unlikely = self->tells[seat].above_losers;
  int gain = KEPT_HIGH_LOSS * ((int)(unlikely >> out & 1) - (int)(unlikely >> in & 1));
  hearts_belief_trade(&self->belief.seats[seat], hands[seat], out, in, gained, lost);
  for (int i = 0; i < 3; i++)
    gain += self->belief.scores[gained[i]] - self->belief.scores[lost[i]];
  return gain;
}

/* One step of the Metropolis rule. `luck` is uniform below HEARTS_CERTAIN. */
static inline void try_swap(const HeartsBeliefSampler *self, HeartsCards *hands, HeartsPlay *a,
                            HeartsPlay *b, int luck) {
  const HeartsCards *possible = self->context->view->possible;
  if (a->seat == b->seat || !(possible[a->seat] >> b->card & possible[b->seat] >> a->card & 1))
    return;
  int gain = trade_gain(self, hands, a->seat, a->card, b->card) +
             trade_gain(self, hands, b->seat, b->card, a->card);
  if (MAX(gain, -MAX_SWAP_LOSS) < hearts_log(luck + 1))
    return;
  HeartsCards both = HEARTS_CARD(a->card) | HEARTS_CARD(b->card);
  hands[a->seat] ^= both;
  hands[b->seat] ^= both;
  gint8 card = a->card;
  a->card = b->card;
  b->card = card;
}

/* Moves a layout towards one drawn by the belief. */
static void stir(const HeartsBeliefSampler *self, HeartsRandom *random, HeartsCards *hands,
                 int sweeps) {
  const HeartsView *view = self->context->view;
  HeartsPlay places[HEARTS_N_CARDS];
  guint count = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    HEARTS_FOR_EACH_CARD (card, seat == view->seat ? 0 : hands[seat])
      places[count++] = (HeartsPlay){seat, card};
  for (int sweep = 0; sweep < sweeps; sweep++) {
    for (guint i = 0; i < count; i++) {
      guint64 bits = hearts_random_next(random);
      try_swap(self, hands, &places[i], &places[(bits >> 32) * count >> 32], bits % HEARTS_CERTAIN);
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

/* Three of a seat's cards that it might have been passed. Only the passer's own later choices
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

static void fill_passes(const HeartsBeliefSampler *self, HeartsRandom *random, HeartsWorld *world) {
  const HeartsView *view = self->context->view;
  const HeartsShape *shape = hearts_view_shape(view);
  HEARTS_FOR_EACH_SEAT (giver, shape) {
    HeartsSeat taker = hearts_direction_receiver(shape, view->stakes.direction, giver);
    HeartsCards pass = giver == view->seat ? view->gave : view->got;
    if (giver != view->seat && taker != view->seat)
      pass = guess_pass(world->seats[taker].held | self->tells[taker].played, random);
    world->seats[giver].gave = world->seats[taker].got = pass;
  }
}

static void make_world(const HeartsBeliefSampler *self, HeartsRandom *random,
                       const HeartsCards *hands, HeartsWorld *world) {
  const HeartsSearchContext *context = self->context;
  const HeartsShape *shape = hearts_view_shape(context->view);
  *world = (HeartsWorld){.state = context->state};
  HeartsSeats by_habit = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    world->seats[seat].held = hands[seat];
    if ((int)hearts_random_below(random, HEARTS_CERTAIN) < self->habit_chances[seat])
      by_habit |= HEARTS_SEAT(seat);
  }
  hearts_world_set_habits(world, by_habit, random);
  if (context->state.passing)
    world->state.tricks.turn = hearts_seat_after(shape, context->view->seat, 1);
  else if (context->view->stakes.direction != HEARTS_PASS_NONE)
    fill_passes(self, random, world);
}

void hearts_belief_sampler_draw(const HeartsBeliefSampler *self, HeartsRandom *random,
                                HeartsWorld *worlds, int count) {
  HeartsCards hands[HEARTS_MAX_SEATS];
  hearts_sampler_draw(&self->sampler, random, hands);
  for (int i = 0; i < count; i++) {
    if (i > 0 || !self->context->state.passing)
      stir(self, random, hands, i > 0 ? FURTHER_SWEEPS : FIRST_SWEEPS);
    make_world(self, random, hands, &worlds[i]);
  }
}
