#include "train/critic.h"

#include "ai/expert/utility.h"

enum {
  SLOTS = HEARTS_MAX_SEATS,
  N_PASSED = HEARTS_MAX_SEATS * HEARTS_PASS_SIZE,
};

/* The first row of each group. */
enum {
  HELD = HEARTS_STAKES_ROWS + HEARTS_STATE_ROWS,
  UNSETTLED = HELD + SLOTS * 52,
  SUIT_SHAPE = UNSETTLED + SLOTS * 52,
  QUEEN = SUIT_SHAPE + SLOTS * 4 * 8 * 3,
  JACK = QUEEN + SLOTS * 3 * 7,
  COSTLY = JACK + SLOTS * 4,
  WINNING = COSTLY + SLOTS * HEARTS_N_POINT_SCALES * 16,
  PASS_STEP = WINNING + 52,
  BY_HABIT = PASS_STEP + 3 * N_PASSED,
  TAKEN = BY_HABIT + SLOTS,
  BEHIND = TAKEN + SLOTS * 27,
  END = BEHIND + SLOTS * 8,
};

void train_critic_init(TrainNet *critic, int capacity, HeartsRandom *random) {
  static const int widths[HEARTS_N_DENSE] = {128, 64, SLOTS};
  train_net_init(critic, END, widths, capacity, random);
}

/* A suit's length, and whether its top card is held, or only the next. */
static void add_suit(HeartsInputs *inputs, int slot, int suit, guint mine, guint live) {
  int from_top = mine ? hearts_ranks_above(live, 31 - __builtin_clz(mine)) : 2;
  int length = MIN(hearts_suit_sizes[mine], 7);
  hearts_inputs_add_if(inputs, live != 0,
                       SUIT_SHAPE + ((slot * 4 + suit) * 8 + length) * 3 + MIN(from_top, 2));
}

static void add_hand(HeartsInputs *inputs, const HeartsRules *rules, int slot, HeartsCards held,
                     HeartsCards unsettled, HeartsCards live) {
  const HeartsShape *shape = hearts_rules_shape(rules);
  HEARTS_FOR_EACH_CARD (card, held & shape->penalty_cards & ~shape->one_point_cards)
    hearts_inputs_add(inputs, COSTLY + (slot * HEARTS_N_POINT_SCALES + rules->point_scale) * 16 +
                                  card - HEARTS_QUEEN_OF_SPADES);
  HEARTS_FOR_EACH_CARD (card, held) {
    int suit = hearts_card_suit(card);
    int rank = hearts_ranks_below(hearts_suit_ranks(live, suit), hearts_card_rank(card));
    int group = hearts_cards_has(unsettled, card) ? UNSETTLED : HELD;
    hearts_inputs_add(inputs, group + slot * 52 + suit * 13 + rank);
  }
  for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
    add_suit(inputs, slot, suit, hearts_suit_ranks(held, suit), hearts_suit_ranks(live, suit));

  guint spades = hearts_suit_ranks(held, HEARTS_SPADES);
  int low = MIN(hearts_ranks_below(spades, HEARTS_QUEEN), 6);
  int high = hearts_cards_has(held, HEARTS_QUEEN_OF_SPADES) ? 0 : 1 + (spades >> HEARTS_KING == 3);
  hearts_inputs_add_if(inputs,
                       spades >> HEARTS_QUEEN && hearts_cards_has(live, HEARTS_QUEEN_OF_SPADES),
                       QUEEN + (slot * 3 + high) * 7 + low);
  int over = hearts_ranks_above(hearts_suit_ranks(live, HEARTS_DIAMONDS), HEARTS_JACK);
  hearts_inputs_add_if(inputs, (held & shape->bonus_cards) != 0, JACK + slot * 4 + over);
}

/* Passed cards count as their receiver's at once, and those that may yet be passed are marked. */
static void add_pass(HeartsInputs *inputs, const HeartsStakes *stakes, const HeartsWorld *world) {
  const HeartsShape *shape = world->state.tricks.shape;
  int passed = 0;
  HEARTS_FOR_EACH_SEAT (step, shape) {
    HeartsSeat seat = hearts_seat_after(shape, world->state.tricks.turn, step);
    const HeartsHolding *holding = &world->seats[seat];
    HeartsCards coming = world->seats[hearts_direction_giver(shape, stakes->direction, seat)].gave;
    int n_gave = hearts_cards_count(holding->gave);
    add_hand(inputs, &stakes->rules, train_critic_slot(shape, step), holding->held | coming,
             n_gave < HEARTS_PASS_SIZE ? holding->held : 0, shape->deck);
    passed += n_gave;
  }
  hearts_inputs_add(inputs, PASS_STEP + stakes->direction * N_PASSED + passed);
}

static void add_play(HeartsInputs *inputs, const HeartsStakes *stakes, const HeartsWorld *world) {
  const HeartsTricks *tricks = &world->state.tricks;
  const HeartsShape *shape = tricks->shape;
  HeartsCards live = hearts_public_state_live(&world->state);
  HEARTS_FOR_EACH_SEAT (step, shape)
    add_hand(inputs, &stakes->rules, train_critic_slot(shape, step),
             world->seats[hearts_seat_after(shape, tricks->turn, step)].held, 0, live);
  int suit = hearts_card_suit(tricks->winning);
  int rank = hearts_ranks_below(hearts_suit_ranks(live, suit), hearts_card_rank(tricks->winning));
  hearts_inputs_add_if(inputs, tricks->trick != 0, WINNING + suit * 13 + rank);
}

/* How each seat plays, and where it stands in the hand and in the match. */
static void add_seats(HeartsInputs *inputs, const HeartsStakes *stakes, const HeartsWorld *world) {
  const HeartsTricks *tricks = &world->state.tricks;
  const HeartsShape *shape = tricks->shape;
  int lowest = stakes->totals[hearts_seats_first(hearts_score_lowest(shape, stakes->totals))];
  HEARTS_FOR_EACH_SEAT (step, shape) {
    HeartsSeat seat = hearts_seat_after(shape, tricks->turn, step);
    int slot = train_critic_slot(shape, step);
    int taken = hearts_shape_penalty(shape, hearts_shape_pool(shape, tricks->taken, seat));
    int behind = hearts_to_standard_points(shape, stakes->totals[seat] - lowest) / 6;
    hearts_inputs_add_if(inputs, world->by_habit & HEARTS_SEAT(seat), BY_HABIT + slot);
    hearts_inputs_add_if(inputs, taken,
                         TAKEN + slot * 27 + hearts_to_standard_points(shape, taken));
    hearts_inputs_add_if(inputs, stakes->in_match, BEHIND + slot * 8 + MIN(behind, 7));
  }
}

void train_critic_add(TrainNet *critic, const TrainSelfPlay *game) {
  const HeartsStakes *stakes = &game->match.stakes;
  const HeartsWorld *world = &game->world;
  HeartsSeat seat = world->state.tricks.turn;
  HeartsInputs inputs;
  hearts_inputs_of_state(&inputs, &game->of_stakes[seat], stakes, &world->state);
  add_seats(&inputs, stakes, world);
  if (world->state.passing)
    add_pass(&inputs, stakes, world);
  else
    add_play(&inputs, stakes, world);
  train_net_add(critic, &inputs);
}
