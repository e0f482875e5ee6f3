#include "app/online/support.h"

void test_await_text(TestApp *app, const char *text) {
  g_test_message("Awaiting “%s”", text);
  TEST_WAIT_UNTIL(test_find_text(app->window, text));
}

void test_press(gpointer root, const char *label) {
  g_test_message("Pressing “%s”", label);
  TEST_WAIT_UNTIL(test_find_text(root, label));
  GtkWidget *button =
      gtk_widget_get_ancestor(GTK_WIDGET(test_find_text(root, label)), GTK_TYPE_BUTTON);
  TEST_WAIT_UNTIL(gtk_widget_is_sensitive(button));
  g_signal_emit_by_name(button, "clicked");
}

gpointer test_await_dialog(void) {
  TEST_WAIT_UNTIL(test_find_window(ADW_TYPE_MESSAGE_DIALOG));
  return test_find_window(ADW_TYPE_MESSAGE_DIALOG);
}

void test_activate(TestApp *app, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), action, NULL));
}

void test_await_cards(TestApp *app) {
  TEST_WAIT_UNTIL(hearts_game_is_online(app->game) &&
                  gtk_widget_get_mapped(GTK_WIDGET(app->table)));
  test_app_settle(app);
}

void test_move(TestApp *app) {
  HeartsCards held = app->scene->view.held;
  /* The host reveals a deal just after its last card, and nobody can be ready before that. */
  if (hearts_scene_is_summary(app->scene))
    TEST_WAIT_UNTIL(hearts_game_get_finished_hand(app->game, app->scene->hand_number));
  test_app_move(app);
  TEST_WAIT_UNTIL(app->scene->view.held != held);
  test_app_settle(app);
}

void test_stay_at_home(void) {
  g_settings_set_boolean(hearts_settings(), "online-upnp", FALSE);
  g_settings_set_string(hearts_settings(), "online-address", "127.0.0.1");
  g_settings_set_string(hearts_settings(), "name-south", "Zoë <&>");
}

static void keep_text(GObject *clipboard, GAsyncResult *result, gpointer text) {
  *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

char *test_read_clipboard(TestApp *app) {
  char *link = NULL, **answer = &link;
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(app->window)), NULL, keep_text,
                                answer);
  TEST_WAIT_UNTIL(*answer);
  return link;
}

char *test_copy(TestApp *app, const char *label) {
  test_press(app->window, label);
  return test_read_clipboard(app);
}

void test_choose(TestApp *app) {
  gboolean picking = hearts_scene_is_picking(app->scene);
  HeartsCards legal = hearts_view_legal(&app->scene->view);
  for (int i = 0; i < (picking ? HEARTS_PASS_SIZE : 1); i++, legal &= legal - 1)
    hearts_chooser_choose(app->chooser, hearts_cards_lowest(legal));
  if (picking)
    hearts_chooser_proceed(app->chooser);
}

void test_paste(TestApp *app, const char *link) {
  int cut = (int)strlen(link) - 40;
  g_autofree char *text = g_strdup_printf("Join me: %.*s\n> %s.", cut, link, link + cut);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(app->window)), text);
  test_point_at(app->window, 0.5, 0.3);
  test_input("key ctrl+v");
}

void test_online_init(int *argc, char ***argv) {
  test_window_init(argc, argv);
  g_autofree char *path = g_test_build_filename(G_TEST_BUILT, "page.gresource", NULL);
  g_autoptr(GResource) page = g_resource_load(path, NULL);
  g_resources_register(page);
}

void test_join(TestApp *app, const char *link) {
  test_stay_at_home();
  test_paste(app, link);
  test_press(test_await_dialog(), "Connect");
  test_press(app->window, "Take the Seat");
  test_await_cards(app);
}
