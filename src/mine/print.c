#include "mine/print.h"

#include "ai/random.h"
#include "coach/memory.h"
#include "learn/puzzle-exercise.h"
#include "rules/names.h"

static const char *const names[HEARTS_MAX_SEATS] = {"South", "West", "North", "East"};
static const char *const suits[HEARTS_N_SUITS] = {"clubs", "diamonds", "spades", "hearts"};

static GPtrArray *list_share(GPtrArray *puzzles, int turn) {
  GPtrArray *share = g_ptr_array_new();
  for (guint i = 0; i < puzzles->len; i++) {
    HeartsPuzzle *puzzle = puzzles->pdata[i];
    if ((int)puzzle->theme == turn % HEARTS_N_THEMES &&
        (int)puzzle->difficulty == turn % HEARTS_N_DIFFICULTIES)
      g_ptr_array_add(share, puzzle);
  }
  return share;
}

/* The numbers of themes and of difficulties have no common factor, so every pair gets a turn. */
GPtrArray *hearts_print_draw(GPtrArray *puzzles, const char *seed, int count) {
  HeartsRandom random = {hearts_random_seed(seed)};
  g_autoptr(GPtrArray) left = g_ptr_array_new();
  g_ptr_array_extend(left, puzzles, NULL, NULL);
  GPtrArray *drawn = g_ptr_array_new();
  int turn = (int)hearts_random_below(&random, (guint64)HEARTS_N_THEMES * HEARTS_N_DIFFICULTIES);
  while (left->len && (int)drawn->len < count) {
    g_autoptr(GPtrArray) share = list_share(left, turn++);
    if (!share->len)
      continue;
    HeartsPuzzle *puzzle = share->pdata[hearts_random_below(&random, share->len)];
    g_ptr_array_add(drawn, puzzle);
    g_ptr_array_remove(left, puzzle);
  }
  return drawn;
}

static void add_cards(GString *text, const char *label, HeartsCards cards) {
  g_autofree char *labels = hearts_cards_label(cards);
  if (cards)
    g_string_append_printf(text, "  %s: %s\n", label, labels);
}

static void add_tricks(GString *text, const HeartsView *view) {
  int n_seats = hearts_view_shape(view)->n_seats;
  for (int i = 0; i < view->tricks.count; i++) {
    if (i % n_seats == 0)
      g_string_append_printf(text, "  Trick %d:", i / n_seats + 1);
    g_string_append_printf(text, " %c %s", names[view->plays[i].seat][0],
                           hearts_card_label(view->plays[i].card));
    g_string_append(text, (i + 1) % n_seats && i + 1 < view->tricks.count ? "," : "\n");
  }
}

static void add_seats(GString *text, const HeartsView *view) {
  const HeartsShape *shape = hearts_view_shape(view);
  HeartsMemory memory = hearts_memory_of(view);
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    g_string_append_printf(text, "  %s: took %d", names[seat],
                           hearts_shape_points(shape, view->tricks.taken[seat]));
    if (view->stakes.in_match)
      g_string_append_printf(text, ", began on %d", view->stakes.totals[seat]);
    for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
      if (memory.voids[seat] >> suit & 1)
        g_string_append_printf(text, ", no %s", suits[suit]);
    g_string_append_c(text, '\n');
  }
  add_cards(text, "Still out", memory.out);
}

static HeartsExercise *exercise_of(const HeartsPuzzle *puzzle, GError **error) {
  HeartsHand hand;
  if (!hearts_puzzle_get_position(puzzle, &hand, error))
    return NULL;
  HeartsAnalysis analysis =
      hearts_analysis_find(&HEARTS_COACH_SEARCH, &hand.views[HEARTS_SOUTH], 0);
  return hearts_puzzle_exercise_new(&hand, &analysis, 0, names);
}

char *hearts_print_question(const HeartsPuzzle *puzzle, GError **error) {
  g_autoptr(HeartsExercise) exercise = exercise_of(puzzle, error);
  if (!exercise)
    return NULL;
  const HeartsView *view = &exercise->position.views[HEARTS_SOUTH];
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s (%s), pass %s\n", puzzle->id,
                  hearts_difficulty_code(puzzle->difficulty),
                  hearts_direction_code(view->stakes.direction));
  add_cards(text, "You gave", view->gave);
  add_cards(text, "You got", view->got);
  add_tricks(text, view);
  add_seats(text, view);
  add_cards(text, "You hold", view->held);
  g_string_append_printf(text, "  %s\n", g_array_index(exercise->steps, HeartsScriptStep, 0).text);
  return g_string_free(text, FALSE);
}

char *hearts_print_answer(const HeartsPuzzle *puzzle, GError **error) {
  g_autoptr(HeartsExercise) exercise = exercise_of(puzzle, error);
  if (!exercise)
    return NULL;
  const HeartsScriptStep *step = &g_array_index(exercise->steps, HeartsScriptStep, 0);
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s: %s, %s\n", puzzle->id, hearts_theme_title(puzzle->theme),
                  puzzle->idea);
  for (int right = TRUE; right >= FALSE; right--) {
    for (guint i = 0; i < step->replies->len; i++) {
      const HeartsReply *reply = &g_array_index(step->replies, HeartsReply, i);
      if (reply->right == right)
        g_string_append_printf(text, "  %s %s\n", right ? "+" : "-", reply->text);
    }
  }
  return g_string_free(text, FALSE);
}
