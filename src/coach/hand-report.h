/* One seat's hand in figures: the sum of its verdicts, with luck kept apart from skill. */
#pragma once

#include "coach/luck.h"
#include "coach/verdict.h"

/* Begin with HEARTS_HAND_REPORT_INIT. */
typedef struct {
  double progress; /* 0 to 1 */
  int score;       /* on the sheet */

  gboolean weighed; /* whether the next two are known */
  int expected; /* at the seat's first turn with best play: tenths against the table's average */
  HeartsLuck luck;

  gboolean graded;                /* whether the next six are final */
  int given_away[HEARTS_N_UNITS]; /* the sum of the costs in each unit */
  int counts[HEARTS_N_GRADES];
  HeartsGrade grade; /* of the whole hand, which is that of its worst choice */
  int costliest;     /* the moment of that choice if it is a Slip or worse, otherwise −1 */
  double costliest_weight;
  int find; /* the first moment at which a hard card was found, or −1 */

  gboolean replayed; /* whether the next is known */
  int expert_score;
} HeartsHandReport;

#define HEARTS_HAND_REPORT_INIT ((HeartsHandReport){.costliest = -1, .find = -1})

/* Counts the verdict on a moment. `first` says that it is the seat's first of the hand. */
void hearts_hand_report_add(HeartsHandReport *report, int moment, const HeartsVerdict *verdict,
                            gboolean first);
