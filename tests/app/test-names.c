/* Every control has a name for a screen reader to say. */
#include "app/lesson-support.h"

static gboolean has_name(GtkWidget *widget) {
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
  return (GTK_IS_BUTTON(widget) && gtk_button_get_label(GTK_BUTTON(widget))) ||
         gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* Returns how many controls there are. */
static int check_names(GtkWidget *widget) {
  if (!gtk_widget_get_mapped(widget))
    return 0;
  if (GTK_IS_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
      GTK_IS_SPIN_BUTTON(widget) || GTK_IS_DROP_DOWN(widget)) {
    if (!has_name(widget)) {
      g_test_message("The %s “%s” has no name", G_OBJECT_TYPE_NAME(widget),
                     gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)));
      g_test_fail();
    }
    return 1;
  }
  int count = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    count += check_names(child);
  return count;
}

static void check_window(gpointer window) {
  test_wait_for_frame(window);
  g_assert_cmpint(check_names(window), >=, 2);
}

static void test_table_and_pages(TestApp *app) {
  static const char *const actions[] = {
      "win.scores",        "win.tables",       "win.statistics",       "win.how-to-play",
      "win.review",        "win.match-report", "win.finished-matches", "win.learn",
      "win.puzzle-themes", "win.pause"};
  test_app_start(app, &(HeartsSetup){test_rules(0)}, "names");
  check_window(app->window);
  while (!hearts_scene_is_summary(app->scene))
    test_app_move(app);
  check_window(app->window);
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), actions[i], NULL));
    check_window(app->window);
  }
}

static void test_another_table(TestApp *app) {
  HeartsSetup setup = {hearts_rules_default()};
  g_assert_true(hearts_rules_parse(&setup.rules, "players=6", NULL));
  test_app_start(app, &setup, "names");
  check_window(app->window);
  while (!hearts_scene_is_summary(app->scene))
    test_app_move(app);
  check_window(app->window);
}

static void test_rating(TestApp *app) {
  test_store_write_rating(30, 50);
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.statistics", NULL);
  TEST_WAIT_UNTIL(test_find_text(app->window, "Lesson: Guard Against the Queen"));
  check_window(app->window);
  GtkWidget *banner = test_find(app->window, ADW_TYPE_BIN, "banner");
  g_assert_true(has_name(banner) && gtk_widget_is_focus(banner));
  g_assert_cmpint(gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(banner)), ==,
                  GTK_ACCESSIBLE_ROLE_GROUP);
  g_assert_true(has_name(test_find(app->window, GTK_TYPE_WIDGET, "chart")));
}

static void test_learning(TestApp *app) {
  test_app_launch_afresh(app);
  check_window(app->window);
  gtk_window_set_default_size(GTK_WINDOW(app->window), 360, 600);
  TestLesson lesson = test_lesson_open(app, "counting-a-suit");
  test_lesson_reach_question(&lesson);
  test_lesson_choose(&lesson, test_lesson_find_choice(&lesson, FALSE));
  check_window(app->window);
  test_lesson_finish(&lesson);
  check_window(app->window);
  hearts_window_show_table(app->window);
  test_lesson_open_puzzle(app);
  check_window(app->window);
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.daily-deal", "i", 0);
  check_window(app->window);
}

static void test_dialogs(TestApp *app) {
  static const char *const actions[] = {"win.new-game", "win.preferences", "win.join",
                                        "win.play-deal-code"};
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), actions[i], NULL));
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    int found = 0;
    for (GList *item = windows; item; item = item->next) {
      if (item->data != app->window && gtk_widget_get_visible(item->data)) {
        check_window(item->data);
        gtk_window_destroy(item->data);
        found++;
      }
    }
    g_assert_cmpint(found, ==, 1);
  }
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);

  test_window_add("/names/table-and-pages", test_table_and_pages);
  test_window_add("/names/another-table", test_another_table);
  test_window_add("/names/rating", test_rating);
  test_window_add("/names/learning", test_learning);
  test_window_add("/names/dialogs", test_dialogs);
  return test_window_run();
}
