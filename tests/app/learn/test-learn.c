/* Lessons beside a match, and by keys. */
#include "app/lesson-support.h"
#include "learn/course.h"
#include "store/file.h"
#include "ui/learn/guide.h"
#include "ui/learn/learn-page.h"
#include "ui/table/card-button.h"

static const char lesson_id[] = "last-seat";

static int compare_names(gconstpointer one, gconstpointer other) {
  return strcmp(*(char *const *)one, *(char *const *)other);
}

/* The name and the text of every stored file but those of the progress. */
static char *read_store(void) {
  g_autofree char *path = hearts_store_folder();
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; (name = g_dir_read_name(folder));) {
    g_autofree char *file = test_store_path(name);
    g_autofree char *text = NULL;
    if (!strstr(name, "progress") && g_file_get_contents(file, &text, NULL, NULL))
      g_ptr_array_add(files, g_strconcat(name, "\n", text, NULL));
  }
  g_ptr_array_sort(files, compare_names);
  g_ptr_array_add(files, NULL);
  return g_strjoinv("\n", (char **)files->pdata);
}

static void relaunch(TestApp *app) {
  test_app_quit(app);
  test_app_launch(app);
  test_app_settle(app);
}

/* The first lesson's hand is played to its score, which the statistics would count. */
static void test_match_is_untouched(TestApp *app) {
  test_app_start(app, &(HeartsSetup){test_rules(0)}, "untouched");
  while (app->scene->hand_number < 2 || app->scene->view.tricks.count < 5)
    test_app_move(app);
  relaunch(app);
  relaunch(app);
  g_autoptr(HeartsRecord) match = hearts_record_copy(hearts_game_get_record(app->game));
  g_autofree char *before = read_store();
  g_assert_nonnull(strstr(before, "statistics"));

  TestLesson lesson = test_lesson_open(app, HEARTS_FIRST_LESSON);
  test_lesson_finish(&lesson);
  lesson = test_lesson_open(app, lesson_id);
  test_lesson_reach_question(&lesson);
  gtk_widget_activate_action(GTK_WIDGET(lesson.table), "table.hint", NULL);
  test_lesson_choose(&lesson, test_lesson_find_choice(&lesson, FALSE));
  g_autofree char *during = read_store();
  g_assert_cmpstr(during, ==, before);

  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.back", NULL);
  test_assert_same_game(hearts_game_get_record(app->game), match);
  g_assert_true(app->scene->live);

  test_lesson_open(app, lesson_id);
  relaunch(app);
  test_assert_same_game(hearts_game_get_record(app->game), match);
}

static void test_match_against_easy_asks_first(TestApp *app) {
  test_app_start(app, &(HeartsSetup){test_rules(0), hearts_lineup_of(HEARTS_LEVEL_NORMAL)},
                 "under way");
  test_app_move(app);
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.easy-match", NULL);
  gtk_window_destroy(test_find_window(ADW_TYPE_MESSAGE_DIALOG));
  g_assert_true(hearts_lineup_equal(hearts_game_get_setup(app->game)->lineup,
                                    hearts_lineup_of(HEARTS_LEVEL_NORMAL)));
}

static void test_lesson_carries_on(TestApp *app) {
  TestLesson lesson = test_lesson_open(app, lesson_id);
  while (test_lesson_stage(&lesson) != HEARTS_ATTEMPT_DONE)
    test_lesson_step(&lesson);
  relaunch(app);
  lesson = test_lesson_open(app, lesson_id);
  g_assert_nonnull(test_find_text(lesson.page, "Exercise 2 of "));
  test_lesson_finish(&lesson);
  g_assert_nonnull(test_find_text(lesson.page, "★★☆"));
  lesson = test_lesson_open(app, lesson_id);
  g_assert_nonnull(test_find_text(lesson.page, "Exercise 1 of "));
  test_lesson_finish(&lesson);
  g_assert_nonnull(test_find_text(lesson.page, "★★★"));
}

static GtkWidget *focus_of(TestApp *app) {
  return gtk_window_get_focus(GTK_WINDOW(app->window));
}

static void play_by_keys(TestApp *app, const TestLesson *lesson, HeartsCard card) {
  while (hearts_card_button_get_card(HEARTS_CARD_BUTTON(focus_of(app))) != card)
    test_input("key Down");
  test_input("key space");
  test_lesson_settle(lesson);
}

static void test_keys(TestApp *app) {
  TestLesson lesson = test_lesson_open(app, lesson_id);
  test_point_at(lesson.table, 0.02, 0.5);
  while (test_lesson_stage(&lesson) != HEARTS_ATTEMPT_ASKING) {
    test_input("key ctrl+Return");
    test_lesson_settle(&lesson);
  }
  HeartsCards right = test_lesson_find_choice(&lesson, TRUE);
  play_by_keys(app, &lesson, hearts_cards_lowest(test_lesson_find_choice(&lesson, FALSE)));
  g_assert_cmpstr(gtk_button_get_label(GTK_BUTTON(focus_of(app))), ==, "Take Back");
  test_input("key ctrl+z");
  test_lesson_settle(&lesson);
  test_input("key ctrl+h");
  HeartsChooser *chooser = hearts_table_view_get_chooser(lesson.table);
  g_assert_cmphex(hearts_chooser_get_choice(chooser)->hinted & right, ==, right);
  play_by_keys(app, &lesson, hearts_cards_lowest(right));
  g_assert_false(hearts_attempt_is_astray(hearts_exercise_page_get_attempt(lesson.page)));
  g_assert_cmpint(hearts_record_get_help(hearts_game_get_record(app->game)), ==, 0);

  test_input("key F2");
  g_assert_true(HEARTS_IS_LEARN_PAGE(hearts_window_get_page(app->window)));
  test_input("key Escape");
  g_assert_null(hearts_window_get_page(app->window));
}

static void test_focus_is_on_a_playable_card(TestApp *app) {
  TestLesson lesson = test_lesson_open(app, HEARTS_FIRST_LESSON);
  for (; !test_lesson_is_closed(&lesson); test_lesson_step(&lesson))
    if (test_lesson_stage(&lesson) == HEARTS_ATTEMPT_ASKING)
      g_assert_true(
          hearts_cards_has(hearts_view_legal(&lesson.scene->view),
                           hearts_card_button_get_card(HEARTS_CARD_BUTTON(focus_of(app)))));
}

static void test_long_text_is_read_in_parts(TestApp *app) {
  g_autoptr(GtkWidget) guide = g_object_ref_sink(g_object_new(HEARTS_TYPE_GUIDE, NULL));
  GtkLabel *label = GTK_LABEL(gtk_widget_get_first_child(guide));
  g_autofree char *filler = g_strnfill(150, 'a');
  g_autofree char *text = g_strdup_printf("Ä. %s. %s. Z.", filler, filler);
  hearts_guide_say(HEARTS_GUIDE(guide), text, HEARTS_GUIDE_PLAIN);
  g_autofree char *first = g_strdup(gtk_label_get_text(label));
  g_assert_true(hearts_guide_has_more(HEARTS_GUIDE(guide)));
  hearts_guide_say_more(HEARTS_GUIDE(guide));
  g_autofree char *both = g_strjoin(" ", first, gtk_label_get_text(label), NULL);
  g_assert_cmpstr(both, ==, text);
  g_assert_false(hearts_guide_has_more(HEARTS_GUIDE(guide)));
}

static void test_double_click_counts_once(TestApp *app) {
  TestLesson lesson = test_lesson_open(app, HEARTS_FIRST_LESSON);
  while (!test_find_text(lesson.page, "each heart"))
    test_lesson_step(&lesson);
  g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 1000000, NULL);
  test_lesson_proceed(&lesson);
  g_assert_nonnull(test_find_text(lesson.page, "each heart"));
}

static void test_beside_an_online_game(TestApp *app) {
  static const char reminder[] = "It is your turn in the online game";
  const HeartsNews deal = {HEARTS_NEWS_DEALT, HEARTS_EAST, HEARTS_SUIT(HEARTS_CLUBS)};
  hearts_game_join(app->game, &(HeartsSetup){test_rules(0)}, HEARTS_EAST, NULL, 0);
  TestLesson lesson = test_lesson_open(app, lesson_id);
  test_lesson_reach_question(&lesson);
  g_assert_null(test_find_text(app->window, reminder));
  g_assert_true(hearts_game_hear(app->game, &deal, NULL));
  TEST_WAIT_UNTIL(test_find_text(app->window, reminder));

  test_lesson_finish(&lesson);
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.back", NULL);
  g_assert_true(hearts_game_is_online(app->game));
  g_assert_cmphex(app->scene->view.held, ==, deal.cards);
}

static void test_unknown_lesson(TestApp *app) {
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.lesson", "s", "bridge");
  g_assert_true(HEARTS_IS_LEARN_PAGE(hearts_window_get_page(app->window)));
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/learn/match-is-untouched", test_match_is_untouched);
  test_window_add("/learn/match-against-easy-asks-first", test_match_against_easy_asks_first);
  test_window_add("/learn/lesson-carries-on", test_lesson_carries_on);
  test_window_add("/learn/keys", test_keys);
  test_window_add("/learn/focus-is-on-a-playable-card", test_focus_is_on_a_playable_card);
  test_window_add("/learn/long-text-is-read-in-parts", test_long_text_is_read_in_parts);
  test_window_add("/learn/double-click-counts-once", test_double_click_counts_once);
  test_window_add("/learn/beside-an-online-game", test_beside_an_online_game);
  test_window_add("/learn/unknown-lesson", test_unknown_lesson);
  return test_window_run();
}
