/* Which level the player plays like, how that is changing, and what costs them most. */
#pragma once

#include "coach/topic.h"
#include "rating/estimate.h"

enum {
  HEARTS_RATING_LEAST_CHOICES = 40, /* about five hands */
  HEARTS_RATING_CHOICES = 480,      /* the latest count, which are about 60 hands */
  HEARTS_RATING_MAX_POINTS = 40
};

typedef enum {
  HEARTS_TREND_UNKNOWN, /* too few choices to compare */
  HEARTS_TREND_STEADY,  /* any change is within chance */
  HEARTS_TREND_RISING,
  HEARTS_TREND_FALLING,
} HeartsTrend;

/* The rating as it stood after a hand, counted from 1 among those with a choice that counts. */
typedef struct {
  int hand, level;
} HeartsRatingPoint;

/* A plain value. */
typedef struct {
  int hands, choices; /* that it rests on */
  gboolean known;     /* whether those are enough. If not, the rest is 0. */
  HeartsEstimate estimate;

  HeartsTrend trend;
  int trend_hands;  /* the latest, which are compared with as many choices before them */
  int trend_change; /* in tenths of a level */
  int n_points;
  HeartsRatingPoint points[HEARTS_RATING_MAX_POINTS];

  HeartsTopic weakness; /* or none */
  int weakness_percent; /* of what all errors cost */
} HeartsRating;

/* The rating from a list of store/rated-hands.h. */
HeartsRating hearts_rating_of(const GPtrArray *hands);
