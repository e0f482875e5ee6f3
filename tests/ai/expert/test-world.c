#include "ai/expert/hands.h"
#include "ai/expert/weights.h"
#include "rules/score.h"

/* The slow way: whether the next live card down is a legal one of the same suit and worth. */
static gboolean has_equal_below(const HeartsView *view, const HeartsPublicState *state,
                                HeartsCard card) {
  HeartsCards below = hearts_public_state_live(state) & HEARTS_SUIT(hearts_card_suit(card)) &
                      (HEARTS_CARD(card) - 1);
  if (!below)
    return FALSE;
  HeartsCard next = hearts_cards_highest(below);
  const HeartsShape *shape = hearts_view_shape(view);
  return hearts_cards_has(hearts_view_legal(view), next) &&
         shape->points[next] == shape->points[card] && next != shape->opening_card;
}

static void check_choices(const HeartsView *view, const HeartsPublicState *state) {
  const HeartsRules *rules = &view->stakes.rules;
  HeartsCards choices = hearts_public_state_choices(state, rules, view->held), covered = 0;
  HEARTS_FOR_EACH_CARD (card, hearts_view_legal(view))
    g_assert_cmpint(hearts_cards_has(choices, card), ==, !has_equal_below(view, state, card));
  HEARTS_FOR_EACH_CARD (card, choices) {
    HeartsCards equals = hearts_public_state_equals(state, rules, view->held, card);
    g_assert_cmphex(equals & covered, ==, 0);
    covered |= equals;
  }
  g_assert_cmphex(covered, ==, hearts_view_legal(view));
}

static void check_rows(const guint16 *rows, int count, int first, int limit) {
  g_assert_cmpint(count, <, HEARTS_MAX_INPUTS);
  for (int i = 0; i < count; i++)
    g_assert_true(rows[i] >= first && rows[i] < limit);
}

static void check_inputs(const HeartsView *view, const HeartsPublicState *state) {
  HeartsHolding holding = {view->held, view->gave, view->got};
  HeartsTables tables = hearts_tables_of(&view->stakes.rules);
  int first = hearts_weights_rows_lacked(tables);
  HeartsInputs of_stakes = {0};
  HeartsQuestion question;
  hearts_inputs_of_stakes(&of_stakes, &view->stakes, view->seat);
  check_rows(of_stakes.rows, of_stakes.count, first, HEARTS_STAKES_ROWS);
  hearts_question_ask(&question, &of_stakes, &view->stakes, state, &holding,
                      hearts_view_legal(view));
  check_rows(question.inputs.rows, question.inputs.count, first, HEARTS_POLICY_ROWS);
  for (int i = 0; i < question.n_cards; i++)
    check_rows(question.card_rows[i], question.n_card_inputs,
               hearts_weights_card_rows_lacked(tables), HEARTS_CARD_ROWS);
  for (int reading = 0; reading < hearts_belief_readings(hearts_view_shape(view)); reading++) {
    HeartsInputs inputs = question.inputs;
    hearts_inputs_add_history(&inputs, &view->stakes, state, &holding, view->plays, reading);
    check_rows(inputs.rows, inputs.count, first, HEARTS_BELIEF_ROWS);
  }
}

static void test_every_position(gconstpointer table) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < 100; i++) {
    HeartsHand hand = test_expert_hand(rand, table, 0);
    while (hearts_hand_waiting(&hand)) {
      const HeartsView *view = test_view_to_act(&hand);
      HeartsPublicState state = hearts_public_state_at(view, view->tricks.count);
      check_choices(view, &state);
      check_inputs(view, &state);
      HeartsAction action = test_random_action(rand, &hand);
      g_assert_true(hearts_hand_act(&hand, &action, NULL));
    }
  }
}

/* Plays a world until it is settled, at random but for the seats that go by habit. */
static HeartsWorld settle_world(GRand *rand, const HeartsHand *hand, HeartsSeats by_habit) {
  const HeartsStakes *stakes = &hand->views[0].stakes;
  HeartsCards dealt[HEARTS_MAX_SEATS];
  HEARTS_FOR_EACH_SEAT (seat, hearts_hand_shape(hand))
    dealt[seat] = hand->views[seat].dealt;
  HeartsWorld world;
  hearts_world_begin(&world, stakes, dealt);
  world.by_habit = by_habit;
  for (HeartsCards choices; (choices = hearts_world_advance(&world, stakes));) {
    g_assert_false(by_habit & HEARTS_SEAT(world.state.tricks.turn));
    hearts_world_act(&world, stakes->direction,
                     hearts_cards_lowest(test_random_cards(rand, choices, 1)));
  }
  return world;
}

static void replay(const HeartsWorld *world, HeartsHand *hand) {
  for (HeartsSeat seat = 0; hearts_hand_phase(hand) == HEARTS_PHASE_PASSING; seat++) {
    HeartsAction pass = {HEARTS_ACTION_PASS, seat, world->seats[seat].gave};
    g_assert_true(hearts_hand_act(hand, &pass, NULL));
  }
  for (int i = 0; i < world->state.tricks.count; i++) {
    HeartsPlay play = world->plays[i];
    HeartsAction action = {HEARTS_ACTION_PLAY, play.seat, HEARTS_CARD(play.card)};
    g_assert_true(hearts_hand_act(hand, &action, NULL));
  }
}

static void test_worlds_follow_the_rules(gconstpointer table) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int i = 0; i < 200; i++) {
    HeartsHand hand = test_expert_hand(rand, table, 0);
    HeartsWorld world =
        settle_world(rand, &hand, i % 2 ? i / 2 & hearts_shape_seats(hearts_hand_shape(&hand)) : 0);
    replay(&world, &hand);
    while (hearts_hand_waiting(&hand)) {
      HeartsAction action = test_random_action(rand, &hand);
      g_assert_true(hearts_hand_act(&hand, &action, NULL));
    }
    int early[HEARTS_MAX_SEATS] = {0}, final[HEARTS_MAX_SEATS] = {0};
    hearts_score_hand(&hand.views[0].stakes, world.state.tricks.taken, early);
    hearts_score_hand(&hand.views[0].stakes, hearts_hand_tricks(&hand)->taken, final);
    g_assert_cmpmem(early, sizeof early, final, sizeof final);
  }
}

/* South has every point and every trick, with two tricks to go. */
static void test_plays_on_for_the_sun(void) {
  HeartsStakes stakes = {test_rules(0), HEARTS_PASS_NONE};
  const HeartsShape *shape = hearts_rules_shape(&stakes.rules);
  HeartsWorld world = {.state.tricks = hearts_tricks_begin(shape, HEARTS_SOUTH)};
  world.state.tricks.count = 44;
  world.state.tricks.played = shape->deck;
  const char *const hands[] = {"AC,AD", "2C,2D", "3C,3D", "4C,4D"};
  HEARTS_FOR_EACH_SEAT (seat, shape)
    world.state.tricks.played &= ~(world.seats[seat].held = test_cards(hands[seat]));
  world.state.tricks.taken[HEARTS_SOUTH] = world.state.tricks.played;
  g_assert_cmphex(hearts_world_advance(&world, &stakes), ==, 0);
  stakes.rules.sun = TRUE;
  g_assert_cmphex(hearts_world_advance(&world, &stakes), ==, test_cards("AC,AD"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_expert_add_for_tables("/expert/world/every-position", test_every_position);
  test_expert_add_for_tables("/expert/world/worlds-follow-the-rules", test_worlds_follow_the_rules);
  g_test_add_func("/expert/world/plays-on-for-the-sun", test_plays_on_for_the_sun);
  return g_test_run();
}
