/* The Saved Games page. */
#include "app/saves/support.h"

#include "store/file.h"
#include "store/slots.h"

#define ODD_NAME "<b>Tom & Ida</b> ../%s"

static void show_slots(TestApp *app) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), "win.tables", NULL));
  test_wait_for_frame(app->window);
}

static void wait_for_text(TestApp *app, const char *part) {
  TEST_WAIT_UNTIL(test_find_text(app->window, part));
}

static void act_on(TestApp *app, const char *action, int slot) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), action, "i", slot));
}

static void answer_with_name(const char *part, const char *name, const char *label) {
  AdwMessageDialog *dialog = test_expect_dialog(part);
  gtk_editable_set_text(GTK_EDITABLE(test_find(dialog, GTK_TYPE_ENTRY, NULL)), name);
  test_press(dialog, label);
}

static void put_pinned(const char *stem, int slot) {
  g_autofree char *text = test_pinned_text(stem);
  g_autofree char *name = g_strdup_printf("table-%d.hearts", slot + 1);
  test_store_write(name, text);
}

static void test_save_rename_load_delete(TestApp *app) {
  g_autofree char *path = test_store_path("table-1.hearts");
  g_autoptr(HeartsRecord) record = test_play(app, HEARTS_KIND_MATCH, 3);
  show_slots(app);
  test_press(app->window, "Save Here…");
  answer_with_name("Save the Current Game", "First", "Save");
  wait_for_text(app, "First");
  test_assert_file_holds(path, record);
  g_autoptr(HeartsSave) first = hearts_save_read(path, NULL);

  act_on(app, "tables.rename", 0);
  answer_with_name("Rename", ODD_NAME, "Save");
  wait_for_text(app, ODD_NAME);
  g_autoptr(HeartsSave) renamed = hearts_save_read(path, NULL);
  g_assert_cmpint(renamed->time, ==, first->time);

  hearts_window_show_table(app->window);
  hearts_record_free(test_play(app, HEARTS_KIND_MATCH, 0));
  show_slots(app);
  test_press(app->window, "Load");
  test_assert_live(app, record);

  show_slots(app);
  act_on(app, "tables.delete", 0);
  test_answer(ODD_NAME, "Cancel");
  test_assert_file_holds(path, record);
  act_on(app, "tables.delete", 0);
  test_answer(ODD_NAME, "Delete");
  TEST_WAIT_UNTIL(!test_find_text(app->window, ODD_NAME));
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_what_it_shows(TestApp *app) {
  put_pinned("finished", 0);
  put_pinned("tie-break", 1);
  test_store_write("table-3.hearts", "");
  test_store_write("table-4.hearts", "[harbor-hearts]\nformat=4\n");
  show_slots(app);
  const char *parts[] = {"Sunday",
                         "Jan 2026",
                         "107",
                         "Final Scores",
                         "Hand 13 · Classic",
                         "The file is empty",
                         "newer version",
                         "Empty",
                         g_get_user_data_dir()};
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
    wait_for_text(app, parts[i]);
  int width = 0;
  gtk_widget_measure(GTK_WIDGET(app->window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                     NULL);
  g_assert_cmpint(width, <=, 370); /* 360, and the frame that GTK draws without a compositor */
}

static void test_overwriting_asks(TestApp *app) {
  g_autofree char *path = test_store_path("table-1.hearts");
  g_autofree char *old = test_pinned_text("finished");
  g_autoptr(HeartsRecord) record = test_play(app, HEARTS_KIND_MATCH, 1);
  put_pinned("finished", 0);
  show_slots(app);
  wait_for_text(app, "Sunday");
  act_on(app, "tables.save", 0);
  test_answer("takes the place of “Sunday”", "Cancel");
  test_assert_text(path, old);
  act_on(app, "tables.save", 0);
  test_answer("takes the place of “Sunday”", "Replace");
  test_wait_until_saved("table-1.hearts", record);
}

static void test_loading_over_a_match_asks(TestApp *app) {
  g_autoptr(HeartsRecord) match = test_play(app, HEARTS_KIND_MATCH, 2);
  put_pinned("finished", 0);
  put_pinned("practice", 1);
  show_slots(app);
  wait_for_text(app, "Sunday");
  act_on(app, "tables.load", 1);
  g_assert_true(hearts_game_get_setup(app->game)->practice);

  /* The match is out of sight now, and still counts. */
  act_on(app, "tables.load", 0);
  test_answer("Give Up This Match?", "Cancel");
  g_assert_true(hearts_game_get_setup(app->game)->practice);
  act_on(app, "tables.load", 0);
  test_answer("Give Up This Match?", "Keep and Load");
  TEST_WAIT_UNTIL(hearts_game_get_hand_number(app->game) == 9);
  test_wait_until_saved("table-3.hearts", match);
}

static void test_no_room_to_keep(TestApp *app) {
  g_autoptr(HeartsRecord) match = test_play(app, HEARTS_KIND_MATCH, 2);
  for (int slot = 0; slot < HEARTS_N_SLOTS; slot++)
    put_pinned("finished", slot);
  show_slots(app);
  wait_for_text(app, "Sunday");
  test_press(app->window, "Load");
  test_answer("Give Up This Match?", "Keep and Load");
  test_answer("No Empty Slot", "Close");
  test_assert_live(app, match);
}

static void test_changed_by_another_copy(TestApp *app) {
  put_pinned("tie-break", 1);
  show_slots(app);
  wait_for_text(app, "Hand 13");
  test_press(app->window, "Save Here…");
  put_pinned("finished", 0);
  answer_with_name("Save the Current Game", "Mine", "Save");
  test_answer("Another copy", "Close");
  g_assert_nonnull(test_find_text(app->window, "Sunday"));
}

/* With the lock held, a write on this thread would give up before the press returned. */
static void test_slow_disk(TestApp *app) {
  g_autofree char *folder = hearts_store_folder();
  g_autoptr(HeartsRecord) record = test_play(app, HEARTS_KIND_MATCH, 1);
  show_slots(app);
  test_press(app->window, "Save Here…");
  AdwMessageDialog *dialog = test_expect_dialog("Save the Current Game");
  HeartsLock *lock = hearts_lock_take(folder, NULL);
  test_press(dialog, "Save");
  hearts_lock_release(lock);
  g_assert_nonnull(test_find_text(app->window, "Saving…"));
  test_wait_until_saved("table-1.hearts", record);
  TEST_WAIT_UNTIL(!test_find_text(app->window, "Saving…"));
}

static void test_keyboard(TestApp *app) {
  g_autoptr(HeartsRecord) record = test_play(app, HEARTS_KIND_MATCH, 1);
  test_point_at(app->window, 0.1, 0.1);
  show_slots(app);
  test_input("key Tab Return");
  test_point_at(test_expect_dialog("Save the Current Game"), 0.5, 0.1);
  test_input("key x Return");
  test_wait_until_saved("table-2.hearts", record);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/saved-games/save-rename-load-delete", test_save_rename_load_delete);
  test_window_add("/saved-games/what-it-shows", test_what_it_shows);
  test_window_add("/saved-games/overwriting-asks", test_overwriting_asks);
  test_window_add("/saved-games/loading-over-a-match-asks", test_loading_over_a_match_asks);
  test_window_add("/saved-games/no-room-to-keep", test_no_room_to_keep);
  test_window_add("/saved-games/changed-by-another-copy", test_changed_by_another_copy);
  test_window_add("/saved-games/slow-disk", test_slow_disk);
  test_window_add("/saved-games/keyboard", test_keyboard);
  return test_window_run();
}
