/* The table's geometry for every number of seats, from the smallest window to 4K. */
#include "support/random-play.h"
#include "ui/table/motion.h"

typedef struct {
  const char *name;
  int place;
  graphene_rect_t rect;
} Part;

/* Parts that are on the screen together. */
typedef struct {
  const HeartsLayout *layout;
  Part parts[8 * HEARTS_MAX_SEATS];
  int count;
} Screen;

static void fail(const HeartsLayout *layout, const Part *part, const char *fault,
                 const Part *other) {
  g_error("%s[%d] %s %s[%d] at %g×%g%s", part->name, part->place, fault, other->name, other->place,
          layout->width, layout->height, layout->guided ? ", guided" : "");
}

static gboolean overlap(const graphene_rect_t *a, const graphene_rect_t *b) {
  return MAX(a->origin.x, b->origin.x) <
             MIN(a->origin.x + a->size.width, b->origin.x + b->size.width) &&
         MAX(a->origin.y, b->origin.y) <
             MIN(a->origin.y + a->size.height, b->origin.y + b->size.height);
}

/* Adds a part, which must be on the table and clear of all the others. */
static void add(Screen *screen, Part part) {
  const HeartsLayout *layout = screen->layout;
  Part table = {"table", 0, GRAPHENE_RECT_INIT(0, 0, layout->width, layout->height)};
  if (!graphene_rect_contains_rect(&table.rect, &part.rect))
    fail(layout, &part, "leaves", &table);
  for (int i = 0; i < screen->count; i++)
    if (overlap(&part.rect, &screen->parts[i].rect))
      fail(layout, &part, "overlaps", &screen->parts[i]);
  screen->parts[screen->count++] = part;
}

static void add_each(Screen *screen, const char *name, const graphene_rect_t *rects, int first,
                     int end) {
  for (int place = first; place < end; place++)
    add(screen, (Part){name, place, rects[place]});
}

#define ADD(screen, member) add(&(screen), (Part){#member, 0, layout->member})
#define ADD_ALL(screen, member)                                                                    \
  add_each(&(screen), #member, layout->member, 0, layout->shape->n_seats)
#define ADD_OPPONENTS(screen, member)                                                              \
  add_each(&(screen), #member, layout->member, 1, layout->shape->n_seats)

static void check_play(const HeartsLayout *layout, Screen always) {
  ADD_ALL(always, fan);
  ADD(always, tools);
  ADD(always, aids);
  ADD(always, memory);
  Screen playing = always, passing = always;
  ADD_ALL(playing, pile);
  ADD_ALL(playing, spot);
  ADD(playing, broken);
  add_each(&passing, "slot", layout->slot, 0, HEARTS_PASS_SIZE);
  ADD(passing, pass_button);
}

static void check_coach(const HeartsLayout *layout, Screen always) {
  ADD(always, offer);
  ADD(always, aids);
  Screen playing = always, passing = always, advising = {layout};
  ADD_OPPONENTS(playing, fan);
  ADD_OPPONENTS(playing, spot);
  ADD(playing, broken);
  add_each(&passing, "slot", layout->slot, 0, HEARTS_PASS_SIZE);
  ADD_OPPONENTS(advising, spot);
  ADD(advising, hand);
  ADD(advising, tools);
  ADD(advising, aids);
  ADD(advising, advice);
  graphene_rect_t apart;
  graphene_rect_inset_r(&layout->advice, 0, -8, &apart);
  g_assert_false(overlap(&apart, &layout->offer));
}

static void check_parts(const HeartsLayout *layout) {
  Screen always = {layout}, scoring = {layout};
  ADD_ALL(always, portrait);
  ADD_ALL(always, plate);
  ADD(always, prompt);
  ADD(always, hand);
  check_play(layout, always);
  if (layout->guided)
    return;
  check_coach(layout, always);
  ADD_ALL(always, remark);
  ADD_OPPONENTS(scoring, portrait);
  if (!layout->narrow)
    ADD_OPPONENTS(scoring, plate);
  ADD(scoring, summary);
}

/* Even the large deck's index shows, and is a target for a finger, with later cards lifted. */
static void check_hand(const HeartsLayout *layout, int count) {
  graphene_rect_t lifted[HEARTS_MAX_HAND_SIZE];
  for (int i = count - 1; i >= 0; i--) {
    graphene_rect_t index = hearts_layout_hand_card(layout, i, count, FALSE);
    lifted[i] = hearts_layout_hand_card(layout, i, count, TRUE);
    g_assert_true(graphene_rect_contains_rect(&layout->hand, &index));
    g_assert_true(graphene_rect_contains_rect(&layout->hand, &lifted[i]));
    index.size = GRAPHENE_SIZE_INIT(MAX(32, 0.4F * index.size.width),
                                    MAX(44, index.size.height * 170 / 350));
    for (int later = i + 1; later < count; later++)
      g_assert_false(overlap(&index, &lifted[later]));
  }
}

static float middle(graphene_rect_t rect) {
  return rect.origin.x + rect.size.width / 2;
}

/* The cards of a trick are large enough to read, and lie in their players' order. Beyond four, each
 * lies under its player's plate or wears its player's portrait. */
static void check_trick(const HeartsLayout *layout) {
  int n_seats = layout->shape->n_seats;
  g_assert_cmpfloat(layout->spot[0].size.width, >=, 45);
  g_assert_cmpfloat(layout->spot[0].size.width, <=, layout->card.width);
  for (HeartsSeat place = 2; place < n_seats; place++) {
    g_assert_cmpfloat(middle(layout->spot[place]), >, middle(layout->spot[place - 1]));
    g_assert_cmpfloat(middle(layout->plate[place]), >, middle(layout->plate[place - 1]));
  }
  for (HeartsSeat place = 1; place < n_seats && n_seats > 4 && layout->badge < 18; place++)
    g_assert_cmpfloat_with_epsilon(middle(layout->spot[place]), middle(layout->plate[place]), 1);
}

static const HeartsShape *shape_for(const char *players) {
  HeartsRules rules = test_rules(0);
  g_assert_true(hearts_rules_set(&rules, "players", players, NULL));
  return hearts_rules_shape(&rules);
}

static void test_every_size(gconstpointer players) {
  const HeartsShape *shape = shape_for(players);
  for (int width = HEARTS_TABLE_MIN_WIDTH; width <= 3900; width += 1 + width / 40) {
    for (int height = HEARTS_TABLE_MIN_HEIGHT; height <= 3900; height += 1 + height / 40) {
      HeartsLayout layout = hearts_layout_new(width, height, shape, FALSE);
      HeartsLayout guided = hearts_layout_new(width, height, shape, TRUE);
      check_parts(&layout);
      check_parts(&guided);
      check_trick(&layout);
      check_trick(&guided);
      for (int count = 7; count <= shape->hand_size; count++)
        check_hand(&layout, count);
      /* So one backdrop serves every table. */
      g_assert_cmpfloat(layout.edge, ==,
                        hearts_layout_new(width, height, HEARTS_STANDARD_SHAPE, FALSE).edge);
    }
  }
}

static void test_cards_grow(gconstpointer players) {
  const int sizes[][2] = {{360, 553}, {1024, 600}, {1280, 753}, {1920, 1033}, {3840, 2113}};
  float before = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    HeartsLayout layout = hearts_layout_new(sizes[i][0], sizes[i][1], shape_for(players), FALSE);
    g_assert_cmpfloat(layout.card.width, >, before);
    g_assert_cmpint(layout.tool_words, ==, i > 0);
    before = layout.card.width;
  }
}

static void assert_sorted(const char *cards, HeartsSort sort) {
  HeartsView view = {.dealt = test_cards(cards), .held = test_cards(cards)};
  HeartsCard expected[HEARTS_MAX_HAND_SIZE];
  HeartsCard order[HEARTS_MAX_HAND_SIZE];
  int count = hearts_card_list_parse(cards, expected, HEARTS_MAX_HAND_SIZE, NULL);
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
  for (const char *const *players = (const char *[]){"3", "4", "5", "6", NULL}; *players;
       players++) {
    g_autofree char *sizes = g_strconcat("/layout/every-size/", *players, NULL);
    g_autofree char *growth = g_strconcat("/layout/cards-grow/", *players, NULL);
    g_test_add_data_func(sizes, *players, test_every_size);
    g_test_add_data_func(growth, *players, test_cards_grow);
  }
  g_test_add_func("/layout/sorting", test_sorting);
  return g_test_run();
}
