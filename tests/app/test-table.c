/* Every kind of table in the real window, and the preferences that change what it shows. */
#include "app/window-support.h"
#include "ui/card-row.h"
#include "ui/settings.h"
#include "ui/table/haul.h"
#include "ui/table/plate.h"

static void activate(TestApp *app, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), action, NULL));
}

static void resize(TestApp *app, int width, int height) {
  gtk_window_set_default_size(GTK_WINDOW(app->window), width, height);
  TEST_WAIT_UNTIL(abs(gtk_widget_get_width(GTK_WIDGET(app->window)) - width) <= 10);
  test_wait_for_frame(app->window);
}

/* A match against Easy, under Harbor's rules with one option changed. */
static void start(TestApp *app, const char *key, const char *value) {
  HeartsSetup setup = {test_rules(0), hearts_lineup_of(HEARTS_LEVEL_EASY)};
  g_assert_true(hearts_rules_set(&setup.rules, key, value, NULL));
  test_app_start(app, &setup, "table");
  test_wait_for_frame(app->table);
}

/* The plate in sight that bears a seat's name, or NULL. */
static GtkWidget *plate_of(TestApp *app, HeartsSeat seat) {
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(app->table)); child;
       child = gtk_widget_get_next_sibling(child))
    if (HEARTS_IS_PLATE(child) && test_find_text(child, hearts_game_get_names(app->game)[seat]))
      return child;
  return NULL;
}

static int figure_on(GtkWidget *widget, const char *id) {
  return g_ascii_strtoll(gtk_label_get_label(test_find(widget, GTK_TYPE_LABEL, id)), NULL, 10);
}

static void check_plates(TestApp *app) {
  const HeartsView *view = hearts_game_get_view(app->game);
  const HeartsShape *shape = hearts_view_shape(view);
  HEARTS_FOR_EACH_SEAT (seat, shape)
    g_assert_cmpint(figure_on(plate_of(app, seat), "points"), ==,
                    hearts_shape_points(shape, hearts_shape_pool(shape, view->tricks.taken, seat)));
  for (HeartsSeat seat = shape->n_seats; seat < HEARTS_MAX_SEATS; seat++)
    g_assert_null(plate_of(app, seat));
}

/* The side's row has its score, and names its penalty cards and no others. */
static void check_summary_row(TestApp *app, HeartsSeat side) {
  const HeartsView *view = hearts_game_get_view(app->game);
  const HeartsShape *shape = hearts_view_shape(view);
  GtkWidget *sheet = test_find(app->table, GTK_TYPE_BOX, "sheet");
  GtkWidget *row = gtk_widget_get_parent(
      GTK_WIDGET(test_find_text(sheet, hearts_game_get_names(app->game)[side])));
  HeartsHaul *haul = test_find(row, HEARTS_TYPE_HAUL, NULL);
  g_assert_cmpint(figure_on(row, "score"), ==, hearts_result_of(view).scores[side]);
  g_assert_cmphex(haul ? hearts_haul_get_cards(haul) : 0, ==,
                  hearts_shape_pool(shape, view->tricks.taken, side) & shape->penalty_cards);
}

/* One window goes from table to table, as it does with New Game. */
static void test_every_table(TestApp *app) {
  static const char *const tables[][2] = {
      {"players", "6"},    {"players", "3"},   {"players", "5"},
      {"partners", "yes"}, {"points", "spot"}, {"points", "black-maria"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
    start(app, tables[i][0], tables[i][1]);
    while (!hearts_scene_is_summary(app->scene)) {
      check_plates(app);
      test_app_move(app);
    }
    test_wait_for_frame(app->table);
    for (int side = 0; side < hearts_scene_shape(app->scene)->n_sides; side++)
      check_summary_row(app, side);
  }
}

static void test_seventeen_cards_can_be_hit(TestApp *app) {
  resize(app, 360, 600);
  start(app, "players", "3");
  g_assert_cmpint(hearts_cards_count(app->scene->view.held), ==, 17);
  HEARTS_FOR_EACH_CARD (card, app->scene->view.held) {
    GtkWidget *button = test_find_card(app, card);
    graphene_rect_t bounds;
    g_assert_true(gtk_widget_compute_bounds(button, GTK_WIDGET(app->window), &bounds));
    g_assert_true(gtk_widget_pick(GTK_WIDGET(app->window), bounds.origin.x + 30,
                                  bounds.origin.y + 42, GTK_PICK_DEFAULT) == button);
  }
}

static void test_tools_have_words_where_there_is_room(TestApp *app) {
  start(app, "players", "4");
  g_assert_nonnull(test_find_text(app->table, "Last Trick"));
  resize(app, 360, 600);
  g_assert_null(test_find_text(app->table, "Last Trick"));
}

static void test_hidden_points(TestApp *app) {
  start(app, "players", "4");
  while (!hearts_cards_has(hearts_scene_pool(app->scene, 0) | hearts_scene_pool(app->scene, 1) |
                               hearts_scene_pool(app->scene, 2) | hearts_scene_pool(app->scene, 3),
                           HEARTS_QUEEN_OF_SPADES))
    test_app_move(app);
  g_assert_false(hearts_scene_is_summary(app->scene));
  g_assert_nonnull(test_find_text(app->table, "Q♠"));
  g_settings_set_boolean(hearts_settings(), "show-points", FALSE);
  g_assert_null(test_find_text(app->table, "Q♠"));
  g_assert_null(test_find_text(app->table, "This hand"));
  gtk_test_accessible_assert_property(plate_of(app, HEARTS_WEST), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      "Marta: total 0. Computer player: Easy");
  while (!hearts_scene_is_summary(app->scene))
    test_app_move(app);
  check_summary_row(app, HEARTS_WEST);
}

static void test_pause(TestApp *app) {
  start(app, "passing", "none");
  HeartsCard card = hearts_cards_lowest(hearts_view_legal(&app->scene->view));
  HeartsCard kept = hearts_cards_highest(app->scene->view.held);
  hearts_chooser_choose(app->chooser, card);
  activate(app, "win.pause");
  int shown = app->scene->view.tricks.count;
  TEST_WAIT_UNTIL(hearts_view_must_act(hearts_game_get_view(app->game)));
  test_wait_for_frame(app->window);
  g_assert_null(test_find_card(app, kept));
  g_assert_cmpint(app->scene->view.tricks.count, ==, shown);

  g_assert_true(gtk_widget_is_focus(test_find(app->window, GTK_TYPE_BUTTON, "resume")));
  test_point_at(test_find(app->window, GTK_TYPE_BUTTON, "resume"), 0.5, 0.5);
  test_input("click 1");
  test_app_settle(app);
  g_assert_nonnull(test_find_card(app, kept));
  activate(app, "win.pause");
  activate(app, "win.pause");
  g_assert_nonnull(test_find_card(app, kept));
}

static void test_no_pause_online(TestApp *app) {
  g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(app->window), "pause"));
  hearts_game_join(app->game, &(HeartsSetup){test_rules(0)}, HEARTS_WEST, NULL, 0);
  g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(app->window), "pause"));
}

static void test_guided_table_shows_every_trick(TestApp *app) {
  start(app, "passing", "none");
  hearts_table_view_set_guide(app->table, gtk_label_new("Play a card"));
  for (int trick = 0; trick < 3; trick++)
    test_app_move(app);
  g_assert_null(test_find_text(app->table, "Your "));
  activate(app, "table.last-trick");
  GtkWidget *popover = test_find(app->table, GTK_TYPE_POPOVER, NULL);
  test_wait_for_frame(popover);
  g_assert_nonnull(test_find_text(popover, "Trick 3: "));
  test_input("key Left Left Left");
  g_assert_nonnull(test_find_text(popover, "Trick 1: "));
  g_autofree char *cards = hearts_card_row_describe(test_find(popover, HEARTS_TYPE_CARD_ROW, NULL));
  g_assert_nonnull(strstr(cards, "Two of Clubs"));
  g_signal_emit_by_name(test_find(popover, GTK_TYPE_BUTTON, "later"), "clicked");
  g_assert_nonnull(test_find_text(popover, "Trick 2: "));
}

static void note_wait(HeartsSceneQueue *scene_queue, guint *waits) {
  const HeartsScene *scene = hearts_scene_queue_get_scene(scene_queue);
  g_assert_cmpint(scene->glide, ==, 0);
  if (scene->milliseconds)
    *waits |= 1U << scene->step;
}

static void test_instant_waits_only_on_a_full_trick(TestApp *app) {
  guint waits = 0;
  g_settings_set_string(hearts_settings(), "speed", "instant");
  g_signal_connect(app->scene_queue, "step", G_CALLBACK(note_wait), &waits);
  start(app, "players", "4");
  test_app_move(app);
  test_app_move(app);
  g_signal_handlers_disconnect_by_data(app->scene_queue, &waits);
  g_assert_cmphex(waits, ==, 1U << HEARTS_STEP_HOLD);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/table/every-table", test_every_table);
  test_window_add("/table/seventeen-cards-can-be-hit", test_seventeen_cards_can_be_hit);
  test_window_add("/table/tools-have-words", test_tools_have_words_where_there_is_room);
  test_window_add("/table/hidden-points", test_hidden_points);
  test_window_add("/table/pause", test_pause);
  test_window_add("/table/no-pause-online", test_no_pause_online);
  test_window_add("/table/guided-shows-every-trick", test_guided_table_shows_every_trick);
  test_window_add("/table/instant", test_instant_waits_only_on_a_full_trick);
  return test_window_run();
}
