#include "train/self-play.h"

#include "ai/expert/utility.h"
#include "rules/score.h"

static gboolean one_in(HeartsRandom *random, int n) {
  return hearts_random_below(random, n) == 0;
}

/* Mostly the presets, which is what most people play. */
static HeartsRules draw_standard_rules(HeartsRandom *random) {
  HeartsRules rules =
      hearts_rules_for_preset(one_in(random, 4) ? HEARTS_PRESET_CLASSIC : HEARTS_PRESET_HARBOR);
  if (one_in(random, 3)) {
    rules.target = HEARTS_MIN_TARGET + hearts_random_below(random, 100);
    rules.omnibus = one_in(random, 2);
    rules.moon = one_in(random, 3) ? HEARTS_MOON_SUBTRACT : HEARTS_MOON_ADD;
    rules.queen_breaks = one_in(random, 3);
    rules.first_trick_points = one_in(random, 4);
    rules.no_trick_bonus = one_in(random, 4);
  }
  return rules;
}

/* Changes `rules` to those of any table, which may be a standard one. Six seats come up most: eight
 * cards leave the least room for skill, so they take the most hands to learn. */
static void draw_table(HeartsRules *rules, HeartsRandom *random) {
  static const HeartsSeating seatings[] = {
      HEARTS_SEATING_THREE, HEARTS_SEATING_FOUR, HEARTS_SEATING_FOUR, HEARTS_SEATING_FOUR,
      HEARTS_SEATING_FIVE,  HEARTS_SEATING_FIVE, HEARTS_SEATING_SIX,  HEARTS_SEATING_SIX,
      HEARTS_SEATING_SIX,   HEARTS_SEATING_SIX,  HEARTS_SEATING_SIX,  HEARTS_SEATING_SIX};
  static const HeartsPointScale scales[] = {HEARTS_POINTS_STANDARD, HEARTS_POINTS_STANDARD,
                                            HEARTS_POINTS_STANDARD, HEARTS_POINTS_STANDARD,
                                            HEARTS_POINTS_SPOT,     HEARTS_POINTS_BLACK_MARIA};
  rules->seating = seatings[hearts_random_below(random, G_N_ELEMENTS(seatings))];
  rules->point_scale = scales[hearts_random_below(random, G_N_ELEMENTS(scales))];
  rules->partners = rules->seating == HEARTS_SEATING_FOUR && one_in(random, 3);
  rules->sun = one_in(random, 10);
  rules->exact_target = one_in(random, 10);
  if (one_in(random, 10))
    rules->moon = HEARTS_MOON_SAFE;
  int target = hearts_from_standard_points(hearts_rules_shape(rules), rules->target);
  rules->target = MIN(target, HEARTS_MAX_TARGET);
}

static HeartsRules draw_rules(HeartsTables tables, HeartsRandom *random) {
  const HeartsRules standard = draw_standard_rules(random);
  HeartsRules rules = standard;
  while (hearts_tables_of(&rules) != tables) {
    rules = standard;
    draw_table(&rules, random);
  }
  return rules;
}

/* In three games in four, any mix that leaves the policy a seat. So about a third of the policy's
 * opponents go by habit, as one of Expert's three does when a person sits down with it. */
static HeartsSeats draw_habit_seats(const HeartsShape *shape, HeartsRandom *random) {
  return one_in(random, 4) ? 0 : hearts_random_below(random, hearts_shape_seats(shape));
}

static TrainMatch draw_match(HeartsTables tables, HeartsRandom *random) {
  TrainMatch match = {.stakes.rules = draw_rules(tables, random)};
  /* A match lasts about ten hands, so this gives matches about a third of all hands. */
  match.stakes.in_match = one_in(random, 20);
  match.by_habit = draw_habit_seats(hearts_rules_shape(&match.stakes.rules), random);
  /* The passing cycle has three hands or four. */
  match.hand = hearts_random_below(random, 12);
  return match;
}

static void shuffle(const HeartsShape *shape, HeartsRandom *random,
                    HeartsCards dealt[HEARTS_MAX_SEATS]) {
  HeartsCard deck[HEARTS_N_CARDS] = {0};
  int count = 0;
  HEARTS_FOR_EACH_CARD (card, shape->deck) {
    int place = hearts_random_below(random, count + 1);
    deck[count++] = deck[place];
    deck[place] = card;
  }
  for (int i = 0; i < count; i++)
    dealt[i % shape->n_seats] |= HEARTS_CARD(deck[i]);
}

void train_self_play_deal(TrainSelfPlay *game, HeartsTables tables, HeartsRandom *random) {
  TrainMatch *match = &game->match;
  if (!match->due)
    *match = draw_match(tables, random);
  match->stakes.direction = hearts_rules_direction(&match->stakes.rules, match->hand);

  const HeartsShape *shape = hearts_rules_shape(&match->stakes.rules);
  HeartsCards dealt[HEARTS_MAX_SEATS] = {0};
  shuffle(shape, random, dealt);
  hearts_world_begin(&game->world, &match->stakes, dealt);
  hearts_world_set_habits(&game->world, match->by_habit, random);
  HEARTS_FOR_EACH_SEAT (seat, shape)
    hearts_inputs_of_stakes(&game->of_stakes[seat], &match->stakes, seat);
}

void train_self_play_settle(TrainSelfPlay *game, float utility[HEARTS_MAX_SEATS]) {
  HeartsStakes *stakes = &game->match.stakes;
  const HeartsShape *shape = hearts_rules_shape(&stakes->rules);
  int scores[HEARTS_MAX_SEATS], fixed[HEARTS_MAX_SEATS], totals[HEARTS_MAX_SEATS];
  hearts_score_hand(stakes, game->world.state.tricks.taken, scores);
  hearts_utility(stakes, scores, fixed);
  hearts_score_totals(stakes, scores, totals);
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    utility[seat] = (float)hearts_to_standard_points(shape, fixed[seat]) / HEARTS_POINT;
    stakes->totals[seat] = totals[seat];
  }
  /* Under moon=subtract a match need never end. */
  game->match.due = stakes->in_match && ++game->match.hand < 48 &&
                    !hearts_score_winners(&stakes->rules, stakes->totals);
}
