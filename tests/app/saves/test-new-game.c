/* New Game offers every option of the table, and remembers it. */
#include "app/saves/support.h"

#include "ui/pages/new-game-dialog.h"

static void set_control(GtkWidget *control, int value) {
  if (GTK_IS_SWITCH(control))
    gtk_switch_set_active(GTK_SWITCH(control), value);
  else if (GTK_IS_SPIN_BUTTON(control))
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), value);
  else
    adw_combo_row_set_selected(ADW_COMBO_ROW(control), value);
}

static GtkWidget *open_dialog(TestApp *app) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), "win.new-game", NULL));
  GtkWidget *dialog = test_find_window(HEARTS_TYPE_NEW_GAME_DIALOG);
  test_wait_for_frame(dialog);
  return dialog;
}

/* Each visit changes one more option, so the earlier ones come from what the dialog remembers. */
static void test_every_option(TestApp *app) {
  HeartsRules expected = hearts_rules_default();
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++) {
    int most = hearts_option_most(option);
    int value = option->default_value == most ? option->least : most;
    GtkWidget *dialog = open_dialog(app);
    g_assert_nonnull(test_find_text(dialog, option->explanation));
    set_control(test_find(dialog, GTK_TYPE_WIDGET, option->key), value);
    test_press(dialog, "Deal");
    hearts_option_set(option, &expected, value);
    g_assert_cmpmem(&hearts_game_get_setup(app->game)->rules, sizeof expected, &expected,
                    sizeof expected);
  }
}

static void test_practice_hides_match_options(TestApp *app) {
  GtkWidget *dialog = open_dialog(app);
  adw_combo_row_set_selected(test_find(dialog, ADW_TYPE_COMBO_ROW, "mode"), 1);
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++)
    g_assert_cmpint(!test_find(dialog, GTK_TYPE_WIDGET, option->key), ==, option->match_only);
  gtk_window_destroy(GTK_WINDOW(dialog));
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/new-game/every-option", test_every_option);
  test_window_add("/new-game/practice-hides-match-options", test_practice_hides_match_options);
  return test_window_run();
}
