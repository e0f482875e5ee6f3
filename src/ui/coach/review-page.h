/* Steps through a finished hand with every card face up, following one seat's choices.
 *
 * Its actions are in the group "review". It emits "retry" (how many actions to keep) for Try Again,
 * "show-me" (a HeartsExample *) and "copy-code". */
#pragma once

#include "coach/review.h"
#include "game/presence.h"
#include "ui/table/narration.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_REVIEW_PAGE (hearts_review_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsReviewPage, hearts_review_page, HEARTS, REVIEW_PAGE, GtkWidget)

/* It opens at the player's costliest moment, or else at a hard card that was found, as soon as the
 * hand is graded. */
GtkWidget *hearts_review_page_new(HeartsReview *review, HeartsNames names);

/* Shows that moment instead. */
void hearts_review_page_go_to(HeartsReviewPage *self, int moment);

HeartsReview *hearts_review_page_get_review(HeartsReviewPage *self);
int hearts_review_page_get_moment(HeartsReviewPage *self);

/* Shows friends with their own portraits. */
void hearts_review_page_set_presence(HeartsReviewPage *self, const HeartsPresence *presence);

/* Disables Play On From Here and Replay the Deal, as during an online game. */
void hearts_review_page_forbid_retry(HeartsReviewPage *self);
