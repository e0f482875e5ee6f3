/* What the files of src/app/coach share. */
#pragma once

#include "app/coach/coach.h"
#include "app/coach/ledger.h"
#include "app/coach/tutor.h"
#include "coach/review.h"
#include "ui/coach/aids.h"
#include "ui/coach/review-page.h"
#include "ui/coach/statistics-page.h"
#include "ui/template.h"

struct _HeartsCoach {
  GObject parent_instance;
  HeartsWindow *window; /* weak; its widgets below go with it */
  HeartsGame *game;
  HeartsEffort effort;

  HeartsTutor *tutor;
  HeartsAids *aids; /* NULL until first needed, like `report`, to spare the start */
  gboolean finish_offered;

  GPtrArray *reviews;            /* the latest few, oldest first */
  HeartsReview *summed_up;       /* of the hand whose summary is up, or NULL */
  HeartsReviewPage *review_page; /* weak */
  GtkWidget *report;

  HeartsLedger *ledger;
  GPtrArray *entries;                    /* as last read, or NULL */
  HeartsStatisticsPage *statistics_page; /* weak */
  GtkFileChooserNative *chooser;
  gboolean failing; /* the player has been told that statistics are not being saved */
};

/* coach.c */

/* Adds "win.`name`", which calls `callback (self, parameter)`. `type` may be NULL. */
void hearts_coach_add_action(HeartsCoach *self, const char *name, const GVariantType *type,
                             GCallback callback);
void hearts_coach_enable(HeartsCoach *self, const char *name, gboolean enabled);

/* Calls `callback (self, …)` on a signal for as long as the coach lives. */
void hearts_coach_follow(HeartsCoach *self, gpointer source, const char *signal,
                         GCallback callback);

const HeartsScene *hearts_coach_get_scene(HeartsCoach *self);

/* A dialog with Cancel and, unless `label` is NULL, an "accept" button. It is not shown yet. */
AdwMessageDialog *hearts_coach_dialog_new(HeartsCoach *self, const char *heading, const char *body,
                                          const char *label);

/* aids.c: Undo, Finish Hand, the tutor and the card memory. */

void hearts_coach_add_aids(HeartsCoach *self);

/* reviews.c: the review page, and luck and skill in the summary. */

void hearts_coach_add_reviews(HeartsCoach *self);

/* practice.c: Try Again and deal codes. */

void hearts_coach_add_practice(HeartsCoach *self);
void hearts_coach_retry(HeartsCoach *self, int count, HeartsReviewPage *page);
void hearts_coach_copy_code(HeartsCoach *self);

/* statistics.c */

void hearts_coach_add_statistics(HeartsCoach *self);
