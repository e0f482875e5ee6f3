/* A wide table: the opponents sit round its rim. Lengths are in units that grow with the window,
 * and text in those of the zoom, which never falls so low that it cannot be read. */
#include "ui/table/layout-private.h"

enum {
  DESIGN_WIDTH = 1100,
  DESIGN_HEIGHT = 753,
  MARGIN = 14,
  FAN_HEIGHT = 54,
  PILE_SIZE = 46,
  MEMORY_WIDTH = 350,
  LEAST_MEMORY_WIDTH = 250,
  PROMPT_HEIGHT = 44,
  GUIDE_HEIGHT = 84
};

/* The chairs right of the middle, and how far the rim has curved down there. The others mirror
 * them. A far chair has its plate beside the portrait, and a side chair has it below. */
typedef struct {
  float portrait, fan_width;
  float side_x, side_drop;
  float far_x, far_drop; /* of the outermost far chair */
  float trick_drop, widest_card;
} Seating;

static const Seating seatings[HEARTS_MAX_SEATS + 1] = {
    [3] = {104, 184, 370, 0, 0, 0, 32, 120},
    [4] = {104, 164, 380, 0, 0, 0, 32, 120},
    [5] = {100, 140, 430, 50, 165, 11, 42, 110},
    [6] = {92, 124, 458, 76, 286, 32, 32, 95},
};

typedef struct {
  HeartsLayout *layout;
  const Seating *seating;
  float unit, margin;
} Plan;

static graphene_size_t fan_size(const Plan *plan) {
  return GRAPHENE_SIZE_INIT(plan->seating->fan_width * plan->unit, FAN_HEIGHT * plan->unit);
}

/* Lays a pile `drop` lower than its fan: left of it, under it or right of it as `side` is −1, 0
 * or 1. */
static void lay_pile(const Plan *plan, HeartsSeat place, int side, float drop) {
  graphene_rect_t fan = plan->layout->fan[place];
  float size = PILE_SIZE * plan->unit;
  plan->layout->pile[place] =
      centred(middle(fan) + side * ((fan.size.width + size) / 2 + 6 * plan->unit),
              fan.origin.y + drop * plan->unit, GRAPHENE_SIZE_INIT(size, size));
}

/* A portrait that stands on `end` with the name plate on its right, together centred on `x`. */
static void lay_portrait_and_plate(HeartsLayout *layout, HeartsSeat place, float x, float end,
                                   float size) {
  graphene_size_t plate = zoomed(layout, PLATE_WIDTH, PLATE_HEIGHT);
  float gap = 10 * layout->zoom;
  float left = x - (size + gap + plate.width) / 2;
  layout->portrait[place] = box(left, end - size, size, size);
  layout->plate[place] =
      box(left + size + gap, end - (size + plate.height) / 2, plate.width, plate.height);
}

static void lay_far_chairs(const Plan *plan) {
  HeartsLayout *layout = plan->layout;
  int count = layout->shape->n_seats - 3;
  graphene_size_t fan = fan_size(plan);
  for (int i = 0; i < count; i++) {
    HeartsSeat place = 2 + i;
    int side = (2 * i > count - 1) - (2 * i < count - 1);
    float x = layout->width / 2 + side * plan->seating->far_x * plan->unit;
    float rim = layout->edge + abs(side) * plan->seating->far_drop * plan->unit;
    layout->fan[place] = centred(x, rim - 0.62F * fan.height, fan);
    lay_portrait_and_plate(layout, place, x, layout->fan[place].origin.y - 6 * plan->unit,
                           plan->seating->portrait * plan->unit);
    /* The trick lies under the middle chair's fan, so that pile goes beside it. */
    lay_pile(plan, place, !side, side ? 68 : 54);
  }
}

/* A portrait over the name plate, over the fan, which ends no lower than `end`. */
static void lay_side_chair(const Plan *plan, HeartsSeat place, int side, float end) {
  HeartsLayout *layout = plan->layout;
  graphene_size_t plate = zoomed(layout, PLATE_WIDTH, PLATE_HEIGHT), fan = fan_size(plan);
  float size = plan->seating->portrait * plan->unit;
  float gap = 5 * layout->zoom;
  float x = layout->width / 2 + side * plan->seating->side_x * plan->unit;
  float y = MIN(layout->edge + (plan->seating->side_drop - 6) * plan->unit,
                end - size - plate.height - fan.height - 2 * gap);
  layout->portrait[place] = centred(x, y, GRAPHENE_SIZE_INIT(size, size));
  layout->plate[place] = centred(x, y + size + gap, plate);
  layout->fan[place] = centred(x, bottom(layout->plate[place]) + gap, fan);
  lay_pile(plan, place, -side, 4);
}

/* Above the hand: the player's portrait, plate and pile, the prompt, and the tools under the aids.
 */
static void lay_near_row(const Plan *plan) {
  HeartsLayout *layout = plan->layout;
  float zoom = layout->zoom, pile = PILE_SIZE * plan->unit;
  float end = layout->hand.origin.y - 20 * zoom;
  float inset = MAX(plan->margin, layout->width / 2 - 620 * plan->unit);
  float chair = (PLATE_HEIGHT + 10 + PLATE_WIDTH) * zoom;
  lay_portrait_and_plate(layout, HEARTS_SOUTH, inset + chair / 2, end, PLATE_HEIGHT * zoom);
  layout->pile[HEARTS_SOUTH] = box(inset + chair + 8 * zoom, end - pile - 4 * zoom, pile, pile);

  graphene_size_t tools = tools_size(layout);
  layout->tools =
      box(layout->width - inset - tools.width, end - tools.height, tools.width, tools.height);
  layout->aids = layout->tools;
  layout->aids.origin.y -= layout->tools.size.height + roundf(6 * zoom);

  float taken = MAX(right(layout->pile[HEARTS_SOUTH]), inset + tools.width) + 10 * zoom;
  float height = (layout->guided ? GUIDE_HEIGHT : PROMPT_HEIGHT) * zoom;
  layout->prompt = box(taken, end + 4 * zoom - height, layout->width - 2 * taken, height);
}

/* The coach's advice takes the prompt's place and reaches to the tools, and its offer is above. */
static void lay_advice(const Plan *plan) {
  HeartsLayout *layout = plan->layout;
  float zoom = layout->zoom, left = layout->prompt.origin.x;
  layout->advice = box(left, layout->tools.origin.y + layout->tools.size.height - 58 * zoom,
                       layout->tools.origin.x - 10 * zoom - left, 60 * zoom);
  graphene_size_t offer = zoomed(layout, OFFER_WIDTH, BUTTON_HEIGHT);
  float end = MIN(layout->advice.origin.y, layout->prompt.origin.y) - 9;
  layout->offer = centred(layout->width / 2, end - offer.height, offer);
}

/* The card memory is at the top right, if the chairs leave it room. */
static void lay_memory(const Plan *plan) {
  HeartsLayout *layout = plan->layout;
  HeartsSeat last = layout->shape->n_seats - 1;
  float left = last > 2 ? right(layout->plate[last - 1]) : layout->width / 2;
  float width = MIN(MEMORY_WIDTH * layout->zoom, layout->width - left - 2 * plan->margin);
  if (width >= LEAST_MEMORY_WIDTH * layout->zoom)
    layout->memory = box(layout->width - plan->margin - width, plan->margin, width,
                         layout->portrait[last].origin.y - 1.3F * plan->margin);
}

static void lay_middle(const Plan *plan) {
  HeartsLayout *layout = plan->layout;
  int n_seats = layout->shape->n_seats;
  float top = layout->edge + plan->seating->trick_drop * plan->unit;
  float end = layout->prompt.origin.y - 4 * plan->unit;
  hearts_layout_add_middle(layout, (HeartsMiddle){top, end, top,
                                                  layout->guided ? end : layout->offer.origin.y - 1,
                                                  plan->seating->widest_card * plan->unit});
  layout->badge = n_seats > 4 ? roundf(0.4F * layout->spot[0].size.width) : 0;
}

static void lay_summary(const Plan *plan) {
  HeartsLayout *layout = plan->layout;
  float top = layout->edge + 8 * plan->unit;
  float between_plates = layout->width - 2 * (right(layout->plate[1]) + 8 * plan->unit);
  graphene_size_t size = GRAPHENE_SIZE_INIT(MIN(SUMMARY_WIDTH * layout->zoom, between_plates),
                                            bottom(layout->hand) - top);
  layout->summary = centred(layout->width / 2, top, size);
}

void hearts_layout_fill_wide(HeartsLayout *layout) {
  int n_seats = layout->shape->n_seats;
  float unit = MIN(layout->width / DESIGN_WIDTH, layout->height / DESIGN_HEIGHT);
  Plan plan = {layout, &seatings[n_seats], unit, MARGIN * unit};
  float zoom = layout->zoom = MAX(0.85F, unit);
  layout->tool_words = layout->width >= (DESIGN_WIDTH - 1) * zoom;
  layout->edge = roundf(MAX(164 * unit, 0.215F * layout->height));
  layout->broken = box(plan.margin, plan.margin, BROKEN_WIDTH * zoom, BROKEN_HEIGHT * zoom);
  hearts_layout_add_hand(layout, plan.margin);
  lay_near_row(&plan);
  lay_advice(&plan);
  lay_far_chairs(&plan);
  lay_side_chair(&plan, 1, -1, layout->aids.origin.y - 6 * unit);
  lay_side_chair(&plan, n_seats - 1, 1, layout->aids.origin.y - 6 * unit);
  lay_memory(&plan);
  lay_middle(&plan);
  hearts_layout_add_remarks(layout, n_seats > 4 ? 170 * unit : REMARK_WIDTH * zoom);
  lay_summary(&plan);
}
