#include "ai/expert/inputs.h"

#include "ai/expert/utility.h"

#include <string.h>

/* The first row of each group. */
enum {
  OPTIONS = HEARTS_TABLE_ROWS,
  CHANCE = OPTIONS + 8,
  ROOM = CHANCE + 4 * 12,
  GAP = ROOM + 4 * 9,

  DIRECTION = GAP + 3 * 17,
  TRICK_NUMBER = DIRECTION + 8,
  TRICK_STATE = TRICK_NUMBER + 14,
  TRICK_POINTS = TRICK_STATE + 4 * 4 * 4,
  POINT_TAKERS = TRICK_POINTS + 16,
  HEARTS_TAKEN = POINT_TAKERS + 16,
  TRICK_TAKERS = HEARTS_TAKEN + 4 * 14,
  QUEEN_TAKER = TRICK_TAKERS + 16,
  JACK_TAKER = QUEEN_TAKER + 4,

  HELD_FROM_BOTTOM = JACK_TAKER + 4,
  HELD_FROM_TOP = HELD_FROM_BOTTOM + 52,
  LENGTHS = HELD_FROM_TOP + 52,
  SHOWN = LENGTHS + 4 * 8 * 12,
  LED = SHOWN + 3 * 4 * 6,
  THROWN = LED + 3 * 16,
  GAVE = THROWN + 3 * 16,
  GOT = GAVE + 3 * 52,
  WINNING = GOT + 3 * 52,
  QUEEN_GUARD = WINNING + 52,
  JACK_GUARD = QUEEN_GUARD + 4 * 3 * 7,
  QUEEN_COVER = JACK_GUARD + 4 * 4 * 5,
  END = QUEEN_COVER + 4 * 3 * 4,
};
G_STATIC_ASSERT((int)DIRECTION == HEARTS_STAKES_ROWS);
G_STATIC_ASSERT(HELD_FROM_BOTTOM == HEARTS_STAKES_ROWS + HEARTS_STATE_ROWS);
G_STATIC_ASSERT((int)END == HEARTS_POLICY_ROWS);

/* How many of the rising `limits` are reached. */
static int bucket(gint64 value, const int *limits, int n_limits) {
  int reached = 0;
  while (reached < n_limits && value >= limits[reached])
    reached++;
  return reached;
}

static void add_totals(HeartsInputs *inputs, const HeartsStakes *stakes, HeartsSeat seat) {
  static const int percents[] = {1, 3, 7, 12, 18, 25, 33, 43, 55, 70, 85};
  static const int rooms[] = {2, 4, 7, 10, 14, 18, 27, 45};
  static const int gaps[] = {-39, -26, -18, -13, -8, -4, -1, 0, 1, 2, 5, 9, 14, 19, 27, 40};
  const HeartsShape *shape = hearts_rules_shape(&stakes->rules);
  int chances[HEARTS_MAX_SEATS];
  hearts_match_chances(&stakes->rules, stakes->totals, chances);
  HEARTS_FOR_EACH_SEAT (step, shape) {
    HeartsSeat other = hearts_seat_after(shape, seat, step);
    gint64 total = stakes->totals[other];
    int bearing = hearts_bearing(shape, step), percent = chances[other] * 100 / HEARTS_CERTAIN;
    int room = bucket(hearts_to_standard_points(shape, stakes->rules.target - total), rooms,
                      G_N_ELEMENTS(rooms));
    int gap = bucket(hearts_to_standard_points(shape, total - stakes->totals[seat]), gaps,
                     G_N_ELEMENTS(gaps));
    hearts_inputs_add(inputs, CHANCE + bearing * 12 + bucket(percent, percents, 11));
    hearts_inputs_add_if(inputs, room < 8, ROOM + bearing * 9 + room);
    hearts_inputs_add_if(inputs, step > 0, GAP + (bearing - 1) * 17 + gap);
  }
}

void hearts_inputs_of_stakes(HeartsInputs *inputs, const HeartsStakes *stakes, HeartsSeat seat) {
  const HeartsRules *rules = &stakes->rules;
  const gboolean options[] = {
      rules->early_heart_with_queen,
      hearts_rules_shape(rules)->bonus_cards != 0,
      rules->queen_breaks,
      rules->first_trick_points,
      rules->no_trick_bonus,
      /* Out of a match these two change nobody's place. */
      stakes->in_match && rules->moon == HEARTS_MOON_SUBTRACT,
      stakes->in_match && rules->ties_play_on,
      stakes->in_match,
  };
  inputs->count = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
    hearts_inputs_add_if(inputs, options[i], OPTIONS + i);
  if (stakes->in_match)
    add_totals(inputs, stakes, seat);
  if (hearts_tables_of(rules) == HEARTS_TABLES_OTHER)
    hearts_table_inputs_add_rules(inputs, stakes);
}

static inline int count_hearts(HeartsCards cards) {
  return hearts_suit_sizes[hearts_suit_ranks(cards, HEARTS_HEARTS)];
}

static inline void add_trick(HeartsInputs *inputs, const HeartsRules *rules,
                             const HeartsTricks *tricks) {
  const HeartsShape *shape = tricks->shape;
  int led = tricks->trick ? (int)hearts_card_suit(tricks->winning)
                          : hearts_tricks_hearts_broken(tricks, rules);
  int winner = hearts_bearing(shape, hearts_steps_to_winner(tricks));
  int points = MIN(count_hearts(tricks->trick), 3) +
               4 * hearts_cards_has(tricks->trick, HEARTS_QUEEN_OF_SPADES) +
               8 * ((tricks->trick & shape->bonus_cards) != 0);
  /* How many tricks the cards gathered would make at a table of four. */
  int number = (tricks->count - hearts_tricks_position(tricks) + 3) / 4;
  hearts_inputs_add(inputs, TRICK_NUMBER + number);
  hearts_inputs_add(inputs, TRICK_STATE + (hearts_place_in_trick(tricks) * 4 + led) * 4 + winner);
  hearts_inputs_add_if(inputs, points, TRICK_POINTS + points);
}

/* Partners count as one seat, as they pool their tricks. */
static inline void add_taken(HeartsInputs *inputs, const HeartsRules *rules,
                             const HeartsTricks *tricks) {
  const HeartsShape *shape = tricks->shape;
  hearts_inputs_add(
      inputs, POINT_TAKERS + hearts_bearings(shape, hearts_takers(tricks, shape->penalty_cards)));
  if (rules->no_trick_bonus)
    hearts_inputs_add(inputs,
                      TRICK_TAKERS + hearts_bearings(shape, hearts_takers(tricks, shape->deck)));
  for (int step = 0, n_sides = shape->n_sides; step < n_sides; step++) {
    HeartsCards taken =
        hearts_shape_pool(shape, tricks->taken, hearts_seat_after(shape, tricks->turn, step));
    int bearing = hearts_bearing(shape, step), hearts = count_hearts(taken);
    hearts_inputs_add_if(inputs, hearts, HEARTS_TAKEN + bearing * 14 + hearts);
    hearts_inputs_add_if(inputs, hearts_cards_has(taken, HEARTS_QUEEN_OF_SPADES),
                         QUEEN_TAKER + bearing);
    if (taken & shape->bonus_cards)
      hearts_inputs_add(inputs, JACK_TAKER + bearing);
  }
}

void hearts_inputs_of_state(HeartsInputs *inputs, const HeartsInputs *of_stakes,
                            const HeartsStakes *stakes, const HeartsPublicState *state) {
  /* A fixed size copies faster than the true one, which is at most 8 + 17 + 5. */
  memcpy(inputs->rows, of_stakes->rows, 32 * sizeof *inputs->rows);
  inputs->count = of_stakes->count;
  hearts_inputs_add(inputs, DIRECTION + stakes->direction + (state->passing ? 4 : 0));
  if (state->passing)
    return;
  add_trick(inputs, &stakes->rules, &state->tricks);
  add_taken(inputs, &stakes->rules, &state->tricks);
  if (hearts_tables_of(&stakes->rules) == HEARTS_TABLES_OTHER)
    hearts_table_inputs_add_tricks(inputs, &stakes->rules, &state->tricks);
}

static inline void add_cards(HeartsInputs *inputs, const HeartsStakes *stakes,
                             const HeartsPublicState *state, const HeartsHolding *holding) {
  HeartsCards unplayed = hearts_unplayed(state);
  HEARTS_FOR_EACH_CARD (card, holding->held) {
    int suit = hearts_card_suit(card), rank = hearts_card_rank(card);
    int lower = hearts_ranks_below(hearts_suit_ranks(unplayed & ~holding->held, suit), rank);
    int higher = hearts_ranks_above(hearts_suit_ranks(unplayed, suit), rank);
    hearts_inputs_add(inputs, HELD_FROM_BOTTOM + suit * 13 + lower);
    hearts_inputs_add(inputs, HELD_FROM_TOP + suit * 13 + higher);
  }
  HEARTS_FOR_EACH_CARD (card, holding->gave & unplayed)
    hearts_inputs_add(inputs, GAVE + stakes->direction * 52 + card);
  /* What was received hints at the giver's hand, until its plays say more. */
  HEARTS_FOR_EACH_CARD (card, state->tricks.count < 28 ? holding->got : 0)
    hearts_inputs_add(inputs, GOT + stakes->direction * 52 + card);
}

static inline void add_lengths(HeartsInputs *inputs, HeartsCards held, HeartsCards unseen) {
  for (int suit = 0; suit < HEARTS_N_SUITS; suit++) {
    int mine = hearts_suit_sizes[hearts_suit_ranks(held, suit)];
    int out = hearts_suit_sizes[hearts_suit_ranks(unseen, suit)];
    hearts_inputs_add(inputs, LENGTHS + (suit * 8 + MIN(mine, 7)) * 12 + MIN(out, 11));
  }
}

/* What the seat `step` places on has led, thrown, last played and run out of. */
static inline void add_other(HeartsInputs *inputs, const HeartsPublicState *state,
                             HeartsCards unseen, int step) {
  HeartsSeat seat = hearts_seat_after(state->tricks.shape, state->tricks.turn, step);
  int other = hearts_bearing(state->tricks.shape, step) - 1;
  int led = state->led[seat], thrown = state->thrown[seat];
  hearts_inputs_add_if(inputs, led, LED + other * 16 + led);
  hearts_inputs_add_if(inputs, thrown, THROWN + other * 16 + thrown);
#pragma GCC unroll 4
  for (int suit = 0; suit < HEARTS_N_SUITS; suit++) {
    int is_void = state->voids[seat] >> suit & 1;
    int last = state->last[seat][suit];
    int shown = ((last + 2) / 3) & (is_void - 1);
    hearts_inputs_add_if(inputs, (hearts_suit_ranks(unseen, suit) > 0) & ((is_void | last) > 0),
                         SHOWN + (other * 4 + suit) * 6 + shown);
  }
}

static inline void add_guards(HeartsInputs *inputs, const HeartsPublicState *state,
                              const HeartsHolding *holding) {
  guint spades = hearts_suit_ranks(holding->held, HEARTS_SPADES);
  guint unseen = hearts_suit_ranks(~(state->tricks.played | holding->held), HEARTS_SPADES);
  int place = hearts_place_of(state, holding, HEARTS_QUEEN_OF_SPADES);
  int low = hearts_ranks_below(spades, HEARTS_QUEEN);
  int high = hearts_ranks_above(spades, HEARTS_QUEEN);
  int cover = hearts_ranks_above(unseen, HEARTS_QUEEN);
  int over = state->tricks.trick && hearts_card_suit(state->tricks.winning) == HEARTS_SPADES
                 ? 1 + (state->tricks.winning > HEARTS_QUEEN_OF_SPADES)
                 : 0;
  hearts_inputs_add(inputs, QUEEN_GUARD + (place * 3 + high) * 7 + MIN(low, 6));
  hearts_inputs_add_if(inputs, place != HEARTS_PLACE_PLAYED,
                       QUEEN_COVER + (place * 3 + cover) * 4 + over);
  if (state->tricks.shape->bonus_cards) {
    guint diamonds = hearts_suit_ranks(holding->held, HEARTS_DIAMONDS);
    place = hearts_place_of(state, holding, HEARTS_JACK_OF_DIAMONDS);
    low = hearts_ranks_below(diamonds, HEARTS_JACK);
    high = hearts_ranks_above(diamonds, HEARTS_JACK);
    hearts_inputs_add(inputs, JACK_GUARD + (place * 4 + high) * 5 + MIN(low, 4));
  }
}

void hearts_inputs_add_holding(HeartsInputs *inputs, const HeartsStakes *stakes,
                               const HeartsPublicState *state, const HeartsHolding *holding) {
  const HeartsTricks *tricks = &state->tricks;
  HeartsCards unseen = hearts_unplayed(state) & ~holding->held;
  add_cards(inputs, stakes, state, holding);
  add_guards(inputs, state, holding);
  add_lengths(inputs, holding->held, unseen);
  for (int step = 1, n_seats = tricks->shape->n_seats; step < n_seats; step++)
    add_other(inputs, state, unseen, step);
  int suit = hearts_card_suit(tricks->winning);
  int higher =
      hearts_ranks_above(hearts_suit_ranks(unseen, suit), hearts_card_rank(tricks->winning));
  hearts_inputs_add_if(inputs, tricks->trick != 0, WINNING + suit * 13 + higher);
  if (hearts_tables_of(&stakes->rules) == HEARTS_TABLES_OTHER)
    hearts_table_inputs_add_holding(inputs, &stakes->rules, state, holding);
}
