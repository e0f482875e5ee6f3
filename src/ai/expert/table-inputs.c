/* The inputs that are on only at the other tables. They tell the networks what kind of table it is,
 * and what the rest of the inputs leave out by describing it as a standard one. */
#include "ai/expert/inputs.h"

#include "ai/expert/utility.h"

enum {
  /* Two sides are partners, and three to six are that many seats. */
  N_LINE_UPS = HEARTS_MAX_SEATS - 1,
  /* Only the cards from Q♠ up ever cost points. */
  N_COSTLY = HEARTS_N_CARDS - HEARTS_QUEEN_OF_SPADES,
};

/* The first row of each group. */
enum {
  LINE_UP = 0,
  SCALE = LINE_UP + N_LINE_UPS,
  OPTIONS = SCALE + HEARTS_N_POINT_SCALES,
  TRICK_NUMBER = OPTIONS + 3,
  TURN = TRICK_NUMBER + N_LINE_UPS * HEARTS_MAX_HAND_SIZE,
  TRICK_COST = TURN + N_LINE_UPS * HEARTS_MAX_SEATS * HEARTS_MAX_SEATS,
  MOON = TRICK_COST + HEARTS_N_POINT_SCALES * 27,
  SUN = MOON + N_LINE_UPS * HEARTS_N_CLAIMS * 7,
  LENGTHS = SUN + HEARTS_N_CLAIMS,
  COSTLY = LENGTHS + N_LINE_UPS * 4 * 9,
  END = COSTLY + HEARTS_N_POINT_SCALES * N_COSTLY * 4,
};
G_STATIC_ASSERT((int)END == HEARTS_TABLE_ROWS);

/* What a card does: it is passed or led, or else it ducks, overtakes or is discarded, each either
 * on an opponent's card or on the partner's. */
enum {
  PASSED,
  LED,
  DUCKS,
  OVERTAKES = DUCKS + 2,
  DISCARDED = OVERTAKES + 2,
  N_DEEDS = DISCARDED + 2,
};

/* The first card row of each group. */
enum {
  CARD_IDENTITY = 0,
  CARD_MOON = CARD_IDENTITY + HEARTS_N_POINT_SCALES * N_DEEDS * 52,
  CARD_STANDING = CARD_MOON + N_LINE_UPS * N_DEEDS * HEARTS_N_CLAIMS * 4 * 2,
  CARD_END = CARD_STANDING + N_LINE_UPS * N_DEEDS * 4 * 8,
};
G_STATIC_ASSERT((int)CARD_END == HEARTS_TABLE_CARD_ROWS);

static int line_up_of(const HeartsShape *shape) {
  return shape->n_sides - 2;
}

/* What these cards cost, on a scale where a moon is 26. */
static int cost_of(const HeartsShape *shape, HeartsCards cards) {
  return hearts_to_standard_points(shape, hearts_shape_penalty(shape, cards));
}

void hearts_table_inputs_add_rules(HeartsInputs *inputs, const HeartsStakes *stakes) {
  const HeartsRules *rules = &stakes->rules;
  hearts_inputs_add(inputs, LINE_UP + line_up_of(hearts_rules_shape(rules)));
  hearts_inputs_add(inputs, SCALE + rules->point_scale);
  hearts_inputs_add_if(inputs, rules->sun, OPTIONS);
  hearts_inputs_add_if(inputs, stakes->in_match && rules->exact_target, OPTIONS + 1);
  hearts_inputs_add_if(inputs, stakes->in_match && rules->moon == HEARTS_MOON_SAFE, OPTIONS + 2);
}

void hearts_table_inputs_add_tricks(HeartsInputs *inputs, const HeartsRules *rules,
                                    const HeartsTricks *tricks) {
  const HeartsShape *shape = tricks->shape;
  int line_up = line_up_of(shape);
  int turn = line_up * HEARTS_MAX_SEATS + hearts_tricks_position(tricks);
  int moon = line_up * HEARTS_N_CLAIMS + hearts_claim_on(tricks, shape->penalty_cards);
  hearts_inputs_add(inputs,
                    TRICK_NUMBER + line_up * HEARTS_MAX_HAND_SIZE + hearts_tricks_finished(tricks));
  hearts_inputs_add(inputs, TURN + turn * HEARTS_MAX_SEATS + hearts_steps_to_winner(tricks));
  hearts_inputs_add_if(inputs, (tricks->trick & shape->penalty_cards) != 0,
                       TRICK_COST + rules->point_scale * 27 + cost_of(shape, tricks->trick));
  hearts_inputs_add(inputs, MOON + moon * 7 + cost_of(shape, tricks->played) / 4);
  if (rules->sun)
    hearts_inputs_add(inputs, SUN + hearts_claim_on(tricks, shape->deck));
}

void hearts_table_inputs_add_holding(HeartsInputs *inputs, const HeartsRules *rules,
                                     const HeartsPublicState *state, const HeartsHolding *holding) {
  const HeartsShape *shape = state->tricks.shape;
  for (int suit = 0; suit < HEARTS_N_SUITS; suit++) {
    int length = hearts_suit_sizes[hearts_suit_ranks(holding->held, suit)];
    hearts_inputs_add(inputs, LENGTHS + (line_up_of(shape) * 4 + suit) * 9 + MIN(length, 8));
  }
  HEARTS_FOR_EACH_CARD (card, shape->penalty_cards & (holding->held | HEARTS_SUIT(HEARTS_SPADES))) {
    int costly = rules->point_scale * N_COSTLY + card - HEARTS_QUEEN_OF_SPADES;
    hearts_inputs_add(inputs, COSTLY + costly * 4 + hearts_place_of(state, holding, card));
  }
}

static int deed_of(const HeartsPublicState *state, HeartsCard card) {
  const HeartsTricks *tricks = &state->tricks;
  if (!tricks->trick)
    return state->passing ? PASSED : LED;
  int on_partner = tricks->winner == hearts_shape_partner(tricks->shape, tricks->turn);
  if (hearts_card_suit(card) != hearts_card_suit(tricks->winning))
    return DISCARDED + on_partner;
  return (card > tricks->winning ? OVERTAKES : DUCKS) + on_partner;
}

/* A plain card, a heart, Q♠, or a spade above her. */
static int kind_of(HeartsCard card) {
  if (hearts_card_suit(card) == HEARTS_HEARTS)
    return 1;
  return card < HEARTS_QUEEN_OF_SPADES ? 0 : 2 + (card > HEARTS_QUEEN_OF_SPADES);
}

void hearts_table_inputs_describe_cards(HeartsQuestion *question, const HeartsRules *rules,
                                        const HeartsPublicState *state, HeartsCards held) {
  const HeartsShape *shape = state->tricks.shape;
  int moon = hearts_claim_on(&state->tricks, shape->penalty_cards);
  for (int i = 0; i < question->n_cards; i++) {
    HeartsCard card = question->cards[i];
    guint unseen = hearts_suit_ranks(hearts_unplayed(state) & ~held, hearts_card_suit(card));
    int below = hearts_ranks_below(unseen, hearts_card_rank(card));
    int above = hearts_ranks_above(unseen, hearts_card_rank(card));
    int deed = deed_of(state, card), setting = line_up_of(shape) * N_DEEDS + deed;
    guint16 *rows = question->card_rows[i] + HEARTS_STANDARD_CARD_INPUTS;
    rows[0] = CARD_IDENTITY + (rules->point_scale * N_DEEDS + deed) * 52 + card;
    rows[1] = CARD_MOON + ((setting * HEARTS_N_CLAIMS + moon) * 4 + kind_of(card)) * 2 + !above;
    rows[2] = CARD_STANDING + (setting * 4 + MIN(above, 3)) * 8 + MIN(below, 7);
  }
  question->n_card_inputs = HEARTS_MAX_CARD_INPUTS;
}
