/* The window against a player in another process, on 127.0.0.1 and without UPnP. */
#include "app/window-support.h"
#include "net/support.h"
#include "ui/settings.h"

static void await_text(TestApp *app, const char *text) {
  g_test_message("Awaiting “%s”", text);
  TEST_WAIT_UNTIL(test_find_text(app->window, text));
}

static void press(gpointer root, const char *label) {
  g_test_message("Pressing “%s”", label);
  TEST_WAIT_UNTIL(test_find_text(root, label));
  GtkWidget *button =
      gtk_widget_get_ancestor(GTK_WIDGET(test_find_text(root, label)), GTK_TYPE_BUTTON);
  TEST_WAIT_UNTIL(gtk_widget_is_sensitive(button));
  g_signal_emit_by_name(button, "clicked");
}

static gpointer await_dialog(void) {
  TEST_WAIT_UNTIL(test_find_window(ADW_TYPE_MESSAGE_DIALOG));
  return test_find_window(ADW_TYPE_MESSAGE_DIALOG);
}

static void activate(TestApp *app, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), action, NULL));
}

static void await_cards(TestApp *app) {
  TEST_WAIT_UNTIL(hearts_game_is_online(app->game) &&
                  gtk_widget_get_mapped(GTK_WIDGET(app->table)));
  test_app_settle(app);
}

/* Online, a move shows only when the host has confirmed it. */
static void move(TestApp *app) {
  HeartsCards held = app->scene->view.held;
  test_app_move(app);
  TEST_WAIT_UNTIL(app->scene->view.held != held);
  test_app_settle(app);
}

static void play_hand(TestApp *app) {
  while (!hearts_scene_is_summary(app->scene)) {
    g_assert_false(hearts_chooser_can_hint(app->chooser));
    move(app);
  }
}

static char *read_autosave(void) {
  g_autofree char *path = test_store_path("match.hearts");
  char *text = NULL;
  TEST_WAIT_UNTIL(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static void stay_at_home(void) {
  g_settings_set_boolean(hearts_settings(), "online-upnp", FALSE);
  g_settings_set_string(hearts_settings(), "online-address", "127.0.0.1");
  g_settings_set_string(hearts_settings(), "name-south", "Zoë <&>");
}

static void keep_text(GObject *clipboard, GAsyncResult *result, gpointer text) {
  *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static char *copy_link(TestApp *app) {
  char *link = NULL;
  press(app->window, "Copy Link");
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(app->window)), NULL, keep_text,
                                &link);
  TEST_WAIT_UNTIL(link);
  return link;
}

static void paste(TestApp *app, const char *link) {
  g_autofree char *text = g_strdup_printf("Join me: %.40s\n> %s.", link, link + 40);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(app->window)), text);
  test_point_at(app->window, 0.5, 0.3);
  test_input("key ctrl+v");
}

static void test_hosting(TestApp *app) {
  stay_at_home();
  g_settings_set_string(hearts_settings(), "mode", "online");
  activate(app, "win.new-game");
  press(test_find_window(ADW_TYPE_WINDOW), "Invite");
  await_text(app, "Links work on this computer only");
  g_autofree char *link = copy_link(app);
  TEST_WAIT_UNTIL(gtk_root_get_focus(GTK_ROOT(app->window)) ==
                  test_find(app->window, GTK_TYPE_BUTTON, "copy"));
  g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  press(app->window, "Deal");
  await_cards(app);
  g_assert_cmpstr(hearts_game_get_names(app->game)[HEARTS_NORTH], ==, "Ben");
  move(app);

  /* A solo game in between is only a break. */
  HeartsCards held = app->scene->view.held;
  test_app_start(app, &(HeartsSetup){hearts_game_get_setup(app->game)->rules, .practice = TRUE},
                 "break");
  HeartsCards solo = app->scene->view.dealt;
  press(app->window, "Resume");
  await_cards(app);
  g_assert_cmphex(app->scene->view.held, ==, held);

  test_peer_signal(guest, SIGKILL);
  test_peer_await_death(guest);
  await_text(app, "Ben is away");
  press(app->window, "Let the Computer Play");
  play_hand(app);
  press(app->window, "Details");
  await_text(app, "Deal verified");
  adw_expander_row_set_expanded(test_find(app->window, ADW_TYPE_EXPANDER_ROW, NULL), TRUE);
  await_text(app, "The computer took over for Ben.");

  press(app->window, "Leave the Game");
  press(await_dialog(), "Leave the Game");
  test_app_settle(app);
  g_assert_cmphex(app->scene->view.dealt, ==, solo);
  g_assert_cmpstr(hearts_game_get_names(app->game)[HEARTS_NORTH], ==, "Otto");
  g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(app->window), "online"));
}

static void test_joining(TestApp *app) {
  stay_at_home();
  test_app_settle(app);
  test_app_quit(app);
  test_app_launch(app);
  g_autofree char *before = read_autosave();
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --target=25 --matches=9");
  paste(app, test_peer_await(host, "link-north "));
  gpointer dialog = await_dialog();
  TEST_WAIT_UNTIL(test_find_text(dialog, "This connects to 127.0.0.1"));
  press(dialog, "Connect");
  await_text(app, "Ann invites you to play");
  await_text(app, "The match ends at 25.");
  press(app->window, "Take the Seat");
  await_cards(app);
  g_assert_cmpint(app->scene->view.seat, ==, HEARTS_NORTH);
  move(app);

  HeartsCards held = app->scene->view.held;
  test_app_quit(app);
  test_app_launch(app);
  press(app->window, "Resume");
  await_cards(app);
  g_assert_cmphex(app->scene->view.held, ==, held);
  while (!hearts_scene_is_summary(app->scene) || !hearts_result_of(&app->scene->view).winners) {
    if (hearts_scene_is_summary(app->scene))
      await_text(app, "Deal verified");
    move(app);
  }
  move(app);
  g_assert_true(hearts_game_is_online(app->game));
  g_assert_cmpint(app->scene->hand_number, ==, 1);

  test_peer_command(host, 'l');
  await_text(app, "The host has closed the table.");
  press(app->window, "Close");
  test_app_quit(app);
  test_app_launch(app);
  g_autofree char *after = read_autosave();
  g_assert_cmpstr(after, ==, before);
}

static void test_second_copy(TestApp *app) {
  stay_at_home();
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1");
  paste(app, test_peer_await(host, "link-north "));
  press(await_dialog(), "Connect");
  press(app->window, "Take the Seat");
  await_cards(app);
  g_autofree char *folder = test_store_path("online");
  g_autoptr(TestPeer) copy = test_peer_start("Ben", "--look --folder=%s", folder);
  await_text(app, "This game is open elsewhere");
  press(app->window, "Play Here");
  await_cards(app);
  TEST_WAIT_UNTIL(!test_find_text(app->window, "Connecting to the host"));
  test_peer_await(copy, "state displaced");
  g_assert_cmpint(app->scene->view.seat, ==, HEARTS_NORTH);
}

static void test_links_that_lead_nowhere(TestApp *app) {
  stay_at_home();
  HeartsInvitation nobody;
  g_object_unref(test_listen(&nobody));
  g_autofree char *link = hearts_invitation_format(&nobody);
  activate(app, "win.join");
  gpointer dialog = await_dialog();
  test_wait_for_frame(dialog);
  gtk_editable_set_text(test_find(dialog, GTK_TYPE_ENTRY, "link"), "harbor-hearts://join/abc");
  g_assert_nonnull(test_find_text(dialog, "not a whole link"));
  g_assert_false(adw_message_dialog_get_response_enabled(dialog, "accept"));
  gtk_editable_set_text(test_find(dialog, GTK_TYPE_ENTRY, "link"), link);
  press(dialog, "Connect");
  await_text(app, "No game answered.");
  press(app->window, "Try Again");
  await_text(app, "The host cannot be reached");
}

static void test_settings_keep_the_port(TestApp *app) {
  stay_at_home();
  activate(app, "win.host");
  g_autofree char *link = copy_link(app);
  g_settings_set_string(hearts_settings(), "online-relay", "no port");
  activate(app, "online.settings");
  gtk_window_close(test_find_window(ADW_TYPE_PREFERENCES_WINDOW));
  await_text(app, "Nobody can connect");
  g_settings_reset(hearts_settings(), "online-relay");
  press(await_dialog(), "Connection Settings");
  gtk_window_close(test_find_window(ADW_TYPE_PREFERENCES_WINDOW));
  g_autofree char *again = copy_link(app);
  g_assert_cmpstr(again, ==, link);
  G_GNUC_UNUSED g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  await_text(app, "Ready when you are");
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/online/hosting", test_hosting);
  test_window_add("/online/joining", test_joining);
  test_window_add("/online/links-that-lead-nowhere", test_links_that_lead_nowhere);
  test_window_add("/online/settings-keep-the-port", test_settings_keep_the_port);
  test_window_add("/online/second-copy", test_second_copy);
  return test_window_run();
}
