/* The score sheet at tables other than the standard one. */
#include "app/window-support.h"
#include "rules/options.h"
#include "ui/pages/scores-page.h"
#include "ui/words.h"

static void play_hand(TestApp *app, const char *options, const char *seed) {
  HeartsSetup setup = {hearts_rules_default(), hearts_lineup_of(HEARTS_LEVEL_EASY)};
  g_assert_true(hearts_rules_parse(&setup.rules, options, NULL));
  hearts_window_show_table(app->window);
  test_app_start(app, &setup, seed);
  while (!hearts_scene_is_summary(app->scene))
    test_app_move(app);
}

static GtkWidget *open_sheet(TestApp *app) {
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.scores", NULL);
  test_wait_for_frame(app->window);
  return test_find(test_find(app->window, HEARTS_TYPE_SCORES_PAGE, NULL), GTK_TYPE_LIST_BOX,
                   "sheet");
}

static void assert_row(GtkWidget *sheet, int index, const char *expected) {
  gtk_test_accessible_assert_property(gtk_list_box_get_row_at_index(GTK_LIST_BOX(sheet), index),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, expected);
}

static const int *first_scores(TestApp *app) {
  int count = 0;
  return hearts_game_get_results(app->game, &count)->scores;
}

static void test_six_fit_a_phone(TestApp *app) {
  int width = 0;
  play_hand(app, "players=6", "six");
  GtkWidget *sheet = open_sheet(app);
  const int *scores = first_scores(app);
  g_autofree char *line =
      g_strdup_printf("Hand 1. You: %d. Marta: %d. Otto: %d. Inès: %d. Kofi: %d. Hana: %d",
                      scores[0], scores[1], scores[2], scores[3], scores[4], scores[5]);
  assert_row(sheet, 1, line);
  gtk_widget_measure(test_find(app->window, HEARTS_TYPE_SCORES_PAGE, NULL),
                     GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint(width, <=, 350);
}

static void test_partners_share_a_column(TestApp *app) {
  play_hand(app, "partners=yes", "sides");
  g_autofree char *line = g_strdup_printf("Total. You and Otto: %d. Marta and Inès: %d",
                                          first_scores(app)[0], first_scores(app)[1]);
  assert_row(open_sheet(app), 2, line);
}

/* The same hand is played again, with the target set to the higher score. */
static void test_halving_adds_up(TestApp *app) {
  play_hand(app, "partners=yes,points=spot,target=500", "half");
  int side = first_scores(app)[1] > first_scores(app)[0];
  int target = first_scores(app)[side];
  g_autofree char *options =
      g_strdup_printf("partners=yes,points=spot,exact-target=yes,target=%d", target);
  g_autofree char *change = hearts_words_number(target / 2 - target);
  g_autofree char *line = g_strdup_printf("Halved. You and Otto: %s. Marta and Inès: %s",
                                          side ? "0" : change, side ? change : "0");
  play_hand(app, options, "half");
  assert_row(open_sheet(app), 2, line);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/scores-page/six-fit-a-phone", test_six_fit_a_phone);
  test_window_add("/scores-page/partners-share-a-column", test_partners_share_a_column);
  test_window_add("/scores-page/halving-adds-up", test_halving_adds_up);
  return test_window_run();
}
