#include "ai/expert/world.h"

#include "ai/habits.h"
#include "ai/passing.h"

static inline void state_play(HeartsPublicState *state, HeartsCard card) {
  HeartsSeat seat = state->tricks.turn;
  HeartsSuit suit = hearts_card_suit(card);
  HeartsSuit led = hearts_card_suit(state->tricks.winning);
  if (!state->tricks.trick) {
    state->led[seat] |= (state->tricks.count > 0) << suit;
  } else if (suit != led) {
    state->voids[seat] |= 1 << led;
    state->thrown[seat] |= 1 << suit;
  }
  state->last[seat][suit] = 1 + hearts_card_rank(card);
  hearts_tricks_play(&state->tricks, card);
}

void hearts_public_state_play(HeartsPublicState *state, HeartsCard card) {
  state_play(state, card);
}

HeartsPublicState hearts_public_state_at(const HeartsView *view, int n_plays) {
  const HeartsShape *shape = hearts_view_shape(view);
  if (view->phase == HEARTS_PHASE_PASSING)
    return (HeartsPublicState){.tricks = hearts_tricks_begin(shape, view->seat), .passing = TRUE};

  HeartsSeat opener = view->tricks.count ? view->plays[0].seat : view->tricks.turn;
  HeartsPublicState state = {.tricks = hearts_tricks_begin(shape, opener)};
  for (int i = 0; i < n_plays; i++)
    state_play(&state, view->plays[i].card);
  return state;
}

static inline HeartsCards legal_cards(const HeartsPublicState *state, const HeartsRules *rules,
                                      HeartsCards held) {
  return state->passing ? held : hearts_tricks_legal(&state->tricks, rules, held);
}

/* Drops each card whose next lower live card is also in `cards` and worth the same. */
static inline HeartsCards lowest_of_runs(const HeartsPublicState *state, HeartsCards cards) {
  const HeartsShape *shape = state->tricks.shape;
  HeartsCards special = hearts_shape_unique_cards(shape) | HEARTS_CARD(shape->opening_card);
  HeartsCards plain = cards & ~special;
  /* The carry of the sum runs up through the dead cards to the next live one of the suit. */
  HeartsCards dead = ~hearts_public_state_live(state) & ~HEARTS_TWOS;
  HeartsCards next_live = (((plain << 1) & ~HEARTS_TWOS) + dead) & ~dead & ~HEARTS_TWOS;
  return cards & ~(next_live & plain);
}

HeartsCards hearts_public_state_choices(const HeartsPublicState *state, const HeartsRules *rules,
                                        HeartsCards held) {
  return lowest_of_runs(state, legal_cards(state, rules, held));
}

HeartsCards hearts_public_state_equals(const HeartsPublicState *state, const HeartsRules *rules,
                                       HeartsCards held, HeartsCard choice) {
  HeartsCards higher = ~(HEARTS_CARD(choice + 1) - 1);
  HeartsCards later = hearts_public_state_choices(state, rules, held) & higher;
  HeartsCards before_next = (later & -later) - 1;
  return HEARTS_CARD(choice) | (legal_cards(state, rules, held) & higher & before_next);
}

static void open_play(HeartsWorld *world) {
  const HeartsShape *shape = world->state.tricks.shape;
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    world->seats[seat].held |= world->seats[seat].got;
    if (hearts_cards_has(world->seats[seat].held, shape->opening_card))
      world->state = (HeartsPublicState){.tricks = hearts_tricks_begin(shape, seat)};
  }
}

void hearts_world_begin(HeartsWorld *world, const HeartsStakes *stakes,
                        const HeartsCards dealt[HEARTS_MAX_SEATS]) {
  const HeartsShape *shape = hearts_rules_shape(&stakes->rules);
  *world = (HeartsWorld){.state = {.tricks = hearts_tricks_begin(shape, 0), .passing = TRUE}};
  HEARTS_FOR_EACH_SEAT (seat, shape)
    world->seats[seat].held = dealt[seat];
  if (stakes->direction == HEARTS_PASS_NONE)
    open_play(world);
}

static void pass_card(HeartsWorld *world, HeartsDirection direction, HeartsCard card) {
  const HeartsShape *shape = world->state.tricks.shape;
  HeartsSeat seat = world->state.tricks.turn;
  world->seats[seat].gave |= HEARTS_CARD(card);
  if (hearts_cards_count(world->seats[seat].gave) < HEARTS_PASS_SIZE)
    return;

  world->state.tricks.turn = hearts_seat_after(shape, seat, 1);
  if (!world->seats[world->state.tricks.turn].gave)
    return;
  HEARTS_FOR_EACH_SEAT (giver, shape)
    world->seats[hearts_direction_receiver(shape, direction, giver)].got = world->seats[giver].gave;
  open_play(world);
}

void hearts_world_act(HeartsWorld *world, HeartsDirection direction, HeartsCard card) {
  world->seats[world->state.tricks.turn].held &= ~HEARTS_CARD(card);
  if (world->state.passing) {
    pass_card(world, direction, card);
  } else {
    world->plays[world->state.tricks.count] = (HeartsPlay){world->state.tricks.turn, card};
    state_play(&world->state, card);
  }
}

static inline gboolean is_settled(const HeartsTricks *tricks, const HeartsRules *rules) {
  const HeartsShape *shape = tricks->shape;
  HeartsCards gathered = tricks->played & ~tricks->trick;
  /* A sun is open while the last trick's winner has all the tricks. */
  gboolean tricks_count =
      rules->no_trick_bonus ||
      (rules->sun &&
       hearts_shape_pool(shape, tricks->taken, hearts_tricks_leader(tricks)) == gathered);
  return !((tricks_count ? shape->deck : hearts_shape_scoring_cards(shape)) & ~gathered);
}

HeartsCards hearts_public_state_possible(const HeartsPublicState *state, HeartsDirection direction,
                                         const HeartsHolding *holding, HeartsSeat other) {
  HeartsCards possible = hearts_unplayed(state) & ~holding->held;
  if (other != hearts_direction_receiver(state->tricks.shape, direction, state->tricks.turn))
    possible &= ~holding->gave;
  for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
    if (state->voids[other] >> suit & 1)
      possible &= ~HEARTS_SUIT(suit);
  return possible;
}

static inline gboolean goes_by_habit(const HeartsWorld *world) {
  const HeartsTricks *tricks = &world->state.tricks;
  int moment = world->state.passing ? HEARTS_N_CARDS + tricks->turn : tricks->count;
  return (world->by_habit >> tricks->turn & ~(world->policy_turns >> moment) & 1) != 0;
}

HeartsCards hearts_public_state_habit(const HeartsPublicState *state, const HeartsStakes *stakes,
                                      const HeartsHolding *holding) {
  const HeartsTricks *tricks = &state->tricks;
  if (state->passing)
    return hearts_passing_choose(&stakes->rules, holding->held);
  HeartsOutlook outlook = {&stakes->rules, *tricks};
  HEARTS_FOR_EACH_SEAT (seat, tricks->shape)
    outlook.possible[seat] =
        seat == tricks->turn
            ? holding->held
            : hearts_public_state_possible(state, stakes->direction, holding, seat);
  return HEARTS_CARD(hearts_habits_play(&outlook, holding->held));
}

HeartsCards hearts_world_advance(HeartsWorld *world, const HeartsStakes *stakes) {
  const HeartsPublicState *state = &world->state;
  while (!is_settled(&state->tricks, &stakes->rules)) {
    const HeartsHolding *holding = &world->seats[state->tricks.turn];
    HeartsCards choices = hearts_public_state_choices(state, &stakes->rules, holding->held);
    if (!(choices & (choices - 1)))
      hearts_world_act(world, stakes->direction, hearts_cards_lowest(choices));
    else if (goes_by_habit(world))
      HEARTS_FOR_EACH_CARD (card, hearts_public_state_habit(state, stakes, holding))
        hearts_world_act(world, stakes->direction, card);
    else
      return choices;
  }
  return 0;
}
