#include "config.h"

#include "ui/coach/review-graph.h"

#include <glib/gi18n.h>
#include <math.h>

/* The pass lies about 0, and the cards of trick n about n. */
static double x_of(HeartsReview *review, int moment) {
  const HeartsShape *shape = hearts_hand_shape(&hearts_review_get_hand(review)->hand);
  int play = moment - (hearts_review_get_n_moments(review) - shape->n_cards);
  return 1 + (play - (shape->n_seats - 1) / 2.0) / shape->n_seats;
}

void hearts_review_graph_show(HeartsChart *chart, HeartsReview *review, HeartsSeat seat,
                              int moment) {
  int n_moments = hearts_review_get_n_moments(review), count = 0;
  HeartsChartPoint points[2 * (HEARTS_MAX_HAND_SIZE + 1)];
  for (int i = 0; i < n_moments; i++) {
    const HeartsVerdict *verdict = hearts_review_get_verdict(review, i);
    if (!verdict || hearts_review_get_action(review, i)->seat != seat)
      continue;
    /* A costly choice is a step, from what best play would score to what it does. */
    const HeartsOption *options = verdict->analysis.options;
    if (verdict->cost > 0)
      points[count++] = (HeartsChartPoint){x_of(review, i), options[0].points / 10.0};
    points[count++] =
        (HeartsChartPoint){x_of(review, i), options[verdict->chosen].points / 10.0, verdict->grade};
  }
  hearts_chart_begin(chart, _("Expected score against the table’s average (lower is better)"),
                     x_of(review, -1), x_of(review, n_moments));
  hearts_chart_add_line(chart, NULL, points, count);
  hearts_chart_set_cursor(chart, x_of(review, moment));
}

int hearts_review_graph_moment_at(HeartsReview *review, HeartsSeat seat, double x) {
  int nearest = -1;
  for (int i = 0; i < hearts_review_get_n_moments(review); i++)
    if (hearts_review_get_action(review, i)->seat == seat &&
        (nearest < 0 || fabs(x_of(review, i) - x) < fabs(x_of(review, nearest) - x)))
      nearest = i;
  return nearest;
}
