/* The real pointer and keyboard. */
#include "app/window-support.h"
#include "ui/table/card-button.h"

enum {
  FOR_EVER_MS = 1000000
};

static int held(TestApp *app) {
  return hearts_cards_count(hearts_game_get_view(app->game)->held);
}

/* A hand without a pass, in which the player must follow clubs and has other cards too. */
static HeartsCards start_following(TestApp *app) {
  HeartsSetup setup = {test_rules(0), .practice = TRUE};
  setup.rules.passing = HEARTS_PASS_NONE;
  test_app_start(app, &setup, "follow");
  HeartsCards legal = hearts_view_legal(&app->scene->view);
  g_assert_cmpint(app->scene->view.tricks.count, >, 0);
  g_assert_cmphex(legal, ==, app->scene->view.held & HEARTS_SUIT(HEARTS_CLUBS));
  return legal;
}

static void point_at_card(TestApp *app, HeartsCard card) {
  test_point_at(test_find_card(app, card), 0.15, 0.25);
}

static void test_click(TestApp *app) {
  HeartsCards legal = start_following(app);
  point_at_card(app, hearts_cards_highest(app->scene->view.held));
  test_input("click 1");
  g_assert_cmpint(held(app), ==, 13);
  g_assert_nonnull(test_find_text(app->table, "You must follow clubs"));

  point_at_card(app, hearts_cards_lowest(legal));
  test_input("click 1");
  g_assert_cmpint(held(app), ==, 12);
  g_assert_null(test_find_card(app, hearts_cards_lowest(legal)));
}

static void test_second_click_is_ignored(TestApp *app) {
  start_following(app);
  hearts_chooser_set_guard(app->chooser, FOR_EVER_MS);
  for (int click = 0; click < 2; click++) {
    point_at_card(app, hearts_cards_lowest(hearts_view_legal(&app->scene->view)));
    test_input("click 1");
    test_app_settle(app);
    g_assert_cmpint(held(app), ==, 12);
  }
}

static void stand_still_on_a_full_trick(TestApp *app) {
  gboolean full = hearts_scene_trick_is_full(app->scene);
  hearts_scene_queue_set_pace(app->scene_queue,
                              full && app->scene->step == HEARTS_STEP_PLAY ? 1000 : 0);
}

static void test_click_skips_the_wait(TestApp *app) {
  HeartsCards legal = start_following(app);
  g_signal_connect_swapped(app->scene_queue, "step", G_CALLBACK(stand_still_on_a_full_trick), app);
  hearts_chooser_choose(app->chooser, hearts_cards_lowest(legal));
  TEST_WAIT_UNTIL(app->scene->step == HEARTS_STEP_HOLD);
  g_assert_nonnull(test_find_text(app->table, "the trick"));
  test_point_at(app->table, 0.1, 0.1);
  test_input("click 1");
  g_assert_cmpint(app->scene->step, !=, HEARTS_STEP_HOLD);
}

static void drag(TestApp *app, HeartsCard card, double x, double y) {
  point_at_card(app, card);
  test_input("mousedown 1");
  test_point_at(app->table, 0.5, 0.3);
  test_point_at(app->table, x, y);
  test_input("mouseup 1");
  test_app_settle(app);
}

static void test_drag(TestApp *app) {
  HeartsCard card = hearts_cards_lowest(start_following(app));
  drag(app, card, 0.5, 0.95);
  g_assert_cmpint(held(app), ==, 13);
  drag(app, hearts_cards_highest(app->scene->view.held), 0.5, 0.45);
  g_assert_cmpint(held(app), ==, 13);
  drag(app, card, 0.5, 0.45);
  g_assert_cmpint(held(app), ==, 12);
  g_assert_null(test_find_card(app, card));
}

static void test_escape_cancels_a_drag(TestApp *app) {
  HeartsCard card = hearts_cards_lowest(start_following(app));
  point_at_card(app, card);
  test_input("mousedown 1");
  test_point_at(app->table, 0.5, 0.3);
  test_input("key Escape");
  test_point_at(app->table, 0.5, 0.45);
  test_input("mouseup 1");
  test_app_settle(app);
  g_assert_cmpint(held(app), ==, 13);
  drag(app, card, 0.5, 0.45);
  g_assert_cmpint(held(app), ==, 12);
}

static HeartsCard focused_card(TestApp *app) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(app->window));
  g_assert_true(HEARTS_IS_CARD_BUTTON(focus));
  return hearts_card_button_get_card(HEARTS_CARD_BUTTON(focus));
}

static void test_arrows_and_tab(TestApp *app) {
  HeartsCards legal = start_following(app);
  HeartsCards hand = app->scene->view.held;
  test_point_at(app->table, 0.1, 0.1);
  test_input("key End");
  g_assert_cmpint(focused_card(app), ==, hearts_cards_highest(hand));
  test_input("key Up");
  g_assert_cmpint(focused_card(app), ==, hearts_cards_highest(legal));
  test_input("key Home Right");
  HeartsCard second = hearts_cards_lowest(hand & (hand - 1));
  g_assert_cmpint(focused_card(app), ==, second);
  test_input("key shift+Tab");
  g_assert_false(HEARTS_IS_CARD_BUTTON(gtk_window_get_focus(GTK_WINDOW(app->window))));
  test_input("key Tab");
  g_assert_cmpint(focused_card(app), ==, second);
  test_input("key ctrl+b");
  g_assert_nonnull(test_find_text(app->window, "Score Sheet"));
  test_input("key Escape");
  g_assert_cmpint(focused_card(app), ==, second);
}

static void test_match_by_keyboard(TestApp *app) {
  HeartsSetup setup = {test_rules(0), hearts_lineup_of(HEARTS_LEVEL_NORMAL)};
  setup.rules.target = 50;
  test_app_start(app, &setup, "keyboard");
  test_point_at(app->table, 0.1, 0.1);
  while (!hearts_record_get_winners(hearts_game_get_record(app->game))) {
    int before = held(app);
    gboolean picking = hearts_scene_is_picking(app->scene);
    if (picking)
      test_input("key --delay 0 End space Left Return Left space ctrl+Return");
    else
      test_input(before ? "key --delay 0 Down space" : "key Return");
    test_app_settle(app);
    g_assert_cmpint(held(app), ==, picking || !before ? 13 : before - 1);
    g_assert_cmpint(hearts_scene_is_picking(app->scene) && picking, ==, FALSE);
  }
  g_assert_cmpint(hearts_game_get_hand_number(app->game), >, 1);
}

static void test_f10_opens_the_menu(TestApp *app) {
  test_app_settle(app);
  test_point_at(app->table, 0.5, 0.01);
  for (int time = 0; time < 2; time++) {
    test_input("key F10");
    GtkWidget *menu = test_find(app->window, GTK_TYPE_POPOVER_MENU, NULL);
    g_assert_nonnull(test_find_text(menu, "Saved Games"));
    gtk_popover_popdown(GTK_POPOVER(menu));
    test_wait_for_frame(app->window);
  }
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/input/click", test_click);
  test_window_add("/input/second-click-is-ignored", test_second_click_is_ignored);
  test_window_add("/input/click-skips-the-wait", test_click_skips_the_wait);
  test_window_add("/input/drag", test_drag);
  test_window_add("/input/escape-cancels-a-drag", test_escape_cancels_a_drag);
  test_window_add("/input/arrows-and-tab", test_arrows_and_tab);
  test_window_add("/input/f10-opens-the-menu", test_f10_opens_the_menu);
  test_window_add("/input/match-by-keyboard", test_match_by_keyboard);
  return test_window_run();
}
