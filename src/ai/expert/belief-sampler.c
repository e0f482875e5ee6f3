#include "ai/expert/belief-sampler.h"

#include "ai/expert/utility.h"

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

static void read_belief(HeartsBeliefSampler *belief, int reading) {
  const HeartsSearchContext *context = belief->context;
  const HeartsView *view = context->view;
  HeartsQuestion question;
  hearts_search_context_ask(context, &context->holding, &question);
  hearts_inputs_add_history(&question.inputs, &view->stakes, &context->state, &context->holding,
                            view->plays, reading);
  gint32 *scores = belief->scores + reading * HEARTS_WIDTH;
  hearts_network_believe(&context->network, &question.inputs, scores);
  for (int i = 0; i < HEARTS_WIDTH; i++)
    scores[i] = scores[i] / (HEARTS_OUTPUT_ONE / 256) * TRUST_PERCENT / 100;
}

/* The chance, out of HEARTS_CERTAIN, at log odds in 1/256. */
static int chance_at(int odds) {
  gint64 against = hearts_decay(MIN(ABS(odds), MAX_HABIT_ODDS));
  int likelier = (gint64)HEARTS_CERTAIN * HEARTS_CERTAIN / (HEARTS_CERTAIN + against);
  return odds > 0 ? likelier : HEARTS_CERTAIN - likelier;
}

void hearts_belief_sampler_init(HeartsBeliefSampler *belief, const HeartsSearchContext *context) {
  const HeartsView *view = context->view;
  const HeartsShape *shape = hearts_view_shape(view);
  *belief = (HeartsBeliefSampler){.context = context};
  hearts_sampler_init(&belief->sampler, view);
  for (int i = 0; !context->state.passing && i < hearts_belief_readings(shape); i++)
    read_belief(belief, i);
  for (int step = 1; step < shape->n_seats; step++) {
    HeartsSeat seat = hearts_seat_after(shape, view->seat, step);
    belief->seats[seat] = hearts_belief_seat(shape, step);
    belief->habit_chances[seat] = chance_at(
        context->state.passing ? FIRST_HABIT_ODDS : belief->scores[belief->seats[seat].habit]);
  }
  for (int i = 0; i < view->tricks.count; i++)
    belief->played_by[view->plays[i].seat] |= HEARTS_CARD(view->plays[i].card);
}

void hearts_belief_sampler_clear(HeartsBeliefSampler *belief) {
  hearts_sampler_clear(&belief->sampler);
}

static inline int trade_gain(const HeartsBeliefSampler *belief, const HeartsCards *hands,
                             HeartsSeat seat, HeartsCard out, HeartsCard in) {
  int gained[3], lost[3], gain = 0;
  hearts_belief_trade(&belief->seats[seat], hands[seat], out, in, gained, lost);
  for (int i = 0; i < 3; i++)
    gain += belief->scores[gained[i]] - belief->scores[lost[i]];
  return gain;
}

/* One step of the Metropolis rule. `luck` is uniform below HEARTS_CERTAIN. */
static inline void try_swap(const HeartsBeliefSampler *belief, HeartsCards *hands, HeartsPlay *a,
                            HeartsPlay *b, int luck) {
  const HeartsCards *possible = belief->context->view->possible;
  if (a->seat == b->seat || !(possible[a->seat] >> b->card & possible[b->seat] >> a->card & 1))
    return;
  int gain = trade_gain(belief, hands, a->seat, a->card, b->card) +
             trade_gain(belief, hands, b->seat, b->card, a->card);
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
static void apply_belief(const HeartsBeliefSampler *belief, HeartsRandom *random,
                         HeartsCards *hands) {
  const HeartsView *view = belief->context->view;
  HeartsPlay places[HEARTS_N_CARDS];
  guint count = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    HEARTS_FOR_EACH_CARD (card, hands[seat] & ~(view->held | view->gave))
      places[count++] = (HeartsPlay){seat, card};
  for (int sweep = 0; sweep < SWAPS_PER_CARD; sweep++) {
    for (guint i = 0; i < count; i++) {
      guint64 bits = hearts_random_next(random);
      try_swap(belief, hands, &places[i], &places[(bits >> 32) * count >> 32],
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

static void fill_passes(const HeartsBeliefSampler *belief, HeartsRandom *random,
                        HeartsWorld *world) {
  const HeartsView *view = belief->context->view;
  const HeartsShape *shape = hearts_view_shape(view);
  HEARTS_FOR_EACH_SEAT (giver, shape) {
    HeartsSeat taker = hearts_direction_receiver(shape, view->stakes.direction, giver);
    HeartsCards pass = giver == view->seat ? view->gave : view->got;
    if (giver != view->seat && taker != view->seat)
      pass = guess_pass(world->seats[taker].held | belief->played_by[taker], random);
    world->seats[giver].gave = world->seats[taker].got = pass;
  }
}

void hearts_belief_sampler_draw(const HeartsBeliefSampler *belief, HeartsRandom *random,
                                HeartsWorld *world) {
  const HeartsSearchContext *context = belief->context;
  const HeartsShape *shape = hearts_view_shape(context->view);
  HeartsCards hands[HEARTS_MAX_SEATS];
  hearts_sampler_draw(&belief->sampler, random, hands);
  if (!context->state.passing)
    apply_belief(belief, random, hands);

  *world = (HeartsWorld){.state = context->state};
  HeartsSeats by_habit = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    world->seats[seat].held = hands[seat];
    if ((int)hearts_random_below(random, HEARTS_CERTAIN) < belief->habit_chances[seat])
      by_habit |= HEARTS_SEAT(seat);
  }
  hearts_world_set_habits(world, by_habit, random);
  if (context->state.passing)
    world->state.tricks.turn = hearts_seat_after(shape, context->view->seat, 1);
  else if (context->view->stakes.direction != HEARTS_PASS_NONE)
    fill_passes(belief, random, world);
}
