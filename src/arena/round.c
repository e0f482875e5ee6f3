#include "arena/round.h"

#include "rules/deal.h"
#include "rules/setup.h"

typedef struct {
  HeartsRound *round;
  HeartsContestant *const *contestants;
  HeartsSeats seats; /* the first player's */
} Table;

HeartsDraw hearts_round_draw(const HeartsTerms *terms, int number) {
  const HeartsShape *shape = hearts_rules_shape(&terms->rules);
  /* The first player never begins with the last side: the exchange gives it those ways. */
  HeartsSeats ways[1 << (HEARTS_MAX_SEATS - 1)] = {HEARTS_SEAT(0)};
  int n_ways = 0;
  for (HeartsSeats sides = 1; sides < HEARTS_SEAT(shape->n_sides - 1); sides++)
    if (!terms->matches || ABS(2 * __builtin_popcount(sides) - shape->n_sides) <= 1)
      ways[n_ways++] = sides;
  n_ways = MAX(n_ways, 1);
  HeartsSeats sides = ways[number % n_ways];
  return (HeartsDraw){(sides | sides << shape->n_sides) & hearts_shape_seats(shape),
                      hearts_rules_direction(&terms->rules, terms->matches ? 0 : number / n_ways)};
}

static int holder_of(const Table *table, HeartsSeat seat) {
  return table->seats & HEARTS_SEAT(seat) ? 0 : 1;
}

static gint64 *tallies_of(const Table *table, HeartsSeat seat) {
  return table->round->tallies[holder_of(table, seat)];
}

static gboolean act(const Table *table, HeartsHand *hand, HeartsSeat seat, GError **error) {
  HeartsCards legal = hearts_view_legal(&hand->views[seat]);
  if (hearts_cards_count(legal) == 1)
    return hearts_hand_act(hand, &(HeartsAction){HEARTS_ACTION_PLAY, seat, legal}, error);

  HeartsChoiceTime time;
  if (!hearts_contestant_act(table->contestants[holder_of(table, seat)], hand, seat, &time, error))
    return FALSE;
  gint64 *tallies = tallies_of(table, seat);
  tallies[HEARTS_TALLY_CHOICES]++;
  tallies[HEARTS_TALLY_WALL] += time.wall;
  tallies[HEARTS_TALLY_CPU] += time.cpu;
  tallies[HEARTS_TALLY_SLOWEST_WALL] = MAX(tallies[HEARTS_TALLY_SLOWEST_WALL], time.wall);
  tallies[HEARTS_TALLY_SLOWEST_CPU] = MAX(tallies[HEARTS_TALLY_SLOWEST_CPU], time.cpu);
  return TRUE;
}

static gboolean play_hand(const Table *table, const HeartsStakes *stakes, HeartsKey key,
                          HeartsResult *result, GError **error) {
  const HeartsShape *shape = hearts_rules_shape(&stakes->rules);
  HeartsCards dealt[HEARTS_MAX_SEATS];
  hearts_deal(shape, &key, dealt);
  HeartsHand hand;
  hearts_hand_begin(&hand, stakes, dealt);
  for (HeartsSeats waiting; (waiting = hearts_hand_waiting(&hand));)
    if (!act(table, &hand, hearts_seats_first(waiting), error))
      return FALSE;

  *result = hearts_result_of(hand.views);
  for (int i = 0; i < HEARTS_N_CONTESTANTS; i++)
    table->round->tallies[i][HEARTS_TALLY_HANDS]++;
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    tallies_of(table, seat)[HEARTS_TALLY_SEATS]++;
    tallies_of(table, seat)[HEARTS_TALLY_POINTS] += result->scores[seat];
  }
  HeartsSeats shooters = hearts_score_shooters(shape, result->taken);
  if (shooters)
    tallies_of(table, hearts_seats_first(shooters))[HEARTS_TALLY_MOONS]++;
  return TRUE;
}

static gboolean play_deal(const Table *table, const HeartsTerms *terms, int number,
                          GError **error) {
  HeartsStakes stakes = {terms->rules, hearts_round_draw(terms, number).direction};
  HeartsResult result;
  return play_hand(table, &stakes, hearts_key_for_hand(terms->seed, number), &result, error);
}

static gboolean play_match(const Table *table, const HeartsTerms *terms, int number,
                           GError **error) {
  g_autofree char *seed = g_strdup_printf("%s/%d", terms->seed, number);
  const HeartsSetup setup = {.rules = terms->rules};
  HeartsResult result = {0};
  for (int hand = 0; !result.winners; hand++) {
    HeartsStakes stakes = hearts_setup_stakes(&setup, hand, &result);
    if (!play_hand(table, &stakes, hearts_key_for_hand(seed, hand), &result, error))
      return FALSE;
  }
  HEARTS_FOR_EACH_SEAT (seat, hearts_rules_shape(&terms->rules))
    if (result.winners & HEARTS_SEAT(seat))
      tallies_of(table, seat)[HEARTS_TALLY_WINS] +=
          HEARTS_WIN_PARTS / __builtin_popcount(result.winners);
  return TRUE;
}

gboolean hearts_round_play(HeartsRound *round, const HeartsTerms *terms, int number,
                           HeartsContestant *const contestants[HEARTS_N_CONTESTANTS],
                           GError **error) {
  *round = (HeartsRound){0};
  Table table = {round, contestants, hearts_round_draw(terms, number).seats};
  for (int time = 0; time < 2; time++, table.seats = ~table.seats)
    if (!(terms->matches ? play_match : play_deal)(&table, terms, number, error))
      return FALSE;
  return TRUE;
}
