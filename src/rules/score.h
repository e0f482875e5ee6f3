/* Scoring a hand and ending a match. */
#pragma once

#include "rules/rules.h"

enum {
  HEARTS_MOON_POINTS = 26,
  HEARTS_JACK_POINTS = -10,
  HEARTS_NO_TRICK_POINTS = -5
};

/* The seat that took every heart and the queen of spades, or HEARTS_NO_SEAT. */
HeartsSeat hearts_score_shooter(const HeartsCards taken[HEARTS_N_SEATS]);

/* What one seat's cards are worth so far, before any moon or bonus. */
int hearts_score_cards(const HeartsRules *rules, HeartsCards taken);

/* The four scores of a finished hand. */
void hearts_score_hand(const HeartsRules *rules, const HeartsCards taken[HEARTS_N_SEATS],
                       int scores[HEARTS_N_SEATS]);

/* The seats with the lowest score. */
HeartsSeats hearts_score_lowest(const int scores[HEARTS_N_SEATS]);

/* The seats that have won a match with these totals; none if it goes on. */
HeartsSeats hearts_score_winners(const HeartsRules *rules, const int totals[HEARTS_N_SEATS]);
