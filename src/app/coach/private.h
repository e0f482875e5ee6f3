/* What the files of src/app/coach share. */
#pragma once

#include "app/coach/adviser.h"
#include "app/coach/coach.h"
#include "coach/review.h"
#include "ui/coach/aids.h"
#include "ui/coach/review-page.h"
#include "ui/dialog.h"
#include "ui/template.h"

struct _HeartsCoach {
  GObject parent_instance;
  HeartsWindow *window; /* weak; its widgets below go with it */
  HeartsGame *game;
  HeartsSearch search;

  HeartsAdviser *adviser;
  HeartsAids *aids; /* NULL until first needed, like `report`, to spare the start */
  gboolean finish_offered;

  GPtrArray *reviews;            /* the latest few, oldest first */
  HeartsReview *summed_up;       /* of the hand whose summary is up, or NULL */
  HeartsReviewPage *review_page; /* weak */
  GtkWidget *report;

  HeartsStatisticsController *statistics;
};

/* coach.c */

/* Calls `callback (self, …)` on a signal for as long as the coach lives. */
void hearts_coach_follow(HeartsCoach *self, gpointer source, const char *signal,
                         GCallback callback);

const HeartsScene *hearts_coach_get_scene(HeartsCoach *self);

/* aids.c: Undo, Finish Hand, hints, the tutor and the card memory. */

void hearts_coach_add_aids(HeartsCoach *self);

/* reviews.c: the review page, and luck and skill in the summary. */

void hearts_coach_add_reviews(HeartsCoach *self);
void hearts_coach_show_example(HeartsCoach *self, const HeartsExample *example);

/* practice.c: Try Again and deal codes. */

void hearts_coach_add_practice(HeartsCoach *self);
void hearts_coach_retry(HeartsCoach *self, int count, HeartsReviewPage *page);
void hearts_coach_copy_code(HeartsCoach *self);
