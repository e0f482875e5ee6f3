/* Choosing the computer players' levels, and seeing them at the table. */
#include "app/lesson-support.h"
#include "app/options.h"
#include "rules/names.h"
#include "ui/pages/new-game-dialog.h"
#include "ui/settings.h"
#include "ui/table/plate.h"

/* The choices of Strength. */
enum {
  HARD = 2,
  OTHER = 4,
  MIXED,
  MATCH
};

static void assert_levels(HeartsSetup setup, const char *expected) {
  const HeartsShape *shape = hearts_rules_shape(&setup.rules);
  g_autofree char *text = hearts_lineup_format(setup.lineup, shape);
  g_assert_cmpstr(text, ==, expected);
  g_assert_true(hearts_lineup_equal(setup.lineup, hearts_lineup_fit(setup.lineup, shape)));
}

static GtkWidget *open_new_game(TestApp *app) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), "win.new-game", NULL));
  GtkWidget *dialog = test_find_window(HEARTS_TYPE_NEW_GAME_DIALOG);
  test_wait_for_frame(dialog);
  return dialog;
}

static AdwComboRow *find_row(GtkWidget *dialog, const char *id) {
  return test_find(dialog, ADW_TYPE_COMBO_ROW, id);
}

static void choose(GtkWidget *dialog, const char *id, guint choice) {
  adw_combo_row_set_selected(find_row(dialog, id), choice);
}

static void deal(TestApp *app, GtkWidget *dialog, const char *expected) {
  g_signal_emit_by_name(test_find(dialog, GTK_TYPE_BUTTON, "start"), "clicked");
  assert_levels(*hearts_game_get_setup(app->game), expected);
  assert_levels(hearts_last_setup(), expected);
}

static void test_names_lead(TestApp *app) {
  static const char *const names[] = {"Easy", "Normal", "Hard", "Expert"};
  GtkWidget *dialog = open_new_game(app);
  GtkStringList *choices = GTK_STRING_LIST(adw_combo_row_get_model(find_row(dialog, "level")));
  for (guint i = 0; i < G_N_ELEMENTS(names); i++)
    g_assert_cmpstr(gtk_string_list_get_string(choices, i), ==, names[i]);
  g_assert_null(find_row(dialog, "other_level"));
  g_assert_null(find_row(dialog, "seat_level_1"));
  choose(dialog, "level", HARD);
  deal(app, dialog, "hard");
  g_assert_cmpint(g_settings_get_enum(hearts_settings(), "level"), ==, HARD);
}

static void test_other_level(TestApp *app) {
  GtkWidget *dialog = open_new_game(app);
  choose(dialog, "level", HARD);
  choose(dialog, "level", OTHER);
  g_assert_cmpint(adw_combo_row_get_selected(find_row(dialog, "other_level")), ==,
                  HEARTS_LEVEL_HARD);
  choose(dialog, "other_level", HEARTS_LEVEL_5);
  g_assert_nonnull(test_find_text(dialog, "thinks ahead in the later tricks"));
  deal(app, dialog, "5");
  deal(app, open_new_game(app), "5");
}

static void test_mixed(TestApp *app) {
  g_settings_set_string(hearts_settings(), "name-west", "<b>Bo & Co");
  GtkWidget *dialog = open_new_game(app);
  choose(dialog, "level", HARD);
  choose(dialog, "level", MIXED);
  g_assert_nonnull(test_find_text(find_row(dialog, "seat_level_1"), "<b>Bo & Co"));
  g_assert_null(find_row(dialog, "seat_level_4"));
  choose(dialog, "seat_level_1", HEARTS_LEVEL_3);
  choose(dialog, "seat_level_3", HEARTS_LEVEL_EASY);
  deal(app, dialog, "3,hard,easy");
  deal(app, open_new_game(app), "3,hard,easy");

  dialog = open_new_game(app);
  choose(dialog, "preset", HEARTS_PRESET_THREE_HANDED);
  g_assert_null(find_row(dialog, "seat_level_3"));
  deal(app, dialog, "3,hard");

  dialog = open_new_game(app);
  choose(dialog, "seat_level_1", HEARTS_LEVEL_HARD);
  deal(app, dialog, "hard");
}

/* The share, in percent, that puts a player beyond either end of any scale. */
enum {
  FLAWLESS = 0,
  HOPELESS = 300
};

static void test_match_without_a_rating(TestApp *app) {
  GtkWidget *dialog = open_new_game(app);
  choose(dialog, "level", HARD);
  choose(dialog, "level", MATCH);
  g_assert_nonnull(test_find_text(dialog, "Normal for now."));
  deal(app, dialog, "normal");
  g_assert_nonnull(test_find_text(app->window, "Normal for now."));

  test_app_quit(app);
  test_store_write_rating(10, FLAWLESS);
  g_settings_set_string(hearts_settings(), "name-west", "<b>Bo & Co");
  test_app_launch(app);
  assert_levels(*hearts_game_get_setup(app->game), "normal");
  dialog = open_new_game(app);
  g_assert_nonnull(test_find_text(dialog, "rating of 9.0:\n<b>Bo & Co: Expert, Otto: Expert"));
  deal(app, dialog, "expert");

  g_settings_set_string(hearts_settings(), "level", "easy");
  deal(app, open_new_game(app), "easy");
}

static void finish_match(TestApp *app) {
  HeartsLineup lineup = hearts_game_get_setup(app->game)->lineup;
  test_app_settle(app);
  while (!hearts_scene_is_summary(app->scene) || !hearts_result_of(&app->scene->view).winners)
    test_app_move(app);
  g_assert_true(hearts_lineup_equal(hearts_game_get_setup(app->game)->lineup, lineup));
}

/* The rating appears during the match. */
static void test_match_between_matches(TestApp *app) {
  g_settings_set_value(hearts_settings(), "rules", g_variant_new_parsed("{'target': '20'}"));
  GtkWidget *dialog = open_new_game(app);
  choose(dialog, "level", MATCH);
  deal(app, dialog, "normal");
  test_store_write_rating(60, HOPELESS);
  finish_match(app);
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.statistics", NULL);
  TEST_WAIT_UNTIL(test_find_text(app->window, "You play like Easy"));
  hearts_window_show_table(app->window);
  test_app_settle(app);
  hearts_chooser_proceed(app->chooser);
  assert_levels(*hearts_game_get_setup(app->game), "easy");
  g_assert_nonnull(test_find_text(app->window, "rating of 1.0:\nMarta: Easy"));

  HeartsSetup setup = hearts_last_setup();
  setup.lineup = hearts_lineup_of(HEARTS_LEVEL_3);
  test_app_start(app, &setup, "chosen");
  finish_match(app);
  test_app_move(app);
  assert_levels(*hearts_game_get_setup(app->game), "3");
}

static void test_settings_from_outside(TestApp *app) {
  static const char *const cases[][2] = {{"7", "7"},
                                         {"2,5", "2,5,2"},
                                         {"2,2,2,9,9", "2"},
                                         {"2,grand", "normal"},
                                         {"1,2,3,4,5,6", "normal"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_settings_set_string(hearts_settings(), "levels", cases[i][0]);
    assert_levels(hearts_last_setup(), cases[i][1]);
  }
  static const char *const names[] = {"normal", "easy", "expert", "hard", "hard"};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    GtkWidget *dialog = open_new_game(app);
    choose(dialog, "level", OTHER);
    choose(dialog, "other_level", HEARTS_LEVEL_2);
    deal(app, dialog, "2");
    g_settings_set_string(hearts_settings(), "level", names[i]);
    assert_levels(hearts_last_setup(), names[i]);
  }
}

/* After a last game of five at 2, 3, 5 and 7. NULL stands for a refusal. */
static void test_command_line(void) {
  static const char *const cases[][2] = {
      {"{'level': <'5'>}", "5"},
      {"{'level': <'9'>}", "expert"},
      {"{'level': <'1,Hard,8,4'>}", "easy,hard,8,normal"},
      {"{'level': <'1,2,3'>}", NULL},
      {"{'level': <'1,2,3'>, 'rules': <'classic'>}", "easy,2,3"},
      {"{'rules': <'three-handed'>}", "2,3"},
      {"{'rules': <'harbor,players=6'>}", "2,3,5,7,2"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    HeartsSetup setup = {test_rules_with("players=5")};
    g_assert_true(hearts_lineup_parse("2,3,5,7", NULL, &setup.lineup, NULL));
    g_autoptr(GVariant) given = g_variant_parse(NULL, cases[i][0], NULL, NULL, NULL);
    g_autoptr(GVariantDict) options = g_variant_dict_new(given);
    g_assert_true(hearts_options_check(options, NULL));
    g_assert_cmpint(hearts_options_apply(options, &setup, &(const char *){0}, NULL), ==,
                    cases[i][1] != NULL);
    if (cases[i][1])
      assert_levels(setup, cases[i][1]);
  }
}

static graphene_rect_t bounds_of(gpointer widget, gpointer table) {
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(widget, table, &bounds));
  return bounds;
}

/* The tab is whole, no wider than its plate, and clear of the name. */
static void check_plate(TestApp *app, GtkWidget *plate, HeartsSeat seat) {
  GtkLabel *label = test_find(plate, GTK_TYPE_LABEL, "level");
  g_assert_cmpint(label != NULL, ==, seat != HEARTS_SOUTH);
  if (!label)
    return;
  const char *name = hearts_level_name(hearts_game_get_setup(app->game)->lineup.seats[seat]);
  g_assert_cmpstr(gtk_label_get_text(label), ==, name);
  g_autofree char *spoken = g_strdup_printf("%s: this hand 0, total 0. Computer player: %s",
                                            hearts_game_get_names(app->game)[seat], name);
  gtk_test_accessible_assert_property(plate, GTK_ACCESSIBLE_PROPERTY_LABEL, spoken);
  graphene_rect_t tab = bounds_of(label, app->table), whole = bounds_of(plate, app->table);
  graphene_rect_t title = bounds_of(test_find(plate, GTK_TYPE_LABEL, "name"), app->table);
  g_assert_cmpfloat(tab.origin.y, >=, 0);
  g_assert_cmpfloat(tab.size.height, >=, 12);
  g_assert_cmpfloat(tab.size.width, <=, whole.size.width);
  g_assert_cmpfloat(tab.origin.y + tab.size.height, <=, title.origin.y + 0.5);
}

static void check_plates(TestApp *app, int n_seats) {
  HeartsSeat seat = HEARTS_SOUTH;
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(app->table)); child;
       child = gtk_widget_get_next_sibling(child))
    if (HEARTS_IS_PLATE(child) && gtk_widget_get_mapped(child))
      check_plate(app, child, seat++);
  g_assert_cmpint(seat, ==, n_seats);
}

static void test_plates(TestApp *app) {
  static const char *const tables[][2] = {{"players=6", "normal,2,3,easy,5"},
                                          {"players=3", "2,normal"},
                                          {"players=4", "normal"},
                                          {"players=5", "5,3,2,easy"}};
  static const int widths[] = {1000, 360};
  for (size_t size = 0; size < G_N_ELEMENTS(widths); size++) {
    gtk_window_set_default_size(GTK_WINDOW(app->window), widths[size], 640);
    TEST_WAIT_UNTIL(ABS(gtk_widget_get_width(GTK_WIDGET(app->window)) - widths[size]) < 20);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
      HeartsSetup setup = {test_rules_with(tables[i][0])};
      const HeartsShape *shape = hearts_rules_shape(&setup.rules);
      g_assert_true(hearts_lineup_parse(tables[i][1], shape, &setup.lineup, NULL));
      test_app_start(app, &setup, "plates");
      test_wait_for_frame(app->window);
      check_plates(app, shape->n_seats);
    }
  }
}

static void test_a_lesson_has_no_levels(TestApp *app) {
  test_lesson_open(app, "counting-a-suit");
  g_assert_nonnull(test_find(app->window, HEARTS_TYPE_PLATE, NULL));
  g_assert_null(test_find(app->window, GTK_TYPE_LABEL, "level"));
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/levels/names-lead", test_names_lead);
  test_window_add("/levels/other-level", test_other_level);
  test_window_add("/levels/mixed", test_mixed);
  test_window_add("/levels/match-without-a-rating", test_match_without_a_rating);
  test_window_add("/levels/match-between-matches", test_match_between_matches);
  test_window_add("/levels/settings-from-outside", test_settings_from_outside);
  g_test_add_func("/levels/command-line", test_command_line);
  test_window_add("/levels/plates", test_plates);
  test_window_add("/levels/a-lesson-has-no-levels", test_a_lesson_has_no_levels);
  return test_window_run();
}
