/* Expert's search: what each play or pass is worth, judged from one seat's view alone. */
#pragma once

#include "rules/view.h"

enum {
  HEARTS_MAX_OPTIONS = 16,
  /* The work that Expert allows itself for a choice. A unit is about one network evaluation. */
  HEARTS_EXPERT_WORK = 80000,
};

typedef struct {
  guint64 seed; /* mixed with the view */
  int threads;  /* 0 is one for each core. Never changes the result. */
  /* The most work to do, though 32 worlds are always tried. With 0 the network alone ranks the
   * options, and they have no figures. */
  int work;
  /* Try every option in every world until the work is done, as a review needs. Otherwise options
   * that are clearly worse are dropped, and the search ends when one is left. */
  gboolean thorough;
  HeartsCards own_pass; /* three held cards to weigh beside the likeliest passes, or none */
} HeartsSearch;

typedef struct {
  HeartsCards cards;  /* the card to play, or the three to pass */
  HeartsCards equals; /* for a play, all the cards that come to the same; for a pass, `cards` */
  int worlds;         /* how many layouts it was tried in; with 0 the figures below are 0 */
  double points;      /* the seat's expected score for the whole hand */
  double win_chance;  /* of the match after this hand, 0 to 1; 0 when there is no match */
  double utility;     /* what Expert aims at (see worth.h), in points; more is better */
  double error;       /* the standard error of the first option's worth less this one's */
} HeartsOption;

/* Expert's choice comes first, and the rest by falling worth. The network settles close calls, so
 * the first may be worth a little less than the second. Each legal play is in the `equals` of one
 * option. */
typedef struct {
  int n_options;
  HeartsOption options[HEARTS_MAX_OPTIONS];
  gint64 work; /* how much was done */
} HeartsAnalysis;

/* Weighs the options of a seat that must act. The same search and view give the same analysis on
 * every machine. Safe to call from several threads at once. */
void hearts_search(const HeartsSearch *search, const HeartsView *view, HeartsAnalysis *analysis);
