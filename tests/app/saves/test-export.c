/* Exporting through GTK's own file chooser. */
#include "app/saves/support.h"

static void test_export(TestApp *app) {
  g_autoptr(HeartsRecord) record = test_play(app, HEARTS_KIND_MATCH, 2);
  g_autofree char *path = test_store_path("out.hearts");
  test_wait_until_saved("match.hearts", record);
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), "tables.export-current", NULL));
  test_answer("proves no score", "Export…");

  TEST_WAIT_UNTIL(test_find_window(GTK_TYPE_FILE_CHOOSER_DIALOG));
  GtkFileChooser *chooser = test_find_window(GTK_TYPE_FILE_CHOOSER_DIALOG);
  test_wait_for_frame(chooser);
  gtk_file_chooser_set_current_name(chooser, path);
  gtk_dialog_response(GTK_DIALOG(chooser), GTK_RESPONSE_ACCEPT);
  test_wait_until_saved("out.hearts", record);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/export/through-the-chooser", test_export);
  return test_window_run();
}
