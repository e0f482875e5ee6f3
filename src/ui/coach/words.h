/* The coach's figures and verdicts in words, for every page that shows them. */
#pragma once

#include "coach/review.h"

#include <gtk/gtk.h>

/* A figure as it is listed: "+1.4" or "27%". */
char *hearts_words_figure(int figure, HeartsUnit unit);

/* A cost: "3.2 points" or "12%". */
char *hearts_words_cost(int cost, HeartsUnit unit);

/* A sentence on what the choices cost. If they cost no chance to win, it is `without_percent`, in
 * which "{points}" is filled in. */
char *hearts_words_costs_sentence(const int given_away[HEARTS_N_UNITS],
                                  const char *without_percent);

/* The sums of costs, with the units kept apart: "3.2 points", "12%" or "3.2 points and 12%". */
char *hearts_words_given_away(const int given_away[HEARTS_N_UNITS]);

/* How good the cards dealt were: "Good", "Average" or "Poor". */
const char *hearts_words_luck(HeartsLuck luck);

/* The names of cards, for a screen reader. */
char *hearts_words_cards(HeartsCards cards);

/* Sets a label to plain `text`, which it frees, with the red suits in red. */
void hearts_label_take_cards(GtkLabel *label, char *text);

/* The player's hand in two lines: how it was played, and then the moment that mattered, which may
 * be "". Until the hand is graded, the first says so. */
char *hearts_words_hand_headline(HeartsReview *review);
char *hearts_words_hand_highlight(HeartsReview *review);
