/* What the files of src/app/coach share. */
#pragma once

#include "app/coach/adviser.h"
#include "app/coach/coach.h"
#include "coach/match-review.h"
#include "store/archive.h"
#include "ui/coach/aids.h"
#include "ui/coach/review-page.h"
#include "ui/dialog.h"
#include "ui/pages/scores-page.h"
#include "ui/template.h"

struct _HeartsCoach {
  GObject parent_instance;
  HeartsWindow *window; /* weak; its widgets below go with it */
  HeartsGame *game;
  HeartsSearch search;

  HeartsAdviser *adviser;
  HeartsAids *aids; /* NULL until first needed, like `report`, to spare the start */
  gboolean finish_offered;

  HeartsReviewCache *reviews;
  HeartsMatchReview *match;      /* of the live game; NULL until a hand is scored */
  GPtrArray *ungraded;           /* the hands whose grades the statistics are waiting for */
  HeartsReview *summed_up;       /* of the hand whose summary is up, or NULL */
  HeartsReviewPage *review_page; /* weak */
  HeartsScoresPage *scores_page; /* weak */
  GtkWidget *report, *report_button;

  HeartsArchive *archive; /* NULL until first needed */
  HeartsStatisticsController *statistics;
};

/* coach.c */

/* Calls `callback (self, …)` on a signal for as long as the coach lives. */
void hearts_coach_follow(HeartsCoach *self, gpointer source, const char *signal,
                         GCallback callback);

const HeartsScene *hearts_coach_get_scene(HeartsCoach *self);

/* Emits "erred". */
void hearts_coach_note_error(HeartsCoach *self, const HeartsHand *before,
                             const HeartsVerdict *verdict);

/* aids.c: Undo, Finish Hand, hints, the tutor and the card memory. */

void hearts_coach_add_aids(HeartsCoach *self);

/* reviews.c: the review page, and luck and skill in the summary. */

void hearts_coach_add_reviews(HeartsCoach *self);
void hearts_coach_show_example(HeartsCoach *self, const HeartsExample *example);

/* Fits the summary and the actions to the hands that can be reviewed. */
void hearts_coach_update_reviews(HeartsCoach *self);

/* The number of the live game's latest hand that can be reviewed, or 0. */
int hearts_coach_latest_reviewable(HeartsCoach *self);

/* Opens a hand's review at `moment`, or with −1 at what mattered. Nothing, if there is no such
 * hand. */
void hearts_coach_open_review(HeartsCoach *self, HeartsMatchReview *match, HeartsNames names,
                              int number, int moment);

/* grading.c: from the review of each hand to the statistics, the rating and the player's errors. */

void hearts_coach_add_grading(HeartsCoach *self);

/* Reviews a hand of the live game, if it can be, and notes its errors. The costs of a match's hand
 * go to the statistics. */
void hearts_coach_grade_hand(HeartsCoach *self, int number);

/* matches.c: follows the live match, for its score sheet and its report. */

void hearts_coach_add_matches(HeartsCoach *self);

/* Who sits at a match's table. Only the live match can have friends. */
HeartsPresence hearts_coach_presence_at(HeartsCoach *self, HeartsMatchReview *match);

void hearts_coach_show_report(HeartsCoach *self, HeartsMatchReview *match, HeartsNames names);

/* finished-matches.c: keeps the matches that end, and lists them. */

void hearts_coach_add_finished_matches(HeartsCoach *self);

/* practice.c: Try Again and deal codes. */

void hearts_coach_add_practice(HeartsCoach *self);
void hearts_coach_retry(HeartsCoach *self, int count, HeartsReviewPage *page);
void hearts_coach_copy_code(HeartsCoach *self);
