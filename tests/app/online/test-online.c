/* Hosting, joining, breaks and leaving, in the window. */
#include "app/online/support.h"

static void play_hand(TestApp *app) {
  while (!hearts_scene_is_summary(app->scene)) {
    g_assert_false(hearts_chooser_can_hint(app->chooser));
    test_move(app);
  }
}

static char *read_autosave(void) {
  g_autofree char *path = test_store_path("match.hearts");
  char *text = NULL;
  TEST_WAIT_UNTIL(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

static void test_hosting(TestApp *app) {
  test_stay_at_home();
  g_settings_set_string(hearts_settings(), "mode", "online");
  test_activate(app, "win.new-game");
  test_press(test_find_window(ADW_TYPE_WINDOW), "Invite");
  test_await_text(app, "Links work on this computer only");
  g_autofree char *link = test_copy(app, "Copy Link");
  TEST_WAIT_UNTIL(gtk_root_get_focus(GTK_ROOT(app->window)) ==
                  test_find(app->window, GTK_TYPE_BUTTON, "copy"));
  g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  test_press(app->window, "Deal");
  test_await_cards(app);
  g_assert_cmpstr(hearts_game_get_names(app->game)[HEARTS_NORTH], ==, "Ben");
  test_move(app);

  /* A solo game in between is only a break. */
  HeartsCards held = app->scene->view.held;
  HeartsSetup practice = {hearts_game_get_setup(app->game)->rules, .practice = TRUE};
  hearts_game_start(app->game, &practice, "break");
  test_press(test_await_dialog(), "Play Alone");
  test_app_settle(app);
  g_assert_cmpstr(hearts_record_get_seed(hearts_game_get_record(app->game)), ==, "break");
  HeartsCards solo = app->scene->view.dealt;
  test_press(app->window, "Resume");
  test_await_cards(app);
  g_assert_cmphex(app->scene->view.held, ==, held);

  test_peer_signal(guest, SIGKILL);
  test_peer_await_death(guest);
  test_await_text(app, "Away");
  test_press(app->window, "Let the Computer Play");
  play_hand(app);
  test_press(app->window, "Details");
  test_await_text(app, "Deal verified");
  adw_expander_row_set_expanded(test_find(app->window, ADW_TYPE_EXPANDER_ROW, NULL), TRUE);
  test_await_text(app, "The computer took over for Ben.");

  test_press(app->window, "Leave the Game");
  test_press(test_await_dialog(), "Leave the Game");
  test_app_settle(app);
  g_assert_cmphex(app->scene->view.dealt, ==, solo);
  g_assert_cmpstr(hearts_game_get_names(app->game)[HEARTS_NORTH], ==, "Otto");
  g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(app->window), "online"));
}

static void test_joining(TestApp *app) {
  test_stay_at_home();
  test_app_settle(app);
  test_app_quit(app);
  test_app_launch(app);
  g_autofree char *before = read_autosave();
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --target=25 --matches=9");
  test_paste(app, test_peer_await(host, "link-north "));
  gpointer dialog = test_await_dialog();
  TEST_WAIT_UNTIL(test_find_text(dialog, "This connects to 127.0.0.1"));
  test_press(dialog, "Connect");
  test_await_text(app, "Ann invites you to play");
  test_await_text(app, "The match ends at 25.");
  test_press(app->window, "Take the Seat");
  test_await_cards(app);
  g_assert_cmpint(app->scene->view.seat, ==, HEARTS_NORTH);
  test_move(app);

  HeartsCards held = app->scene->view.held;
  test_app_quit(app);
  test_app_launch(app);
  test_press(app->window, "Resume");
  test_await_cards(app);
  g_assert_cmphex(app->scene->view.held, ==, held);
  while (!hearts_scene_is_summary(app->scene) || !hearts_result_of(&app->scene->view).winners) {
    if (hearts_scene_is_summary(app->scene))
      test_await_text(app, "Deal verified");
    test_move(app);
  }
  test_move(app);
  g_assert_true(hearts_game_is_online(app->game));
  g_assert_cmpint(app->scene->hand_number, ==, 1);

  test_peer_command(host, 'l');
  test_await_text(app, "The host has closed the table.");
  test_press(app->window, "Close");
  test_app_quit(app);
  test_app_launch(app);
  g_autofree char *after = read_autosave();
  g_assert_cmpstr(after, ==, before);
}

static void test_second_copy(TestApp *app) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1");
  test_join(app, test_peer_await(host, "link-north "));
  g_autofree char *folder = test_store_path("online");
  g_autoptr(TestPeer) copy = test_peer_start("Ben", "--look --folder=%s", folder);
  test_await_text(app, "This game is open elsewhere");
  test_press(app->window, "Play Here");
  test_await_cards(app);
  TEST_WAIT_UNTIL(!test_find_text(app->window, "Connecting to the host"));
  test_peer_await(copy, "state displaced");
  g_assert_cmpint(app->scene->view.seat, ==, HEARTS_NORTH);
}

static void test_links_that_lead_nowhere(TestApp *app) {
  test_stay_at_home();
  HeartsInvitation nobody;
  g_object_unref(test_listen(&nobody));
  g_autofree char *link = hearts_invitation_format(&nobody);
  test_activate(app, "win.join");
  gpointer dialog = test_await_dialog();
  test_wait_for_frame(dialog);
  gtk_editable_set_text(test_find(dialog, GTK_TYPE_ENTRY, "link"), "harbor-hearts://join/abc");
  g_assert_nonnull(test_find_text(dialog, "not a whole link"));
  g_assert_false(adw_message_dialog_get_response_enabled(dialog, "accept"));
  gtk_editable_set_text(test_find(dialog, GTK_TYPE_ENTRY, "link"), link);
  test_press(dialog, "Connect");
  test_await_text(app, "No game answered.");
  test_press(app->window, "Try Again");
  test_await_text(app, "The host cannot be reached");
}

static void test_settings_keep_the_port(TestApp *app) {
  test_stay_at_home();
  test_activate(app, "win.host");
  g_autofree char *link = test_copy(app, "Copy Link");
  g_settings_set_string(hearts_settings(), "online-relay", "no port");
  test_activate(app, "online.settings");
  gtk_window_close(test_find_window(ADW_TYPE_PREFERENCES_WINDOW));
  test_await_text(app, "Nobody can connect");
  g_settings_reset(hearts_settings(), "online-relay");
  test_press(test_await_dialog(), "Connection Settings");
  gtk_window_close(test_find_window(ADW_TYPE_PREFERENCES_WINDOW));
  g_autofree char *again = test_copy(app, "Copy Link");
  g_assert_cmpstr(again, ==, link);
  G_GNUC_UNUSED g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  test_await_text(app, "Ready when you are");
}

static void change_table(TestApp *app, const char *key, const char *value) {
  g_settings_set(hearts_settings(), "rules", "@a{ss}",
                 g_variant_new_parsed("{%s: %s}", key, value));
  test_activate(app, "win.host");
}

static void test_changing_the_table(TestApp *app) {
  test_stay_at_home();
  test_activate(app, "win.host");
  g_autofree char *link = test_copy(app, "Copy Link");
  test_press(app->window, "Change…");
  gpointer dialog = test_find_window(ADW_TYPE_WINDOW);
  test_wait_for_frame(dialog);
  adw_combo_row_set_selected(test_find(dialog, ADW_TYPE_COMBO_ROW, "preset"),
                             HEARTS_PRESET_PARTNERS);
  test_press(dialog, "Apply");
  test_await_text(app, "You and Your Partner");

  /* The link that was already sent leads to the new table. */
  change_table(app, "players", "6");
  test_await_text(app, "Hana");
  G_GNUC_UNUSED g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  test_await_text(app, "Ready when you are");
  change_table(app, "players", "3");
  dialog = test_await_dialog();
  TEST_WAIT_UNTIL(test_find_text(dialog, "will need new links"));
  test_press(dialog, "Cancel");
  test_press(app->window, "Deal");
  test_await_cards(app);
  g_assert_cmpint(hearts_cards_count(app->scene->view.held), ==, 8);
  g_assert_cmpstr(hearts_game_get_names(app->game)[2], ==, "Ben");
}

int main(int argc, char **argv) {
  test_online_init(&argc, &argv);
  test_window_add("/online/hosting", test_hosting);
  test_window_add("/online/changing-the-table", test_changing_the_table);
  test_window_add("/online/joining", test_joining);
  test_window_add("/online/links-that-lead-nowhere", test_links_that_lead_nowhere);
  test_window_add("/online/settings-keep-the-port", test_settings_keep_the_port);
  test_window_add("/online/second-copy", test_second_copy);
  return test_window_run();
}
