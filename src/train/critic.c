#include "train/critic.h"

/* The first row of each group. */
enum {
  HELD = HEARTS_STAKES_ROWS + HEARTS_STATE_ROWS,
  UNSETTLED = HELD + 4 * 52,
  SUIT_SHAPE = UNSETTLED + 4 * 52,
  QUEEN = SUIT_SHAPE + 4 * 4 * 8 * 3,
  JACK = QUEEN + 4 * 3 * 7,
  WINNING = JACK + 4 * 4,
  PASS_STEP = WINNING + 52,
  BY_HABIT = PASS_STEP + 3 * 12,
  END = BY_HABIT + 4,
};

void train_critic_init(TrainNet *critic, int capacity, HeartsRandom *random) {
  static const int widths[HEARTS_N_DENSE] = {128, 64, HEARTS_N_SEATS};
  train_net_init(critic, END, widths, capacity, random);
}

/* A suit's length, and whether its top card is held, or only the next. */
static void add_suit(HeartsInputs *inputs, int step, int suit, guint mine, guint live) {
  int from_top = mine ? hearts_ranks_above(live, 31 - __builtin_clz(mine)) : 2;
  int length = MIN(hearts_suit_sizes[mine], 7);
  hearts_inputs_add_if(inputs, live != 0,
                       SUIT_SHAPE + ((step * 4 + suit) * 8 + length) * 3 + MIN(from_top, 2));
}

static void add_hand(HeartsInputs *inputs, const HeartsRules *rules, int step, HeartsCards held,
                     HeartsCards unsettled, HeartsCards live) {
  HEARTS_FOR_EACH_CARD (card, held) {
    int suit = hearts_card_suit(card);
    int rank = hearts_ranks_below(hearts_suit_ranks(live, suit), hearts_card_rank(card));
    int group = hearts_cards_has(unsettled, card) ? UNSETTLED : HELD;
    hearts_inputs_add(inputs, group + step * 52 + suit * 13 + rank);
  }
  for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
    add_suit(inputs, step, suit, hearts_suit_ranks(held, suit), hearts_suit_ranks(live, suit));

  guint spades = hearts_suit_ranks(held, HEARTS_SPADES);
  int low = MIN(hearts_ranks_below(spades, HEARTS_QUEEN), 6);
  int high = hearts_cards_has(held, HEARTS_QUEEN_OF_SPADES) ? 0 : 1 + (spades >> HEARTS_KING == 3);
  hearts_inputs_add_if(inputs,
                       spades >> HEARTS_QUEEN && hearts_cards_has(live, HEARTS_QUEEN_OF_SPADES),
                       QUEEN + (step * 3 + high) * 7 + low);
  int over = hearts_ranks_above(hearts_suit_ranks(live, HEARTS_DIAMONDS), HEARTS_JACK);
  hearts_inputs_add_if(inputs, rules->omnibus && hearts_cards_has(held, HEARTS_JACK_OF_DIAMONDS),
                       JACK + step * 4 + over);
}

/* Passed cards count as their receiver's at once, and those that may yet be passed are marked. */
static void add_pass(HeartsInputs *inputs, const HeartsStakes *stakes, const HeartsWorld *world) {
  int passed = 0;
  HEARTS_FOR_EACH_SEAT (step, HEARTS_ASSUMED_SHAPE) {
    HeartsSeat seat = hearts_seat_after(HEARTS_ASSUMED_SHAPE, world->state.tricks.turn, step);
    const HeartsHolding *holding = &world->seats[seat];
    HeartsCards coming =
        world->seats[hearts_direction_giver(HEARTS_ASSUMED_SHAPE, stakes->direction, seat)].gave;
    int n_gave = hearts_cards_count(holding->gave);
    add_hand(inputs, &stakes->rules, step, holding->held | coming,
             n_gave < HEARTS_PASS_SIZE ? holding->held : 0, HEARTS_DECK);
    passed += n_gave;
  }
  hearts_inputs_add(inputs, PASS_STEP + stakes->direction * 12 + passed);
}

static void add_play(HeartsInputs *inputs, const HeartsStakes *stakes, const HeartsWorld *world) {
  const HeartsTricks *tricks = &world->state.tricks;
  HeartsCards live = hearts_public_state_live(&world->state);
  HEARTS_FOR_EACH_SEAT (step, HEARTS_ASSUMED_SHAPE)
    add_hand(inputs, &stakes->rules, step,
             world->seats[hearts_seat_after(HEARTS_ASSUMED_SHAPE, tricks->turn, step)].held, 0,
             live);
  int suit = hearts_card_suit(tricks->winning);
  int rank = hearts_ranks_below(hearts_suit_ranks(live, suit), hearts_card_rank(tricks->winning));
  hearts_inputs_add_if(inputs, tricks->trick != 0, WINNING + suit * 13 + rank);
}

void train_critic_add(TrainNet *critic, const TrainSelfPlay *game) {
  const HeartsStakes *stakes = &game->match.stakes;
  const HeartsWorld *world = &game->world;
  HeartsSeat seat = world->state.tricks.turn;
  HeartsInputs inputs;
  hearts_inputs_of_state(&inputs, &game->of_stakes[seat], stakes, &world->state);
  HEARTS_FOR_EACH_SEAT (step, HEARTS_ASSUMED_SHAPE)
    hearts_inputs_add_if(
        &inputs, world->by_habit & HEARTS_SEAT(hearts_seat_after(HEARTS_ASSUMED_SHAPE, seat, step)),
        BY_HABIT + step);
  if (world->state.passing)
    add_pass(&inputs, stakes, world);
  else
    add_play(&inputs, stakes, world);
  train_net_add(critic, &inputs);
}
