/* The errors that Normal and Hard do not make, in every position of a kind that seeded play finds.
 */
#include "ai/moon.h"
#include "ai/positions.h"

enum {
  N_POSITIONS = 400,
  /* Hard is slower, and is asked about one position in this many. */
  HARD_EVERY = 5,
  /* Hard may err for a moon, so it is excused where one is open, this many times in a hundred. */
  MOON_TRIES = 5,
};

/* The cards that would be the error in `view`, or nothing if the position is of another kind. */
typedef HeartsCards (*FindErrors)(const HeartsView *view);

typedef struct {
  const char *name;
  FindErrors errors;
  const char *options;
} Kind;

static HeartsCards small_spades(const HeartsView *view) {
  return view->held & hearts_cards_under(HEARTS_QUEEN_OF_SPADES);
}

static HeartsCards passes_low_heart(const HeartsView *view) {
  HeartsCards low = view->held & test_cards("2H,3H,4H");
  return view->phase == HEARTS_PHASE_PASSING ? low & -low : 0;
}

static HeartsCards passes_only_small_spade(const HeartsView *view) {
  HeartsCards small = small_spades(view);
  return view->phase == HEARTS_PHASE_PASSING && hearts_cards_count(small) == 1 ? small : 0;
}

static gboolean is_following(const HeartsView *view) {
  return view->phase == HEARTS_PHASE_PLAYING && view->tricks.trick;
}

/* Nobody else has several points and all of them. */
static gboolean is_calm(const HeartsView *view) {
  HeartsSeat scorer = hearts_tricks_sole_scorer(&view->tricks);
  return scorer == HEARTS_NO_SEAT || scorer == view->seat ||
         hearts_cards_count(view->tricks.taken[scorer] & view->tricks.shape->penalty_cards) == 1;
}

static HeartsCards keeps_high_spade(const HeartsView *view, int guards) {
  if (!is_following(view) || (view->held & hearts_suit_of(view->tricks.winning)) ||
      !(hearts_view_unseen(view) & HEARTS_THE_QUEEN) || !(view->held & HEARTS_QUEEN_CATCHERS) ||
      hearts_cards_count(small_spades(view)) != guards)
    return 0;
  return hearts_view_legal(view) & ~HEARTS_QUEEN_CATCHERS;
}

static HeartsCards keeps_bare_spade(const HeartsView *view) {
  return keeps_high_spade(view, 0);
}

static HeartsCards keeps_nearly_bare_spade(const HeartsView *view) {
  return is_calm(view) ? keeps_high_spade(view, 1) : 0;
}

/* The seat must beat a clean trick of clubs or diamonds, and has a two or three to lead next. */
static HeartsCards wins_low(const HeartsView *view, int to_come) {
  const HeartsTricks *tricks = &view->tricks;
  if (!is_following(view) || hearts_tricks_to_come(tricks) != to_come || !is_calm(view) ||
      (tricks->trick & tricks->shape->penalty_cards))
    return 0;
  HeartsCards suit = hearts_suit_of(tricks->winning), cards = view->held & suit;
  if (!cards || suit == HEARTS_SUIT(HEARTS_SPADES) || (cards & hearts_cards_under(tricks->winning)))
    return 0;
  HEARTS_FOR_EACH_CARD (card, view->held & ~suit & HEARTS_TWOS * 3)
    if (hearts_view_unseen(view) & hearts_cards_over(card))
      return cards & hearts_cards_under(hearts_cards_highest(cards));
  return 0;
}

static HeartsCards wins_low_before_last(const HeartsView *view) {
  return wins_low(view, 1);
}

static HeartsCards wins_low_last(const HeartsView *view) {
  return wins_low(view, 0);
}

static const Kind kinds[] = {
    {"keeps-its-low-heart", passes_low_heart, "players=4"},
    {"keeps-its-low-heart-among-six", passes_low_heart, "players=6"},
    {"keeps-its-only-small-spade", passes_only_small_spade, "players=4"},
    {"keeps-its-only-small-spade-in-black-maria", passes_only_small_spade, "points=black-maria"},
    {"drops-a-bare-spade", keeps_bare_spade, "players=4"},
    {"drops-a-bare-spade-in-spot", keeps_bare_spade, "points=spot"},
    {"drops-a-nearly-bare-spade", keeps_nearly_bare_spade, "players=4"},
    {"wins-high-in-third-seat", wins_low_before_last, "players=4"},
    {"wins-high-among-five", wins_low_before_last, "players=5"},
    {"wins-high-in-last-seat", wins_low_last, "players=4"},
};

static HeartsView find_position(GRand *rand, const Kind *kind) {
  HeartsRules rules = test_rules_with(kind->options);
  while (TRUE)
    for (HeartsHand hand = test_random_hand(rand, &rules); hearts_hand_waiting(&hand);
         test_step_plausibly(rand, &hand))
      if (kind->errors(test_view_to_act(&hand)))
        return *test_view_to_act(&hand);
}

static gboolean may_shoot(const HeartsView *view) {
  return view->phase == HEARTS_PHASE_PASSING || hearts_moon_open(&view->tricks, view->seat);
}

static void test_kind(gconstpointer data) {
  const Kind *kind = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int moon_tries = 0;
  for (int i = 0; i < N_POSITIONS; i++) {
    HeartsView view = find_position(rand, kind);
    HeartsCards errors = kind->errors(&view);
    g_assert_cmphex(hearts_player_choose(&(HeartsPlayer){HEARTS_LEVEL_NORMAL}, &view) & errors, ==,
                    0);
    if (i % HARD_EVERY == 0 &&
        (hearts_player_choose(&(HeartsPlayer){HEARTS_LEVEL_HARD, i}, &view) & errors)) {
      g_assert_true(may_shoot(&view));
      moon_tries++;
    }
  }
  g_assert_cmpint(moon_tries * 100, <=, MOON_TRIES * N_POSITIONS / HARD_EVERY);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_autofree char *path = g_strconcat("/maxims/", kinds[i].name, NULL);
    g_test_add_data_func(path, &kinds[i], test_kind);
  }
  return g_test_run();
}
