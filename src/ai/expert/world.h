/* A world is one way that a hand could be, with every card placed. It is small enough to copy for
 * every play-out. */
#pragma once

#include "ai/outlook.h"
#include "ai/random.h"

/* What everyone has seen. */
typedef struct {
  HeartsTricks tricks;
  gboolean passing;
  guint8 voids[HEARTS_MAX_SEATS];  /* a bit for each suit that a seat failed to follow */
  guint8 led[HEARTS_MAX_SEATS];    /* ... that it has led */
  guint8 thrown[HEARTS_MAX_SEATS]; /* ... that it has discarded */
  guint8 last[HEARTS_MAX_SEATS][HEARTS_N_SUITS]; /* 1 + the rank it last played in a suit, or 0 */
} HeartsPublicState;

/* What only one seat knows. */
typedef struct {
  HeartsCards held;
  HeartsCards gave;
  HeartsCards got;
} HeartsHolding;

/* A whole hand, dealt in training and sampled in search. The pass goes a card at a time, seat
 * after seat, and `state.tricks.turn` says whose choice it is then too. */
typedef struct {
  HeartsPublicState state;
  HeartsHolding seats[HEARTS_MAX_SEATS];
  HeartsPlay plays[HEARTS_N_CARDS]; /* the first state.tricks.count are filled */
  HeartsSeats by_habit;             /* the seats that mostly play as Normal does */
  int twins; /* how many others of the worlds drawn with it, all in a row, are copies of it */
  /* When the seats `by_habit` follow the policy instead: a bit for each play, and then for each
   * seat's pass. */
  guint64 policy_turns;
} HeartsWorld;

/* The cards of one suit, as bits 0 to 12. */
static inline guint hearts_suit_ranks(HeartsCards cards, int suit) {
  return (cards >> (HEARTS_N_RANKS * suit)) & 0x1fff;
}

/* The public state of a view that must act, as it was after the first `n_plays` cards. */
HeartsPublicState hearts_public_state_at(const HeartsView *view, int n_plays);

/* The seat on turn plays a card. */
void hearts_public_state_play(HeartsPublicState *state, HeartsCard card);

/* The cards of the deck that have not been played. */
static inline HeartsCards hearts_unplayed(const HeartsPublicState *state) {
  return state->tricks.shape->deck & ~state->tricks.played;
}

/* The cards that can still win or lose a trick: those unplayed, and the one winning now. */
static inline HeartsCards hearts_public_state_live(const HeartsPublicState *state) {
  const HeartsTricks *tricks = &state->tricks;
  return hearts_unplayed(state) | (tricks->trick ? HEARTS_CARD(tricks->winning) : 0);
}

/* The legal cards of the seat on turn, keeping only the lowest of each run of equals. */
HeartsCards hearts_public_state_choices(const HeartsPublicState *state, const HeartsRules *rules,
                                        HeartsCards held);

/* The run of equal cards that starts at `choice`, one of hearts_public_state_choices(). */
HeartsCards hearts_public_state_equals(const HeartsPublicState *state, const HeartsRules *rules,
                                       HeartsCards held, HeartsCard choice);

/* The cards that `other` may hold, as far as the seat on turn knows, which has `holding`. */
HeartsCards hearts_public_state_possible(const HeartsPublicState *state, HeartsDirection direction,
                                         const HeartsHolding *holding, HeartsSeat other);

/* What Normal would pass or play in the seat on turn. */
HeartsCards hearts_public_state_habit(const HeartsPublicState *state, const HeartsStakes *stakes,
                                      const HeartsHolding *holding);

/* Starts a world from a deal. */
void hearts_world_begin(HeartsWorld *world, const HeartsStakes *stakes,
                        const HeartsCards dealt[HEARTS_MAX_SEATS]);

/* Lets `seats` stand for people: three choices in four are Normal's, and the rest the policy's. */
static inline void hearts_world_set_habits(HeartsWorld *world, HeartsSeats seats,
                                           HeartsRandom *random) {
  guint64 half = hearts_random_next(random);
  world->by_habit = seats;
  world->policy_turns = half & hearts_random_next(random);
}

/* The seat on turn passes or plays a legal card. */
void hearts_world_act(HeartsWorld *world, HeartsDirection direction, HeartsCard card);

/* Plays forced cards and the seats that go by habit until the policy has a choice, and returns the
 * choices. Returns none once no card can change a score. */
HeartsCards hearts_world_advance(HeartsWorld *world, const HeartsStakes *stakes);
