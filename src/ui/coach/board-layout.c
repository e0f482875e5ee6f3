#include "ui/coach/board-layout.h"

#include <math.h>

enum {
  MARGIN = 14,
  GAP = 10,
  TAG_WIDTH = 170,
  TAG_HEIGHT = 30,
  ROW_TAG_WIDTH = 50,
  LEAST_ROUND_CARD = 50,
  ROW_OF_TWO = 7
};

/* As parts of a card's width and height. */
static const float strip = 0.44F, widest_strip = 0.62F, row_offset = 0.6F;

static graphene_rect_t box(float x, float y, float width, float height) {
  return GRAPHENE_RECT_INIT(roundf(x), roundf(y), floorf(width), floorf(height));
}

static graphene_size_t card_of_at_most(float width, float height) {
  float fifth = MAX(1, floorf(MIN(width / 5, height / 7)));
  return GRAPHENE_SIZE_INIT(5 * fifth, 7 * fifth);
}

static void lay_round(HeartsBoardLayout *layout, float width, float height) {
  float w = layout->card.width, h = layout->card.height, x = width / 2, y = height / 2;
  float band = MIN(y - MARGIN - h, 1.5F * h); /* from the middle to North's and South's cards */
  float across = w * (1 + 12 * strip), aside = w * (1 + 6 * strip), tall = h * (1 + row_offset);
  float side = MIN(x - MARGIN, aside + 2.6F * w);
  layout->hand[HEARTS_NORTH] = box(x - across / 2, y - band - h, across, h);
  layout->hand[HEARTS_SOUTH] = box(x - across / 2, y + band, across, h);
  layout->hand[HEARTS_WEST] = box(x - side, y - tall / 2 + TAG_HEIGHT / 2.0F, aside, tall);
  layout->hand[HEARTS_EAST] = box(x + side - aside, y - tall / 2 + TAG_HEIGHT / 2.0F, aside, tall);
  layout->spot[HEARTS_NORTH] = box(x - w / 2, y - h - GAP / 2.0F, w, h);
  layout->spot[HEARTS_SOUTH] = box(x - w / 2, y + GAP / 2.0F, w, h);
  layout->spot[HEARTS_WEST] = box(x - 1.5F * w - GAP, y - h / 2, w, h);
  layout->spot[HEARTS_EAST] = box(x + w / 2 + GAP, y - h / 2, w, h);
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
    graphene_rect_t hand = layout->hand[seat];
    float tag = MIN(TAG_WIDTH, x - across / 2 - MARGIN - GAP);
    layout->tag[seat] = seat % 2 ? box(hand.origin.x + (aside - TAG_WIDTH) / 2,
                                       hand.origin.y - TAG_HEIGHT - GAP - 2, TAG_WIDTH, TAG_HEIGHT)
                                 : box(hand.origin.x - tag - GAP,
                                       hand.origin.y + (h - TAG_HEIGHT) / 2, tag, TAG_HEIGHT);
  }
}

/* In the order of play, with the player last and the trick as a column on the right. */
static void lay_rows(HeartsBoardLayout *layout, float width, float height) {
  float row = (height - GAP) / HEARTS_N_SEATS, left = ROW_TAG_WIDTH + GAP;
  layout->card = card_of_at_most((width - left - 2 * GAP) / (2 + 12 * 0.4F), row - 5);
  float w = layout->card.width, h = layout->card.height;
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
    float y = 0.7F * GAP + row * hearts_seat_after(HEARTS_ASSUMED_SHAPE, seat, -1) + (row - h) / 2;
    layout->tag[seat] = box(GAP / 2.0F, y, ROW_TAG_WIDTH, h);
    layout->hand[seat] = box(left, y, width - left - w - 2 * GAP, h);
    layout->spot[seat] = box(width - w - 0.8F * GAP, y, w, h);
  }
}

HeartsBoardLayout hearts_board_layout_new(int width, int height) {
  HeartsBoardLayout layout = {.card =
                                  card_of_at_most((width - 2 * MARGIN - 5 * GAP) / (5 + 12 * strip),
                                                  (height - 2 * MARGIN - 4 * GAP) / 4.0F)};
  layout.round = layout.card.width >= LEAST_ROUND_CARD;
  if (layout.round)
    lay_round(&layout, width, height);
  else
    lay_rows(&layout, width, height);
  return layout;
}

graphene_rect_t hearts_board_layout_card(const HeartsBoardLayout *layout, HeartsSeat seat,
                                         int index, int count) {
  graphene_rect_t hand = layout->hand[seat];
  graphene_size_t card = layout->card;
  float y = hand.origin.y;
  if (layout->round && seat % 2 && count > ROW_OF_TWO) {
    int behind = count / 2;
    y += index < behind ? 0 : hand.size.height - card.height;
    count = index < behind ? behind : count - behind;
    index -= index < behind ? 0 : behind;
  }
  float room = hand.size.width - card.width;
  float step = floorf(MIN(widest_strip * card.width, room / MAX(1, count - 1)));
  float spare = layout->round && seat % 2 ? room - step * (count - 1) : 0;
  return box(hand.origin.x + spare / 2 + index * step, y, card.width, card.height);
}
