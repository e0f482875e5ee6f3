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
  int hand_number;       /* from 1; 0 while there is no hand to show */
  gboolean live;         /* the player may act now */
  int milliseconds;      /* how long the step lasts */
  int glide;             /* how long a card takes to move in it */
  gboolean guided;       /* a lesson says what to do, and how the hand ended */
  gboolean hides_points; /* the points of a hand are not told until it is over */
} HeartsScene;

/* The faces that a portrait can make. */
typedef enum {
  HEARTS_MOOD_CALM,
  HEARTS_MOOD_QUEEN,
  HEARTS_MOOD_MOON,
  HEARTS_MOOD_WIN,
  HEARTS_N_MOODS,
} HeartsMood;

static inline const HeartsShape *hearts_scene_shape(const HeartsScene *scene) {
  return hearts_view_shape(&scene->view);
}

/* Where `seat` sits on the screen, counted clockwise from the player, who is at South's place. */
static inline HeartsSeat hearts_scene_place(const HeartsScene *scene, HeartsSeat seat) {
  return hearts_seat_after(hearts_scene_shape(scene), seat, -scene->view.seat);
}

/* The seat to name first for a side: the player on their own side. */
static inline HeartsSeat hearts_scene_seat_of_side(const HeartsScene *scene, int side) {
  return scene->view.seat % hearts_scene_shape(scene)->n_sides == side ? scene->view.seat : side;
}

/* Whether every seat's card of a trick lies on the table. */
gboolean hearts_scene_trick_is_full(const HeartsScene *scene);

/* The cards that lie on the table, in the order played. */
const HeartsPlay *hearts_scene_trick(const HeartsScene *scene, int *count);

/* The latest finished trick, one play for each seat; or NULL. */
const HeartsPlay *hearts_scene_last_trick(const HeartsScene *scene);

/* The cards of `count` plays. */
HeartsCards hearts_trick_cards(const HeartsPlay *plays, int count);

/* What a seat has gathered so far, by itself and together with its partner. */
HeartsCards hearts_scene_taken(const HeartsScene *scene, HeartsSeat seat);
HeartsCards hearts_scene_pool(const HeartsScene *scene, HeartsSeat seat);

/* The points of a seat's side in this hand: those so far, or in the summary its score. */
int hearts_scene_points(const HeartsScene *scene, HeartsSeat seat);

/* Its total: before this hand, or in the summary after it. */
int hearts_scene_total(const HeartsScene *scene, HeartsSeat seat);

/* Whether a finished hand has a moon that counts double. */
gboolean hearts_view_has_sun(const HeartsView *view);

/* Whether the hand is over and scored. */
gboolean hearts_scene_is_summary(const HeartsScene *scene);

/* Whether the summary's panel is up. A guided table has none. */
static inline gboolean hearts_scene_has_summary(const HeartsScene *scene) {
  return hearts_scene_is_summary(scene) && !scene->guided;
}

/* Whether the player is choosing three cards to pass. */
gboolean hearts_scene_is_picking(const HeartsScene *scene);

/* Whether the card just played is the one that broke hearts. */
gboolean hearts_scene_breaks_hearts(const HeartsScene *scene);

/* The seat to highlight: the one to play, to take a full trick, or to get the pass. */
HeartsSeat hearts_scene_spotlight(const HeartsScene *scene);

/* How a seat feels about the scene. */
HeartsMood hearts_mood_of(const HeartsScene *scene, HeartsSeat seat);
