/* Undo, Finish Hand, Try Again, deal codes and the card memory, without a display. */
#include "coach/memory.h"
#include "coach/retry.h"
#include "coach/support.h"
#include "game/game.h"
#include "rules/ending.h"
#include "rules/history.h"
#include "rules/score.h"

static void scores_of(const HeartsHand *hand, int scores[HEARTS_MAX_SEATS]) {
  hearts_score_hand(&hand->views[0].stakes, hearts_hand_tricks(hand)->taken, scores);
}

/* Plays every legal ending in full, with no shortcut. */
static gboolean always_scores(const HeartsHand *hand, HeartsTricks tricks, const int *expected) {
  const HeartsRules *rules = &hand->views[0].stakes.rules;
  if (hearts_tricks_over(&tricks)) {
    int scores[HEARTS_MAX_SEATS];
    hearts_score_hand(&(HeartsStakes){*rules}, tricks.taken, scores);
    return memcmp(scores, expected, sizeof scores) == 0;
  }
  HeartsCards held = hand->views[tricks.turn].held & ~tricks.played;
  HEARTS_FOR_EACH_CARD (card, hearts_tricks_legal(&tricks, rules, held)) {
    HeartsTricks next = tricks;
    hearts_tricks_play(&next, card);
    if (!always_scores(hand, next, expected))
      return FALSE;
  }
  return TRUE;
}

static HeartsHand finished_hand(GRand *rand, int rule_set) {
  HeartsRules rules = test_rules(rule_set % TEST_N_RULE_SETS);
  HeartsHand hand = test_random_hand(rand, &rules);
  while (hearts_hand_waiting(&hand))
    test_step_plausibly(rand, &hand);
  return hand;
}

/* In the last three tricks it is offered exactly when it may be; earlier, never wrongly. */
static void test_settled_endings(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  int settled = 0, open = 0;
  for (int i = 0; i < 3 * TEST_N_RULE_SETS; i++) {
    HeartsHand hand = finished_hand(rand, i);
    HeartsAction actions[HEARTS_MAX_ACTIONS];
    int scores[HEARTS_MAX_SEATS], length = hearts_history_list(&hand, actions);
    scores_of(&hand, scores);
    for (int left = 5; left <= 16; left++) {
      HeartsHand ending = hearts_history_rewind(&hand, length - left);
      gboolean claimed = hearts_ending_is_settled(&ending);
      if (claimed || left <= 12)
        g_assert_cmpint(claimed, ==, always_scores(&ending, *hearts_hand_tricks(&ending), scores));
      settled += claimed;
      open += !claimed;
    }
  }
  g_assert_cmpint(settled, >, 500);
  g_assert_cmpint(open, >, 500);
}

static const HeartsView *wait_for_player(HeartsGame *game) {
  const HeartsView *view = hearts_game_get_view(game);
  while (!hearts_view_must_act(view) && view->phase != HEARTS_PHASE_OVER)
    g_main_context_iteration(NULL, TRUE);
  return view;
}

static void move(HeartsGame *game) {
  const HeartsView *view = wait_for_player(game);
  HeartsCards cards = hearts_player_choose(&(HeartsPlayer){HEARTS_LEVEL_NORMAL}, view);
  HeartsAction action = hearts_action_for(view, cards);
  g_assert_true(hearts_game_act(game, &action, NULL));
}

static HeartsGame *new_game(int number) {
  g_autofree char *seed = g_strdup_printf("aids %d", number);
  HeartsGame *game = hearts_game_new();
  hearts_game_start(game, &(HeartsSetup){test_rules(number), hearts_lineup_of(HEARTS_LEVEL_NORMAL)},
                    seed);
  return game;
}

static void test_undo_retraces_every_choice(void) {
  g_autoptr(HeartsGame) game = new_game(0);
  HeartsView choices[HEARTS_MAX_HAND_SIZE + 1];
  int count = 0;
  g_assert_false(hearts_game_can_undo(game));
  for (const HeartsView *view; hearts_cards_count((view = wait_for_player(game))->held) > 1;
       move(game))
    if (hearts_cards_count(hearts_view_legal(view)) > 1)
      choices[count++] = *view;
  g_assert_cmpint(count, >, 5);
  g_assert_cmpint(hearts_record_get_help(hearts_game_get_record(game)), ==, 0);

  while (count--) {
    hearts_game_undo(game);
    g_assert_cmpuint(hearts_game_get_view(game)->held, ==, choices[count].held);
    g_assert_cmpuint(hearts_game_get_view(game)->tricks.played, ==, choices[count].tricks.played);
  }
  g_assert_false(hearts_game_can_undo(game));
  g_assert_cmpint(hearts_record_get_help(hearts_game_get_record(game)), ==, HEARTS_HELP_UNDO);
  while (wait_for_player(game)->phase != HEARTS_PHASE_OVER)
    move(game);
  g_assert_false(hearts_game_can_undo(game));
}

static void count_signal(int *count) {
  ++*count;
}

static void test_finish_scores_as_playing_on_does(void) {
  int finished = 0;
  for (int i = 0; i < 40; i++) {
    g_autoptr(HeartsGame) game = new_game(3 * i);
    g_autoptr(HeartsGame) slow = hearts_game_new();
    while (wait_for_player(game)->phase != HEARTS_PHASE_OVER && !hearts_game_can_finish(game))
      move(game);
    int left = HEARTS_N_CARDS - hearts_game_get_view(game)->tricks.count, scored = 0, count = 0;
    hearts_game_load(slow, hearts_game_get_record(game));
    while (wait_for_player(slow)->phase != HEARTS_PHASE_OVER)
      move(slow);
    g_signal_connect_swapped(game, "hand-scored", G_CALLBACK(count_signal), &scored);
    hearts_game_finish(game);

    g_assert_cmpint(scored, ==, 1);
    g_assert_cmpint(hearts_record_get_hand(hearts_game_get_record(game), 0)->unchosen, ==, left);
    g_assert_cmpmem(hearts_game_get_results(game, &count)->scores, HEARTS_MAX_SEATS * sizeof(int),
                    hearts_game_get_results(slow, &count)->scores, HEARTS_MAX_SEATS * sizeof(int));
    finished += left > HEARTS_STANDARD_SHAPE->n_seats;
  }
  g_assert_cmpint(finished, >, 5);
}

static void assert_same_position(const HeartsRecord *practice, const HeartsHand *hand) {
  const HeartsHand *again = hearts_record_get_current(practice);
  g_assert_true(hearts_record_get_setup(practice)->practice);
  g_assert_cmpstr(hearts_record_get_seed(practice), !=, "secret");
  g_assert_cmpint(again->views[0].stakes.direction, ==, hand->views[0].stakes.direction);
  g_assert_cmpint(again->views[0].stakes.rules.omnibus, ==, hand->views[0].stakes.rules.omnibus);
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    g_assert_cmpuint(again->views[seat].held, ==, hand->views[seat].held);
}

static void test_try_again(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int i = 0; i < TEST_N_RULE_SETS; i += 9) {
    HeartsSetup setup = {i / 9 < TEST_N_OTHER_TABLES ? test_other_table(i) : test_rules(i)};
    g_autoptr(HeartsRecord) match = hearts_record_new(&setup, "m", "secret");
    while (test_random_step(rand, match))
      continue;
    for (int n = 0; n < hearts_record_get_n_hands(match); n++) {
      const HeartsRecordedHand *hand = hearts_record_get_hand(match, n);
      int count = g_rand_int_range(rand, 0, HEARTS_N_CARDS);
      HeartsHand start = hearts_history_rewind(&hand->hand, 0);
      HeartsHand middle = hearts_history_rewind(&hand->hand, count);
      g_autofree char *code = hearts_deal_code_write(hand);
      g_autoptr(HeartsRecord) dealt =
          hearts_deal_code_parse(code, hearts_lineup_of(HEARTS_LEVEL_EASY), NULL);
      g_autoptr(HeartsRecord) retried =
          hearts_retry_from(hand, count, hearts_lineup_of(HEARTS_LEVEL_EASY));
      g_autofree char *same = hearts_deal_code_write(hearts_record_get_hand(dealt, 0));
      assert_same_position(dealt, &start);
      assert_same_position(retried, &middle);
      g_assert_cmpstr(same, ==, code);
    }
  }
}

static void assert_no_code(const char *text) {
  g_autoptr(GError) error = NULL;
  g_assert_null(hearts_deal_code_parse(text, hearts_lineup_of(HEARTS_LEVEL_EASY), &error));
  g_assert_nonnull(error);
}

static void test_deal_code_is_pinned_and_checked(void) {
  const char code[] = "HH1-AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8CBKIC";
  g_autoptr(HeartsRecord) record =
      hearts_deal_code_parse(" HH1-AAECAwQFBgcICQoL\r\nDA0ODxAREhMUFRYXGBkaGxwdHh8CBKIC ",
                             hearts_lineup_of(HEARTS_LEVEL_HARD), NULL);
  const HeartsSetup *setup = hearts_record_get_setup(record);
  g_autofree char *written = hearts_deal_code_write(hearts_record_get_hand(record, 0));
  g_assert_cmpstr(written, ==, code);
  g_assert_cmpint(setup->rules.passing, ==, HEARTS_PASS_ACROSS);
  g_assert_true(setup->rules.omnibus && !setup->rules.moon);
  g_assert_cmpint(hearts_record_get_hand(record, 0)->key.bytes[31], ==, 31);
  for (size_t i = 0; i < strlen(code); i++) {
    g_autofree char *cut = g_strndup(code, i);
    g_autofree char *mistyped = g_strdup(code);
    mistyped[i] = code[i] == 'x' ? 'y' : 'x';
    assert_no_code(cut);
    assert_no_code(mistyped);
  }
}

static void test_deal_code_keeps_every_option(void) {
  g_autoptr(GArray) all = test_each_option_value();
  for (guint i = 0; i < all->len; i++) {
    HeartsSetup setup = {g_array_index(all, HeartsRules, i)};
    g_autoptr(HeartsRecord) match = hearts_record_new(&setup, "m", "secret");
    g_assert_true(hearts_record_deal(match, NULL, NULL));
    g_autofree char *code = hearts_deal_code_write(hearts_record_get_hand(match, 0));
    g_autoptr(HeartsRecord) dealt =
        hearts_deal_code_parse(code, hearts_lineup_of(HEARTS_LEVEL_EASY), NULL);
    assert_same_position(dealt, hearts_record_get_current(match));
    if (setup.rules.moon == HEARTS_MOON_SAFE)
      setup.rules.moon = HEARTS_MOON_ADD;
    for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++)
      if (!option->match_only)
        g_assert_cmpint(hearts_option_get(option, &hearts_record_get_setup(dealt)->rules), ==,
                        hearts_option_get(option, &setup.rules));
  }
}

/* The pinned code again, with "queen-breaks=yes" and with "colour=red" before its check. */
static void test_deal_code_with_more_options(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(HeartsRecord) record = hearts_deal_code_parse(
      "HH1-AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8CBHF1ZWVuLWJyZWFrcz15ZXOAjg==",
      hearts_lineup_of(HEARTS_LEVEL_EASY), NULL);
  const HeartsRules *rules = &hearts_record_get_setup(record)->rules;
  g_assert_true(rules->omnibus && rules->queen_breaks);
  g_assert_null(
      hearts_deal_code_parse("HH1-AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8CBGNvbG91cj1yZWS8ew==",
                             hearts_lineup_of(HEARTS_LEVEL_EASY), &error));
  g_assert_nonnull(strstr(error->message, "newer version"));
}

static void test_deal_code_at_other_tables(void) {
  const char code[] =
      "HH1-AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8BAHBsYXllcnM9Myxwb2ludHM9YmxhY2stbWFyaWH5Yg="
      "=";
  g_autoptr(HeartsRecord) record =
      hearts_deal_code_parse(code, hearts_lineup_of(HEARTS_LEVEL_EASY), NULL);
  HeartsRules named = hearts_rules_for_preset(HEARTS_PRESET_BLACK_MARIA);
  g_assert_true(hearts_hand_shape(hearts_record_get_current(record)) == hearts_rules_shape(&named));
  g_autofree char *written = hearts_deal_code_write(hearts_record_get_hand(record, 0));
  g_assert_cmpstr(written, ==, code);

  /* Five players passing across, six with partners, and seven. */
  static const char *const refused[][2] = {
      {"HH1-AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8CAHBsYXllcnM9Nfh/", "even number"},
      {"HH1-AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8AAHBsYXllcnM9NixwYXJ0bmVycz15ZXMWpQ==",
       "four players"},
      {"HH1-AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8AAHBsYXllcnM9N9Hl", "newer version"}};
  for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(
        hearts_deal_code_parse(refused[i][0], hearts_lineup_of(HEARTS_LEVEL_EASY), &error));
    g_assert_nonnull(strstr(error->message, refused[i][1]));
  }
}

static void check_memory(const HeartsHand *hand, int *voids) {
  const HeartsView *view = &hand->views[HEARTS_SOUTH];
  HeartsMemory memory = hearts_memory_of(view);
  HeartsCards out = 0, dealt = 0;
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand)) {
    out |= hand->views[seat].held & ~view->held;
    dealt |= hand->views[seat].dealt;
  }
  g_assert_cmpuint(memory.out, ==, out);
  g_assert_cmpuint(memory.left_out, ==, HEARTS_DECK & ~dealt);
  g_assert_cmpuint(memory.kept, ==, view->gave & hand->views[memory.receiver].held);
  g_assert_cmpuint(memory.kept | memory.played, ==, view->gave);
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    for (int suit = 0; suit < HEARTS_N_SUITS; suit++)
      if (memory.voids[seat] & (1 << suit)) {
        g_assert_cmpuint(hand->views[seat].held & HEARTS_SUIT(suit), ==, 0);
        ++*voids;
      }
  for (int i = 0; i < view->tricks.count; i++) {
    HeartsSuit led = hearts_card_suit(view->plays[i - i % hearts_hand_shape(hand)->n_seats].card);
    if (view->plays[i].seat != view->seat && hearts_card_suit(view->plays[i].card) != led &&
        (memory.out & HEARTS_SUIT(led)))
      g_assert_true(memory.voids[view->plays[i].seat] & (1 << led));
  }
}

static void test_memory_is_true(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  int voids = 0;
  for (int i = 0; i < TEST_N_RULE_SETS; i++) {
    HeartsRules rules = i % 3 ? test_rules(i) : test_other_table(i);
    for (HeartsHand hand = test_random_hand(rand, &rules); hearts_hand_waiting(&hand);
         test_step_plausibly(rand, &hand))
      if (hearts_hand_phase(&hand) == HEARTS_PHASE_PLAYING)
        check_memory(&hand, &voids);
  }
  g_assert_cmpint(voids, >, 1000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/aids/settled-endings", test_settled_endings);
  g_test_add_func("/aids/undo-retraces-every-choice", test_undo_retraces_every_choice);
  g_test_add_func("/aids/finish-scores-as-playing-on-does", test_finish_scores_as_playing_on_does);
  g_test_add_func("/aids/try-again", test_try_again);
  g_test_add_func("/aids/deal-code-is-pinned-and-checked", test_deal_code_is_pinned_and_checked);
  g_test_add_func("/aids/memory-is-true", test_memory_is_true);
  g_test_add_func("/aids/deal-code-keeps-every-option", test_deal_code_keeps_every_option);
  g_test_add_func("/aids/deal-code-with-more-options", test_deal_code_with_more_options);
  g_test_add_func("/aids/deal-code-at-other-tables", test_deal_code_at_other_tables);
  return g_test_run();
}
