/* What the table is showing. It lags behind the game by the time that the cards take to move. */
#pragma once

#include "rules/setup.h"

typedef enum {
  HEARTS_STEP_RESET, /* another game has appeared; nothing glides */
  HEARTS_STEP_DEAL,
  HEARTS_STEP_PASS,    /* the player's three cards leave */
  HEARTS_STEP_RECEIVE, /* three arrive */
  HEARTS_STEP_OPEN,    /* play begins without a pass */
  HEARTS_STEP_PLAY,
  HEARTS_STEP_HOLD, /* a finished trick stays to be read */
  HEARTS_STEP_GATHER,
  HEARTS_STEP_MOON,
  HEARTS_STEP_VICTORY,
  HEARTS_STEP_SCORED,
  HEARTS_STEP_IDLE, /* nothing is left to show */
} HeartsStep;

typedef struct {
  HeartsStep step;
  HeartsView view;
  int hand_number;  /* from 1; 0 while there is no hand to show */
  gboolean live;    /* the player may act now */
  int milliseconds; /* how long the step lasts */
  int glide;        /* how long a card takes to move in it */
} HeartsScene;

/* The faces that a portrait can make. */
typedef enum {
  HEARTS_MOOD_CALM,
  HEARTS_MOOD_QUEEN,
  HEARTS_MOOD_MOON,
  HEARTS_MOOD_WIN,
  HEARTS_N_MOODS,
} HeartsMood;

/* Where `seat` sits on the screen: the player is always at South's place. */
static inline HeartsSeat hearts_scene_place(const HeartsScene *scene, HeartsSeat seat) {
  return hearts_seat_after(HEARTS_ASSUMED_SHAPE, seat, -scene->view.seat);
}

/* Whether all four cards of a trick lie on the table. */
gboolean hearts_scene_trick_is_full(const HeartsScene *scene);

/* The cards that lie on the table, in the order played. */
const HeartsPlay *hearts_scene_trick(const HeartsScene *scene, int *count);

/* The four cards of the latest finished trick, or NULL. */
const HeartsPlay *hearts_scene_last_trick(const HeartsScene *scene);

/* The cards of four plays. */
HeartsCards hearts_trick_cards(const HeartsPlay *plays);

/* What a seat has gathered so far. */
HeartsCards hearts_scene_taken(const HeartsScene *scene, HeartsSeat seat);

/* Whether the hand's summary is up. */
gboolean hearts_scene_is_summary(const HeartsScene *scene);

/* Whether the player is choosing three cards to pass. */
gboolean hearts_scene_is_picking(const HeartsScene *scene);

/* Whether the card just played is the one that broke hearts. */
gboolean hearts_scene_breaks_hearts(const HeartsScene *scene);

/* The seat to highlight: the one to play, to take a full trick, or to get the pass. */
HeartsSeat hearts_scene_spotlight(const HeartsScene *scene);

/* How a seat feels about the scene. */
HeartsMood hearts_mood_of(const HeartsScene *scene, HeartsSeat seat);
