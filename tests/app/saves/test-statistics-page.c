/* What the statistics page shows and holds on to. */
#include "app/saves/support.h"

#include "ui/statistics/statistics-page.h"

#include <malloc.h>

static void write_statistics(const char *before, int matches, const char *after) {
  g_autoptr(GString) text = g_string_new(before);
  g_string_append(text, "harbor-hearts-statistics\t1\n");
  for (int i = 0; i < matches; i++)
    g_string_append_printf(
        text, "%d\t1\thard\tA\tB\tC\tD\t0\t2\t40\t3\t104\t67\t8\t8\t8\t40\t2\t1\t3\t8\t%d\n", i, i);
  g_string_append_printf(text, "end\t%d\n%s", matches, after);
  test_store_write("statistics.tsv", text->str);
}

static int count_widgets(GtkWidget *widget) {
  int count = 1;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    count += count_widgets(child);
  return count;
}

/* Opens the page, waits for its figures, leaves, and returns how many widgets it had. */
static int visit(TestApp *app, int matches) {
  g_autofree char *figure = g_strdup_printf("%d · 100%%", matches);
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), "win.statistics", NULL));
  TEST_WAIT_UNTIL(test_find_text(app->window, figure));
  static GtkWidget *page;
  g_set_weak_pointer(&page, test_find(app->window, HEARTS_TYPE_STATISTICS_PAGE, NULL));
  int widgets = count_widgets(page);
  hearts_window_show_table(app->window);
  TEST_WAIT_UNTIL(!page);
  return widgets;
}

static void test_saved_by_an_editor(TestApp *app) {
  write_statistics("\xef\xbb\xbf", 7, "\n");
  visit(app, 7);
  g_assert_null(test_find_text(app->window, "Trouble"));
}

/* Five matches of eight hands gave away 0 to 4 hundredths in the old measure. */
static void test_old_measure_stands_apart(TestApp *app) {
  write_statistics("", 5, "");
  test_store_write("statistics-costs.tsv", "harbor-hearts-costs\t1\n3\t2\t2\t74\t5\nend\t1\n");
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.statistics", NULL);
  TEST_WAIT_UNTIL(test_find_text(app->window, "by the old measure: 0.0."));
  g_assert_nonnull(test_find_text(app->window, "3.7"));
  g_assert_nonnull(test_find_text(app->window, "2.5%"));
  gtk_drop_down_set_selected(test_find(app->window, GTK_TYPE_DROP_DOWN, "level"),
                             1 + HEARTS_N_LEVELS);
  g_assert_null(test_find_text(app->window, "old measure"));
  g_assert_null(test_find_text(app->window, "3.7"));
}

static void test_empty(TestApp *app) {
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.statistics", NULL);
  TEST_WAIT_UNTIL(test_find_text(app->window, "No Results Yet"));
  g_assert_null(test_find_text(app->window, "Points per hand"));
  g_assert_null(test_find(app->window, GTK_TYPE_DROP_DOWN, NULL));
}

/* A hand is played at a table of six, after five lost matches of the standard game. */
static void test_like_with_like(TestApp *app) {
  write_statistics("", 5, "");
  HeartsSetup setup = {hearts_rules_default(), hearts_lineup_of(HEARTS_LEVEL_EASY)};
  setup.rules.seating = HEARTS_SEATING_SIX;
  test_app_start(app, &setup, "six");
  while (!hearts_scene_is_summary(app->scene))
    test_app_move(app);
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.statistics", NULL);
  TEST_WAIT_UNTIL(test_find_text(app->window, "No match finished yet"));
  g_assert_nonnull(test_find_text(app->window, "6 Players"));
  gtk_drop_down_set_selected(test_find(app->window, GTK_TYPE_DROP_DOWN, "variant"), 0);
  g_assert_nonnull(test_find_text(app->window, "You won 0 of 5 matches"));
  g_assert_nonnull(test_find_text(app->window, "about 25%"));
  g_assert_null(test_find_text(app->window, "Fifth place"));
  g_assert_nonnull(test_find_text(test_find(app->window, GTK_TYPE_GRID, "strengths"), "Hard"));
  g_assert_null(test_find_text(test_find(app->window, GTK_TYPE_GRID, "strengths"), "Level 2"));
}

/* Holding the entries of 50,000 matches takes more than 12 MB. */
static void test_holds_nothing_per_match(TestApp *app) {
  write_statistics("", 3, "");
  int widgets = visit(app, 3);
  gint64 before = mallinfo2().uordblks;
  for (int matches = 50000; matches < 50003; matches++) {
    write_statistics("", matches, "");
    g_assert_cmpint(visit(app, matches), ==, widgets);
  }
  g_assert_cmpint((gint64)mallinfo2().uordblks - before, <, 6 << 20);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/statistics-page/saved-by-an-editor", test_saved_by_an_editor);
  test_window_add("/statistics-page/holds-nothing-per-match", test_holds_nothing_per_match);
  test_window_add("/statistics-page/old-measure-stands-apart", test_old_measure_stands_apart);
  test_window_add("/statistics-page/empty", test_empty);
  test_window_add("/statistics-page/like-with-like", test_like_with_like);
  return test_window_run();
}
