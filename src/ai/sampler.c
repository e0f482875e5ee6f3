#include "ai/sampler.h"

typedef HeartsLayoutCount Count;

static Count add(Count a, Count b) {
  return (Count){a.high + b.high + (a.low + b.low < a.low), a.low + b.low};
}

static Count subtract(Count a, Count b) {
  return (Count){a.high - b.high - (a.low < b.low), a.low - b.low};
}

static gboolean is_below(Count a, Count b) {
  return a.high < b.high || (a.high == b.high && a.low < b.low);
}

static Count random_below(HeartsRandom *random, Count limit) {
  if (!limit.high)
    return (Count){0, hearts_random_below(random, limit.low)};
  Count number;
  do {
    number.high = hearts_random_below(random, limit.high + 1);
    number.low = hearts_random_next(random);
  } while (!is_below(number, limit));
  return number;
}

static HeartsSeats holders_of(const HeartsView *view, HeartsCard card) {
  const HeartsShape *shape = hearts_view_shape(view);
  if (view->phase == HEARTS_PHASE_PASSING)
    return hearts_shape_seats(shape) & ~HEARTS_SEAT(view->seat);
  HeartsSeats holders = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape)
    if (hearts_cards_has(view->possible[seat], card))
      holders |= HEARTS_SEAT(seat);
  return holders;
}

static void list_cards(HeartsSampler *sampler, const HeartsView *view) {
  HeartsCards unseen = hearts_view_unseen(view);
  HEARTS_FOR_EACH_CARD (card,
                        view->phase == HEARTS_PHASE_PASSING ? unseen & ~view->dealt : unseen) {
    HeartsSeats holders = holders_of(view, card);
    if (holders & (holders - 1)) {
      sampler->cards[sampler->n_cards] = card;
      sampler->holders[sampler->n_cards++] = holders;
    } else {
      sampler->known[hearts_seats_first(holders)] |= HEARTS_CARD(card);
    }
  }
}

/* With so much room left, as many cards are left, and the last of them is dealt next. */
static Count count_ways(const HeartsSampler *sampler, const int room[HEARTS_MAX_SEATS], int left,
                        int index) {
  Count ways = {0};
  for (HeartsSeat seat = 0; seat < sampler->n_seats; seat++)
    if (room[seat] && (sampler->holders[left - 1] & HEARTS_SEAT(seat)))
      ways = add(ways, sampler->ways[index - sampler->strides[seat]]);
  return ways;
}

static void fill_ways(HeartsSampler *sampler) {
  int room[HEARTS_MAX_SEATS] = {0}, left = 0;
  sampler->ways[0] = (Count){0, 1};
  for (int index = 1; index < sampler->n_ways; index++) {
    /* `room` counts up like the digits of `index`. */
    HeartsSeat seat = 0;
    for (; room[seat] == sampler->room[seat]; seat++) {
      left -= room[seat];
      room[seat] = 0;
    }
    room[seat]++;
    sampler->ways[index] = count_ways(sampler, room, ++left, index);
  }
}

void hearts_sampler_init(HeartsSampler *sampler, const HeartsView *view) {
  const HeartsShape *shape = hearts_view_shape(view);
  *sampler = (HeartsSampler){.n_seats = shape->n_seats, .n_ways = 1};
  sampler->known[view->seat] = view->held;
  list_cards(sampler, view);
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    if (seat != view->seat)
      sampler->room[seat] =
          hearts_tricks_cards_left(&view->tricks, seat) - hearts_cards_count(sampler->known[seat]);
    sampler->strides[seat] = sampler->n_ways;
    sampler->n_ways *= sampler->room[seat] + 1;
  }
  sampler->ways = g_new0(Count, sampler->n_ways);
  fill_ways(sampler);
}

HeartsLayoutCount hearts_sampler_count(const HeartsSampler *sampler) {
  return sampler->ways[sampler->n_ways - 1];
}

/* Layouts are numbered, and this deals the one with a random number. */
void hearts_sampler_draw(const HeartsSampler *sampler, HeartsRandom *random,
                         HeartsCards hands[HEARTS_MAX_SEATS]) {
  Count number = random_below(random, hearts_sampler_count(sampler));
  int room[HEARTS_MAX_SEATS], index = sampler->n_ways - 1;
  memcpy(room, sampler->room, sizeof room);
  memcpy(hands, sampler->known, sizeof sampler->known);
  for (int i = sampler->n_cards - 1; i >= 0; i--) {
    HeartsSeat seat = 0;
    for (; seat < sampler->n_seats - 1; seat++) {
      if (!room[seat] || !(sampler->holders[i] & HEARTS_SEAT(seat)))
        continue;
      Count ways = sampler->ways[index - sampler->strides[seat]];
      if (is_below(number, ways))
        break;
      number = subtract(number, ways);
    }
    hands[seat] |= HEARTS_CARD(sampler->cards[i]);
    room[seat]--;
    index -= sampler->strides[seat];
  }
}

void hearts_sampler_clear(HeartsSampler *sampler) {
  g_free(sampler->ways);
}
