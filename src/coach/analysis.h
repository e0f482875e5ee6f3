/* The coach's one analysis of a position, from a seat's view alone. The hint, the tutor, the
 * review, the statistics and the engine all read it, so they agree. docs/coach.md gives the method.
 */
#pragma once

#include "ai/expert/search.h"
#include "coach/reason.h"

enum {
  HEARTS_MAX_OPTIONS = HEARTS_MAX_HAND_SIZE
};

/* What options are compared by. Figures are whole numbers, exactly as the player sees them. */
typedef enum {
  HEARTS_UNIT_POINTS,  /* the expected score less the table's average, in tenths; lower is better */
  HEARTS_UNIT_PERCENT, /* the chance to win the match, where the match score changes the choice */
  HEARTS_N_UNITS,
} HeartsUnit;

typedef struct {
  HeartsCards cards;   /* the card to play, or the three to pass */
  HeartsCards equals;  /* for a play, all the cards that come to the same; for a pass, `cards` */
  int figure;          /* in the analysis's unit */
  int points;          /* its figure in points, whatever the unit */
  HeartsReason reason; /* why the first option is better; unset in the first */
} HeartsOption;

/* How the worlds of the analysis placed the hidden cards, in percent. All 0 for a pass. */
typedef struct {
  guint8 queen[HEARTS_MAX_SEATS];                 /* that a seat holds Q♠ */
  guint8 voids[HEARTS_MAX_SEATS][HEARTS_N_SUITS]; /* that it has none of a suit */
} HeartsBeliefs;

/* A plain value. */
typedef struct {
  HeartsView view;
  HeartsUnit unit;
  int n_options;
  /* By figure, best first, so the first is the hint. Each legal play is in the `equals` of one. */
  HeartsOption options[HEARTS_MAX_OPTIONS];
  gboolean all_alike; /* every option ended the same in every world */
  double moon;        /* the share of worlds in which the seat shoots after the first option */
  HeartsBeliefs beliefs;
} HeartsAnalysis;

/* The search that the player's coach runs: Expert's own. */
#define HEARTS_COACH_SEARCH ((HeartsSearch){.work = HEARTS_EXPERT_WORK})

/* Analyses the view of a seat that must act. A pass lists the best few, and `own_pass` too unless
 * that is 0; it changes no other figure. The same search and view always give the same analysis.
 * It thinks, so call it off the main thread. If the search is cancelled there are no options. */
HeartsAnalysis hearts_analysis_find(const HeartsSearch *search, const HeartsView *view,
                                    HeartsCards own_pass);

/* The number of the option that a legal choice belongs to; −1 for a pass that is not listed. */
int hearts_analysis_locate(const HeartsAnalysis *analysis, HeartsCards cards);

/* What an option costs: the difference between its figure and the first. */
int hearts_analysis_cost(const HeartsAnalysis *analysis, int option);
