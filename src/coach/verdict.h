/* The grade of one pass or play, from the view of the seat that made it and nothing else. */
#pragma once

#include "ai/expert/search.h"

enum {
  /* The search's allowance for one play under review. */
  HEARTS_REVIEW_WORK = 60000
};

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
  int chosen; /* which of its options */
  HeartsGrade grade;
  double cost; /* in Expert's worth; 0 unless the grade is a slip or worse */
} HeartsVerdict;

/* How hard to look. The same effort and view always give the same verdict. */
typedef struct {
  int work; /* at least 1 */
  guint64 seed;
} HeartsEffort;

/* Judges `cards`, a legal choice for `view`. It thinks, so call it off the main thread. */
HeartsVerdict hearts_verdict_find(const HeartsView *view, HeartsCards cards, HeartsEffort effort);

/* Judges another legal play in the position that `analysis` is of. */
HeartsVerdict hearts_verdict_of(const HeartsAnalysis *analysis, HeartsCards cards);

/* Whether the choice was a real one. */
static inline gboolean hearts_grade_counts(HeartsGrade grade) {
  return grade >= HEARTS_GRADE_BEST;
}
