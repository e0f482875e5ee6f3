/* HeartsGame without a display. */
#include "ai/player.h"
#include "game/game.h"
#include "rules/error.h"
#include "rules/history.h"
#include "support/random-play.h"

static void on_signal(GClosure *closure, GValue *result, guint count, const GValue *values,
                      gpointer hint, gpointer letter) {
  g_string_append_c(closure->data, GPOINTER_TO_INT(letter));
}

/* Writes a letter to `log` for each signal. */
static HeartsGame *logged_game(GString *log) {
  const char *const names[] = {"Rreset",  "Ddealt",       "ppassed",      "Oopened",
                               "cplayed", "Ttrick-taken", "Shand-scored", "Mmatch-over"};
  HeartsGame *game = hearts_game_new();
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    GClosure *closure = g_closure_new_simple(sizeof(GClosure), log);
    g_closure_set_meta_marshal(closure, GINT_TO_POINTER(names[i][0]), on_signal);
    g_signal_connect_closure(game, names[i] + 1, closure, FALSE);
  }
  return game;
}

static const HeartsView *wait_for_player(HeartsGame *game) {
  const HeartsView *view = hearts_game_get_view(game);
  while (!hearts_view_must_act(view) && view->phase != HEARTS_PHASE_OVER)
    g_main_context_iteration(NULL, TRUE);
  return view;
}

/* Makes the player's next move, or deals. FALSE when the game is over. */
static gboolean step(HeartsGame *game, GRand *rand) {
  const HeartsView *view = wait_for_player(game);
  if (view->phase == HEARTS_PHASE_OVER)
    return hearts_game_deal(game, NULL);
  int count = view->phase == HEARTS_PHASE_PASSING ? HEARTS_PASS_SIZE : 1;
  HeartsAction action =
      hearts_action_for(view, test_random_cards(rand, hearts_view_legal(view), count));
  g_assert_true(hearts_game_act(game, &action, NULL));
  return TRUE;
}

static void test_signals_of_a_match(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(GString) log = g_string_new(NULL);
  HeartsGame *game = logged_game(log);
  hearts_game_start(game, &(HeartsSetup){test_rules(0), hearts_lineup_of(HEARTS_LEVEL_NORMAL)},
                    "signals");
  while (step(game, rand))
    continue;

  int hands = 0;
  const HeartsResult *results = hearts_game_get_results(game, &hands);
  g_autoptr(GString) expected = g_string_new("R");
  for (int hand = 0; hand < hands; hand++) {
    g_string_append(expected, hand % 4 == 3 ? "DO" : "DppppO");
    for (int trick = 0; trick < HEARTS_STANDARD_SHAPE->hand_size; trick++)
      g_string_append(expected, "ccccT");
    g_string_append(expected, hand == hands - 1 ? "SM" : "S");
  }
  g_assert_cmpint(hands, >=, 4);
  g_assert_cmpstr(log->str, ==, expected->str);
  g_assert_cmpuint(results[hands - 1].winners, ==,
                   hearts_record_get_winners(hearts_game_get_record(game)));
  g_assert_finalize_object(game);
}

static void test_each_seat_has_its_level(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(HeartsGame) game = hearts_game_new();
  HeartsSetup setup = {test_rules_with("players=5"), .practice = TRUE};
  g_assert_true(hearts_lineup_parse("7,easy,5,normal", NULL, &setup.lineup, NULL));
  hearts_game_start(game, &setup, "levels");
  g_assert_cmphex(hearts_game_get_computer_seats(game), ==, 0x1e);
  while (step(game, rand))
    continue;
  const HeartsHand *hand = hearts_record_get_current(hearts_game_get_record(game));
  HeartsAction actions[HEARTS_MAX_ACTIONS];
  int length = hearts_history_list(hand, actions);
  g_assert_cmpint(length, ==, 55);
  for (int i = 0; i < length; i++) {
    HeartsView view = hearts_history_rewind(hand, i).views[actions[i].seat];
    if (view.seat != HEARTS_SOUTH)
      g_assert_cmphex(actions[i].cards, ==,
                      hearts_player_choose(&(HeartsPlayer){setup.lineup.seats[view.seat]}, &view));
  }
}

static void test_refusal_is_silent(void) {
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(GError) error = NULL;
  HeartsGame *game = logged_game(log);
  hearts_game_start(game, &(HeartsSetup){test_rules(0)}, "refusal");
  const HeartsView *view = hearts_game_get_view(game);
  HeartsAction action = hearts_action_for(view, view->held);
  g_assert_false(hearts_game_act(game, &action, &error));
  g_assert_error(error, HEARTS_ERROR, HEARTS_ERROR_ILLEGAL);
  g_assert_false(hearts_game_deal(game, NULL));
  g_assert_cmpstr(log->str, ==, "RD");
  g_assert_false(hearts_record_is_under_way(hearts_game_get_record(game), HEARTS_SOUTH));
  g_assert_finalize_object(game);
}

/* The computers are thinking about the old game each time a new one starts. */
static void test_old_answers_are_dropped(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  HeartsGame *game = hearts_game_new();
  HeartsSetup setup = {test_rules(0), hearts_lineup_of(HEARTS_LEVEL_NORMAL), .practice = TRUE};
  HeartsCards before = 0;
  for (int i = 0; i < 20; i++) {
    hearts_game_start(game, &setup, NULL);
    g_assert_cmphex(hearts_game_get_view(game)->dealt, !=, before);
    before = hearts_game_get_view(game)->dealt;
  }
  while (step(game, rand))
    continue;
  g_assert_cmpint(hearts_game_get_view(game)->tricks.count, ==, HEARTS_STANDARD_SHAPE->n_cards);
  g_assert_finalize_object(game);
}

static void test_load(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  g_autoptr(GString) log = g_string_new(NULL);
  HeartsGame *first = hearts_game_new();
  hearts_game_start(first, &(HeartsSetup){test_rules(0)}, "load");
  for (int i = 0; i < 20; i++)
    step(first, rand);
  HeartsGame *second = logged_game(log);
  hearts_game_load(second, hearts_game_get_record(first));
  g_assert_cmpstr(log->str, ==, "R");
  g_assert_cmpint(hearts_game_get_hand_number(second), ==, 2);
  g_assert_true(hearts_record_is_under_way(hearts_game_get_record(second), HEARTS_SOUTH));
  g_assert_cmphex(wait_for_player(first)->tricks.played, ==,
                  wait_for_player(second)->tricks.played);
  g_assert_finalize_object(first);
  g_assert_finalize_object(second);
}

static void tell(HeartsGame *guest, const HeartsRecord *record, const HeartsAction *action) {
  HeartsNews news[HEARTS_MAX_NEWS];
  int count = hearts_news_write(hearts_record_get_current(record), action, HEARTS_NORTH, news);
  for (int i = 0; i < count; i++) {
    g_assert_true(hearts_game_hear(guest, &news[i], NULL));
    if (news[i].kind != HEARTS_NEWS_PASSED)
      g_assert_false(hearts_game_hear(guest, &news[i], NULL));
  }
}

static void on_requested(HeartsGame *guest, const HeartsAction *action, HeartsAction *carried) {
  *carried = *action;
}

static void test_guest_needs_only_news(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  HeartsSetup setup = {test_rules(0), .practice = TRUE};
  g_autoptr(HeartsRecord) record = hearts_record_new(&setup, "id", "guest");
  HeartsGame *guest = hearts_game_new();
  HeartsAction carried = {0};
  g_signal_connect(guest, "requested", G_CALLBACK(on_requested), &carried);
  hearts_game_join(guest, &setup, HEARTS_NORTH, NULL, 0);
  hearts_record_deal(record, NULL, NULL);
  tell(guest, record, NULL);

  while (!hearts_record_get_winners(record)) {
    HeartsAction action = test_random_action(rand, hearts_record_get_current(record));
    if (action.seat == HEARTS_NORTH) {
      g_assert_true(hearts_game_act(guest, &action, NULL));
      g_assert_cmphex(carried.cards, ==, action.cards);
    }
    hearts_record_act(record, &action, NULL);
    tell(guest, record, &action);
  }
  int hands = 0;
  g_assert_cmpuint(hearts_game_get_results(guest, &hands)->winners, ==,
                   hearts_record_get_winners(record));
  g_assert_null(hearts_game_get_record(guest));
  g_assert_finalize_object(guest);
}

static void note_ready(GString *log) {
  g_string_append_c(log, '!');
}

static void test_guest_catches_up_silently(void) {
  g_autoptr(GString) log = g_string_new(NULL);
  HeartsGame *game = logged_game(log);
  HeartsSetup setup = {test_rules(0)};
  const HeartsNews news[] = {{HEARTS_NEWS_DEALT, HEARTS_EAST, HEARTS_SUIT(HEARTS_CLUBS)},
                             {HEARTS_NEWS_PASSED, HEARTS_EAST, test_cards("2C,3C,4C")}};
  hearts_game_join(game, &setup, HEARTS_EAST, news, G_N_ELEMENTS(news));
  g_assert_true(hearts_game_is_online(game));
  g_assert_cmphex(hearts_game_get_view(game)->gave, ==, news[1].cards);

  g_signal_connect_swapped(game, "ready", G_CALLBACK(note_ready), log);
  g_assert_true(hearts_game_deal(game, NULL));
  g_assert_cmpstr(log->str, ==, "R!");
  hearts_game_start(game, &setup, NULL);
  g_assert_false(hearts_game_is_online(game));
  g_assert_finalize_object(game);
}

static void check_revealed(HeartsGame *game, int number, int *count) {
  g_assert_cmpint(number, ==, ++*count);
  const HeartsRecordedHand *hand = hearts_game_get_finished_hand(game, number);
  const HeartsView *view = hearts_game_get_view(game);
  g_assert_cmphex(hand->hand.views[view->seat].dealt, ==, view->dealt);
  g_assert_null(hearts_game_get_finished_hand(game, number + 1));
}

static void test_finished_hands(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  g_autoptr(HeartsGame) solo = hearts_game_new(), guest = hearts_game_new();
  HeartsSetup setup = {test_rules(0), .practice = TRUE};
  int count = 0;
  g_signal_connect(solo, "hand-revealed", G_CALLBACK(check_revealed), &count);
  hearts_game_start(solo, &setup, "finished");
  g_assert_null(hearts_game_get_finished_hand(solo, 1));
  while (step(solo, rand))
    continue;
  g_assert_cmpint(count, ==, 1);

  g_autoptr(HeartsRecord) record = hearts_record_new(&setup, "id", "finished");
  count = 0;
  g_signal_connect(guest, "hand-revealed", G_CALLBACK(check_revealed), &count);
  hearts_game_set_match(guest, "online", NULL, 0);
  hearts_game_join(guest, &setup, HEARTS_NORTH, NULL, 0);
  g_assert_cmpstr(hearts_game_get_match_id(guest), ==, "online");
  hearts_record_deal(record, NULL, NULL);
  tell(guest, record, NULL);
  while (!hearts_record_get_winners(record)) {
    HeartsAction action = test_random_action(rand, hearts_record_get_current(record));
    hearts_record_act(record, &action, NULL);
    tell(guest, record, &action);
  }
  g_assert_null(hearts_game_get_finished_hand(guest, 1));
  hearts_game_reveal(guest, hearts_record_get_hand(record, 0));
  g_assert_cmpint(count, ==, 1);
}

static gboolean hold_back(void) {
  return TRUE;
}

static void test_start_is_held_back(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);
  g_autoptr(HeartsGame) game = hearts_game_new();
  HeartsSetup setup = {test_rules(0)};
  hearts_game_start(game, &setup, "first");
  g_autoptr(HeartsRecord) dealt = hearts_record_copy(hearts_game_get_record(game));
  step(game, rand);
  g_signal_connect(game, "starting", G_CALLBACK(hold_back), NULL);
  hearts_game_start(game, &setup, "second");
  hearts_game_load(game, dealt);
  g_assert_cmphex(hearts_game_get_view(game)->gave, !=, 0);
  hearts_game_undo(game);
  g_assert_cmphex(hearts_game_get_view(game)->gave, ==, 0);
}

/* Every seat plays at random, until the rest of the hand is settled. Returns whether any is left.
 */
static gboolean play_until_settled(HeartsGame *game, GRand *rand) {
  const HeartsView *view = hearts_game_get_view(game);
  while (view->phase != HEARTS_PHASE_OVER && !hearts_game_can_finish(game)) {
    HeartsAction action =
        test_random_action(rand, hearts_record_get_current(hearts_game_get_record(game)));
    g_assert_true(hearts_game_act(game, &action, NULL));
  }
  return view->phase != HEARTS_PHASE_OVER;
}

static void test_undo_and_finish(gconstpointer rules) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  g_autoptr(HeartsGame) game = hearts_game_new_scripted();
  HeartsSetup setup = {hearts_rules_default()};
  g_assert_true(hearts_rules_parse(&setup.rules, rules, NULL));
  const HeartsShape *shape = hearts_rules_shape(&setup.rules);
  hearts_game_start(game, &setup, "tables");
  const HeartsView *view = hearts_game_get_view(game);
  g_assert_cmpstr(hearts_game_get_names(game)[shape->n_seats - 1], !=, "");
  g_assert_true(play_until_settled(game, rand));

  int before = hearts_cards_count(view->held);
  hearts_game_undo(game);
  g_assert_true(hearts_view_must_act(view));
  g_assert_cmpint(hearts_cards_count(view->held), >, before);

  g_assert_true(play_until_settled(game, rand));
  int left = shape->n_cards - view->tricks.count;
  hearts_game_finish(game);
  g_assert_cmpint(view->tricks.count, ==, shape->n_cards);
  g_assert_cmpint(hearts_game_get_finished_hand(game, 1)->unchosen, ==, left);
  g_assert_true(hearts_game_deal(game, NULL));
  g_assert_cmpint(hearts_cards_count(view->held), ==, shape->hand_size);
}

static void test_given_position(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(8);
  g_autoptr(HeartsGame) played = hearts_game_new(), game = hearts_game_new_scripted();
  hearts_game_start(played, &(HeartsSetup){test_rules(0)}, "given");
  step(played, rand);
  g_autoptr(HeartsRecord) record = hearts_record_new_at(
      hearts_record_get_current(hearts_game_get_record(played)), HEARTS_LEVEL_EASY, "id", "seed");
  hearts_game_load(game, record);
  g_assert_true(hearts_game_can_undo(played));
  g_assert_false(hearts_game_can_undo(game));

  wait_for_player(played);
  g_assert_cmpint(hearts_game_get_view(game)->phase, ==, HEARTS_PHASE_PASSING);
}

static HeartsTurns assisted_in(HeartsGame *game) {
  return hearts_record_get_assisted(hearts_game_get_record(game));
}

static void step_to_turn(HeartsGame *game, GRand *rand, int turn) {
  while (hearts_turn_of(wait_for_player(game)) < turn)
    step(game, rand);
}

/* From `first` to the thirteenth trick. */
static HeartsTurns turns_from(int first) {
  return (1U << 14) - (1U << first);
}

static void test_assisted_turns(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(HeartsGame) game = hearts_game_new();
  HeartsSetup setup = {hearts_rules_default()};
  hearts_game_start(game, &setup, "assisted");
  hearts_game_note_help(game, HEARTS_HELP_HINT);
  step_to_turn(game, rand, 3);
  hearts_game_note_help(game, HEARTS_HELP_HINT);
  step_to_turn(game, rand, 5);
  g_autoptr(HeartsRecord) saved = hearts_record_copy(hearts_game_get_record(game));
  hearts_game_load(game, saved);
  g_assert_cmphex(assisted_in(game), ==, 1 | 1 << 3);

  step_to_turn(game, rand, 9);
  hearts_game_undo(game);
  int turn = hearts_turn_of(hearts_game_get_view(game));
  g_assert_cmpint(turn, <, 9);
  g_assert_cmphex(assisted_in(game), ==, 1 | 1 << 3 | turns_from(turn));
  hearts_game_load(game, saved);
  g_assert_cmphex(assisted_in(game), ==, 1 | 1 << 3 | turns_from(5));

  hearts_game_start(game, &setup, "assisted");
  g_assert_cmphex(assisted_in(game), ==, turns_from(0));
  while (hearts_game_get_hand_number(game) == 1)
    step(game, rand);
  g_assert_cmphex(assisted_in(game), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/game/signals-of-a-match", test_signals_of_a_match);
  g_test_add_func("/game/each-seat-has-its-level", test_each_seat_has_its_level);
  g_test_add_func("/game/refusal-is-silent", test_refusal_is_silent);
  g_test_add_func("/game/old-answers-are-dropped", test_old_answers_are_dropped);
  g_test_add_func("/game/load", test_load);
  g_test_add_func("/game/guest-needs-only-news", test_guest_needs_only_news);
  g_test_add_func("/game/guest-catches-up-silently", test_guest_catches_up_silently);
  g_test_add_func("/game/finished-hands", test_finished_hands);
  g_test_add_func("/game/start-is-held-back", test_start_is_held_back);
  g_test_add_func("/game/assisted-turns", test_assisted_turns);
  g_test_add_func("/game/given-position", test_given_position);
  g_test_add_data_func("/game/undo-and-finish/three", "players=3", test_undo_and_finish);
  g_test_add_data_func("/game/undo-and-finish/five", "players=5,points=spot", test_undo_and_finish);
  g_test_add_data_func("/game/undo-and-finish/six", "players=6", test_undo_and_finish);
  g_test_add_data_func("/game/undo-and-finish/partners", "partners=yes", test_undo_and_finish);
  return g_test_run();
}
