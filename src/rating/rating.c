#include "rating/rating.h"

#include "store/statistics.h"

#include <math.h>

enum {
  TREND_LEAST_CHOICES = 80 /* on each side */
};

/* A change is believed beyond this many standard errors. */
static const double noise = 1.96;

typedef struct {
  HeartsRatedHand sum;
  int hands;
} Stretch;

/* Whole hands from before number `end`, going back until they have `choices`. */
static Stretch stretch_before(const GPtrArray *hands, int end, int choices) {
  Stretch stretch = {0};
  for (; stretch.hands < end && stretch.sum.choices < choices; stretch.hands++)
    hearts_rated_hand_sum(&stretch.sum, hands->pdata[end - 1 - stretch.hands]);
  return stretch;
}

static HeartsEstimate estimate_of(const Stretch *stretch) {
  return hearts_estimate_of(hearts_scale_shipped(), &stretch->sum);
}

/* The two stretches share no hand, so that their errors are independent. */
static void add_trend(HeartsRating *rating, const GPtrArray *hands) {
  int half = stretch_before(hands, hands->len, 2 * HEARTS_RATING_CHOICES).sum.choices / 2;
  if (half < TREND_LEAST_CHOICES)
    return;
  Stretch late = stretch_before(hands, hands->len, MIN(half, HEARTS_RATING_CHOICES));
  Stretch early = stretch_before(hands, hands->len - late.hands, late.sum.choices);
  HeartsEstimate now = estimate_of(&late), before = estimate_of(&early);
  rating->trend_hands = late.hands;
  rating->trend_change = now.level - before.level;
  if (!rating->trend_change ||
      fabs(now.share - before.share) <= noise * hypot(now.error, before.error))
    rating->trend = HEARTS_TREND_STEADY;
  else
    rating->trend = rating->trend_change > 0 ? HEARTS_TREND_RISING : HEARTS_TREND_FALLING;
}

/* Evenly from the first hand after which there was a rating to the latest. */
static void add_points(HeartsRating *rating, const GPtrArray *hands) {
  int first = 1;
  while (stretch_before(hands, first, G_MAXINT).sum.choices < HEARTS_RATING_LEAST_CHOICES)
    first++;
  int span = hands->len - first;
  rating->n_points = MIN(span + 1, HEARTS_RATING_MAX_POINTS);
  for (int i = 0; i < rating->n_points; i++) {
    int end = first + i * span / MAX(rating->n_points - 1, 1);
    Stretch stretch = stretch_before(hands, end, HEARTS_RATING_CHOICES);
    rating->points[i] = (HeartsRatingPoint){end, estimate_of(&stretch).level};
  }
}

static void add_weakness(HeartsRating *rating, const HeartsRatedHand *sum) {
  int all = sum->errors[HEARTS_TOPIC_NONE], most = 0;
  for (HeartsTopic topic = HEARTS_TOPIC_NONE + 1; topic < HEARTS_N_TOPICS; topic++) {
    all += sum->errors[topic];
    if (sum->errors[topic] > most) {
      most = sum->errors[topic];
      rating->weakness = topic;
    }
  }
  rating->weakness_percent = hearts_percent(most, all);
}

HeartsRating hearts_rating_of(const GPtrArray *all_hands) {
  g_autoptr(GPtrArray) hands = g_ptr_array_new();
  for (guint i = 0; i < all_hands->len; i++)
    if (((const HeartsRatedHand *)all_hands->pdata[i])->choices)
      g_ptr_array_add(hands, all_hands->pdata[i]);
  Stretch latest = stretch_before(hands, hands->len, HEARTS_RATING_CHOICES);
  HeartsRating rating = {latest.hands, latest.sum.choices,
                         latest.sum.choices >= HEARTS_RATING_LEAST_CHOICES};
  if (!rating.known)
    return rating;
  rating.estimate = estimate_of(&latest);
  add_trend(&rating, hands);
  add_points(&rating, hands);
  add_weakness(&rating, &latest.sum);
  return rating;
}
