#include "ai/pool-sampler.h"

/* How many cards each of the others gets from the pool it shares with the next, and from the open
 * pool. */
typedef struct {
  int shared[HEARTS_N_POOLS];
  int open[HEARTS_N_POOLS];
} Split;

static int next_other(int other) {
  return (other + 1) % HEARTS_N_POOLS;
}

static HeartsSeat seat_of(const HeartsPoolSampler *sampler, int other) {
  return (sampler->seat + other + 1) % (HEARTS_N_POOLS + 1);
}

static guint64 binomial(int n, int k) {
  guint64 ways = 1;
  for (int i = 0; i < MIN(k, n - k); i++)
    ways = ways * (n - i) / (i + 1);
  return ways;
}

static Split split_number(const HeartsPoolSampler *sampler, int number) {
  Split split;
  for (int i = 0; i < HEARTS_N_POOLS; i++) {
    split.shared[i] = number % (sampler->n_shared[i] + 1);
    number /= sampler->n_shared[i] + 1;
  }
  for (int i = 0; i < HEARTS_N_POOLS; i++) {
    int next = next_other(i);
    split.open[next] =
        sampler->room[next] - split.shared[next] - (sampler->n_shared[i] - split.shared[i]);
  }
  return split;
}

/* At most 39! / 13!³, which is under 2⁵⁷. */
static guint64 count_layouts(const HeartsPoolSampler *sampler, Split split) {
  if (split.open[0] < 0 || split.open[1] < 0 || split.open[2] < 0)
    return 0;
  guint64 layouts = 1;
  int open = 0;
  for (int i = 0; i < HEARTS_N_POOLS; i++) {
    open += split.open[i];
    layouts *= binomial(sampler->n_shared[i], split.shared[i]) * binomial(open, split.open[i]);
  }
  return layouts;
}

static void sort_into_pools(HeartsPoolSampler *sampler, const HeartsView *view) {
  gboolean passing = view->phase == HEARTS_PHASE_PASSING;
  HeartsCards possible[HEARTS_N_POOLS];
  for (int i = 0; i < HEARTS_N_POOLS; i++)
    possible[i] = passing ? hearts_view_shape(view)->deck & ~view->dealt
                          : view->possible[seat_of(sampler, i)];

  sampler->open = possible[0] & possible[1] & possible[2];
  for (int i = 0; i < HEARTS_N_POOLS; i++) {
    HeartsSeat seat = seat_of(sampler, i);
    HeartsCards next = possible[next_other(i)];
    int size = passing ? hearts_view_shape(view)->hand_size
                       : hearts_tricks_cards_left(&view->tricks, seat);
    sampler->known[seat] = possible[i] & ~next & ~possible[next_other(i + 1)];
    sampler->room[i] = size - hearts_cards_count(sampler->known[seat]);
    sampler->shared[i] = possible[i] & next & ~sampler->open;
    sampler->n_shared[i] = hearts_cards_count(sampler->shared[i]);
  }
}

void hearts_pool_sampler_init(HeartsPoolSampler *sampler, const HeartsView *view) {
  sampler->seat = view->seat;
  memset(sampler->known, 0, sizeof sampler->known);
  sampler->known[view->seat] = view->held;
  sort_into_pools(sampler, view);

  sampler->n_splits = 1;
  for (int i = 0; i < HEARTS_N_POOLS; i++)
    sampler->n_splits *= sampler->n_shared[i] + 1;
  guint64 total = 0;
  for (int i = 0; i < sampler->n_splits; i++) {
    total += count_layouts(sampler, split_number(sampler, i));
    sampler->layouts[i] = total;
  }
  g_assert(total > 0); /* a view refuses whatever no deal allows */
}

guint64 hearts_pool_sampler_count(const HeartsPoolSampler *sampler) {
  return sampler->layouts[sampler->n_splits - 1];
}

static Split draw_split(const HeartsPoolSampler *sampler, HeartsRandom *random) {
  guint64 layout = hearts_random_below(random, hearts_pool_sampler_count(sampler));
  int low = 0;
  for (int high = sampler->n_splits - 1; low < high;) {
    int middle = (low + high) / 2;
    if (sampler->layouts[middle] > layout)
      high = middle;
    else
      low = middle + 1;
  }
  return split_number(sampler, low);
}

static HeartsCards draw_cards(HeartsRandom *random, HeartsCards pool, int count) {
  guint8 cards[HEARTS_N_CARDS] = {0};
  int left = 0;
  HEARTS_FOR_EACH_CARD (card, pool)
    cards[left++] = card;
  if (count == left)
    return pool;

  HeartsCards drawn = 0;
  for (; count > 0 && left > 0; count--) {
    guint64 place = hearts_random_below(random, left);
    drawn |= HEARTS_CARD(cards[place]);
    cards[place] = cards[--left];
  }
  return drawn;
}

void hearts_pool_sampler_draw(const HeartsPoolSampler *sampler, HeartsRandom *random,
                              HeartsCards hands[HEARTS_MAX_SEATS]) {
  Split split = draw_split(sampler, random);
  HeartsCards open = sampler->open;
  memcpy(hands, sampler->known, sizeof sampler->known);
  for (int i = 0; i < HEARTS_N_POOLS; i++) {
    HeartsCards from_shared = draw_cards(random, sampler->shared[i], split.shared[i]);
    HeartsCards from_open = draw_cards(random, open, split.open[i]);
    open &= ~from_open;
    hands[seat_of(sampler, i)] |= from_shared | from_open;
    hands[seat_of(sampler, next_other(i))] |= sampler->shared[i] & ~from_shared;
  }
}
