/* A narrow table: each opponent has a column along the top. */
#include "ui/table/layout-private.h"

enum {
  DESIGN_WIDTH = 440,
  DESIGN_HEIGHT = 720,
  MARGIN = 6,
  COMPACT_PLATE_HEIGHT = 42,
  FAN_WIDTH = 96,
  FAN_HEIGHT = 28,
  PILE_WIDTH = 26,
  PROMPT_HEIGHT = 50,
  GUIDE_HEIGHT = 108,
  LEAST_MIDDLE = 190,    /* with less for the trick, a guide displaces the portraits */
  HINT_STAR_HEIGHT = 12, /* it stands above its card, where advice must not cover it */
  ADVICE_WIDTH = 620,
  WORDED_WIDTH = 660
};

static float column_width(const HeartsLayout *layout) {
  return layout->width / (layout->shape->n_seats - 1);
}

/* A portrait over the name plate, over the fan and the pile. Returns where they end. */
static float lay_chairs(HeartsLayout *layout, float portrait) {
  float zoom = layout->zoom, room = column_width(layout) - 4;
  layout->compact_plates = room < (PLATE_WIDTH - 1) * zoom;
  graphene_size_t plate =
      GRAPHENE_SIZE_INIT(MIN(PLATE_WIDTH * zoom, room),
                         (layout->compact_plates ? COMPACT_PLATE_HEIGHT : PLATE_HEIGHT) * zoom);
  float pile = PILE_WIDTH * zoom, fan = MIN(FAN_WIDTH * zoom, plate.width - pile - 2);
  float top = MARGIN * zoom + 2, gap = 5 * zoom;
  for (HeartsSeat place = 1; place < layout->shape->n_seats; place++) {
    float x = (place - 0.5F) * column_width(layout);
    layout->portrait[place] = centred(x, top, GRAPHENE_SIZE_INIT(portrait, portrait));
    layout->plate[place] = centred(x, top + (portrait > 0 ? portrait + gap : 0), plate);
    float y = bottom(layout->plate[place]) + gap;
    layout->fan[place] = box(x - (fan + pile + 2) / 2, y, fan, FAN_HEIGHT * zoom);
    layout->pile[place] = box(right(layout->fan[place]) + 1, y, pile, FAN_HEIGHT * zoom);
  }
  return bottom(layout->fan[1]) + 1.5F * MARGIN * zoom;
}

/* The player's plate and pile, and the tools, which stand on `end`. */
static void lay_near_row(HeartsLayout *layout, float end) {
  float zoom = layout->zoom, margin = MARGIN * zoom;
  graphene_size_t plate = zoomed(layout, PLATE_WIDTH, PLATE_HEIGHT), tools = tools_size(layout);
  layout->plate[HEARTS_SOUTH] = box(margin, end - plate.height, plate.width, plate.height);
  layout->pile[HEARTS_SOUTH] = box(right(layout->plate[HEARTS_SOUTH]) + 2, end - plate.height + 2,
                                   PILE_WIDTH * zoom, FAN_HEIGHT * zoom);
  layout->tools =
      box(layout->width - margin - tools.width, end - tools.height, tools.width, tools.height);
}

/* The coach's offer lies beside the tools if it fits there, and otherwise covers them. */
static void lay_offer(HeartsLayout *layout) {
  float margin = MARGIN * layout->zoom, width = OFFER_WIDTH * layout->zoom;
  float left = right(layout->plate[HEARTS_SOUTH]) + margin, end = layout->tools.origin.x - 9;
  layout->offer = layout->tools;
  if (end - left >= width) {
    layout->offer.origin.x = roundf(CLAMP((layout->width - width) / 2, left, end - width));
    layout->offer.size.width = floorf(width);
  } else {
    layout->offer.origin.x = roundf(left);
    layout->offer.size.width = right(layout->tools) - roundf(left);
  }
}

static gboolean advises_at_prompt(const HeartsLayout *layout) {
  return layout->width >= ADVICE_WIDTH * layout->zoom;
}

/* The coach's advice covers the prompt if that is long enough, and otherwise the chairs, down to
 * `top`. */
static void lay_advice(HeartsLayout *layout, float top) {
  float margin = MARGIN * layout->zoom, y = bottom(layout->offer) + 8;
  layout->advice =
      advises_at_prompt(layout)
          ? box(margin, y, layout->width - 2 * margin, bottom(layout->prompt) + margin - y)
          : box(margin, margin, layout->width - 2 * margin, top - 2 * margin);
}

/* Up to four cards lie in a cross, which leaves the upper corners to the sign and the aids. */
static void lay_cross(HeartsLayout *layout, HeartsMiddle room) {
  layout->broken.origin.y = layout->aids.origin.y = roundf(room.top);
  room.side_top = MAX(bottom(layout->broken), bottom(layout->aids)) + 3;
  room.side_end = layout->plate[HEARTS_SOUTH].origin.y - 3;
  room.widest = MIN(room.widest, layout->width / 4);
  hearts_layout_add_middle(layout, room);
}

/* More cards lie each in its player's column, and the sign and the aids go below them. */
static void lay_columns(HeartsLayout *layout, HeartsMiddle room) {
  layout->broken.origin.y -= layout->broken.size.height + 3;
  layout->aids.origin.y -= layout->aids.size.height + roundf(MARGIN * layout->zoom);
  room.side_top = room.top;
  room.side_end = MIN(layout->broken.origin.y, layout->aids.origin.y) - 3;
  room.widest = MIN(room.widest, column_width(layout) - 6);
  hearts_layout_add_middle(layout, room);
  for (HeartsSeat place = 1; place < layout->shape->n_seats; place++) {
    graphene_rect_t *spot = &layout->spot[place];
    *spot = centred(middle(layout->plate[place]), spot->origin.y, spot->size);
  }
}

static void lay_middle(HeartsLayout *layout, float top, float end) {
  graphene_point_t south = layout->plate[HEARTS_SOUTH].origin;
  HeartsMiddle room = {top, end,
                       .widest = layout->width - 2 * right(layout->pile[HEARTS_SOUTH]) - 2};
  layout->broken = box(south.x, south.y, BROKEN_WIDTH * layout->zoom, BROKEN_HEIGHT * layout->zoom);
  layout->aids = layout->tools;
  if (layout->shape->n_seats > 4)
    lay_columns(layout, room);
  else
    lay_cross(layout, room);
}

void hearts_layout_fill_narrow(HeartsLayout *layout) {
  float zoom = layout->zoom =
      MAX(0.85F, MIN(layout->width / DESIGN_WIDTH, layout->height / DESIGN_HEIGHT));
  float margin = MARGIN * zoom;
  float portrait = MIN(0.078F * layout->height, 0.17F * layout->width);
  layout->tool_words =
      layout->width >= WORDED_WIDTH * zoom && layout->height >= (DESIGN_HEIGHT - 1) * zoom;
  hearts_layout_add_hand(layout, margin);

  float prompt = (layout->guided ? GUIDE_HEIGHT : PROMPT_HEIGHT) * zoom;
  float star = advises_at_prompt(layout) ? HINT_STAR_HEIGHT * zoom : 0;
  float end = layout->hand.origin.y - star - prompt - 2 * margin;
  layout->prompt = box(margin, end + margin / 2, layout->width - 2 * margin, prompt);
  float top = lay_chairs(layout, portrait);
  if (layout->guided && end - top < LEAST_MIDDLE * zoom)
    top = lay_chairs(layout, 0);
  layout->edge = roundf(layout->plate[1].origin.y + 0.6F * PLATE_HEIGHT * zoom);
  lay_near_row(layout, end);
  lay_middle(layout, top, end);
  lay_offer(layout);
  lay_advice(layout, top);
  hearts_layout_add_remarks(layout, MIN(REMARK_WIDTH * zoom, column_width(layout) - 4));

  float plates = layout->plate[1].origin.y;
  graphene_size_t summary = GRAPHENE_SIZE_INIT(MIN(SUMMARY_WIDTH * zoom, layout->hand.size.width),
                                               bottom(layout->hand) - plates);
  layout->summary = centred(layout->width / 2, plates, summary);
}
