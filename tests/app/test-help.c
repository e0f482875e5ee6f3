/* The help: it opens over a game, tells the truth about the rules, and lists every key. */
#include "app/window-support.h"
#include "engine/position.h"
#include "learn/course.h"
#include "rules/names.h"
#include "rules/options.h"
#include "ui/card-row.h"
#include "ui/help/example.h"
#include "ui/help/rule-text.h"
#include "ui/help/section.h"
#include "ui/learn/exercise-page.h"

/* How each example of the Strategy page comes about, in the engine's words. */
static const char *const positions[][2] = {
    {"void", "seat=0 pass=left dealt=3C,4C,7C,9C,8D,JD,KD,3S,5S,9S,2H,4H,7H"},
    {"danger", "seat=0 pass=left dealt=3C,6C,9C,2D,5D,8D,TD,5S,QS,AS,3H,6H,AH"},
    {"weapon", "seat=0 pass=left dealt=3C,6C,8C,7D,TD,QD,2S,4S,7S,9S,QS,3H,6H gave=7D,TD,QD "
               "got=JC,9H,JH opener=2 plays=2C,9C,JC,AC,5D,KD,9D"},
    {"low", "seat=0 pass=none dealt=5C,8C,JC,2D,6D,TD,3S,6S,8S,4H,7H,9H,QH opener=2 "
            "plays=2C,9C,JC,AC,7D,QD,5D"},
    {"clean", "seat=0 pass=none dealt=3C,8C,JC,3D,7D,AD,2S,5S,8S,2H,5H,8H,TH opener=2 "
              "plays=2C,9C,JC,AC,4D,9D,6D"},
    {"costly", "seat=0 pass=none dealt=3C,8C,JC,3D,8D,AD,2S,5S,8S,2H,5H,8H,TH opener=2 "
               "plays=2C,9C,JC,AC,7D,9D,QS"},
    {"stop", "seat=0 pass=none dealt=3C,4C,8C,JC,2D,4D,TD,2S,5S,6S,9S,3H,AH opener=2 "
             "plays=2C,9C,JC,AC,AS,4S,QS,9S,KC,5C,8H,8C,AD,7D,9D,TD,KH,4H,6H"},
    {"passed", "seat=0 pass=right dealt=4C,8C,JC,2D,5D,7D,3S,QS,2H,5H,8H,KH,AH gave=QS,KH,AH "
               "got=9D,KS,TH opener=1 plays=2C,9C,AC,JC,6S"},
    {"shoot", "seat=0 pass=left dealt=4C,KC,AC,3D,6D,QS,KS,AS,9H,JH,QH,KH,AH"},
    {"score", "seat=0 pass=none scores=58,50,90,70 dealt=3C,JC,KC,2S,3S,4S,5S,6S,QS,2H,3H,4H,6H "
              "opener=2 plays=2C,9C,JC,AC,5D,KD,9D"},
};

static void open_help(TestApp *app, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(app->window), action, NULL));
  test_wait_for_frame(app->window);
}

static GtkWidget *focus_of(TestApp *app) {
  return gtk_window_get_focus(GTK_WINDOW(app->window));
}

static void test_keys_open_it(TestApp *app) {
  static const char *const pages[][2] = {{"F1", "The Aim"}, {"shift+F1", "Empty a Suit"}};
  test_app_start(app, &(HeartsSetup){test_rules(0)}, "help");
  test_app_move(app);
  HeartsView before = *hearts_game_get_view(app->game);
  test_point_at(app->table, 0.5, 0.01);
  for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
    test_input("key %s", pages[i][0]);
    g_assert_true(HEARTS_IS_HELP_SECTION(focus_of(app)));
    g_assert_nonnull(test_find_text(focus_of(app), pages[i][1]));
    gtk_test_accessible_assert_property(focus_of(app), GTK_ACCESSIBLE_PROPERTY_LABEL, pages[i][1]);
    test_input("key space Return Escape");
    g_assert_true(gtk_widget_is_ancestor(focus_of(app), GTK_WIDGET(app->table)));
    g_assert_cmphex(hearts_game_get_view(app->game)->held, ==, before.held);
    g_assert_cmpint(hearts_game_get_view(app->game)->tricks.count, ==, before.tricks.count);
  }
}

static GtkWindow *open_shortcuts(TestApp *app) {
  test_point_at(app->window, 0.1, 0.5);
  test_input("key ctrl+question");
  GtkWindow *window = test_find_window(ADW_TYPE_WINDOW);
  g_assert_nonnull(window);
  test_point_at(window, 0.5, 0.5);
  return window;
}

static void test_shortcuts_window(TestApp *app) {
  GtkWindow *window = open_shortcuts(app);
  int width = 0;
  gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint(width, <=, 360);
  gtk_test_accessible_assert_property(gtk_window_get_focus(window), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      "At the Table");
  test_input("key Down");
  gtk_test_accessible_assert_property(gtk_window_get_focus(window),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      "Read out the trick: Ctrl+T. Read out the scores: Ctrl+R. ");
  test_input("key Escape");
  g_assert_null(test_find_window(ADW_TYPE_WINDOW));
  g_assert_true(gtk_widget_is_ancestor(focus_of(app), GTK_WIDGET(app->table)));
}

static void test_focus_stays_in_sight(TestApp *app) {
  open_help(app, "win.strategy");
  test_point_at(app->window, 0.5, 0.5);
  for (int i = 0; i < 8 && !test_find_text(focus_of(app), "Last to a Clean Trick"); i++)
    test_input("key Tab");
  test_wait_for_frame(app->window);
  GtkLabel *title = test_find_text(focus_of(app), "Last to a Clean Trick");
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(GTK_WIDGET(title), GTK_WIDGET(app->window), &bounds));
  g_assert_cmpfloat(bounds.origin.y, >, 0);
  g_assert_cmpfloat(bounds.origin.y, <, gtk_widget_get_height(GTK_WIDGET(app->window)));
}

static void test_fits_a_phone(TestApp *app) {
  static const char *const actions[] = {"win.how-to-play", "win.strategy"};
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    int width = 0;
    open_help(app, actions[i]);
    gtk_widget_measure(test_find(app->window, GTK_TYPE_STACK, "stack"), GTK_ORIENTATION_HORIZONTAL,
                       -1, &width, NULL, NULL, NULL);
    g_assert_cmpint(width, <=, 350);
  }
}

/* The page stays open while the game changes under it. */
static void test_rules_follow_options(TestApp *app) {
  static const char *const changes[][3] = {
      {"early-heart", "only-points", "or only hearts and Q♠"},
      {"ties", "play-on", "the match goes on"},
      {"target", "50", "50 points or more"},
      {"passing", "left", "on your left"},
      {"passing", "right", "on your right"},
      {"passing", "across", "across the table"},
      {"passing", "none", "No cards are passed"},
      {"moon", "subtract", "−26 for the shooter"},
      {"moon", "safe", "would lose the shooter the match"},
      {"players", "5", "10 cards each"},
      {"points", "spot", "129 to share out"},
      {"partners", "yes", "is your partner"},
      {"omnibus", "yes", "J♦ scores −10"},
      {"queen-breaks", "yes", "Q♠ breaks hearts"},
      {"first-trick-points", "yes", "even on the first trick"},
      {"no-trick-bonus", "yes", "no trick scores −5"},
  };
  const HeartsSetup harbor = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR)};
  open_help(app, "win.how-to-play");
  for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
    g_autofree char *usual = hearts_rule_text(&harbor, changes[i][0]);
    g_assert_nonnull(test_find_text(app->window, usual));
    g_assert_null(test_find_text(app->window, changes[i][2]));
    HeartsSetup setup = harbor;
    g_assert_true(hearts_rules_set(&setup.rules, changes[i][0], changes[i][1], NULL));
    hearts_game_start(app->game, &setup, "help");
    g_autofree char *changed = hearts_rule_text(&setup, changes[i][0]);
    g_assert_true(strstr(changed, usual) || !test_find_text(app->window, usual));
    g_assert_nonnull(test_find_text(app->window, changes[i][2]));
    hearts_game_start(app->game, &harbor, "help");
  }
}

static void test_every_option_is_listed(void) {
  HeartsSetup setup = {hearts_rules_for_preset(HEARTS_PRESET_CLASSIC)};
  g_autofree char *all = hearts_rule_text_for(&setup, "all");
  for (int i = 0; hearts_rules_key(i); i++) {
    g_autofree char *sentence = hearts_rule_text(&setup, hearts_rules_key(i));
    g_assert_nonnull(strstr(all, sentence));
  }
  setup.practice = TRUE;
  g_autofree char *practice = hearts_rule_text_for(&setup, "passing omnibus=yes target ties");
  g_assert_cmpstr(practice, ==,
                  "You pass to the player on your left. Practice ends after a single hand. "
                  "Players who tie for lowest share the win.");
}

static void collect(GtkWidget *widget, GType type, GPtrArray *found) {
  if (g_type_is_a(G_OBJECT_TYPE(widget), type))
    g_ptr_array_add(found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    collect(child, type, found);
}

static GPtrArray *open_and_collect(TestApp *app, const char *action, GType type) {
  GPtrArray *found = g_ptr_array_new();
  open_help(app, action);
  collect(GTK_WIDGET(app->window), type, found);
  g_assert_cmpuint(found->len, >, 0);
  return found;
}

/* The cards in an example's row, "cards" or "hand". None may be there twice. */
static HeartsCards cards_in(GtkWidget *example, const char *id) {
  HeartsCardRow *row = test_find(example, HEARTS_TYPE_CARD_ROW, id);
  g_autofree char *words = row ? hearts_card_row_describe(row) : g_strdup("");
  HeartsCards cards = 0;
  HEARTS_FOR_EACH_CARD (card, HEARTS_DECK) {
    const char *first = strstr(words, hearts_card_name(card));
    g_assert_true(first == g_strrstr(words, hearts_card_name(card)));
    cards |= first ? HEARTS_CARD(card) : 0;
  }
  return cards;
}

static void test_no_card_twice(TestApp *app) {
  static const char *const actions[] = {"win.how-to-play", "win.strategy"};
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_autoptr(GPtrArray) examples = open_and_collect(app, actions[i], HEARTS_TYPE_HELP_EXAMPLE);
    for (guint j = 0; j < examples->len; j++) {
      HeartsCards table = cards_in(examples->pdata[j], "cards");
      HeartsCards hand = cards_in(examples->pdata[j], "hand");
      g_assert_cmphex(table | hand, !=, 0);
      g_assert_cmphex(table & hand, ==, 0);
    }
  }
}

/* The first example with a trick has a whole one, and the first with a hand has a full one. */
static void test_examples_fit_the_table(TestApp *app) {
  static const char *const tables[][2] = {
      {"players=3,points=black-maria", "would cost you 32 points"},
      {"players=5,points=spot", "would cost you 42 points"},
      {"players=6,omnibus=yes", "would cost you 5 points"},
      {"", "would cost you 15 points"},
  };
  g_autoptr(GPtrArray) examples =
      open_and_collect(app, "win.how-to-play", HEARTS_TYPE_HELP_EXAMPLE);
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
    HeartsSetup setup = {hearts_rules_default()};
    g_assert_true(hearts_rules_parse(&setup.rules, tables[i][0], NULL));
    const HeartsShape *shape = hearts_rules_shape(&setup.rules);
    hearts_game_start(app->game, &setup, "help");
    g_assert_nonnull(test_find_text(app->window, tables[i][1]));
    g_assert_cmpint(hearts_cards_count(cards_in(examples->pdata[1], "hand")), ==, shape->hand_size);
    g_assert_cmpint(hearts_cards_count(cards_in(examples->pdata[2], "cards")), ==, shape->n_seats);
    g_assert_true(hearts_cards_has(cards_in(examples->pdata[2], "cards"), shape->opening_card));
    for (guint j = 0; j < examples->len; j++) {
      HeartsCards table = cards_in(examples->pdata[j], "cards");
      HeartsCards hand = cards_in(examples->pdata[j], "hand");
      g_assert_cmphex((table | hand) & ~shape->deck, ==, 0);
      g_assert_cmphex(table & hand, ==, 0);
    }
  }
}

static void assert_rule(const char *options, const char *key, const char *expected) {
  HeartsSetup setup = {hearts_rules_default()};
  g_assert_true(hearts_rules_parse(&setup.rules, options, NULL));
  g_autofree char *text = hearts_rule_text(&setup, key);
  g_assert_cmpstr(text, ==, expected);
}

static void test_sentences_fit_the_table(void) {
  assert_rule("", "deck", "");
  assert_rule("players=6", "deck", "To make the deal even, the deck lacks 2♣ 3♣ 2♦ 3♦.");
  assert_rule("players=5", "opening", "Whoever holds 3♣ leads it to the first trick.");
  assert_rule("players=3", "passing", "The pass goes left, then right; every third hand has none.");
  assert_rule("points=spot", "moon", "A moon scores 0 for the shooter and 129 for everyone else.");
  assert_rule("partners=yes,moon=subtract", "moon",
              "A moon scores −26 for its side and 0 for the other.");
  assert_rule("points=black-maria,early-heart=only-points", "early-heart",
              "You may lead a heart early if every card you hold costs points.");
}

static void test_examples_are_possible(TestApp *app) {
  g_autoptr(GPtrArray) examples = open_and_collect(app, "win.strategy", HEARTS_TYPE_HELP_EXAMPLE);
  g_assert_cmpuint(examples->len, ==, G_N_ELEMENTS(positions));
  HeartsRules rules = hearts_rules_for_preset(HEARTS_PRESET_HARBOR);
  for (size_t i = 0; i < G_N_ELEMENTS(positions); i++) {
    GtkWidget *example = test_find(app->window, HEARTS_TYPE_HELP_EXAMPLE, positions[i][0]);
    g_auto(GStrv) words = g_strsplit(positions[i][1], " ", -1);
    g_autoptr(GError) error = NULL;
    HeartsView view = {0};
    hearts_engine_parse_position(words, &rules, &view, &error);
    g_assert_no_error(error);
    g_assert_true(hearts_view_must_act(&view));
    g_assert_cmphex(cards_in(example, "hand"), ==, view.held);
    g_assert_cmphex(cards_in(example, "cards"), ==, view.tricks.trick);
  }
}

static void test_strategy_leads_to_lessons(TestApp *app) {
  g_autoptr(GPtrArray) buttons = open_and_collect(app, "win.strategy", GTK_TYPE_BUTTON);
  g_autoptr(GHashTable) linked = g_hash_table_new(NULL, NULL);
  GtkWidget *last = NULL;
  for (guint i = 0; i < buttons->len; i++) {
    if (g_strcmp0(gtk_actionable_get_action_name(buttons->pdata[i]), "win.lesson") != 0)
      continue;
    last = buttons->pdata[i];
    const char *id =
        g_variant_get_string(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(last)), NULL);
    g_assert_nonnull(hearts_course_find(id));
    g_hash_table_add(linked, (gpointer)hearts_course_find(id));
  }
  for (int i = 1; i < hearts_course_get_n_lessons(); i++)
    g_assert_true(g_hash_table_contains(linked, hearts_course_get_lesson(i)));
  g_signal_emit_by_name(last, "clicked");
  TEST_WAIT_UNTIL(test_find(app->window, HEARTS_TYPE_EXERCISE_PAGE, NULL));
}

static gboolean is_listed(GPtrArray *labels, const char *accelerator) {
  /* The keypad's keys go without saying. */
  g_autoptr(GString) key = g_string_new(accelerator);
  g_string_replace(key, "KP_Enter", "Return", 0);
  for (guint i = 0; i < labels->len; i++) {
    g_auto(GStrv) keys = g_strsplit(gtk_shortcut_label_get_accelerator(labels->pdata[i]), " ", -1);
    if (g_strv_contains((const char *const *)keys, key->str))
      return TRUE;
  }
  return FALSE;
}

static void test_every_key_is_listed(TestApp *app) {
  GtkApplication *application = GTK_APPLICATION(app->application);
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  collect(GTK_WIDGET(open_shortcuts(app)), GTK_TYPE_SHORTCUT_LABEL, labels);
  g_auto(GStrv) actions = gtk_application_list_action_descriptions(application);
  g_assert_nonnull(actions[0]);
  for (char **action = actions; *action; action++) {
    g_auto(GStrv) keys = gtk_application_get_accels_for_action(application, *action);
    for (char **key = keys; *key; key++)
      if (!is_listed(labels, *key))
        g_test_fail_printf("data/ui/help/shortcuts.ui lacks %s, for %s", *key, *action);
  }
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  g_test_add_func("/help/every-option-is-listed", test_every_option_is_listed);
  g_test_add_func("/help/sentences-fit-the-table", test_sentences_fit_the_table);
  test_window_add("/help/examples-fit-the-table", test_examples_fit_the_table);
  test_window_add("/help/strategy-leads-to-lessons", test_strategy_leads_to_lessons);
  test_window_add("/help/keys-open-it", test_keys_open_it);
  test_window_add("/help/shortcuts-window", test_shortcuts_window);
  test_window_add("/help/focus-stays-in-sight", test_focus_stays_in_sight);
  test_window_add("/help/fits-a-phone", test_fits_a_phone);
  test_window_add("/help/rules-follow-options", test_rules_follow_options);
  test_window_add("/help/no-card-twice", test_no_card_twice);
  test_window_add("/help/examples-are-possible", test_examples_are_possible);
  test_window_add("/help/every-key-is-listed", test_every_key_is_listed);
  return test_window_run();
}
