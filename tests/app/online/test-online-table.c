/* What the table shows among friends. */
#include "app/online/support.h"
#include "ui/art.h"
#include "ui/table/remarks.h"

#include <glib/gstdio.h>

static const HeartsPresence *presence(TestApp *app) {
  return hearts_game_get_presence(app->game);
}

static TestPeer *join_ann(TestApp *app, const char *options) {
  TestPeer *host = test_peer_start("Ann", "--host=1 %s", options);
  test_join(app, test_peer_await(host, "link-north "));
  return host;
}

static int count_remarks(TestApp *app, const char *text) {
  int count = 0;
  GtkWidget *label = gtk_widget_get_first_child(test_find(app->table, HEARTS_TYPE_REMARKS, NULL));
  for (; label; label = gtk_widget_get_next_sibling(label))
    count +=
        gtk_widget_get_mapped(label) && g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text);
  return count;
}

static TestPeer *invite(TestApp *app, HeartsSeat seat, const char *name) {
  GtkWidget *window = GTK_WIDGET(app->window);
  if (seat != HEARTS_NORTH)
    gtk_widget_activate_action(window, "online.invite", "i", seat);
  gtk_widget_activate_action(window, "online.copy", "i", seat);
  g_autofree char *link = test_read_clipboard(app);
  TestPeer *guest = test_peer_start(name, "--join=%s --die-before=dealt", link);
  test_await_text(app, name);
  return guest;
}

static void test_two_are_away(TestApp *app) {
  test_stay_at_home();
  test_activate(app, "win.host");
  test_await_text(app, "Copy Link");
  g_autoptr(TestPeer) ben = invite(app, HEARTS_NORTH, "Ben");
  g_autoptr(TestPeer) cy = invite(app, HEARTS_EAST, "Cy");
  test_press(app->window, "Deal");
  test_await_cards(app);
  test_peer_await_death(ben);
  test_peer_await_death(cy);
  TEST_WAIT_UNTIL(count_remarks(app, "Away") == 2);
  test_choose(app);
  test_await_text(app, "Waiting for Ben and Cy to pass");
  g_assert_cmpint(hearts_portrait_at(presence(app), HEARTS_EAST, 0), ==, HEARTS_PICTURE_FRIENDS);
  g_assert_cmphex(hearts_game_get_computer_seats(app->game), ==, HEARTS_SEAT(HEARTS_WEST));
  test_press(app->window, "Let the Computer Play");
  TEST_WAIT_UNTIL(app->scene->view.got && count_remarks(app, "Computer") == 2);
  g_assert_cmphex(hearts_game_get_computer_seats(app->game), ==, 0xe);
  g_assert_cmpint(hearts_portrait_at(presence(app), HEARTS_EAST, 0), ==, HEARTS_PICTURE_FRIENDS);
  g_assert_cmpint(hearts_portrait_at(presence(app), HEARTS_WEST, 0), ==,
                  hearts_portrait(HEARTS_WEST, 0));
}

static void test_move_on_its_way(TestApp *app) {
  g_autoptr(TestPeer) host = join_ann(app, "");
  for (int i = 0; i < 2; i++) {
    HeartsCards held = app->scene->view.held;
    test_peer_signal(host, SIGSTOP);
    test_choose(app);
    test_await_text(app, "Your move is on its way");
    HeartsCards pending = presence(app)->pending;
    hearts_chooser_choose(app->chooser, hearts_cards_lowest(held & ~pending));
    g_assert_nonnull(test_find_text(app->table, "Your move is already on its way"));
    test_peer_signal(host, SIGCONT);
    TEST_WAIT_UNTIL(!(app->scene->view.held & pending));
    test_app_settle(app);
    g_assert_null(test_find_text(app->table, "on its way"));
  }
}

/* A file stands where the host's folder should be. */
static void test_waiting_for_the_disk(TestApp *app) {
  G_GNUC_UNUSED g_autoptr(TestPeer) host = join_ann(app, "");
  g_autofree char *folder = test_peer_folder("Ann"), *elsewhere = test_peer_folder("elsewhere");
  test_move(app);
  g_assert_no_errno(g_rename(folder, elsewhere));
  g_assert_true(g_file_set_contents(folder, "", 0, NULL));
  test_choose(app);
  TEST_WAIT_UNTIL(test_find_text(app->table, "Waiting until the host can store the game"));
}

static void test_waiting_for_a_rematch(TestApp *app) {
  G_GNUC_UNUSED g_autoptr(TestPeer) host = join_ann(app, "--target=25");
  while (!hearts_scene_is_summary(app->scene) || !hearts_result_of(&app->scene->view).winners)
    test_move(app);
  test_press(app->table, "Play Again");
  TEST_WAIT_UNTIL(test_find_text(app->table, "Waiting for Ann"));
}

static void test_portraits(TestApp *app) {
  g_settings_set_int(hearts_settings(), "online-portrait", 3);
  g_autoptr(TestPeer) host = join_ann(app, "--portrait=7");
  test_peer_await(host, "portraits 00030007");
  g_assert_cmpint(hearts_portrait_at(presence(app), HEARTS_SOUTH, 0), ==,
                  HEARTS_PICTURE_FRIENDS + 7);
  test_activate(app, "win.online");
  TEST_WAIT_UNTIL(test_find(app->window, GTK_TYPE_MENU_BUTTON, "change"));
  GtkPopover *picker =
      gtk_menu_button_get_popover(test_find(app->window, GTK_TYPE_MENU_BUTTON, "change"));
  g_signal_emit_by_name(gtk_widget_get_last_child(gtk_popover_get_child(picker)), "clicked");
  TEST_WAIT_UNTIL(presence(app)->portraits[HEARTS_NORTH] == HEARTS_N_PORTRAITS);
  g_assert_cmpint(g_settings_get_int(hearts_settings(), "online-portrait"), ==, HEARTS_N_PORTRAITS);
}

static void test_phrases(TestApp *app) {
  g_autoptr(TestPeer) host = join_ann(app, "");
  g_assert_nonnull(test_find(app->table, GTK_TYPE_MENU_BUTTON, "phrases"));
  test_peer_command(host, '3');
  TEST_WAIT_UNTIL(count_remarks(app, "Well played!"));

  test_activate(app, "online.online-muted");
  test_peer_command(host, '4');
  test_peer_await(host, "said 0 4");
  gtk_widget_activate_action(GTK_WIDGET(app->window), "online.say", "i", 6);
  TEST_WAIT_UNTIL(count_remarks(app, "Thank you!"));
  g_assert_cmpint(count_remarks(app, "Ouch!"), ==, 0);
  test_peer_await(host, "said 2 6");
}

static void answer(const char *heading, const char *response) {
  gpointer dialog = test_await_dialog();
  test_assert_holds(adw_message_dialog_get_heading(dialog), heading);
  adw_message_dialog_response(dialog, response);
  gtk_window_destroy(dialog);
}

static void test_solo_game_asks(TestApp *app) {
  g_autoptr(HeartsRecord) saved = hearts_record_copy(hearts_game_get_record(app->game));
  G_GNUC_UNUSED g_autoptr(TestPeer) host = join_ann(app, "");
  test_activate(app, "win.new-game");
  test_press(test_find_window(ADW_TYPE_WINDOW), "Deal");
  answer("Take a Break", "close");
  hearts_game_load(app->game, saved);
  g_assert_true(hearts_game_is_online(app->game));
  answer("Take a Break", "accept");
  g_assert_cmpstr(hearts_game_get_match_id(app->game), ==, hearts_record_get_id(saved));
  g_assert_cmpuint(presence(app)->friends, ==, 0);
  g_assert_null(test_find(app->table, GTK_TYPE_MENU_BUTTON, "phrases"));
}

static void test_solo_game_while_waiting(TestApp *app) {
  test_stay_at_home();
  test_activate(app, "win.host");
  g_autofree char *link = test_copy(app, "Copy Link");
  hearts_game_start(app->game, &(HeartsSetup){hearts_game_get_setup(app->game)->rules}, "wait");
  answer("While You Wait", "accept");
  g_assert_cmpstr(hearts_record_get_seed(hearts_game_get_record(app->game)), ==, "wait");
  G_GNUC_UNUSED g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  test_await_text(app, "Ready when you are");
}

static void test_hands_survive_a_restart(TestApp *app) {
  G_GNUC_UNUSED g_autoptr(TestPeer) host = join_ann(app, "--target=100");
  g_autofree char *id = g_strdup(hearts_game_get_match_id(app->game));
  while (!hearts_scene_is_summary(app->scene)) {
    g_assert_null(hearts_game_get_finished_hand(app->game, 1));
    test_move(app);
  }
  TEST_WAIT_UNTIL(hearts_game_get_finished_hand(app->game, 1));
  HeartsCards west = hearts_game_get_finished_hand(app->game, 1)->hand.views[HEARTS_WEST].dealt;
  test_app_quit(app);
  test_app_launch(app);
  test_press(app->window, "Resume");
  test_await_cards(app);
  g_assert_cmpstr(hearts_game_get_match_id(app->game), ==, id);
  TEST_WAIT_UNTIL(hearts_game_get_finished_hand(app->game, 1));
  g_assert_cmphex(hearts_game_get_finished_hand(app->game, 1)->hand.views[HEARTS_WEST].dealt, ==,
                  west);
}

int main(int argc, char **argv) {
  test_online_init(&argc, &argv);
  test_window_add("/online-table/two-are-away", test_two_are_away);
  test_window_add("/online-table/move-on-its-way", test_move_on_its_way);
  test_window_add("/online-table/waiting-for-the-disk", test_waiting_for_the_disk);
  test_window_add("/online-table/waiting-for-a-rematch", test_waiting_for_a_rematch);
  test_window_add("/online-table/portraits", test_portraits);
  test_window_add("/online-table/phrases", test_phrases);
  test_window_add("/online-table/solo-game-asks", test_solo_game_asks);
  test_window_add("/online-table/solo-game-while-waiting", test_solo_game_while_waiting);
  test_window_add("/online-table/hands-survive-a-restart", test_hands_survive_a_restart);
  return test_window_run();
}
