#include "ui/table/layout-private.h"

enum {
  SMALLEST_CARD_IN_ONE_ROW = 70,
  SHORTEST_FULL_ROW = 7 /* a hand of two rows becomes one row at this many cards, or sooner */
};

/* As parts of a card's width or height. A strip is what shows of an overlapped card. */
static const float narrowest_strip = 0.5F, widest_strip = 0.66F, row_offset = 0.64F, lift = 0.11F;

/* Where the opponents' cards lie in a trick, by the number of seats: so many cards right of the
 * middle, and so many below the top. */
static const graphene_point_t trick_shapes[HEARTS_MAX_SEATS + 1][HEARTS_MAX_SEATS - 1] = {
    [3] = {{-1, 0.3F}, {1, 0.3F}},
    [4] = {{-1, 0.53F}, {0, 0}, {1, 0.53F}},
    [5] = {{-1.55F, 0.6F}, {-0.52F, 0}, {0.52F, 0}, {1.55F, 0.6F}},
    [6] = {{-2, 0.8F}, {-1, 0.32F}, {0, 0}, {1, 0.32F}, {2, 0.8F}},
};

static int full_row_of_two(const HeartsLayout *layout) {
  return MAX(SHORTEST_FULL_ROW, (layout->shape->hand_size + 1) / 2);
}

static graphene_size_t card_for_row(float room, int count, float tallest) {
  return card_within(room / (1 + (count - 1) * narrowest_strip), tallest);
}

void hearts_layout_add_hand(HeartsLayout *layout, float margin) {
  margin = roundf(margin);
  float room = layout->width - 2 * margin;
  graphene_size_t one = card_for_row(room, layout->shape->hand_size, 0.25F * layout->height);
  graphene_size_t two = card_for_row(room, full_row_of_two(layout), 0.175F * layout->height);
  layout->rows = one.width < 0.9F * two.width || one.width < SMALLEST_CARD_IN_ONE_ROW ? 2 : 1;
  layout->card = layout->rows == 1 ? one : two;
  layout->lift = roundf(lift * layout->card.height);
  float height = layout->lift + ceilf(layout->card.height * (1 + (layout->rows - 1) * row_offset));
  layout->hand = box(margin, layout->height - margin - height, room, height);
}

static void lay_pass(HeartsLayout *layout, float y, graphene_size_t card, float gap) {
  float x = layout->width / 2;
  float step = card.width + 1.5F * gap;
  for (int i = 0; i < HEARTS_PASS_SIZE; i++)
    layout->slot[i] = centred(x + (i - 1) * step, y, card);
  float reach = MIN(layout->tools.origin.x - x - gap / 2, MAX(1.5F * step, 80 * layout->zoom));
  reach = MIN(reach, x - right(layout->plate[HEARTS_SOUTH]) - gap / 2);
  layout->pass_button =
      box(x - reach, y + card.height + 1.5F * gap, 2 * reach, BUTTON_HEIGHT * layout->zoom);
}

void hearts_layout_add_middle(HeartsLayout *layout, HeartsMiddle room) {
  int n_seats = layout->shape->n_seats;
  float gap = 8 * layout->zoom;
  float tallest = MIN(room.side_end - room.side_top, (room.end - room.top - gap) / 2);
  graphene_size_t card = card_within(MIN(layout->card.width, room.widest), tallest);
  float x = layout->width / 2, y = MIN((room.top + room.end) / 2, room.top + 1.3F * card.height);
  float lowest = room.side_end - card.height;
  layout->spot[HEARTS_SOUTH] = centred(x, y + gap / 2, card);
  for (HeartsSeat place = 1; place < n_seats; place++) {
    graphene_point_t at = trick_shapes[n_seats][place - 1];
    float highest = place == 1 || place == n_seats - 1 ? room.side_top : room.top;
    layout->spot[place] =
        centred(x + at.x * (card.width + 1.5F * gap),
                CLAMP(y - gap / 2 + (at.y - 1) * card.height, highest, lowest), card);
  }
  lay_pass(layout, CLAMP(y - 0.68F * card.height, room.side_top, lowest), card, gap);
}

void hearts_layout_add_remarks(HeartsLayout *layout, float width) {
  graphene_size_t size = GRAPHENE_SIZE_INIT(width, REMARK_HEIGHT * layout->zoom);
  for (HeartsSeat place = 1; place < layout->shape->n_seats; place++)
    layout->remark[place] =
        centred(middle(layout->narrow ? layout->plate[place] : layout->fan[place]),
                layout->fan[place].origin.y, size);
  graphene_rect_t south = layout->plate[HEARTS_SOUTH];
  layout->remark[HEARTS_SOUTH] = box(south.origin.x, south.origin.y - size.height - 4,
                                     MAX(width, south.size.width), size.height);
  /* A low window has no room there. */
  if (graphene_rect_intersection(&layout->remark[HEARTS_SOUTH], &layout->remark[1], NULL))
    layout->remark[HEARTS_SOUTH] = layout->offer;
}

HeartsLayout hearts_layout_new(int width, int height, const HeartsShape *shape, gboolean guided) {
  HeartsLayout layout = {width, height, shape, guided};
  layout.narrow = width < 860 || width < 1.15 * height;
  if (layout.narrow)
    hearts_layout_fill_narrow(&layout);
  else
    hearts_layout_fill_wide(&layout);
  return layout;
}

graphene_rect_t hearts_layout_hand_card(const HeartsLayout *layout, int index, int count,
                                        gboolean lifted) {
  graphene_size_t card = layout->card;
  int behind = layout->rows == 2 && count > full_row_of_two(layout) ? count / 2 : 0;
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

/* Fans and piles share one size of back, so that it is rendered once. */
static graphene_size_t back_size(const HeartsLayout *layout) {
  return card_within(layout->fan[1].size.width, 0.86F * layout->fan[1].size.height);
}

graphene_rect_t hearts_layout_back(const HeartsLayout *layout, HeartsSeat place, int index,
                                   int count, float *angle) {
  graphene_rect_t fan = layout->fan[place];
  graphene_size_t card = back_size(layout);
  /* From −1 to 1 across a full fan. */
  float side = (2 * index - (count - 1)) / (layout->shape->hand_size - 1.0F);
  float reach = (fan.size.width - 1.5F * card.width) / 2;
  *angle = 20 * side;
  return GRAPHENE_RECT_INIT(middle(fan) - card.width / 2 + side * reach,
                            fan.origin.y + 0.07F * fan.size.height * side * side, card.width,
                            card.height);
}

graphene_rect_t hearts_layout_pile_back(const HeartsLayout *layout, HeartsSeat place, int index,
                                        float *angle) {
  /* Tricks lie on their side, each a little askew and a little higher than the last. */
  static const float askew[] = {-5, 8, -11, 3, 12, -2};
  graphene_rect_t pile = layout->pile[place];
  graphene_size_t card = back_size(layout);
  float rise = 0.2F * pile.size.height * index / layout->shape->hand_size;
  *angle = 90 + askew[index % G_N_ELEMENTS(askew)];
  return GRAPHENE_RECT_INIT(middle(pile) - card.width / 2,
                            pile.origin.y + 0.55F * pile.size.height - card.height / 2 - rise,
                            card.width, card.height);
}
