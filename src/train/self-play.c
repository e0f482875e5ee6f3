#include "train/self-play.h"

#include "ai/expert/utility.h"
#include "rules/score.h"

static gboolean one_in(HeartsRandom *random, int n) {
  return hearts_random_below(random, n) == 0;
}

/* Mostly the presets, which is what most people play. */
static HeartsRules draw_rules(HeartsRandom *random) {
  HeartsRules rules =
      hearts_rules_for_preset(one_in(random, 4) ? HEARTS_PRESET_CLASSIC : HEARTS_PRESET_HARBOR);
  if (one_in(random, 3)) {
    rules.target = HEARTS_MIN_TARGET + hearts_random_below(random, 100);
    rules.omnibus = one_in(random, 2);
    rules.moon = one_in(random, 3);
    rules.queen_breaks = one_in(random, 3);
    rules.first_trick_points = one_in(random, 4);
    rules.no_trick_bonus = one_in(random, 4);
  }
  return rules;
}

/* In three games in four, any mix that leaves the policy a seat. So about a third of the policy's
 * opponents go by habit, as one of Expert's three does when a person sits down with it. */
static HeartsSeats draw_habit_seats(HeartsRandom *random) {
  return one_in(random, 4) ? 0 : hearts_random_below(random, HEARTS_ALL_SEATS);
}

static void shuffle(HeartsRandom *random, HeartsCards dealt[HEARTS_MAX_SEATS]) {
  HeartsCard deck[HEARTS_N_CARDS] = {0};
  for (HeartsCard card = 0; card < HEARTS_N_CARDS; card++) {
    int place = hearts_random_below(random, card + 1);
    deck[card] = deck[place];
    deck[place] = card;
  }
  for (int i = 0; i < HEARTS_N_CARDS; i++)
    dealt[i % HEARTS_N_SEATS] |= HEARTS_CARD(deck[i]);
}

void train_self_play_deal(TrainSelfPlay *game, HeartsRandom *random) {
  TrainMatch *match = &game->match;
  /* A match lasts about ten hands, so this gives matches about a third of all hands. */
  if (!match->due)
    *match = (TrainMatch){.stakes = {.rules = draw_rules(random), .in_match = one_in(random, 20)},
                          .by_habit = draw_habit_seats(random),
                          .hand = hearts_random_below(random, HEARTS_N_DIRECTIONS)};
  match->stakes.direction = hearts_rules_direction(&match->stakes.rules, match->hand);

  HeartsCards dealt[HEARTS_MAX_SEATS] = {0};
  shuffle(random, dealt);
  hearts_world_begin(&game->world, match->stakes.direction, dealt);
  hearts_world_set_habits(&game->world, match->by_habit, random);
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE)
    hearts_inputs_of_stakes(&game->of_stakes[seat], &match->stakes, seat);
}

void train_self_play_settle(TrainSelfPlay *game, float utility[HEARTS_MAX_SEATS]) {
  HeartsStakes *stakes = &game->match.stakes;
  int scores[HEARTS_MAX_SEATS], fixed[HEARTS_MAX_SEATS];
  hearts_score_hand(stakes, game->world.state.tricks.taken, scores);
  hearts_utility(stakes, scores, fixed);
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
    utility[seat] = (float)fixed[seat] / HEARTS_POINT;
    stakes->totals[seat] += scores[seat];
  }
  /* Under moon=subtract a match need never end. */
  game->match.due = stakes->in_match && ++game->match.hand < 40 &&
                    !hearts_score_winners(&stakes->rules, stakes->totals);
}
