/* The table's geometry, from the smallest window to 4K. */
#include "support/random-play.h"
#include "ui/table/motion.h"

typedef struct {
  const char *name;
  graphene_rect_t rect;
} Part;

static void assert_apart(const HeartsLayout *layout, const Part *parts, size_t count) {
  graphene_rect_t table = GRAPHENE_RECT_INIT(0, 0, layout->width, layout->height);
  for (size_t i = 0; i < count; i++) {
    if (!graphene_rect_contains_rect(&table, &parts[i].rect))
      g_error("%s is clipped at %g×%g", parts[i].name, layout->width, layout->height);
    for (size_t j = 0; j < i; j++)
      if (graphene_rect_intersection(&parts[i].rect, &parts[j].rect, NULL))
        g_error("%s overlaps %s at %g×%g", parts[i].name, parts[j].name, layout->width,
                layout->height);
  }
}

#define PART(member) ((Part){#member, layout->member})
#define OPPONENT(place) PART(portrait[place]), PART(plate[place]), PART(fan[place])
#define ALWAYS                                                                                     \
  OPPONENT(1), OPPONENT(2), OPPONENT(3), PART(portrait[0]), PART(plate[0]), PART(tools),           \
      PART(prompt), PART(hand)

static void check_parts(const HeartsLayout *layout) {
  Part playing[] = {ALWAYS,        PART(broken),  PART(aids),    PART(memory),
                    PART(spot[0]), PART(spot[1]), PART(spot[2]), PART(spot[3])};
  Part passing[] = {ALWAYS, PART(slot[0]), PART(slot[1]), PART(slot[2]), PART(pass_button)};
  Part scoring[] = {OPPONENT(2),       PART(portrait[1]), PART(plate[1]),
                    PART(portrait[3]), PART(plate[3]),    PART(summary)};
  Part offering[] = {OPPONENT(1), OPPONENT(3),   PART(plate[0]), PART(prompt), PART(offer),
                     PART(aids),  PART(spot[1]), PART(spot[2]),  PART(spot[3])};
  Part tutoring[] = {PART(slot[0]), PART(slot[1]), PART(slot[2]), PART(offer)};
  Part talking[] = {PART(remark[0]),   PART(remark[1]),   PART(remark[2]),   PART(remark[3]),
                    PART(portrait[0]), PART(portrait[1]), PART(portrait[2]), PART(portrait[3]),
                    PART(plate[0]),    PART(plate[1]),    PART(plate[2]),    PART(plate[3]),
                    PART(prompt),      PART(hand)};
  assert_apart(layout, talking, G_N_ELEMENTS(talking));
  assert_apart(layout, offering, G_N_ELEMENTS(offering));
  assert_apart(layout, tutoring, G_N_ELEMENTS(tutoring));
  assert_apart(layout, playing, G_N_ELEMENTS(playing));
  assert_apart(layout, passing, G_N_ELEMENTS(passing));
  assert_apart(layout, scoring, G_N_ELEMENTS(scoring));
  g_assert_cmpfloat(layout->spot[0].size.width, >=, 45);
}

/* Even the large deck's index shows, and is a target for a finger, with later cards lifted. */
static void check_hand(const HeartsLayout *layout, int count) {
  for (int i = 0; i < count; i++) {
    graphene_rect_t index = hearts_layout_hand_card(layout, i, count, FALSE);
    graphene_rect_t lifted = hearts_layout_hand_card(layout, i, count, TRUE);
    g_assert_true(graphene_rect_contains_rect(&layout->hand, &index));
    g_assert_true(graphene_rect_contains_rect(&layout->hand, &lifted));
    index.size = GRAPHENE_SIZE_INIT(MAX(32, 0.4F * index.size.width),
                                    MAX(44, index.size.height * 170 / 350));
    for (int later = i + 1; later < count; later++) {
      graphene_rect_t cover = hearts_layout_hand_card(layout, later, count, TRUE);
      g_assert_false(graphene_rect_intersection(&index, &cover, NULL));
    }
  }
}

static void test_every_size(void) {
  for (int width = HEARTS_TABLE_MIN_WIDTH; width <= 3900; width += 1 + width / 40) {
    for (int height = HEARTS_TABLE_MIN_HEIGHT; height <= 3900; height += 1 + height / 40) {
      HeartsLayout layout = hearts_layout_new(width, height);
      check_parts(&layout);
      for (int count = 7; count <= HEARTS_HAND_SIZE; count++)
        check_hand(&layout, count);
    }
  }
}

static void test_cards_grow(void) {
  const int sizes[][2] = {{360, 553}, {1024, 600}, {1280, 753}, {1920, 1033}, {3840, 2113}};
  float before = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    HeartsLayout layout = hearts_layout_new(sizes[i][0], sizes[i][1]);
    g_assert_cmpfloat(layout.card.width, >, before);
    g_assert_cmpfloat(layout.card.width, >=, layout.spot[0].size.width);
    before = layout.card.width;
  }
}

static void assert_sorted(const char *cards, HeartsSort sort) {
  HeartsView view = {.dealt = test_cards(cards), .held = test_cards(cards)};
  HeartsCard expected[HEARTS_HAND_SIZE];
  HeartsCard order[HEARTS_HAND_SIZE];
  int count = hearts_card_list_parse(cards, expected, HEARTS_HAND_SIZE, NULL);
  g_assert_cmpint(hearts_sort_hand(&view, sort, order), ==, count);
  g_assert_cmpmem(order, count * sizeof *order, expected, count * sizeof *expected);
}

static void test_sorting(void) {
  assert_sorted("2C,AC,3D,4S,QS,2H", HEARTS_SORT_ASCENDING);
  assert_sorted("AC,2C,3D,QS,4S,2H", HEARTS_SORT_DESCENDING);
  assert_sorted("2C,2H,3D,4S,QS,AC", HEARTS_SORT_BY_RANK);
  assert_sorted("2C,2H,4S", HEARTS_SORT_ASCENDING);
  assert_sorted("3D,2C,2H", HEARTS_SORT_ASCENDING);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layout/every-size", test_every_size);
  g_test_add_func("/layout/cards-grow", test_cards_grow);
  g_test_add_func("/layout/sorting", test_sorting);
  return g_test_run();
}
