/* The links that the window hands out, and those that it takes. */
#include "app/online/qr-code.h"
#include "app/online/status.h"
#include "app/online/support.h"

static void show_link_page(TestApp *app) {
  TEST_WAIT_UNTIL(test_find(app->window, GTK_TYPE_BUTTON, "more"));
  g_signal_emit_by_name(test_find(app->window, GTK_TYPE_BUTTON, "more"), "clicked");
  TEST_WAIT_UNTIL(test_find(app->window, HEARTS_TYPE_QR_CODE, NULL));
}

/* What zbarimg reads from a screenshot. */
static char *scan_screen(void) {
  const char *argv[] = {"sh", "-c", "import -window root png:- | zbarimg -q --raw --nodbus -",
                        NULL};
  char *text = NULL;
  g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text,
                             NULL, NULL, NULL));
  return g_strchomp(text);
}

static gboolean screen_shows(const char *link) {
  g_autofree char *scanned = scan_screen();
  return g_str_equal(scanned, link);
}

static void test_qr_code(TestApp *app) {
  g_autofree char *import = g_find_program_in_path("import");
  g_autofree char *zbarimg = g_find_program_in_path("zbarimg");
  if (!import || !zbarimg) {
    test_lacks("ImageMagick and zbarimg");
    return;
  }
  test_stay_at_home();
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_DARK);
  gtk_window_set_default_size(GTK_WINDOW(app->window), 360, 600);
  test_activate(app, "win.host");
  show_link_page(app);
  g_autofree char *link = test_copy(app, "Copy Link");
  for (int tries = 0; !screen_shows(link); test_wait(100))
    g_assert_cmpint(tries++, <, 50);
  G_GNUC_UNUSED g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  test_await_text(app, "Ready when you are");
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

static void test_each_audience(TestApp *app) {
  test_stay_at_home();
  test_activate(app, "win.host");
  test_await_text(app, "A link opens in any browser");
  g_autofree char *near = test_copy(app, "Copy Link");
  g_assert_true(g_str_has_prefix(near, "http://127.0.0.1:"));
  show_link_page(app);
  g_autofree char *plain = test_copy(app, "Copy a harbor-hearts:// Link");
  g_assert_cmpstr(plain, ==, strchr(near, '#') + 1);
  test_press(app->window, "Internet");
  test_await_text(app, "A browser on the internet cannot reach");

  test_press(app->window, "Connection Settings");
  g_settings_set_string(hearts_settings(), "online-web-address", "host.invalid/hearts");
  gtk_window_close(test_find_window(ADW_TYPE_PREFERENCES_WINDOW));
  gpointer dialog = test_await_dialog();
  TEST_WAIT_UNTIL(test_find_text(dialog, "is not a web address"));
  test_press(dialog, "Connection Settings");
  g_settings_set_string(hearts_settings(), "online-web-address", "https://host.invalid/hearts");
  gtk_window_close(test_find_window(ADW_TYPE_PREFERENCES_WINDOW));
  test_await_text(app, "For a friend anywhere on the internet.");
  test_activate(app, "win.back");
  test_await_text(app, "Links work over the internet");
  g_autofree char *far = test_copy(app, "Copy Link");
  g_autofree char *wanted = g_strconcat("https://host.invalid/hearts/#", plain, NULL);
  g_assert_cmpstr(far, ==, wanted);
}

static void test_web_link_joins(TestApp *app) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1");
  g_autofree char *link =
      g_strconcat("https://host.invalid/#", test_peer_await(host, "link-north "), NULL);
  test_join(app, link);
  g_assert_cmpint(app->scene->view.seat, ==, HEARTS_NORTH);
}

static void test_browser_is_offered(TestApp *app) {
  HeartsInvitation nobody;
  g_object_unref(test_listen(&nobody));
  g_autofree char *link = hearts_web_link_format("https://host.invalid/hearts/", &nobody);
  g_autoptr(GFile) file = g_file_new_for_uri(link);
  g_application_open(G_APPLICATION(app->application), &file, 1, "");
  test_press(test_await_dialog(), "Connect");
  test_await_text(app, "A browser may reach the host at https://host.invalid/hearts/");
  g_assert_cmpstr(gtk_link_button_get_uri(test_find(app->window, GTK_TYPE_LINK_BUTTON, NULL)), ==,
                  link);
}

static void test_reach_in_words(void) {
  HeartsReach relayed = {HEARTS_REACH_INTERNET, .routes = {.n_routes = 1, {{"10.0.0.2", 47000}}}};
  g_auto(HeartsStatus) without_page = hearts_status_of_reach(&relayed);
  g_assert_cmpstr(without_page.title, ==, "Links work over the internet");
  test_assert_holds(hearts_status_describe_needs(&relayed), "Your friends need Harbor Hearts");

  relayed.has_page = TRUE;
  relayed.web[HEARTS_AUDIENCE_NETWORK] =
      (HeartsWebReach){"http://10.0.0.2:47000/", HEARTS_REACH_NETWORK};
  g_auto(HeartsStatus) with_page = hearts_status_of_reach(&relayed);
  g_assert_cmpstr(with_page.title, ==, "Links work on your home network or VPN");
  test_assert_holds(with_page.detail, "installed the game can use them over the internet");
}

static void test_play_with_friends(TestApp *app) {
  test_stay_at_home();
  test_activate(app, "win.new-game");
  gpointer dialog = test_find_window(ADW_TYPE_WINDOW);
  TEST_WAIT_UNTIL(test_find_text(dialog, "Play with Friends"));
  gtk_widget_activate(gtk_widget_get_ancestor(
      GTK_WIDGET(test_find_text(dialog, "Play with Friends")), ADW_TYPE_ACTION_ROW));
  test_await_text(app, "Copy Link");
}

int main(int argc, char **argv) {
  test_online_init(&argc, &argv);
  test_window_add("/online-links/qr-code", test_qr_code);
  test_window_add("/online-links/each-audience", test_each_audience);
  test_window_add("/online-links/web-link-joins", test_web_link_joins);
  test_window_add("/online-links/browser-is-offered", test_browser_is_offered);
  test_window_add("/online-links/play-with-friends", test_play_with_friends);
  g_test_add_func("/online-links/reach-in-words", test_reach_in_words);
  return test_window_run();
}
