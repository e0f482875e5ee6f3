#include "ai/positions.h"

#include "ai/sampler.h"

static HeartsView deal(const char *options, HeartsDirection direction, const char *dealt) {
  HeartsStakes stakes = {test_rules(0), direction};
  g_auto(GStrv) words = g_strsplit_set(options, " =", -1);
  for (char **word = words; *word; word += 2)
    g_assert_true(hearts_rules_set(&stakes.rules, word[0], word[1], NULL));
  HeartsView view;
  g_assert_true(hearts_view_deal(&view, &stakes, HEARTS_SOUTH, test_cards(dealt), NULL));
  return view;
}

HeartsView test_view_passing(const char *options, const char *dealt) {
  return deal(options, HEARTS_PASS_LEFT, dealt);
}

HeartsView test_view_playing(const char *options, const char *dealt, HeartsSeat opener,
                             const char *plays) {
  g_autoptr(GError) error = NULL;
  HeartsView view = deal(options, HEARTS_PASS_NONE, dealt);
  g_assert_true(hearts_view_open(&view, 0, opener, NULL));
  HeartsCard cards[HEARTS_N_CARDS];
  int count = hearts_card_list_parse(plays, cards, HEARTS_N_CARDS, &error);
  for (int i = 0; i < count && !error; i++)
    hearts_view_play(&view, cards[i], &error);
  g_assert_no_error(error);
  return view;
}

const HeartsView *test_view_to_act(const HeartsHand *hand) {
  return &hand->views[hearts_cards_lowest(hearts_hand_waiting(hand))];
}

void test_step_plausibly(GRand *rand, HeartsHand *hand) {
  const HeartsView *view = test_view_to_act(hand);
  HeartsPlayer normal = {HEARTS_LEVEL_NORMAL};
  HeartsAction action = g_rand_int_range(rand, 0, 4) == 0
                            ? test_random_action(rand, hand)
                            : hearts_action_for(view, hearts_player_choose(&normal, view));
  g_assert_true(hearts_hand_act(hand, &action, NULL));
}

/* What the seats might hold as play opens. */
static void draw_opening_hands(GRand *rand, const HeartsView *view,
                               HeartsCards hands[HEARTS_MAX_SEATS]) {
  HeartsSampler sampler;
  HeartsRandom random = {g_rand_int(rand)};
  hearts_sampler_init(&sampler, view);
  hearts_sampler_draw(&sampler, &random, hands);
  hearts_sampler_clear(&sampler);
  for (int i = 0; i < view->tricks.count; i++)
    hands[view->plays[i].seat] |= HEARTS_CARD(view->plays[i].card);
}

/* What each seat might have been passed. */
static void draw_passes(GRand *rand, const HeartsView *view,
                        const HeartsCards hands[HEARTS_MAX_SEATS],
                        HeartsCards got[HEARTS_MAX_SEATS]) {
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    got[seat] = test_random_cards(rand, hands[seat], hearts_cards_count(view->got));
  got[view->seat] = view->got;
  got[hearts_direction_receiver(hearts_view_shape(view), view->stakes.direction, view->seat)] =
      view->gave;
}

static void act(HeartsHand *hand, HeartsAction action) {
  g_autoptr(GError) error = NULL;
  hearts_hand_act(hand, &action, &error);
  g_assert_no_error(error);
}

HeartsHand test_reshuffle(GRand *rand, const HeartsView *view) {
  HeartsCards hands[HEARTS_MAX_SEATS];
  HeartsCards got[HEARTS_MAX_SEATS] = {0};
  HeartsCards gave[HEARTS_MAX_SEATS] = {0};
  draw_opening_hands(rand, view, hands);
  draw_passes(rand, view, hands, got);
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view)) {
    gave[seat] =
        got[hearts_direction_receiver(hearts_view_shape(view), view->stakes.direction, seat)];
    hands[seat] = (hands[seat] & ~got[seat]) | gave[seat];
  }

  HeartsHand hand;
  hearts_hand_begin(&hand, &view->stakes, hands);
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(view))
    if (gave[seat])
      act(&hand, (HeartsAction){HEARTS_ACTION_PASS, seat, gave[seat]});
  for (int i = 0; i < view->tricks.count; i++)
    act(&hand,
        (HeartsAction){HEARTS_ACTION_PLAY, view->plays[i].seat, HEARTS_CARD(view->plays[i].card)});
  return hand;
}
