/* Keys that come too early, are held down, or cannot act. */
#include "app/window-support.h"
#include "ui/coach/memory-panel.h"
#include "ui/settings.h"
#include "ui/table/card-button.h"

/* Longer than the X server's delay before a key repeats. */
enum {
  HOLD_MS = 1000
};

static GtkWidget *focus_of(gpointer window) {
  return gtk_window_get_focus(window);
}

static int held(TestApp *app) {
  return hearts_cards_count(hearts_game_get_view(app->game)->held);
}

static void start_playing(TestApp *app) {
  test_app_start(app, &(HeartsSetup){test_rules(0)}, "keys");
  test_app_move(app);
  test_point_at(app->table, 0.1, 0.1);
}

static void hold(const char *key) {
  test_input("keydown %s", key);
  test_wait(HOLD_MS);
  test_input("keyup %s", key);
}

/* Each line's keys all arrive before the next frame. */
static void test_page_still_opening(TestApp *app) {
  static const char *const lines[] = {"ctrl+s Down", "ctrl+s Up", "ctrl+s Next", "ctrl+g Tab Down"};
  start_playing(app);
  for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
    test_input("key --delay 0 %s Escape", lines[i]);
    TEST_WAIT_UNTIL(gtk_widget_get_mapped(GTK_WIDGET(app->table)));
  }
}

/* The focus goes to a section, to its lesson's button, and to the next section. */
static void test_early_keys_keep_their_order(TestApp *app) {
  start_playing(app);
  test_input("key --delay 0 shift+F1 Down Tab Up Down");
  TEST_WAIT_UNTIL(test_find_text(focus_of(app->window), "The Queen as a Danger"));
}

static guint count_windows(void) {
  return g_list_model_get_n_items(gtk_window_get_toplevels());
}

static void assert_explains(TestApp *app, const char *key, const char *reason) {
  guint windows = count_windows();
  test_input("key %s", key);
  TEST_WAIT_UNTIL(test_find_text(app->window, reason));
  g_assert_cmpuint(count_windows(), ==, windows);
}

static void test_refusals_say_why(TestApp *app) {
  test_app_settle(app);
  test_point_at(app->table, 0.1, 0.1);
  assert_explains(app, "ctrl+shift+d", "Finish a hand to copy its deal code");
  assert_explains(app, "ctrl+z", "no move to take back");
  assert_explains(app, "ctrl+Return", "three picked cards");
  assert_explains(app, "F10 ctrl+e", "Finish a hand to review it");
  assert_explains(app, "ctrl+b ctrl+h", "Go back to the table first");
  test_input("key ctrl+comma");
  assert_explains(app, "ctrl+shift+d", "Close the dialog first");
  test_input("key ctrl+w");
  g_assert_null(test_find_window(ADW_TYPE_PREFERENCES_WINDOW));
  hearts_game_join(app->game, &(HeartsSetup){test_rules(0)}, HEARTS_SOUTH, NULL, 0);
  assert_explains(app, "ctrl+h", "online game");
}

static void focus_legal_card(TestApp *app) {
  HeartsCards legal = app->scene->live ? hearts_view_legal(&app->scene->view) : 0;
  if (legal)
    gtk_widget_grab_focus(test_find_card(app, hearts_cards_lowest(legal)));
}

static void test_held_key_plays_one_card(TestApp *app) {
  start_playing(app);
  focus_legal_card(app);
  g_signal_connect_swapped(app->scene_queue, "step", G_CALLBACK(focus_legal_card), app);
  hold("space");
  g_assert_cmpint(held(app), ==, 12);
  test_app_settle(app);
  hold("Return");
  g_assert_cmpint(held(app), ==, 11);
  g_signal_handlers_disconnect_by_data(app->scene_queue, app);
}

static void test_held_key_stops_at_the_summary(TestApp *app) {
  start_playing(app);
  while (held(app) > 1)
    test_app_move(app);
  hold("Return");
  test_app_settle(app);
  g_assert_true(hearts_scene_is_summary(app->scene));
  hold("Return");
  g_assert_cmpint(hearts_game_get_hand_number(app->game), ==, 2);
  g_assert_cmphex(hearts_chooser_get_choice(app->chooser)->picked, ==, 0);
}

static void test_held_key_closes_one_dialog(TestApp *app) {
  start_playing(app);
  test_input("key ctrl+b ctrl+comma");
  test_wait_for_frame(test_find_window(ADW_TYPE_PREFERENCES_WINDOW));
  hold("Escape");
  g_assert_null(test_find_window(ADW_TYPE_PREFERENCES_WINDOW));
  g_assert_false(gtk_widget_get_mapped(GTK_WIDGET(app->table)));
}

static void count(int *moves) {
  ++*moves;
}

static void test_arrows_and_typing_repeat(TestApp *app) {
  int moves = 0;
  start_playing(app);
  g_signal_connect_swapped(app->window, "notify::focus-widget", G_CALLBACK(count), &moves);
  test_input("keydown Right");
  TEST_WAIT_UNTIL(moves > 4);
  test_input("keyup Right key ctrl+d");
  g_signal_handlers_disconnect_by_data(app->window, &moves);

  GtkWindow *dialog = test_find_window(ADW_TYPE_MESSAGE_DIALOG);
  test_wait_for_frame(dialog);
  GtkEditable *entry = test_find(dialog, GTK_TYPE_TEXT, NULL);
  gtk_widget_grab_focus(GTK_WIDGET(entry));
  test_input("keydown a");
  TEST_WAIT_UNTIL(strlen(gtk_editable_get_text(entry)) > 3);
  test_input("keyup a keydown BackSpace");
  TEST_WAIT_UNTIL(!*gtk_editable_get_text(entry));
  test_input("keyup BackSpace");
}

static void test_unseen_control_is_not_pressed(TestApp *app) {
  start_playing(app);
  test_input("key ctrl+comma");
  GtkWindow *dialog = test_find_window(ADW_TYPE_PREFERENCES_WINDOW);
  test_wait_for_frame(dialog);
  GtkWidget *row = test_find(dialog, ADW_TYPE_COMBO_ROW, "speed");
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(
      GTK_SCROLLED_WINDOW(gtk_widget_get_ancestor(row, GTK_TYPE_SCROLLED_WINDOW)));
  gtk_widget_grab_focus(row);
  gtk_adjustment_set_value(scroll, 600);
  test_wait_for_frame(dialog);
  test_input("key space");
  g_assert_null(test_find(dialog, GTK_TYPE_POPOVER, NULL));
  TEST_WAIT_UNTIL(gtk_adjustment_get_value(scroll) < 450);
}

static void resize(TestApp *app, int width, int height) {
  gtk_window_set_default_size(GTK_WINDOW(app->window), width, height);
  TEST_WAIT_UNTIL(abs(gtk_widget_get_width(GTK_WIDGET(app->window)) - width) <= 10);
  test_wait_for_frame(app->window);
}

static void test_key_closes_its_popover(TestApp *app) {
  static const char *const keys[] = {"ctrl+m", "ctrl+m", "ctrl+l", "ctrl+p"};
  resize(app, 360, 600);
  start_playing(app);
  test_app_move(app);
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    test_input("key %s", keys[i]);
    g_assert_nonnull(test_find(app->window, GTK_TYPE_POPOVER, NULL));
    test_input("key %s", keys[i]);
    test_wait_for_frame(app->window);
    g_assert_null(test_find(app->window, GTK_TYPE_POPOVER, NULL));
    g_assert_true(HEARTS_IS_CARD_BUTTON(focus_of(app->window)));
  }
}

/* The width of what `widget` drew in the last frame. */
static float drawn_width(GtkWidget *widget) {
  g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(widget);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  graphene_rect_t bounds;
  gdk_paintable_snapshot(picture, snapshot, gtk_widget_get_width(widget),
                         gtk_widget_get_height(widget));
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  gsk_render_node_get_bounds(node, &bounds);
  return bounds.size.width;
}

static void test_memory_follows_the_width(TestApp *app) {
  g_settings_set_boolean(hearts_settings(), "card-memory", TRUE);
  start_playing(app);
  g_assert_nonnull(test_find(app->window, HEARTS_TYPE_MEMORY_PANEL, "memory"));
  resize(app, 360, 600);
  GtkWidget *box = gtk_widget_get_parent(test_find(app->window, GTK_TYPE_WIDGET, "memory_button"));
  g_assert_cmpfloat(drawn_width(box), >=, gtk_widget_get_width(box));

  test_input("key ctrl+m");
  resize(app, 1100, 760);
  g_assert_null(test_find(app->window, GTK_TYPE_POPOVER, NULL));
  test_input("key ctrl+m");
  g_assert_null(test_find(app->window, HEARTS_TYPE_MEMORY_PANEL, NULL));
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/keys/page-still-opening", test_page_still_opening);
  test_window_add("/keys/early-keys-keep-their-order", test_early_keys_keep_their_order);
  test_window_add("/keys/refusals-say-why", test_refusals_say_why);
  test_window_add("/keys/held/plays-one-card", test_held_key_plays_one_card);
  test_window_add("/keys/held/stops-at-the-summary", test_held_key_stops_at_the_summary);
  test_window_add("/keys/held/closes-one-dialog", test_held_key_closes_one_dialog);
  test_window_add("/keys/held/arrows-and-typing-repeat", test_arrows_and_typing_repeat);
  test_window_add("/keys/unseen-control-is-not-pressed", test_unseen_control_is_not_pressed);
  test_window_add("/keys/closes-its-popover", test_key_closes_its_popover);
  test_window_add("/keys/memory-follows-the-width", test_memory_follows_the_width);
  return test_window_run();
}
