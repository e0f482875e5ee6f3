#include "ui/coach/board-layout.h"

#include <math.h>

enum {
  MARGIN = 14,
  GAP = 10,
  TAG_WIDTH = 170,
  TAG_HEIGHT = 30,
  ROW_TAG_WIDTH = 50,
  LEAST_ROUND_CARD = 50,
  TAG_ROOM = TAG_HEIGHT + GAP + 2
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

/* How many places there are down each side. */
static int count_aside(const HeartsShape *shape) {
  return (shape->n_seats - 1) / 2;
}

static gboolean has_top(const HeartsShape *shape) {
  return shape->n_seats % 2 == 0;
}

static gboolean is_aside(const HeartsShape *shape, HeartsSeat place) {
  return place != HEARTS_SOUTH && 2 * place != shape->n_seats;
}

/* A hand that has a side to itself lies in two rows. */
static int side_row_length(const HeartsShape *shape) {
  return count_aside(shape) == 1 ? (shape->hand_size + 1) / 2 : shape->hand_size;
}

/* In card widths. */
static float row_width(int count) {
  return 1 + (count - 1) * strip;
}

/* The player's place, and the one opposite. `band` is the height from `middle` to their cards. */
static void lay_ends(HeartsBoardLayout *layout, graphene_point_t middle, float band) {
  const HeartsShape *shape = layout->shape;
  float w = layout->card.width, h = layout->card.height, across = w * row_width(shape->hand_size);
  float left = middle.x - across / 2, tag = MIN(TAG_WIDTH, left - MARGIN - GAP);
  float out = GAP / 2.0F + (count_aside(shape) > 1 ? MIN(TAG_ROOM, 0.3F * h) : 0);
  for (int top = 0; top <= has_top(shape); top++) {
    HeartsSeat place = top * shape->n_seats / 2;
    float y = top ? middle.y - band - h : middle.y + band;
    layout->hand[place] = box(left, y, across, h);
    layout->tag[place] = box(left - tag - GAP, y + (h - TAG_HEIGHT) / 2, tag, TAG_HEIGHT);
    layout->spot[place] = box(middle.x - w / 2, top ? middle.y - out - h : middle.y + out, w, h);
  }
}

/* The places on the left and right that are `step` seats from the player. */
static void lay_sides(HeartsBoardLayout *layout, graphene_point_t middle, int step) {
  const HeartsShape *shape = layout->shape;
  float w = layout->card.width, h = layout->card.height;
  float wide = w * row_width(side_row_length(shape)),
        reach = MIN(middle.x - MARGIN, wide + 2.6F * w);
  gboolean alone = count_aside(shape) == 1;
  float tall = alone ? h * (1 + row_offset) : h;
  float spot = middle.y + (alone ? -h / 2 : step == 1 ? GAP / 2.0F : -GAP / 2.0F - h);
  float y = alone ? middle.y + (TAG_HEIGHT - tall) / 2 : spot + (step == 1 ? TAG_ROOM : 0);
  for (int right = 0; right < 2; right++) {
    HeartsSeat place = right ? shape->n_seats - step : step;
    float x = right ? middle.x + reach - wide : middle.x - reach;
    layout->hand[place] = box(x, y, wide, tall);
    layout->tag[place] = box(x + (wide - TAG_WIDTH) / 2, y - TAG_ROOM, TAG_WIDTH, TAG_HEIGHT);
    layout->spot[place] =
        box(right ? middle.x + w / 2 + GAP : middle.x - 1.5F * w - GAP, spot, w, h);
  }
}

/* The height that a second place down each side takes for its tags. */
static int more_tags(const HeartsShape *shape) {
  return 2 * TAG_ROOM * (count_aside(shape) - 1);
}

static void lay_round(HeartsBoardLayout *layout, float width, float height) {
  const HeartsShape *shape = layout->shape;
  float w = layout->card.width, h = layout->card.height, top = has_top(shape) ? h : 0;
  graphene_point_t middle = {width / 2, (height + top - h) / 2};
  lay_ends(layout, middle,
           MIN((height - h - top) / 2 - MARGIN, 1.5F * h + more_tags(shape) / 2.0F));
  for (int step = 1; step <= count_aside(shape); step++)
    lay_sides(layout, middle, step);
  for (int i = 0; i < HEARTS_PASS_SIZE; i++)
    layout->pass[i] = box(middle.x - w / 2 + (i - 1) * (w + GAP), middle.y - h / 2, w, h);
}

/* In the order of play, with the player last and the trick as a column on the right. */
static void lay_rows(HeartsBoardLayout *layout, float width, float height) {
  const HeartsShape *shape = layout->shape;
  float row = (height - GAP) / shape->n_seats, left = ROW_TAG_WIDTH + GAP;
  layout->card =
      card_of_at_most((width - left - 2 * GAP) / (2 + (shape->hand_size - 1) * 0.4F), row - 5);
  float w = layout->card.width, h = layout->card.height;
  HEARTS_FOR_EACH_SEAT (place, shape) {
    float y = 0.7F * GAP + row * hearts_seat_after(shape, place, -1) + (row - h) / 2;
    layout->tag[place] = box(GAP / 2.0F, y, ROW_TAG_WIDTH, h);
    layout->hand[place] = box(left, y, width - left - w - 2 * GAP, h);
    layout->spot[place] = box(width - w - 0.8F * GAP, y, w, h);
  }
}

HeartsBoardLayout hearts_board_layout_new(const HeartsShape *shape, int width, int height) {
  float columns = 3 + 2 * row_width(side_row_length(shape)), rows = 3 + has_top(shape);
  HeartsBoardLayout layout = {
      shape, .card = card_of_at_most((width - 2 * MARGIN - 5 * GAP) / columns,
                                     (height - 2 * MARGIN - 4 * GAP - more_tags(shape)) / rows)};
  layout.round = layout.card.width >= LEAST_ROUND_CARD;
  if (layout.round)
    lay_round(&layout, width, height);
  else
    lay_rows(&layout, width, height);
  return layout;
}

graphene_rect_t hearts_board_layout_card(const HeartsBoardLayout *layout, HeartsSeat place,
                                         int index, int count) {
  graphene_rect_t hand = layout->hand[place];
  graphene_size_t card = layout->card;
  gboolean aside = layout->round && is_aside(layout->shape, place);
  float y = hand.origin.y;
  if (aside && count > side_row_length(layout->shape)) {
    int behind = count / 2;
    y += index < behind ? 0 : hand.size.height - card.height;
    count = index < behind ? behind : count - behind;
    index -= index < behind ? 0 : behind;
  }
  float room = hand.size.width - card.width;
  float step = floorf(MIN(widest_strip * card.width, room / MAX(1, count - 1)));
  float spare = aside ? room - step * (count - 1) : 0;
  return box(hand.origin.x + spare / 2 + index * step, y, card.width, card.height);
}
