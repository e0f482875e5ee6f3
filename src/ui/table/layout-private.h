/* Shared by layout.c (the hand and the trick), layout-wide.c and layout-narrow.c. */
#pragma once

#include "ui/table/layout.h"

#include <math.h>

/* Sizes of text parts at zoom 1. */
enum {
  PLATE_WIDTH = 130,
  PLATE_HEIGHT = 62,
  TOOLS_WIDTH = 132,
  TOOLS_HEIGHT = 40,
  WORDED_TOOLS_WIDTH = 246,
  WORDED_TOOLS_HEIGHT = 48,
  BROKEN_WIDTH = 132,
  BROKEN_HEIGHT = 40,
  BUTTON_HEIGHT = 44,
  OFFER_WIDTH = 270,
  SUMMARY_WIDTH = 660,
  REMARK_WIDTH = 190,
  REMARK_HEIGHT = 52
};

static inline graphene_rect_t box(float x, float y, float width, float height) {
  return GRAPHENE_RECT_INIT(roundf(x), roundf(y), floorf(width), floorf(height));
}

static inline graphene_rect_t centred(float x, float y, graphene_size_t size) {
  return box(x - size.width / 2, y, size.width, size.height);
}

static inline float bottom(graphene_rect_t rect) {
  return rect.origin.y + rect.size.height;
}

static inline float right(graphene_rect_t rect) {
  return rect.origin.x + rect.size.width;
}

static inline float middle(graphene_rect_t rect) {
  return rect.origin.x + rect.size.width / 2;
}

/* Cards are 5:7 in whole pixels, so that they are never resampled. */
static inline graphene_size_t card_within(float width, float height) {
  float fifth = floorf(MIN(width / 5, height / 7));
  return GRAPHENE_SIZE_INIT(5 * fifth, 7 * fifth);
}

static inline graphene_size_t zoomed(const HeartsLayout *layout, float width, float height) {
  return GRAPHENE_SIZE_INIT(width * layout->zoom, height * layout->zoom);
}

static inline graphene_size_t tools_size(const HeartsLayout *layout) {
  return layout->tool_words ? zoomed(layout, WORDED_TOOLS_WIDTH, WORDED_TOOLS_HEIGHT)
                            : zoomed(layout, TOOLS_WIDTH, TOOLS_HEIGHT);
}

/* Lays the player's hand along the bottom. */
void hearts_layout_add_hand(HeartsLayout *layout, float margin);

/* The room in the middle of the table. */
typedef struct {
  float top, end;
  float side_top; /* the pass, and the trick's two outermost cards, begin no higher */
  float side_end; /* only South's card and the pass button reach lower */
  float widest;   /* of a card */
} HeartsMiddle;

/* Lays the trick, and the pass with its button. The tools and South's plate must be in place. */
void hearts_layout_add_middle(HeartsLayout *layout, HeartsMiddle room);

/* Hangs a remark `width` wide under each opponent's plate, and stands South's on its plate. */
void hearts_layout_add_remarks(HeartsLayout *layout, float width);

/* Each fills in a layout that has only its size, its shape and `guided`. */
void hearts_layout_fill_wide(HeartsLayout *layout);
void hearts_layout_fill_narrow(HeartsLayout *layout);
