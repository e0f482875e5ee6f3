#include "ui/table/layout.h"

#include <math.h>

/* Sizes of text parts at zoom 1. */
enum {
  PLATE_WIDTH = 130,
  PLATE_HEIGHT = 62,
  TOOLS_WIDTH = 132,
  TOOLS_HEIGHT = 40
};
enum {
  BROKEN_WIDTH = 132,
  BROKEN_HEIGHT = 40,
  BUTTON_HEIGHT = 44,
  SUMMARY_WIDTH = 480,
  MEMORY_WIDTH = 350,
  OFFER_WIDTH = 270,
  REMARK_WIDTH = 190,
  REMARK_HEIGHT = 52
};
enum {
  ROW_OF_TWO = 7
};

/* As parts of a card's width or height. A strip is what shows of an overlapped card. */
static const float narrowest_strip = 0.5F, widest_strip = 0.66F, row_offset = 0.64F, lift = 0.11F;

static graphene_rect_t box(float x, float y, float width, float height) {
  return GRAPHENE_RECT_INIT(roundf(x), roundf(y), floorf(width), floorf(height));
}

static graphene_rect_t centred(float x, float y, graphene_size_t size) {
  return box(x - size.width / 2, y, size.width, size.height);
}

static float bottom(graphene_rect_t rect) {
  return rect.origin.y + rect.size.height;
}

/* Cards are 5:7 in whole pixels, so that they are never resampled. */
static graphene_size_t card_within(float width, float height) {
  float fifth = floorf(MIN(width / 5, height / 7));
  return GRAPHENE_SIZE_INIT(5 * fifth, 7 * fifth);
}

static graphene_size_t zoomed(const HeartsLayout *layout, float width, float height) {
  return GRAPHENE_SIZE_INIT(width * layout->zoom, height * layout->zoom);
}

static void lay_hand(HeartsLayout *layout, float margin) {
  margin = roundf(margin);
  float room = layout->width - 2 * margin;
  graphene_size_t one = card_within(room / (1 + 12 * narrowest_strip), 0.25F * layout->height);
  graphene_size_t two = card_within(room / (1 + 6 * narrowest_strip), 0.175F * layout->height);
  layout->rows = one.width < 0.9F * two.width || one.width < 70 ? 2 : 1;
  layout->card = layout->rows == 1 ? one : two;
  layout->lift = roundf(lift * layout->card.height);
  float height = layout->lift + ceilf(layout->card.height * (1 + (layout->rows - 1) * row_offset));
  layout->hand = box(margin, layout->height - margin - height, room, height);
}

/* A cross of four cards from `top` to `end`, or the pass with its button. */
static void lay_middle(HeartsLayout *layout, float top, float end, float tallest) {
  float gap = 8 * layout->zoom;
  float x = layout->width / 2;
  graphene_size_t card =
      card_within(MIN(layout->card.width, layout->width / 4), MIN(tallest, (end - top - gap) / 2));
  float y = MIN((top + end) / 2, top + 1.3F * card.height);
  float step = card.width + 1.5F * gap;
  layout->spot[HEARTS_NORTH] = centred(x, y - gap / 2 - card.height, card);
  layout->spot[HEARTS_SOUTH] = centred(x, y + gap / 2, card);
  layout->spot[HEARTS_WEST] = centred(x - step, y - card.height / 2, card);
  layout->spot[HEARTS_EAST] = centred(x + step, y - card.height / 2, card);

  float slots = y - 0.68F * card.height;
  for (int i = 0; i < HEARTS_PASS_SIZE; i++)
    layout->slot[i] = centred(x + (i - 1) * step, slots, card);
  float between_corners = layout->tools.origin.x - x - gap / 2;
  layout->pass_button = box(x - MIN(between_corners, 1.5F * step), slots + card.height + 1.5F * gap,
                            2 * MIN(between_corners, 1.5F * step), BUTTON_HEIGHT * layout->zoom);
}

/* Moves West's and East's cards up, if they would reach below `end`. */
static void raise_side_spots(HeartsLayout *layout, float end) {
  graphene_rect_t *west = &layout->spot[HEARTS_WEST];
  west->origin.y = MIN(west->origin.y, end - west->size.height);
  layout->spot[HEARTS_EAST].origin.y = west->origin.y;
}

/* A portrait with the name plate on its right, together centred on `x`. */
static void lay_seat_beside(HeartsLayout *layout, HeartsSeat place, float x, float end,
                            float size) {
  graphene_size_t plate = zoomed(layout, PLATE_WIDTH, PLATE_HEIGHT);
  float gap = 10 * layout->zoom;
  float left = x - (size + gap + plate.width) / 2;
  layout->portrait[place] = box(left, end - size, size, size);
  layout->plate[place] =
      box(left + size + gap, end - (size + plate.height) / 2, plate.width, plate.height);
}

/* A portrait over the name plate, over the fan. */
static void lay_seat_stacked(HeartsLayout *layout, HeartsSeat place, float x, float y, float size,
                             graphene_size_t fan) {
  float gap = 5 * layout->zoom;
  layout->portrait[place] = centred(x, y, GRAPHENE_SIZE_INIT(size, size));
  layout->plate[place] = centred(x, y + size + gap, zoomed(layout, PLATE_WIDTH, PLATE_HEIGHT));
  layout->fan[place] = centred(x, bottom(layout->plate[place]) + gap, fan);
}

/* The card memory is at the top right. The coach's buttons go above the tools, or left of North if
 * they would cover East's cards there. */
static void lay_coach_wide(HeartsLayout *layout, float margin) {
  graphene_rect_t north = layout->plate[HEARTS_NORTH];
  float width = MIN(MEMORY_WIDTH * layout->zoom,
                    layout->width - north.origin.x - north.size.width - 2 * margin);
  layout->memory = box(layout->width - margin - width, margin, width,
                       layout->portrait[HEARTS_EAST].origin.y - 1.3F * margin);
  layout->aids = layout->tools;
  layout->aids.origin.y -= layout->tools.size.height + roundf(margin / 2);
  if (graphene_rect_intersection(&layout->aids, &layout->fan[HEARTS_EAST], NULL))
    layout->aids.origin =
        GRAPHENE_POINT_INIT(layout->broken.origin.x + layout->broken.size.width + margin, margin);
  graphene_size_t offer = zoomed(layout, OFFER_WIDTH, BUTTON_HEIGHT);
  layout->advice = layout->prompt;
  layout->advice.origin.y -= roundf(14 * layout->zoom);
  layout->advice.size.height += roundf(12 * layout->zoom);
  layout->offer = centred(layout->width / 2, layout->advice.origin.y - offer.height - 4, offer);
  raise_side_spots(layout, layout->offer.origin.y - 1);
}

static void lay_wide(HeartsLayout *layout) {
  float unit = MIN(layout->width / 1100, layout->height / 753);
  float zoom = layout->zoom = MAX(0.85F, unit);
  float margin = 14 * unit;
  float x = layout->width / 2;
  graphene_size_t fan = GRAPHENE_SIZE_INIT(164 * unit, 54 * unit);
  layout->edge = roundf(MAX(164 * unit, 0.215F * layout->height));
  lay_hand(layout, margin);

  float row = layout->hand.origin.y - 20 * zoom;
  float south = PLATE_HEIGHT * zoom;
  float side = south + (PLATE_WIDTH + 10) * zoom;
  float inset = MAX(margin, x - 600 * unit);
  lay_seat_beside(layout, HEARTS_SOUTH, inset + side / 2, row, south);
  layout->tools = box(layout->width - inset - TOOLS_WIDTH * zoom, row - TOOLS_HEIGHT * zoom,
                      TOOLS_WIDTH * zoom, TOOLS_HEIGHT * zoom);
  layout->prompt =
      box(inset + side + margin, row - 40 * zoom, 2 * (x - inset - side - margin), 44 * zoom);
  layout->broken = box(margin, margin, BROKEN_WIDTH * zoom, BROKEN_HEIGHT * zoom);

  layout->fan[HEARTS_NORTH] = centred(x, layout->edge - 0.62F * fan.height, fan);
  lay_seat_beside(layout, HEARTS_NORTH, x, layout->fan[HEARTS_NORTH].origin.y - 6 * unit,
                  104 * unit);
  float stack = 104 * unit + (PLATE_HEIGHT + 10) * zoom + fan.height;
  float top = MIN(layout->edge - 6 * unit, row - south - margin - stack);
  lay_seat_stacked(layout, HEARTS_WEST, x - 370 * unit, top, 104 * unit, fan);
  lay_seat_stacked(layout, HEARTS_EAST, x + 370 * unit, top, 104 * unit, fan);
  lay_middle(layout, bottom(layout->fan[HEARTS_NORTH]) + 10 * unit,
             layout->prompt.origin.y - 4 * unit, G_MAXFLOAT);
  lay_coach_wide(layout, margin);
}

static void lay_narrow(HeartsLayout *layout) {
  float zoom = layout->zoom = MAX(0.85F, MIN(layout->width / 440, layout->height / 720));
  float margin = 6 * zoom;
  float size = MIN(0.078F * layout->height, 0.2F * layout->width);
  graphene_size_t fan = zoomed(layout, 96, 28);
  lay_hand(layout, margin);
  for (HeartsSeat place = HEARTS_WEST; place <= HEARTS_EAST; place++)
    lay_seat_stacked(layout, place, layout->width * (2 * place - 1) / 6, margin + 2, size, fan);
  layout->edge = roundf(layout->plate[HEARTS_NORTH].origin.y + 0.6F * PLATE_HEIGHT * zoom);

  float top = bottom(layout->fan[HEARTS_NORTH]) + 1.5F * margin;
  float prompt = 50 * zoom;
  float end = layout->hand.origin.y - prompt - 2 * margin;
  graphene_size_t plate = zoomed(layout, PLATE_WIDTH, PLATE_HEIGHT);
  graphene_size_t tools = zoomed(layout, TOOLS_WIDTH, TOOLS_HEIGHT);
  layout->prompt = box(margin, end + margin / 2, layout->width - 2 * margin, prompt);
  layout->plate[HEARTS_SOUTH] = box(margin, end - plate.height, plate.width, plate.height);
  layout->tools =
      box(layout->width - margin - tools.width, end - tools.height, tools.width, tools.height);
  layout->broken = box(margin, top, BROKEN_WIDTH * zoom, BROKEN_HEIGHT * zoom);
  layout->advice = box(margin, margin, layout->width - 2 * margin, top - 2 * margin);
  layout->aids = box(layout->tools.origin.x, top, tools.width, tools.height);
  layout->offer = box(2 * margin + plate.width, layout->tools.origin.y,
                      layout->width - 3 * margin - plate.width + 1, tools.height);
  /* West's card lies between the two corners, and East's level with it. */
  float corner = layout->plate[HEARTS_SOUTH].origin.y - 3;
  lay_middle(layout, top, end, corner - bottom(layout->broken) - 3);
  raise_side_spots(layout, corner);
}

/* Each hangs under a player's plate, but South's stands on it, or over the hand in a low window. */
static void lay_remarks(HeartsLayout *layout) {
  graphene_size_t size = zoomed(layout, REMARK_WIDTH, REMARK_HEIGHT);
  graphene_rect_t south = layout->plate[HEARTS_SOUTH];
  size.width = MIN(size.width, layout->width / 3 - 4);
  layout->remark[HEARTS_SOUTH] =
      box(south.origin.x, south.origin.y - size.height - 4, size.width, size.height);
  for (HeartsSeat place = HEARTS_WEST; place <= HEARTS_EAST; place++) {
    graphene_rect_t fan = layout->fan[place];
    layout->remark[place] = centred(fan.origin.x + fan.size.width / 2, fan.origin.y, size);
  }
  if (graphene_rect_intersection(&layout->remark[HEARTS_SOUTH], &layout->remark[HEARTS_WEST], NULL))
    layout->remark[HEARTS_SOUTH] = layout->offer;
}

HeartsLayout hearts_layout_new(int width, int height) {
  HeartsLayout layout = {width, height};
  if (width >= 860 && width >= 1.15 * height)
    lay_wide(&layout);
  else
    lay_narrow(&layout);
  lay_remarks(&layout);

  float top = layout.spot[HEARTS_NORTH].origin.y;
  float summary = MIN(SUMMARY_WIDTH * layout.zoom, layout.hand.size.width);
  layout.summary =
      centred(width / 2.0F, top, GRAPHENE_SIZE_INIT(summary, bottom(layout.hand) - top));
  return layout;
}

graphene_rect_t hearts_layout_hand_card(const HeartsLayout *layout, int index, int count,
                                        gboolean lifted) {
  graphene_size_t card = layout->card;
  int behind = layout->rows == 2 && count > ROW_OF_TWO ? count / 2 : 0;
  float y = bottom(layout->hand) - card.height - (lifted ? layout->lift : 0);
  if (index < behind) {
    y -= floorf(row_offset * card.height);
    count = behind;
  } else {
    index -= behind;
    count -= behind;
  }
  float room = (layout->hand.size.width - card.width) / MAX(1, count - 1);
  float step = floorf(MIN(widest_strip * card.width, room));
  return centred(layout->width / 2 + (index - (count - 1) / 2.0F) * step, y, card);
}

graphene_rect_t hearts_layout_back(const HeartsLayout *layout, HeartsSeat place, int index,
                                   int count, float *angle) {
  graphene_rect_t fan = layout->fan[place];
  graphene_size_t card = card_within(fan.size.width, 0.86F * fan.size.height);
  /* From −1 to 1 across a full fan. */
  float side = (index - (count - 1) / 2.0F) / 6;
  float reach = (fan.size.width - 1.5F * card.width) / 2;
  *angle = 20 * side;
  return GRAPHENE_RECT_INIT(fan.origin.x + (fan.size.width - card.width) / 2 + side * reach,
                            fan.origin.y + 0.07F * fan.size.height * side * side, card.width,
                            card.height);
}
