/* A seat's expected score through a hand, on a chart whose x counts tricks. */
#pragma once

#include "coach/review.h"
#include "ui/coach/chart.h"

/* Draws what the review knows so far, with the cursor on `moment`. */
void hearts_review_graph_show(HeartsChart *chart, HeartsReview *review, HeartsSeat seat,
                              int moment);

/* The seat's moment that is nearest to `x`. */
int hearts_review_graph_moment_at(HeartsReview *review, HeartsSeat seat, double x);
