/* The coach in the real window. */
#include "app/window-support.h"

#include "coach/retry.h"
#include "store/file.h"
#include "store/statistics.h"
#include "ui/coach/board-layout.h"
#include "ui/coach/chart.h"
#include "ui/coach/example-page.h"
#include "ui/coach/memory-panel.h"
#include "ui/coach/review-page.h"
#include "ui/help/help.h"
#include "ui/settings.h"

static void activate(TestApp *app, const char *name) {
  g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(app->window), name));
  g_action_group_activate_action(G_ACTION_GROUP(app->window), name, NULL);
}

static gboolean can(TestApp *app, const char *name) {
  return g_action_group_get_action_enabled(G_ACTION_GROUP(app->window), name);
}

static const HeartsRecord *record_of(TestApp *app) {
  return hearts_game_get_record(app->game);
}

static void start(TestApp *app, int passing) {
  HeartsSetup setup = {test_rules(0), hearts_lineup_of(HEARTS_LEVEL_NORMAL)};
  setup.rules.passing = passing;
  setup.rules.target = 40;

  test_app_start(app, &setup, "coach");
}

static void play_hand(TestApp *app) {
  do
    test_app_move(app);
  while (!hearts_scene_is_summary(app->scene));
}

static HeartsStanding read_standing(void) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(GPtrArray) none = hearts_entries_new();
  g_autoptr(HeartsDamage) damage = NULL;
  g_autoptr(GPtrArray) entries = hearts_statistics_update(folder, none, &damage, NULL);
  return hearts_statistics_sum(entries, HEARTS_LEVEL_NORMAL);
}

static HeartsReviewPage *open_review(TestApp *app) {
  activate(app, "review");
  test_wait_for_frame(app->window);
  HeartsReviewPage *page = test_find(app->window, HEARTS_TYPE_REVIEW_PAGE, NULL);
  TEST_WAIT_UNTIL(hearts_review_get_report(hearts_review_page_get_review(page), 0).progress == 1);
  return page;
}

static void count_error(int *count, const HeartsHand *before, const HeartsVerdict *verdict) {
  g_assert_cmpint(verdict->grade, >=, HEARTS_GRADE_MISTAKE);
  g_assert_cmphex(before->views[HEARTS_SOUTH].held, ==, verdict->analysis.view.held);
  ++*count;
}

static void follow_errors(TestApp *app, int *count) {
  g_signal_connect_swapped(hearts_application_get_coach(app->application), "erred",
                           G_CALLBACK(count_error), count);
}

static void test_review_and_try_again(TestApp *app) {
  static int errors;
  follow_errors(app, &errors);
  start(app, HEARTS_PASS_LEFT);
  g_assert_false(can(app, "review"));
  play_hand(app);
  g_autoptr(HeartsRecord) match = hearts_record_copy(record_of(app));
  g_assert_nonnull(test_find_text(app->table, "Given away"));
  HeartsReviewPage *page = open_review(app);
  HeartsReview *review = hearts_review_page_get_review(page);
  g_assert_cmpint(hearts_review_page_get_moment(page), ==,
                  hearts_review_get_report(review, HEARTS_SOUTH).costliest);
  g_assert_nonnull(test_find_text(page, " cost most: "));
  HeartsHandReport report = hearts_review_get_report(review, HEARTS_SOUTH);
  g_assert_cmpint(errors, >, 0);
  g_assert_cmpint(errors, ==,
                  report.counts[HEARTS_GRADE_MISTAKE] + report.counts[HEARTS_GRADE_BLUNDER]);

  test_point_at(test_find(page, HEARTS_TYPE_CHART, NULL), 0.99, 0.5);
  test_input("click 1");
  g_assert_nonnull(test_find_text(page, "Trick 13"));
  test_input("key Home Right");
  TEST_WAIT_UNTIL(test_find_text(page, "To Marta, the coach would say"));
  test_input("key c");
  int moment = hearts_review_page_get_moment(page);
  g_assert_cmpint(moment, ==, hearts_review_get_report(review, HEARTS_SOUTH).costliest);
  g_assert_nonnull(test_find_text(page, "Costs "));

  test_input("key t");
  test_app_settle(app);
  g_assert_true(hearts_game_get_setup(app->game)->practice);
  g_assert_cmpuint(app->scene->view.held, ==,
                   hearts_history_rewind(hearts_record_get_current(match), moment).views[0].held);
  play_hand(app);
  activate(app, "other-game");
  test_assert_same_game(record_of(app), match);
  TEST_WAIT_UNTIL(read_standing().tally.costs.hands == 1);
  g_assert_cmpint(read_standing().tally.hands, ==, 1);
}

static void test_deal_code(TestApp *app) {
  g_autoptr(HeartsRecord) other = test_match(5, 1);
  g_autofree char *code = hearts_deal_code_write(hearts_record_get_hand(other, 0));
  g_assert_false(can(app, "copy-deal-code"));
  activate(app, "play-deal-code");
  AdwMessageDialog *dialog = test_find_window(ADW_TYPE_MESSAGE_DIALOG);
  test_wait_for_frame(dialog);
  GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
  gtk_editable_set_text(entry, code + 1);
  g_assert_false(adw_message_dialog_get_response_enabled(dialog, "accept"));
  g_assert_nonnull(test_find_text(dialog, "not a deal code"));
  gtk_editable_set_text(entry, code);
  adw_message_dialog_response(dialog, "accept");
  gtk_window_destroy(GTK_WINDOW(dialog));
  test_app_settle(app);
  g_assert_cmpuint(app->scene->view.dealt, ==, hearts_record_get_current(other)->views[0].dealt);
}

/* Ends the match with Finish Hand wherever that is offered, and returns how often it was. */
static int finish_match(TestApp *app) {
  int finished = 0;
  while (!hearts_record_get_winners(record_of(app))) {
    if (can(app, "finish-hand")) {
      g_assert_nonnull(test_find_text(app->window, "Finish Hand"));
      activate(app, "finish-hand");
      test_app_settle(app);
      g_assert_true(hearts_scene_is_summary(app->scene));
      finished++;
    } else {
      test_app_move(app);
    }
  }
  return finished;
}

static void test_each_result_counts_once(TestApp *app) {
  start(app, HEARTS_PASS_NONE);
  HeartsCards held = 0;
  for (; !can(app, "undo"); test_app_move(app))
    held = app->scene->view.held;
  activate(app, "undo");
  test_app_settle(app);
  g_assert_cmpuint(app->scene->view.held, ==, held);
  play_hand(app);
  g_autoptr(HeartsRecord) earlier = hearts_record_copy(record_of(app));
  g_assert_cmpint(finish_match(app), >, 0);
  int hands = hearts_game_get_hand_number(app->game);
  hearts_game_load(app->game, earlier);
  test_app_settle(app);
  finish_match(app);
  test_app_quit(app);

  test_app_launch(app);
  HeartsStanding sum = read_standing();
  g_assert_cmpint(sum.matches, ==, 1);
  g_assert_cmpint(sum.assisted, ==, 1);
  g_assert_cmpint(sum.tally.hands, ==, hands);
  activate(app, "statistics");
  TEST_WAIT_UNTIL(test_find_text(app->window, "1 · 100%"));
  activate(app, "reset-statistics");
  AdwMessageDialog *dialog = test_find_window(ADW_TYPE_MESSAGE_DIALOG);
  test_wait_for_frame(dialog);
  adw_message_dialog_response(dialog, "discard");
  gtk_window_destroy(GTK_WINDOW(dialog));
  TEST_WAIT_UNTIL(!test_find_text(app->window, "1 · 100%"));
  g_assert_cmpint(read_standing().tally.hands, ==, 0);
}

static HeartsAnalysis analyse(const HeartsView *view) {
  return hearts_analysis_find(&(HeartsSearch){.work = 1}, view, 0);
}

/* A card that the coach, at the tests' effort, calls a blunder; or none. */
static HeartsCard find_blunder(const HeartsView *view) {
  HeartsAnalysis analysis = analyse(view);
  HEARTS_FOR_EACH_CARD (card, hearts_view_legal(view))
    if (hearts_verdict_of(&analysis, HEARTS_CARD(card)).grade == HEARTS_GRADE_BLUNDER)
      return card;
  return HEARTS_NO_CARD;
}

static void choose_until_asked(TestApp *app, HeartsCard card) {
  hearts_chooser_choose(app->chooser, card);
  TEST_WAIT_UNTIL(can(app, "play-anyway"));
  g_assert_nonnull(test_find_text(app->table, "Take back"));
  g_assert_true(hearts_cards_has(hearts_game_get_view(app->game)->held, card));
}

static void test_tutor(TestApp *app) {
  HeartsSetup setup = {test_rules(0), hearts_lineup_of(HEARTS_LEVEL_NORMAL)};
  setup.rules.passing = HEARTS_PASS_NONE;
  test_app_start(app, &setup, "coach");
  HeartsCard card = HEARTS_NO_CARD;
  while (!app->scene->live || (card = find_blunder(&app->scene->view)) == HEARTS_NO_CARD)
    test_app_move(app);
  g_assert_cmpint(hearts_record_get_help(record_of(app)), ==, 0);

  g_settings_set_boolean(hearts_settings(), "tutor", TRUE);
  static int errors;
  follow_errors(app, &errors);
  choose_until_asked(app, card);
  g_assert_cmpint(errors, ==, 1);
  activate(app, "undo");
  g_assert_false(can(app, "play-anyway"));
  choose_until_asked(app, card);
  activate(app, "play-anyway");
  g_assert_false(hearts_cards_has(hearts_game_get_view(app->game)->held, card));
  g_assert_cmpint(hearts_record_get_help(record_of(app)), ==, HEARTS_HELP_TUTOR);

  activate(app, "undo");
  test_app_settle(app);
  HeartsCards best = analyse(&app->scene->view).options[0].cards;
  hearts_chooser_choose(app->chooser, hearts_cards_lowest(best));
  TEST_WAIT_UNTIL(!(hearts_game_get_view(app->game)->held & best));
}

static HeartsCards take_hint(TestApp *app) {
  hearts_chooser_hint(app->chooser);
  TEST_WAIT_UNTIL(hearts_chooser_get_choice(app->chooser)->hinted);
  return hearts_chooser_get_choice(app->chooser)->hinted;
}

/* Plays a hand by the hints with the tutor on, which would hang the test if it held one back. */
static HeartsHandReport follow_hints(TestApp *app, const char *label) {
  g_settings_set_boolean(hearts_settings(), "tutor", TRUE);
  while (!hearts_scene_is_summary(app->scene)) {
    HeartsCards hint = take_hint(app);
    g_assert_nonnull(test_find_text(app->window, label));
    HEARTS_FOR_EACH_CARD (card, hint)
      hearts_chooser_choose(app->chooser, card);
    if (hearts_scene_is_picking(app->scene))
      hearts_chooser_proceed(app->chooser);
    g_assert_cmphex(hearts_game_get_view(app->game)->held & hint, ==, 0);
    test_app_settle(app);
  }
  return hearts_review_get_report(hearts_review_page_get_review(open_review(app)), HEARTS_SOUTH);
}

static void test_hints_are_graded_best(TestApp *app) {
  start(app, HEARTS_PASS_LEFT);
  g_assert_cmpint(follow_hints(app, "Hint: ").grade, ==, HEARTS_GRADE_BEST);
  g_assert_nonnull(test_find_text(app->window, "every choice was the best"));
}

/* Hard's blunders are commonest with partners, where a moon is so often at stake. */
static void test_hards_hints_are_graded_but_not_held(TestApp *app) {
  HeartsSetup setup = {test_rules_with("partners=yes"), hearts_lineup_of(HEARTS_LEVEL_NORMAL),
                       TRUE};
  g_settings_set_string(hearts_settings(), "hint-source", "hard");
  gboolean blundered = FALSE;
  for (int i = 0; i < 40 && !blundered; i++) {
    g_autofree char *seed = g_strdup_printf("hard %d", i);
    hearts_window_show_table(app->window);
    test_app_start(app, &setup, seed);
    blundered = follow_hints(app, "Hard’s hint: ").grade == HEARTS_GRADE_BLUNDER;
  }
  g_assert_true(blundered);
}

static void test_show_me(TestApp *app) {
  start(app, HEARTS_PASS_NONE);
  while (take_hint(app), !can(app, "show-me"))
    test_app_move(app);
  HeartsCards held = app->scene->view.held;
  activate(app, "show-me");
  test_wait_for_frame(app->window);
  g_assert_nonnull(test_find_text(app->window, "An example"));
  test_input("key Escape");
  TEST_WAIT_UNTIL(can(app, "show-me"));
  g_assert_cmphex(hearts_game_get_view(app->game)->held, ==, held);

  play_hand(app);
  HeartsReviewPage *page = open_review(app);
  int moment = hearts_review_page_get_moment(page);
  test_input("key m");
  TEST_WAIT_UNTIL(test_find(app->window, HEARTS_TYPE_EXAMPLE_PAGE, NULL));
  test_wait_for_frame(app->window);
  GtkToggleButton *better = test_find(app->window, GTK_TYPE_TOGGLE_BUTTON, "better");
  g_assert_false(gtk_toggle_button_get_active(better));
  test_point_at(better, 0.5, 0.5);
  test_input("click 1");
  TEST_WAIT_UNTIL(gtk_toggle_button_get_active(better));
  test_input("key Escape");
  TEST_WAIT_UNTIL(gtk_widget_get_mapped(GTK_WIDGET(page)));
  g_assert_cmpint(hearts_review_page_get_moment(page), ==, moment);
  test_wait_for_frame(app->window);
  gtk_widget_activate(test_find(page, GTK_TYPE_BUTTON, "topic"));
  TEST_WAIT_UNTIL(test_find(app->window, HEARTS_TYPE_HELP_PAGE, NULL));
}

static void test_memory_and_hint(TestApp *app) {
  start(app, HEARTS_PASS_LEFT);
  test_app_move(app);
  g_assert_null(test_find(app->window, HEARTS_TYPE_MEMORY_PANEL, NULL));
  activate(app, "card-memory");
  test_wait_for_frame(app->window);
  g_assert_nonnull(test_find_text(app->window, "Marta still holds"));
  hearts_chooser_hint(app->chooser);
  TEST_WAIT_UNTIL(hearts_record_get_help(record_of(app)) == HEARTS_HELP_HINT);
}

static void test_nothing_is_offered_online(TestApp *app) {
  g_settings_set_boolean(hearts_settings(), "card-memory", TRUE);
  HeartsSetup setup = {test_rules(0)};
  setup.rules.passing = HEARTS_PASS_NONE;
  HeartsNews news[] = {{HEARTS_NEWS_DEALT, HEARTS_SOUTH, HEARTS_SUIT(HEARTS_CLUBS)},
                       {HEARTS_NEWS_OPENED, HEARTS_SOUTH}};
  hearts_game_join(app->game, &setup, HEARTS_SOUTH, news, G_N_ELEMENTS(news));
  test_app_settle(app);
  const char *const actions[] = {"undo", "finish-hand", "card-memory", "review", "play-deal-code"};
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
    g_assert_false(can(app, actions[i]));
  g_assert_false(hearts_chooser_can_hint(app->chooser));
  g_assert_null(test_find(app->window, HEARTS_TYPE_MEMORY_PANEL, NULL));
}

/* A hand at each kind of table: a hint, the review, and playing it again. */
static void test_other_tables(TestApp *app) {
  static const char *const tables[] = {"players=3,points=black-maria", "players=6",
                                       "partners=yes,points=spot"};
  g_settings_set_boolean(hearts_settings(), "card-memory", TRUE);
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
    HeartsSetup setup = {test_rules_with(tables[i]), hearts_lineup_of(HEARTS_LEVEL_NORMAL), TRUE};
    const HeartsShape *shape = hearts_rules_shape(&setup.rules);
    test_app_start(app, &setup, "coach");
    test_app_move(app);
    g_assert_cmphex(take_hint(app) & ~hearts_view_legal(&app->scene->view), ==, 0);
    play_hand(app);
    HeartsReviewPage *page = open_review(app);
    HeartsReview *review = hearts_review_page_get_review(page);
    g_autofree char *last = g_strdup_printf("Trick %d", shape->hand_size);
    test_input("key End");
    TEST_WAIT_UNTIL(test_find_text(page, last));
    test_input("key Home 6");
    int moment = hearts_review_page_get_moment(page);
    g_assert_cmpint(hearts_review_get_action(review, moment)->seat, ==,
                    shape->n_seats == 6 ? 5 : 0);
    HeartsCards dealt = app->scene->view.dealt;
    test_input("key r");
    test_app_settle(app);
    g_assert_true(hearts_view_shape(&app->scene->view) == shape);
    g_assert_cmphex(app->scene->view.held, ==, dealt);
  }
}

static void check_board(const HeartsShape *shape, int width, int height) {
  HeartsBoardLayout layout = hearts_board_layout_new(shape, width, height);
  graphene_rect_t parts[3 * HEARTS_MAX_SEATS];
  size_t count = 0;
  HEARTS_FOR_EACH_SEAT (place, shape) {
    parts[count++] = layout.tag[place];
    parts[count++] = layout.hand[place];
    parts[count++] = layout.spot[place];
    for (int i = 0; i < shape->hand_size; i++) {
      graphene_rect_t card = hearts_board_layout_card(&layout, place, i, shape->hand_size);
      g_assert_true(graphene_rect_contains_rect(&layout.hand[place], &card));
    }
  }
  for (size_t i = 0; i < count; i++) {
    g_assert_true(graphene_rect_contains_rect(&GRAPHENE_RECT_INIT(0, 0, width, height), &parts[i]));
    for (size_t j = 0; j < i; j++)
      if (graphene_rect_intersection(&parts[i], &parts[j], NULL))
        g_error("Parts %zu and %zu of %d seats overlap at %d×%d", i, j, shape->n_seats, width,
                height);
  }
}

static void test_board_fits(void) {
  for (int width = 336; width < 3400; width += width / 30)
    for (int height = 236; height < 2000; height += height / 30)
      for (int seating = 0; seating < HEARTS_N_SEATINGS; seating++)
        check_board(hearts_rules_shape(&(HeartsRules){.seating = seating}), width, height);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  g_test_add_func("/coach/board-fits", test_board_fits);
  test_window_add("/coach/review-and-try-again", test_review_and_try_again);
  test_window_add("/coach/other-tables", test_other_tables);
  test_window_add("/coach/deal-code", test_deal_code);
  test_window_add("/coach/each-result-counts-once", test_each_result_counts_once);
  test_window_add("/coach/tutor", test_tutor);
  test_window_add("/coach/hints-are-graded-best", test_hints_are_graded_best);
  test_window_add("/coach/hards-hints-are-graded-but-not-held",
                  test_hards_hints_are_graded_but_not_held);
  test_window_add("/coach/show-me", test_show_me);
  test_window_add("/coach/memory-and-hint", test_memory_and_hint);
  test_window_add("/coach/nothing-is-offered-online", test_nothing_is_offered_online);
  return test_window_run();
}
