/* One seat's match in figures: the sums of its hands' reports, the moments that cost most and the
 * kind of error that recurs. docs/match-report.md explains each. */
#pragma once

#include "coach/hand-report.h"
#include "coach/topic.h"

enum {
  HEARTS_COSTLY_MOMENTS = 3
};

/* A choice that was a Slip or worse. */
typedef struct {
  int hand; /* counted from 1 */
  int moment;
  int cost;
  HeartsUnit unit;
  HeartsTopic topic;
} HeartsCostlyMoment;

/* The costly moments of one topic. */
typedef struct {
  int count;
  int hands, last_hand; /* how many hands had one, and the latest of them */
  int given_away[HEARTS_N_UNITS];
} HeartsTopicErrors;

/* A plain value. Begin with the shape, and zeros. */
typedef struct {
  const HeartsShape *shape;
  int hands;
  int score, expert_score;
  int table_score; /* of all the seats */
  int expected;    /* from the cards dealt: tenths against the table's average */
  int given_away[HEARTS_N_UNITS];
  int n_costliest;
  HeartsCostlyMoment costliest[HEARTS_COSTLY_MOMENTS]; /* worst first; of equals, the earlier */
  HeartsTopicErrors topics[HEARTS_N_TOPICS];
} HeartsMatchReport;

/* Adds a hand whose report is complete. */
void hearts_match_report_add_hand(HeartsMatchReport *report, const HeartsHandReport *hand,
                                  const HeartsResult *result);

/* Adds a costly moment. They come in the order of play. */
void hearts_match_report_add_moment(HeartsMatchReport *report, const HeartsCostlyMoment *moment);

/* The seat's score less the table's average, in tenths of a point. */
int hearts_match_report_outcome(const HeartsMatchReport *report);

/* The part of that which neither the cards dealt nor the points given away account for. */
int hearts_match_report_chance(const HeartsMatchReport *report);

/* How good the cards dealt were, over the whole match. */
HeartsLuck hearts_match_report_luck(const HeartsMatchReport *report);

/* The costliest topic with three errors or more, in two hands or more; or HEARTS_TOPIC_NONE. */
HeartsTopic hearts_match_report_recurring(const HeartsMatchReport *report);
