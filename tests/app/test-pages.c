/* Pages that open over the table and over each other. */
#include "app/window-support.h"
#include "ui/help/example.h"
#include "ui/pages/scores-page.h"

static void activate(TestApp *app, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), action, NULL));
  test_wait_for_frame(app->window);
}

static GtkWidget *focus_of(TestApp *app) {
  return gtk_window_get_focus(GTK_WINDOW(app->window));
}

static gboolean table_is_shown(TestApp *app) {
  return gtk_widget_get_mapped(GTK_WIDGET(app->table));
}

static void test_back_returns_to_a_page(TestApp *app) {
  test_app_start(app, &(HeartsSetup){test_rules(0), .practice = TRUE}, "pages");
  while (!hearts_scene_is_summary(app->scene))
    test_app_move(app);
  activate(app, "win.scores");
  GtkWidget *scores = test_find(app->window, HEARTS_TYPE_SCORES_PAGE, NULL);
  gtk_widget_child_focus(scores, GTK_DIR_TAB_FORWARD);
  GtkWidget *focus = focus_of(app);
  g_assert_true(gtk_widget_is_ancestor(focus, scores));
  activate(app, "win.review");
  activate(app, "win.strategy");

  activate(app, "win.back");
  g_assert_nonnull(test_find_text(app->window, "Review of Hand 1"));
  activate(app, "win.back");
  g_assert_true(gtk_widget_get_mapped(scores));
  g_assert_true(focus_of(app) == focus);
  activate(app, "win.back");
  g_assert_true(gtk_widget_is_ancestor(focus_of(app), GTK_WIDGET(app->table)) ||
                focus_of(app) == GTK_WIDGET(app->table));
}

static void test_depth_is_bounded(TestApp *app) {
  for (int round = 0; round < 3; round++) {
    activate(app, "win.scores");
    activate(app, "win.how-to-play");
  }
  activate(app, "win.back");
  g_assert_false(table_is_shown(app));
  activate(app, "win.back");
  g_assert_true(table_is_shown(app));
}

static void test_show_table_closes_all(TestApp *app) {
  GtkWidget *scores = NULL;
  activate(app, "win.scores");
  g_set_weak_pointer(&scores, test_find(app->window, HEARTS_TYPE_SCORES_PAGE, NULL));
  activate(app, "win.how-to-play");
  g_assert_nonnull(scores);
  hearts_window_show_table(app->window);
  g_assert_true(table_is_shown(app));
  TEST_WAIT_UNTIL(!scores);
}

static void open_topic(TestApp *app, const char *topic) {
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.strategy-topic", "s", topic);
  test_wait_for_frame(app->window);
}

static void test_strategy_topic(TestApp *app) {
  static const char *const topics[] = {"void",   "danger", "weapon", "low",   "clean",
                                       "costly", "stop",   "passed", "shoot", "score"};
  for (size_t i = 0; i < G_N_ELEMENTS(topics); i++) {
    graphene_rect_t bounds;
    open_topic(app, topics[i]);
    GtkWidget *view = gtk_widget_get_ancestor(focus_of(app), GTK_TYPE_SCROLLED_WINDOW);
    g_assert_nonnull(test_find(focus_of(app), HEARTS_TYPE_HELP_EXAMPLE, topics[i]));
    g_assert_true(gtk_widget_compute_bounds(focus_of(app), view, &bounds));
    g_assert_cmpfloat(bounds.origin.y, >=, 0);
    g_assert_cmpfloat(bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height(view));
  }
  open_topic(app, "no such topic");
  g_assert_nonnull(test_find_text(focus_of(app), "Empty a Suit"));
}

/* The trick is finished behind the cover, but not shown until the cover has gone. */
static void test_table_waits_under(TestApp *app, const char *key) {
  HeartsSetup setup = {test_rules(0), .practice = TRUE};
  setup.rules.passing = HEARTS_PASS_NONE;
  test_app_start(app, &setup, "follow");
  int shown = app->scene->view.tricks.count;
  HeartsCard card = hearts_cards_lowest(hearts_view_legal(&app->scene->view));
  HeartsAction action = hearts_action_for(&app->scene->view, HEARTS_CARD(card));
  test_point_at(app->table, 0.1, 0.1);
  test_input("key %s", key);

  g_assert_true(hearts_game_act(app->game, &action, NULL));
  TEST_WAIT_UNTIL(hearts_view_must_act(hearts_game_get_view(app->game)));
  test_wait(100);
  g_assert_cmpint(app->scene->view.tricks.count, ==, shown);
  test_input("key Escape");
  TEST_WAIT_UNTIL(app->scene->view.tricks.count >= HEARTS_STANDARD_SHAPE->n_seats);
  test_app_settle(app);
}

static void test_table_waits(TestApp *app) {
  static const char *const keys[] = {"ctrl+comma",    "ctrl+n", "ctrl+d", "ctrl+i",
                                     "ctrl+question", "F10",    "ctrl+b"};
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_test_message("Under %s", keys[i]);
    test_table_waits_under(app, keys[i]);
  }
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/pages/back-returns-to-a-page", test_back_returns_to_a_page);
  test_window_add("/pages/depth-is-bounded", test_depth_is_bounded);
  test_window_add("/pages/show-table-closes-all", test_show_table_closes_all);
  test_window_add("/pages/strategy-topic", test_strategy_topic);
  test_window_add("/pages/table-waits", test_table_waits);
  return test_window_run();
}
