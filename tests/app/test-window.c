/* Whole games and the pages around them, through the real window. */
#include "app/window-support.h"
#include "rules/names.h"
#include "ui/art.h"
#include "ui/pages/new-game-dialog.h"
#include "ui/settings.h"
#include "ui/table/card-layer.h"

static void activate(TestApp *app, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), action, NULL));
}

static void assert_buttons_match_hand(TestApp *app) {
  HEARTS_FOR_EACH_CARD (card, HEARTS_DECK) {
    GtkWidget *button = test_find_card(app, card);
    g_assert_cmpint(button != NULL, ==, hearts_cards_has(app->scene->view.held, card));
    if (button)
      gtk_test_accessible_assert_property(button, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                          hearts_card_name(card));
  }
}

static void test_first_launch(TestApp *app) {
  const HeartsSetup *setup = hearts_game_get_setup(app->game);
  g_assert_cmpint(hearts_rules_preset(&setup->rules), ==, HEARTS_PRESET_HARBOR);
  g_assert_true(hearts_lineup_equal(setup->lineup, hearts_lineup_of(HEARTS_LEVEL_NORMAL)));
  g_assert_false(setup->practice);
  g_assert_nonnull(test_find_text(app->window, "Pick three cards to pass left to Marta"));
  g_assert_cmpint(hearts_cards_count(app->scene->view.held), ==, 13);
  assert_buttons_match_hand(app);
}

static void test_whole_match(TestApp *app) {
  test_app_start(app, &(HeartsSetup){test_rules(0), hearts_lineup_of(HEARTS_LEVEL_NORMAL)},
                 "whole match");
  const HeartsRecord *record = hearts_game_get_record(app->game);
  while (!hearts_record_get_winners(record)) {
    if (hearts_scene_is_summary(app->scene))
      g_assert_nonnull(test_find_text(app->table, "Next Hand"));
    test_app_move(app);
    assert_buttons_match_hand(app);
    g_assert_true(gtk_widget_get_mapped(gtk_window_get_focus(GTK_WINDOW(app->window))));
  }
  int totals[HEARTS_MAX_SEATS];
  hearts_record_get_totals(record, totals);
  g_assert_cmpint(MAX(MAX(totals[0], totals[1]), MAX(totals[2], totals[3])), >=, 100);
  g_assert_nonnull(test_find_text(app->table, "the match"));

  activate(app, "win.scores");
  g_autofree char *last = g_strdup_printf("Hand %d", hearts_record_get_n_hands(record));
  g_autofree char *total = g_strdup_printf("%d", totals[HEARTS_SOUTH]);
  g_assert_nonnull(test_find_text(app->window, last));
  g_assert_nonnull(test_find_text(app->window, total));
  activate(app, "win.back");
  test_app_move(app);
  g_assert_cmpint(hearts_game_get_hand_number(app->game), ==, 1);
}

static HeartsCards described_as(TestApp *app, const char *description) {
  HeartsCards cards = 0;
  HEARTS_FOR_EACH_CARD (card, app->scene->view.held) {
    const char *own = g_object_get_data(G_OBJECT(test_find_card(app, card)), "hearts-description");
    if (own && strstr(own, description))
      cards |= HEARTS_CARD(card);
  }
  return cards;
}

static void test_pass_is_remembered(TestApp *app) {
  test_app_start(app, &(HeartsSetup){test_rules(0)}, "pass");
  test_app_move(app);
  g_assert_cmphex(described_as(app, "Passed to you"), ==, app->scene->view.got);
  g_assert_cmphex(described_as(app, "Can be played"), ==, hearts_view_legal(&app->scene->view));
  test_app_move(app);
  g_assert_cmphex(described_as(app, "Passed to you"), ==, 0);

  activate(app, "table.show-pass");
  g_assert_nonnull(test_find_text(app->table, "Passed to Marta"));
  gtk_popover_popdown(test_find(app->table, GTK_TYPE_POPOVER, NULL));
  activate(app, "table.last-trick");
  g_assert_nonnull(test_find_text(app->table, "Last trick"));
}

static void test_hint(TestApp *app) {
  test_app_start(app, &(HeartsSetup){test_rules(0)}, "hint");
  const HeartsChoice *choice = hearts_chooser_get_choice(app->chooser);
  for (int size = HEARTS_PASS_SIZE; size > 0; size -= 2) {
    activate(app, "table.hint");
    TEST_WAIT_UNTIL(choice->hinted);
    g_assert_cmpint(hearts_cards_count(choice->hinted), ==, size);
    g_assert_cmphex(described_as(app, "hint"), ==, choice->hinted);
    g_assert_nonnull(test_find_text(app->table, choice->notice));
    test_app_move(app);
    g_assert_cmphex(choice->hinted, ==, 0);
  }
}

static void test_last_card_plays_itself(TestApp *app) {
  g_settings_set_boolean(hearts_settings(), "play-last-card", TRUE);
  test_app_start(app, &(HeartsSetup){test_rules(0), .practice = TRUE}, "last card");
  for (int move = 0; move < 1 + 12; move++)
    test_app_move(app);
  g_assert_true(hearts_scene_is_summary(app->scene));
}

static GtkWidget *open_new_game(TestApp *app) {
  activate(app, "win.new-game");
  GtkWidget *dialog = test_find_window(HEARTS_TYPE_NEW_GAME_DIALOG);
  test_wait_for_frame(dialog);
  return dialog;
}

static void test_new_game(TestApp *app) {
  GtkWidget *dialog = open_new_game(app);
  AdwComboRow *preset = test_find(dialog, ADW_TYPE_COMBO_ROW, "preset");
  adw_combo_row_set_selected(preset, HEARTS_PRESET_CLASSIC);
  adw_combo_row_set_selected(test_find(dialog, ADW_TYPE_COMBO_ROW, "level"), HEARTS_LEVEL_EASY);
  adw_expander_row_set_expanded(test_find(dialog, ADW_TYPE_EXPANDER_ROW, "more"), TRUE);
  TEST_WAIT_UNTIL(test_find(dialog, GTK_TYPE_SWITCH, "omnibus"));
  gtk_switch_set_active(test_find(dialog, GTK_TYPE_SWITCH, "omnibus"), TRUE);
  g_assert_cmpint(adw_combo_row_get_selected(preset), ==, HEARTS_PRESET_CUSTOM);
  g_signal_emit_by_name(test_find(dialog, GTK_TYPE_BUTTON, "start"), "clicked");

  HeartsSetup expected = {hearts_rules_for_preset(HEARTS_PRESET_CLASSIC),
                          hearts_lineup_of(HEARTS_LEVEL_EASY)};
  expected.rules.omnibus = TRUE;
  HeartsSetup remembered = hearts_last_setup();
  g_assert_cmpmem(hearts_game_get_setup(app->game), sizeof expected, &expected, sizeof expected);
  g_assert_cmpmem(&remembered, sizeof remembered, &expected, sizeof expected);
}

static void test_giving_up_asks(TestApp *app) {
  test_app_start(app, &(HeartsSetup){test_rules(0)}, "give up");
  test_app_move(app);
  const char *const responses[] = {"close", "discard"};
  for (int agreed = 0; agreed <= 1; agreed++) {
    g_signal_emit_by_name(test_find(open_new_game(app), GTK_TYPE_BUTTON, "start"), "clicked");
    AdwMessageDialog *question = test_find_window(ADW_TYPE_MESSAGE_DIALOG);
    g_assert_nonnull(question);
    adw_message_dialog_response(question, responses[agreed]);
    gtk_window_destroy(GTK_WINDOW(question));
    g_assert_cmpint(hearts_game_get_view(app->game)->gave == 0, ==, agreed);
  }
}

/* The test ends, and so quits, in the middle of a deal too. */
static void test_new_game_at_any_moment(TestApp *app) {
  HeartsSetup setup = {test_rules(0), hearts_lineup_of(HEARTS_LEVEL_HARD), .practice = TRUE};
  for (HeartsStep step = HEARTS_STEP_DEAL; step <= HEARTS_STEP_GATHER; step++) {
    setup.rules.passing = step == HEARTS_STEP_OPEN ? HEARTS_PASS_NONE : HEARTS_PASS_LEFT;
    hearts_scene_queue_set_pace(app->scene_queue, 0.05);
    hearts_game_start(app->game, &setup, "interrupted");
    while (app->scene->step != step) {
      HeartsCards free =
          hearts_view_legal(&app->scene->view) & ~hearts_chooser_get_choice(app->chooser)->picked;
      hearts_chooser_hint(app->chooser);
      if (hearts_chooser_can_proceed(app->chooser))
        hearts_chooser_proceed(app->chooser);
      else if (app->scene->live)
        hearts_chooser_choose(app->chooser, hearts_cards_lowest(free));
      else
        g_main_context_iteration(NULL, TRUE);
    }
    hearts_game_start(app->game, &setup, "next");
    g_assert_cmphex(app->scene->view.held, ==, hearts_game_get_view(app->game)->dealt);
    assert_buttons_match_hand(app);
  }
}

static void count_moving_frame(HeartsCardLayer *card_layer, int *frames) {
  *frames += hearts_card_layer_is_moving(card_layer);
}

static void test_play_renders_no_svg(TestApp *app) {
  HeartsCardLayer *card_layer = test_find(app->table, HEARTS_TYPE_CARD_LAYER, NULL);
  int frames = 0;
  hearts_scene_queue_set_pace(app->scene_queue, 0.1);
  test_app_start(app, &(HeartsSetup){test_rules(0), .practice = TRUE}, "renders");
  test_app_move(app);
  test_wait_for_frame(card_layer);
  guint after_the_pass = hearts_art_count_renders();
  g_signal_connect(card_layer, "moved", G_CALLBACK(count_moving_frame), &frames);
  while (hearts_cards_count(app->scene->view.held) > 1)
    test_app_move(app);
  g_signal_handlers_disconnect_by_data(card_layer, &frames);
  g_assert_cmpint(frames, >, 0);
  g_assert_cmpuint(hearts_art_count_renders(), ==, after_the_pass);
}

static void assert_nothing_glides(TestApp *app, const char *setting, int value) {
  HeartsCardLayer *card_layer = test_find(app->table, HEARTS_TYPE_CARD_LAYER, NULL);
  int frames = 0;
  test_app_settle(app);
  g_object_set(gtk_settings_get_default(), setting, value, NULL);
  g_signal_connect(card_layer, "moved", G_CALLBACK(count_moving_frame), &frames);
  hearts_scene_queue_set_pace(app->scene_queue, 0.1);
  test_app_move(app);
  g_signal_handlers_disconnect_by_data(card_layer, &frames);
  g_object_set(gtk_settings_get_default(), setting, !value, NULL);
  g_assert_cmpint(frames, ==, 0);
}

static void test_reduced_motion(TestApp *app) {
  assert_nothing_glides(app, "gtk-enable-animations", FALSE);
  if (!gtk_check_version(4, 22, 0))
    assert_nothing_glides(app, "gtk-interface-reduced-motion", 1);
}

static void test_picks_are_kept(TestApp *app) {
  const HeartsChoice *choice = hearts_chooser_get_choice(app->chooser);
  test_app_start(app, &(HeartsSetup){test_rules(0)}, "picks");
  HeartsCards held = app->scene->view.held;
  HeartsCards picked =
      HEARTS_CARD(hearts_cards_lowest(held)) | HEARTS_CARD(hearts_cards_highest(held));
  HEARTS_FOR_EACH_CARD (card, picked)
    hearts_chooser_choose(app->chooser, card);
  g_autoptr(HeartsRecord) saved = hearts_record_copy(hearts_game_get_record(app->game));
  g_assert_cmphex(hearts_record_get_picked(saved), ==, picked);

  test_app_start(app, &(HeartsSetup){test_rules(0)}, "picks");
  g_assert_cmphex(choice->picked, ==, 0);
  hearts_game_load(app->game, saved);
  test_app_settle(app);
  g_assert_cmphex(choice->picked, ==, picked);
  g_assert_cmphex(described_as(app, "Picked to pass"), ==, picked);
}

static gboolean refuse_to_close(int *requests) {
  ++*requests;
  return TRUE;
}

static void test_quit_asks_the_window(TestApp *app) {
  int requests = 0;
  g_signal_connect_swapped(app->window, "close-request", G_CALLBACK(refuse_to_close), &requests);
  activate(app, "app.quit");
  g_signal_handlers_disconnect_by_data(app->window, &requests);
  g_assert_cmpint(requests, ==, 1);
}

static void test_preferences(TestApp *app) {
  activate(app, "win.preferences");
  GtkWidget *dialog = test_find_window(ADW_TYPE_PREFERENCES_WINDOW);
  test_wait_for_frame(dialog);
  gtk_editable_set_text(test_find(dialog, GTK_TYPE_ENTRY, "name-west"), " <b>Zoë & Co ");
  gtk_switch_set_active(test_find(dialog, GTK_TYPE_SWITCH, "large-index"), TRUE);
  adw_combo_row_set_selected(test_find(dialog, ADW_TYPE_COMBO_ROW, "speed"), 2);
  adw_combo_row_set_selected(test_find(dialog, ADW_TYPE_COMBO_ROW, "hint-source"), 1);
  gtk_window_destroy(GTK_WINDOW(dialog));
  g_autofree char *source = g_settings_get_string(hearts_settings(), "hint-source");
  g_assert_cmpstr(source, ==, "hard");
  g_assert_nonnull(test_find_text(app->table, "pass left to <b>Zoë & Co"));
  g_assert_true(g_settings_get_boolean(hearts_settings(), "large-index"));
  g_assert_cmpint(g_settings_get_enum(hearts_settings(), "speed"), ==, 2);
}

static void test_sound_without_plugins(TestApp *app) {
  g_autofree char *registry = g_build_filename(g_get_user_data_dir(), "registry", NULL);
  g_setenv("GST_REGISTRY_1_0", registry, TRUE);
  g_setenv("GST_PLUGIN_SYSTEM_PATH_1_0", "", TRUE);
  g_settings_set_boolean(hearts_settings(), "sound", TRUE);
  test_app_start(app, &(HeartsSetup){test_rules(0), .practice = TRUE}, "sound");
  while (!hearts_scene_is_summary(app->scene))
    test_app_move(app);
  g_assert_nonnull(test_find_text(app->table, "Play Again"));
}

static void test_size_is_remembered(TestApp *app) {
  gtk_window_set_default_size(GTK_WINDOW(app->window), 700, 650);
  test_app_quit(app);
  test_app_launch(app);
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(GTK_WINDOW(app->window), &width, &height);
  g_assert_cmpint(width, ==, 700);
  g_assert_cmpint(height, ==, 650);
}

static void assert_title(TestApp *app, int width, const char *title, const char *subtitle) {
  gtk_window_set_default_size(GTK_WINDOW(app->window), width, 600);
  TEST_WAIT_UNTIL(abs(gtk_widget_get_width(GTK_WIDGET(app->window)) - width) <= 10);
  test_wait_for_frame(app->window);
  AdwWindowTitle *shown = test_find(app->window, ADW_TYPE_WINDOW_TITLE, NULL);
  g_assert_cmpstr(adw_window_title_get_title(shown), ==, title);
  g_assert_cmpstr(adw_window_title_get_subtitle(shown), ==, subtitle);
  g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(test_find_text(shown, title))));
  g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(test_find_text(shown, subtitle))));
}

static void test_title_fits(TestApp *app) {
  assert_title(app, 360, "Hand 1", "Normal");
  assert_title(app, 500, "Harbor Hearts", "Hand 1 · Harbor · Normal");
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/window/first-launch", test_first_launch);
  test_window_add("/window/whole-match", test_whole_match);
  test_window_add("/window/pass-is-remembered", test_pass_is_remembered);
  test_window_add("/window/hint", test_hint);
  test_window_add("/window/last-card-plays-itself", test_last_card_plays_itself);
  test_window_add("/window/new-game", test_new_game);
  test_window_add("/window/giving-up-asks", test_giving_up_asks);
  test_window_add("/window/new-game-at-any-moment", test_new_game_at_any_moment);
  test_window_add("/window/play-renders-no-svg", test_play_renders_no_svg);
  test_window_add("/window/reduced-motion", test_reduced_motion);
  test_window_add("/window/picks-are-kept", test_picks_are_kept);
  test_window_add("/window/quit-asks-the-window", test_quit_asks_the_window);
  test_window_add("/window/preferences", test_preferences);
  test_window_add("/window/sound-without-plugins", test_sound_without_plugins);
  test_window_add("/window/size-is-remembered", test_size_is_remembered);
  test_window_add("/window/title-fits", test_title_fits);
  return test_window_run();
}
