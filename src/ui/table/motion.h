/* Where each card is drawn now, on its way to where the scene wants it. */
#pragma once

#include "ui/table/layout.h"
#include "ui/table/scene.h"

/* The values of the "sort-order" preference. */
typedef enum {
  HEARTS_SORT_ASCENDING,
  HEARTS_SORT_DESCENDING,
  HEARTS_SORT_BY_RANK
} HeartsSort;

/* A card with no width is out of sight. */
typedef struct {
  graphene_rect_t rect;
  float angle;
} HeartsPose;

typedef struct {
  HeartsPose from, now, to;
  gint64 start, end;
} HeartsSprite;

/* All that decides where the cards belong. */
typedef struct {
  const HeartsLayout *layout;
  const HeartsScene *scene;
  HeartsSort sort;
  HeartsCards picked, lifted;
} HeartsArrangement;

typedef struct {
  HeartsSprite faces[HEARTS_N_CARDS];
  HeartsSprite backs[HEARTS_MAX_SEATS][HEARTS_MAX_HAND_SIZE]; /* by place */
  HeartsCards dragged;
} HeartsMotion;

/* The player's cards from left to right. Returns how many there are. */
int hearts_sort_hand(const HeartsView *view, HeartsSort sort,
                     HeartsCard order[HEARTS_MAX_HAND_SIZE]);

/* Sends every card that is out of place on its way at `now`, to arrive `glide` later. Times are in
 * microseconds. With no glide, every card is put in place. */
void hearts_motion_aim(HeartsMotion *motion, const HeartsArrangement *arrangement, gint64 now,
                       gint64 glide);

/* Moves the cards on to `now`. FALSE once all have arrived. */
gboolean hearts_motion_advance(HeartsMotion *motion, gint64 now);

/* Holds a card at `rect`, whatever the scene says, until `dragged` is cleared. */
void hearts_motion_drag(HeartsMotion *motion, HeartsCard card, const graphene_rect_t *rect);
