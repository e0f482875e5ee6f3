/* The inputs that describe one candidate card. Most do not name its suit, so that what is learnt
 * in one suit serves in all. */
#include "ai/expert/inputs.h"

typedef enum {
  PASSING,
  LEADING,
  FOLLOWING,
  DISCARDING
} Role;

/* The first row of each group. */
enum {
  IDENTITY = HEARTS_TABLE_CARD_ROWS,
  DEPTH = IDENTITY + 4 * 52,
  STANDING = DEPTH + 4 * 52,
  PLACE_IN_HAND = STANDING + 4 * 8 * 8,
  LENGTHS = PLACE_IN_HAND + 4 * 4 * 4 * 4,
  CONTEST = LENGTHS + 4 * 7 * 11,
  VOIDS = CONTEST + 4 * 2 * 2 * 3 * 3,
  KIND = VOIDS + 4 * 4 * 8 * 2,
  EXITS = KIND + 4 * 8 * 4 * 2,
  PASSED = EXITS + 4 * 6 * 8,
  MOON = PASSED + 4 * 4 * 8,
  END = MOON + 4 * 4 * 5 * 4,
};
G_STATIC_ASSERT((int)END == HEARTS_CARD_ROWS);

/* What all the candidates share. */
typedef struct {
  const HeartsStakes *stakes;
  const HeartsPublicState *state;
  const HeartsHolding *holding;
  Role role;
  int position;
  int at_stake; /* in the trick: nothing, hearts, or a spade that costs points */
  int queen;    /* a HeartsPlace */
  int moon;     /* a HeartsClaim */
  int voids;    /* from void_bearings() */
} Setting;

static Role role_of(const HeartsPublicState *state, HeartsCards held) {
  if (!state->tricks.trick)
    return state->passing ? PASSING : LEADING;
  return held & HEARTS_SUIT(hearts_card_suit(state->tricks.winning)) ? FOLLOWING : DISCARDING;
}

/* The four suits, with the spades and diamonds that bear on a scoring card set apart. */
static inline int kind_of(const Setting *setting, int suit, int rank) {
  if (suit == HEARTS_SPADES && rank >= HEARTS_QUEEN)
    return 4 + (rank > HEARTS_QUEEN);
  if (setting->state->tricks.shape->bonus_cards && suit == HEARTS_DIAMONDS && rank >= HEARTS_JACK &&
      !hearts_cards_has(setting->state->tricks.played & ~setting->state->tricks.trick,
                        HEARTS_JACK_OF_DIAMONDS))
    return 6 + (rank > HEARTS_JACK);
  return suit;
}

/* The bearings of the other seats that are out of each suit, three bits for a suit. While some
 * middle seats have yet to play, those that have played are left out. */
static int void_bearings(const HeartsPublicState *state) {
  const HeartsShape *shape = state->tricks.shape;
  int to_come = hearts_tricks_to_come(&state->tricks), bearings = 0;
  for (int step = 1; step < shape->n_seats; step++) {
    int bearing = hearts_bearing(shape, step);
    int suits = state->voids[hearts_seat_after(shape, state->tricks.turn, step)];
    int spread = (suits & 1) | (suits & 2) << 2 | (suits & 4) << 4 | (suits & 8) << 6;
    gboolean left_out = (bearing == HEARTS_BEARING_MIDDLE) & (to_come >= 2) & (step > to_come);
    bearings |= (left_out ? 0 : spread) << (bearing - 1);
  }
  return bearings;
}

/* How low the two lowest cards held in a suit are. */
static inline int exits(guint mine, guint unseen) {
  guint rest = mine & (mine - 1);
  int first = hearts_ranks_below(unseen, __builtin_ctz(mine));
  int second = hearts_ranks_below(unseen, __builtin_ctz(rest | 1U << HEARTS_N_RANKS));
  return MIN(first, 5) * 8 + (rest ? MIN(second, 6) : 7);
}

/* Whether a card that follows suit is the highest to duck or the lowest to win. */
static inline gboolean is_closest(guint mine, int rank, int winning) {
  return hearts_ranks_below(mine, rank) + (rank < winning) == hearts_ranks_below(mine, winning);
}

static inline void describe(const Setting *setting, HeartsCard card, guint16 *rows) {
  const HeartsTricks *tricks = &setting->state->tricks;
  const HeartsHolding *holding = setting->holding;
  int role = setting->role, suit = hearts_card_suit(card), rank = hearts_card_rank(card);
  guint mine = hearts_suit_ranks(holding->held, suit);
  guint unseen = hearts_suit_ranks(hearts_unplayed(setting->state), suit) & ~mine;
  guint given = hearts_suit_ranks(holding->gave, suit) & unseen;
  int below = hearts_ranks_below(unseen, rank), above = hearts_ranks_above(unseen, rank);
  int under = hearts_ranks_below(mine, rank), over = hearts_ranks_above(mine, rank);
  int wins = (role == FOLLOWING) & (card > tricks->winning);
  int closest = (role == FOLLOWING) & is_closest(mine, rank, hearts_card_rank(tricks->winning));
  int contest = ((setting->position * 2 + wins) * 2 + closest) * 3 + setting->at_stake;
  int voids = (role * 4 + setting->position) * 8 + (setting->voids >> 3 * suit & 7);
  int passed = (hearts_ranks_below(given, rank) > 0) + 2 * (given >> rank > 0) +
               4 * (hearts_suit_ranks(holding->got, suit) > 0);

  rows[0] = IDENTITY + role * 52 + card;
  rows[1] = DEPTH + role * 52 + suit * 13 + below;
  rows[2] = STANDING + (role * 8 + MIN(above, 7)) * 8 + MIN(below, 7);
  rows[3] = PLACE_IN_HAND + ((role * 4 + suit) * 4 + MIN(under, 3)) * 4 + MIN(over, 3);
  rows[4] = LENGTHS + (role * 7 + MIN(under + over, 6)) * 11 + MIN(below + above, 10);
  rows[5] = CONTEST + contest * 3 + MIN(above, 2);
  rows[6] = VOIDS + voids * 2 + wins;
  rows[7] = KIND + ((role * 8 + kind_of(setting, suit, rank)) * 4 + setting->queen) * 2 + wins;
  rows[8] = EXITS + role * 6 * 8 + exits(mine, unseen);
  rows[9] = PASSED + (role * 4 + setting->stakes->direction) * 8 + passed;
  rows[10] = MOON + ((role * 4 + suit) * 5 + setting->moon) * 4 + wins * 2 + (above == 0);
}

void hearts_question_set_cards(HeartsQuestion *question, const HeartsStakes *stakes,
                               const HeartsPublicState *state, const HeartsHolding *holding,
                               HeartsCards choices) {
  HeartsCards penalty_cards = state->tricks.shape->penalty_cards;
  HeartsCards at_stake = state->tricks.trick & penalty_cards;
  const Setting setting = {
      .stakes = stakes,
      .state = state,
      .holding = holding,
      .role = role_of(state, holding->held),
      .position = hearts_place_in_trick(&state->tricks),
      .at_stake = at_stake & HEARTS_SUIT(HEARTS_SPADES) ? 2 : at_stake != 0,
      .queen = hearts_place_of(state, holding, HEARTS_QUEEN_OF_SPADES),
      .moon = hearts_claim_on(&state->tricks, penalty_cards),
      .voids = void_bearings(state),
  };
  int count = 0;
  HEARTS_FOR_EACH_CARD (card, choices) {
    question->cards[count] = card;
    describe(&setting, card, question->card_rows[count++]);
  }
  question->n_cards = count;
  question->n_card_inputs = HEARTS_STANDARD_CARD_INPUTS;
  if (hearts_tables_of(&stakes->rules) == HEARTS_TABLES_OTHER)
    hearts_table_inputs_describe_cards(question, &stakes->rules, state, holding->held);
}
