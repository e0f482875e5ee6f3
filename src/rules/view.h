/* All that one seat knows of a hand. The type has no room for a hidden card, so whatever is given
 * a view cannot cheat. It is a plain value: copy it freely. */
#pragma once

#include "rules/score.h"
#include "rules/tricks.h"

typedef enum {
  HEARTS_PHASE_PASSING,
  HEARTS_PHASE_PLAYING,
  HEARTS_PHASE_OVER
} HeartsPhase;

typedef struct {
  gint8 seat;
  gint8 card;
} HeartsPlay;

typedef struct {
  HeartsStakes stakes;
  HeartsSeat seat;
  HeartsPhase phase;
  HeartsCards dealt; /* before the pass */
  HeartsCards gave;  /* empty until this seat has passed */
  HeartsCards got;   /* empty until everyone has */
  HeartsCards held;  /* now */
  /* The rest is empty until play has opened. */
  HeartsTricks tricks;
  HeartsPlay plays[HEARTS_N_CARDS]; /* the first tricks.count are filled */
  /* The unplayed cards that each seat may hold, from the pass, the opening, voids and the rules.
   * For this seat it equals `held`. */
  HeartsCards possible[HEARTS_MAX_SEATS];
} HeartsView;

static inline const HeartsShape *hearts_view_shape(const HeartsView *view) {
  return hearts_rules_shape(&view->stakes.rules);
}

/* Each of the next four moves a view on, or refuses what no deal allows and changes nothing. */

/* Starts a view from the cards dealt. It is in the passing phase until it is opened, even with no
 * pass. */
gboolean hearts_view_deal(HeartsView *view, const HeartsStakes *stakes, HeartsSeat seat,
                          HeartsCards dealt, GError **error);

/* This seat lays down three cards. */
gboolean hearts_view_pass(HeartsView *view, HeartsCards gave, GError **error);

/* The passed cards arrive (none in a hand without passing) and the opener is known. */
gboolean hearts_view_open(HeartsView *view, HeartsCards got, HeartsSeat opener, GError **error);

/* The seat on turn plays a card. */
gboolean hearts_view_play(HeartsView *view, HeartsCard card, GError **error);

/* As hearts_view_play(), also checking that `player` is on turn and that `cards` is one card. */
gboolean hearts_view_play_by(HeartsView *view, HeartsSeat player, HeartsCards cards,
                             GError **error);

/* As hearts_view_play(), without the checks, for a card known to be legal. */
void hearts_view_play_unchecked(HeartsView *view, HeartsCard card);

/* Whether this seat has a pass to choose or a card to play. */
gboolean hearts_view_must_act(const HeartsView *view);

/* The cards it may play, all of them while it chooses a pass, or none when it has nothing to do. */
HeartsCards hearts_view_legal(const HeartsView *view);

/* The cards still in the other hands, once play has opened. */
static inline HeartsCards hearts_view_unseen(const HeartsView *view) {
  return hearts_view_shape(view)->deck & ~view->tricks.played & ~view->held;
}
