/* The grade of one pass or play. It follows from the choice's cost alone. */
#pragma once

#include "coach/analysis.h"

typedef enum {
  HEARTS_GRADE_FORCED,   /* the only legal card */
  HEARTS_GRADE_EQUAL,    /* all legal cards come to the same */
  HEARTS_GRADE_UNCHOSEN, /* played by Finish Hand */
  HEARTS_GRADE_BEST,
  HEARTS_GRADE_FINE,
  HEARTS_GRADE_SLIP,
  HEARTS_GRADE_MISTAKE,
  HEARTS_GRADE_BLUNDER,
  HEARTS_N_GRADES,
} HeartsGrade;

/* A plain value. */
typedef struct {
  HeartsAnalysis analysis;
  HeartsCards cards; /* the choice */
  int chosen;        /* which of the options it is */
  HeartsGrade grade;
  int cost; /* in the analysis's unit */
} HeartsVerdict;

/* Judges a choice that `analysis` has an option for. */
HeartsVerdict hearts_verdict_of(const HeartsAnalysis *analysis, HeartsCards cards);

/* The grade of an option. */
HeartsGrade hearts_grade_of_option(const HeartsAnalysis *analysis, int option);

/* The grade of a cost in standard Hearts: from Best to Blunder. */
HeartsGrade hearts_grade_of_cost(int cost, HeartsUnit unit);

/* The same at any table. The steps in points grow with the points in the deck. */
HeartsGrade hearts_grade_at_table(const HeartsShape *shape, int cost, HeartsUnit unit);

/* Ranks costs of either unit: a Blunder's least cost weighs 1. It is never shown. */
double hearts_cost_weight(const HeartsShape *shape, int cost, HeartsUnit unit);

/* The option that a club player's habits lead to, or −1 for a pass that is not listed. */
int hearts_analysis_habit(const HeartsAnalysis *analysis);

/* Whether the choice is Best where habit leads to a Mistake or worse. */
gboolean hearts_verdict_is_find(const HeartsVerdict *verdict);

/* Whether the choice was a real one. */
static inline gboolean hearts_grade_counts(HeartsGrade grade) {
  return grade >= HEARTS_GRADE_BEST;
}
