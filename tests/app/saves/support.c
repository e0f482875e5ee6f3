#include "app/saves/support.h"

HeartsRecord *test_play(TestApp *app, HeartsKind kind, int moves) {
  HeartsSetup setup = {test_rules(0), hearts_lineup_of(HEARTS_LEVEL_EASY),
                       kind == HEARTS_KIND_PRACTICE};
  test_app_start(app, &setup, "saves");
  for (int i = 0; i < moves; i++)
    test_app_move(app);
  /* While the player chooses a pass, the others may still be choosing theirs. */
  TEST_WAIT_UNTIL(
      !(hearts_hand_waiting(hearts_record_get_current(hearts_game_get_record(app->game))) &
        ~HEARTS_SEAT(HEARTS_SOUTH)));
  return hearts_record_copy(hearts_game_get_record(app->game));
}

void test_assert_live(TestApp *app, const HeartsRecord *record) {
  test_assert_same_game(hearts_game_get_record(app->game), record);
}

static gboolean holds(const char *path, const HeartsRecord *record) {
  g_autoptr(HeartsSave) save = hearts_save_read(path, NULL);
  return save && hearts_records_equal(save->record, record);
}

void test_wait_until_saved(const char *name, const HeartsRecord *record) {
  g_autofree char *path = test_store_path(name);
  TEST_WAIT_UNTIL(holds(path, record));
}

static GtkWidget *find_button(GtkWidget *widget, const char *label) {
  GtkLabel *text = GTK_IS_BUTTON(widget) ? test_find_text(widget, label) : NULL;
  GtkWidget *found = text && g_str_equal(gtk_label_get_text(text), label) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_button(child, label);
  return found;
}

void test_press(gpointer root, const char *label) {
  GtkWidget *button = find_button(root, label);
  g_assert_true(button && gtk_widget_is_sensitive(button));
  g_signal_emit_by_name(button, "clicked");
}

AdwMessageDialog *test_expect_dialog(const char *part) {
  TEST_WAIT_UNTIL(test_find_window(ADW_TYPE_MESSAGE_DIALOG));
  AdwMessageDialog *dialog = test_find_window(ADW_TYPE_MESSAGE_DIALOG);
  test_wait_for_frame(dialog);
  if (!test_find_text(dialog, part))
    g_assert_cmpstr(adw_message_dialog_get_body(dialog), ==, part);
  return dialog;
}

void test_answer(const char *part, const char *label) {
  test_press(test_expect_dialog(part), label);
}
