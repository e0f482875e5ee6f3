/* New Game offers every option of the table, and remembers it. */
#include "app/saves/support.h"

#include "ui/pages/new-game-dialog.h"
#include "ui/settings.h"

static GtkWidget *control_of(GtkWidget *dialog, const char *id) {
  GtkWidget *control = test_find(dialog, GTK_TYPE_WIDGET, id);
  g_assert_nonnull(control);
  return control;
}

static guint find_item(GtkWidget *dialog, const char *id, const char *label) {
  GListModel *items = adw_combo_row_get_model(ADW_COMBO_ROW(control_of(dialog, id)));
  for (guint i = 0; i < g_list_model_get_n_items(items); i++)
    if (g_str_equal(gtk_string_list_get_string(GTK_STRING_LIST(items), i), label))
      return i;
  return GTK_INVALID_LIST_POSITION;
}

static void choose(GtkWidget *dialog, const char *id, const char *label) {
  g_assert_cmpuint(find_item(dialog, id, label), !=, GTK_INVALID_LIST_POSITION);
  adw_combo_row_set_selected(ADW_COMBO_ROW(control_of(dialog, id)), find_item(dialog, id, label));
}

static void set_option(GtkWidget *dialog, const HeartsRuleOption *option, int value) {
  GtkWidget *control = control_of(dialog, option->key);
  if (GTK_IS_SWITCH(control))
    gtk_switch_set_active(GTK_SWITCH(control), value);
  else if (GTK_IS_SPIN_BUTTON(control))
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), value);
  else
    choose(dialog, option->key, option->labels[value]);
}

static GtkWidget *open_dialog(TestApp *app) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), "win.new-game", NULL));
  GtkWidget *dialog = test_find_window(HEARTS_TYPE_NEW_GAME_DIALOG);
  test_wait_for_frame(dialog);
  return dialog;
}

static GtkWidget *open_all_options(TestApp *app) {
  GtkWidget *dialog = open_dialog(app);
  adw_expander_row_set_expanded(ADW_EXPANDER_ROW(control_of(dialog, "more")), TRUE);
  TEST_WAIT_UNTIL(test_find(dialog, GTK_TYPE_SWITCH, "omnibus"));
  return dialog;
}

static void assert_deals(TestApp *app, GtkWidget *dialog, const char *options) {
  HeartsRules harbor = hearts_rules_default();
  test_press(dialog, "Deal");
  g_autofree char *found =
      hearts_rules_format_difference(&hearts_game_get_setup(app->game)->rules, &harbor);
  g_assert_cmpstr(found, ==, options);
}

/* The second visit deals from what the dialog remembers. */
static void test_every_option(TestApp *app) {
  static const char all[] =
      "early-heart=only-points,ties=play-on,target=500,passing=left,moon=safe,omnibus=yes,"
      "queen-breaks=yes,first-trick-points=yes,no-trick-bonus=yes,players=6,points=black-maria,"
      "sun=yes,exact-target=yes";
  GtkWidget *dialog = open_all_options(app);
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++) {
    int most = hearts_option_most(option);
    if (gtk_widget_get_sensitive(control_of(dialog, option->key)))
      set_option(dialog, option, option->default_value == most ? option->least : most);
  }
  assert_deals(app, dialog, all);
  assert_deals(app, open_dialog(app), all);
}

static void test_named_tables(TestApp *app) {
  static const char *const tables[][3] = {
      {"Three-handed", "17 cards each", "players=3"},
      {"Partners", "share one score", "partners=yes"},
      {"Spot", "costs its rank", "target=500,points=spot"},
      {"Black Maria", "K♠ costs 10", "target=150,passing=right,players=3,points=black-maria"},
      {"Harbor", "The usual game for four", ""},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
    GtkWidget *dialog = open_dialog(app);
    g_assert_null(test_find(dialog, GTK_TYPE_SWITCH, NULL));
    choose(dialog, "preset", tables[i][0]);
    g_assert_nonnull(test_find_text(dialog, tables[i][1]));
    assert_deals(app, dialog, tables[i][2]);
  }
}

static void test_custom_says_what_differs(TestApp *app) {
  GtkWidget *dialog = open_all_options(app);
  choose(dialog, "preset", "Spot");
  choose(dialog, "players", "Five");
  gtk_switch_set_active(GTK_SWITCH(control_of(dialog, "omnibus")), TRUE);
  g_assert_cmpint(adw_combo_row_get_selected(ADW_COMBO_ROW(control_of(dialog, "preset"))), ==,
                  HEARTS_PRESET_CUSTOM);
  g_assert_nonnull(test_find_text(dialog, "Spot, with changes"));
  g_assert_nonnull(test_find_text(dialog, "Jack of Diamonds: on · Players: Five"));
  gtk_window_destroy(GTK_WINDOW(dialog));
}

static void test_ruled_out(TestApp *app) {
  GtkWidget *dialog = open_all_options(app);
  choose(dialog, "preset", "Partners");
  choose(dialog, "passing", "Across");
  choose(dialog, "players", "Five");
  g_assert_false(gtk_widget_get_sensitive(control_of(dialog, "partners")));
  g_assert_cmpuint(find_item(dialog, "passing", "Across"), ==, GTK_INVALID_LIST_POSITION);
  g_assert_nonnull(test_find_text(dialog, "Partners need exactly four players"));
  g_assert_nonnull(test_find_text(dialog, "Passing across needs an even number"));
  assert_deals(app, dialog, "players=5");

  dialog = open_dialog(app);
  choose(dialog, "mode", "Practice");
  choose(dialog, "players", "Six");
  choose(dialog, "practice_pass", "Across");
  choose(dialog, "players", "Three");
  g_assert_cmpuint(find_item(dialog, "practice_pass", "Across"), ==, GTK_INVALID_LIST_POSITION);
  assert_deals(app, dialog, "passing=left,players=3");
}

static void test_target_suits_the_points(TestApp *app) {
  GtkWidget *dialog = open_all_options(app);
  GtkSpinButton *target = GTK_SPIN_BUTTON(control_of(dialog, "target"));
  choose(dialog, "points", "Spot");
  g_assert_cmpint(gtk_spin_button_get_value_as_int(target), ==, 500);
  choose(dialog, "points", "Black Maria");
  g_assert_cmpint(gtk_spin_button_get_value_as_int(target), ==, 150);
  gtk_spin_button_set_value(target, 75);
  choose(dialog, "points", "Standard");
  g_assert_nonnull(test_find_text(dialog, "100 suits these points"));
  assert_deals(app, dialog, "target=75");
}

static void test_stored_nonsense(TestApp *app) {
  g_settings_set_value(
      hearts_settings(), "rules",
      g_variant_new_parsed(
          "{'players': '3', 'partners': 'yes', 'passing': 'across', 'moon': 'subtract'}"));
  assert_deals(app, open_dialog(app), "moon=subtract,players=3");
}

static void test_practice_hides_match_options(TestApp *app) {
  GtkWidget *dialog = open_all_options(app);
  choose(dialog, "mode", "Practice");
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++)
    g_assert_cmpint(!test_find(dialog, GTK_TYPE_WIDGET, option->key), ==, option->match_only);
  gtk_window_destroy(GTK_WINDOW(dialog));
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/new-game/every-option", test_every_option);
  test_window_add("/new-game/practice-hides-match-options", test_practice_hides_match_options);
  test_window_add("/new-game/named-tables", test_named_tables);
  test_window_add("/new-game/custom-says-what-differs", test_custom_says_what_differs);
  test_window_add("/new-game/ruled-out", test_ruled_out);
  test_window_add("/new-game/target-suits-the-points", test_target_suits_the_points);
  test_window_add("/new-game/stored-nonsense", test_stored_nonsense);
  return test_window_run();
}
