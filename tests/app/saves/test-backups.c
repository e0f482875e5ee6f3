/* Games that leave and enter as files. */
#include "app/saves/support.h"

static GFile *backup_new(const char *text) {
  g_autofree char *path = test_store_path("my <game> #1.HEARTS");
  test_store_write("my <game> #1.HEARTS", text);
  return g_file_new_for_path(path);
}

static void test_open(TestApp *app) {
  g_autofree char *text = test_pinned_text("finished");
  g_autoptr(GFile) file = backup_new(text);
  g_application_open(G_APPLICATION(app->application), &file, 1, "");
  TEST_WAIT_UNTIL(hearts_record_get_winners(hearts_game_get_record(app->game)));
  test_assert_file_holds(g_file_peek_path(file), hearts_game_get_record(app->game));
  test_wait_until_saved("match.hearts", hearts_game_get_record(app->game));
}

static void test_refused(TestApp *app) {
  g_autoptr(HeartsRecord) record = test_play(app, HEARTS_KIND_MATCH, 2);
  g_autoptr(GFile) file = backup_new("[harbor-hearts]\nformat=1\n");
  g_application_open(G_APPLICATION(app->application), &file, 1, "");
  test_answer("cut short", "Close");
  test_assert_live(app, record);
  test_assert_text(g_file_peek_path(file), "[harbor-hearts]\nformat=1\n");
}

static void test_drop(TestApp *app) {
  g_autofree char *text = test_pinned_text("practice");
  g_auto(GValue) value = G_VALUE_INIT;
  g_value_take_object(g_value_init(&value, G_TYPE_FILE), backup_new(text));
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(app->window));
  gboolean taken = FALSE;
  for (guint i = 0; i < g_list_model_get_n_items(controllers) && !taken; i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_DROP_TARGET(controller))
      g_signal_emit_by_name(controller, "drop", &value, 0.0, 0.0, &taken);
  }
  TEST_WAIT_UNTIL(hearts_game_get_setup(app->game)->practice);
  g_assert_cmpstr(hearts_record_get_id(hearts_game_get_record(app->game)), ==, "practice-1");
}

static void assert_check(const char *text, int status, const char *expected) {
  g_autoptr(GFile) file = backup_new(text);
  g_auto(GStrv) environment = g_environ_unsetenv(g_get_environ(), "DISPLAY");
  const char *command[] = {g_getenv("HEARTS_PROGRAM"), "--check", g_file_peek_path(file), NULL};
  g_autofree char *output = NULL;
  g_autofree char *complaint = NULL;
  int outcome = -1;
  g_assert_true(g_spawn_sync(NULL, (char **)command, environment, G_SPAWN_DEFAULT, NULL, NULL,
                             &output, &complaint, &outcome, NULL));
  g_assert_cmpint(WEXITSTATUS(outcome), ==, status);
  const char *said = status ? complaint : output;
  /* Words that end a line must end the text. */
  g_assert_true(g_str_has_suffix(expected, "\n") ? g_str_has_suffix(said, expected)
                                                 : strstr(said, expected) != NULL);
}

static void test_check(void) {
  g_autofree char *text = test_pinned_text("tie-break");
  assert_check(text, 0,
               "kind: match\nlevel: hard\nrules: classic early-heart=only-points ties=play-on "
               "target=100 passing=cycle moon=add omnibus=no queen-breaks=no first-trick-points=no "
               "no-trick-bonus=no\nhand: 13\nplays: 6\n"
               "totals: south=82 west=114 north=58 east=58\nfinished: no\n");
  g_autofree char *six = test_pinned_text_in(2, "six");
  assert_check(six, 0,
               "players=6\nhand: 2\nplays: 17\ntotals: south=0 southwest=1 northwest=4 north=3 "
               "northeast=0 southeast=18\nfinished: no\n");
  g_autofree char *mixed = test_pinned_text_in(3, "mixed");
  assert_check(mixed, 0, "level: 3,normal,7,expert,easy\nrules: ");
  assert_check("", 1, ".HEARTS: The file is empty\n");
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/backups/open", test_open);
  test_window_add("/backups/refused", test_refused);
  test_window_add("/backups/drop", test_drop);
  test_store_add("/backups/check", test_check);
  return test_window_run();
}
