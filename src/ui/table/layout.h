/* Where everything lies on a table of a given size and shape. Geometry alone: no widget is
 * involved. */
#pragma once

#include "rules/shape.h"

#include <graphene.h>

/* The table's part of the smallest window, 360×600 with a frame. */
enum {
  HEARTS_TABLE_MIN_WIDTH = 346,
  HEARTS_TABLE_MIN_HEIGHT = 530
};

/* Arrays are by place on the screen, clockwise from the player at South. */
typedef struct {
  float width, height;
  const HeartsShape *shape;
  gboolean guided;         /* the prompt has room for a few lines and a button */
  gboolean narrow;         /* the opponents sit in one row */
  gboolean compact_plates; /* the opponents' plates have no room for words */
  gboolean tool_words;     /* the tools and the aids have room for a word under each icon */
  float zoom;              /* for text and buttons */
  float edge;              /* the far edge of the table; the same for every number of seats */
  /* In a narrow window South has no portrait, and in a low one with a guide nobody has. */
  graphene_rect_t portrait[HEARTS_MAX_SEATS];
  graphene_rect_t plate[HEARTS_MAX_SEATS];
  graphene_rect_t fan[HEARTS_MAX_SEATS];    /* South has none */
  graphene_rect_t pile[HEARTS_MAX_SEATS];   /* the tricks won */
  graphene_rect_t remark[HEARTS_MAX_SEATS]; /* a friend's phrase or absence; it covers the fan */
  graphene_rect_t spot[HEARTS_MAX_SEATS];   /* the card played to the trick */
  float badge; /* the size of its player's portrait on such a card, or 0 if the spot is enough */
  graphene_rect_t slot[HEARTS_PASS_SIZE]; /* while passing, in place of the spots */
  graphene_rect_t pass_button;
  graphene_rect_t broken, tools, prompt;
  graphene_rect_t aids;    /* the coach's buttons during play, or online the table's own */
  graphene_rect_t memory;  /* empty where there is no room */
  graphene_rect_t offer;   /* on the player's turn; it may cover South's spot and pile, and tools */
  graphene_rect_t advice;  /* the same. It covers the prompt, or if that is short the opponents. */
  graphene_rect_t hand;    /* all that the player's cards can cover */
  graphene_rect_t summary; /* leaves the opponents' portraits, and their plates unless narrow */
  graphene_size_t card;    /* in the hand */
  float lift;              /* of a card that may be played */
  int rows;
} HeartsLayout;

HeartsLayout hearts_layout_new(int width, int height, const HeartsShape *shape, gboolean guided);

/* Card number `index` in a hand of `count`. Later cards lie on top of earlier ones. */
graphene_rect_t hearts_layout_hand_card(const HeartsLayout *layout, int index, int count,
                                        gboolean lifted);

/* Back number `index` in a fan of `count`, before it is turned by `angle` degrees. */
graphene_rect_t hearts_layout_back(const HeartsLayout *layout, HeartsSeat place, int index,
                                   int count, float *angle);

/* The same for trick number `index` of a pile, from the bottom. */
graphene_rect_t hearts_layout_pile_back(const HeartsLayout *layout, HeartsSeat place, int index,
                                        float *angle);
