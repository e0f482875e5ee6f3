/* Phrases that several pages share. */
#pragma once

#include "rules/setup.h"

/* What the players are called, by seat. */
typedef const char *const *HeartsNames;

/* The name of the café regular who has this seat at every table. South has none. */
const char *hearts_words_regular(HeartsSeat seat);

/* A seat's name, and after it its partner's if it has one: "Marta and Inès". */
char *hearts_words_side(const HeartsRules *rules, HeartsSeat seat, HeartsNames names);

/* A score with a real minus sign. */
char *hearts_words_number(int number);

/* "Pass left", "Pass right", "Pass across" or "No pass". */
const char *hearts_words_direction(HeartsDirection direction);

/* The pass that follows `played` hands, as a sentence. */
char *hearts_words_next_pass(const HeartsRules *rules, int played);

/* The cards among `taken` that score: "Q♠ ♥×4". Empty if there are none. */
char *hearts_words_haul(const HeartsRules *rules, HeartsCards taken);

/* Who has won, told to the player at `own`. */
char *hearts_words_winners(const HeartsRules *rules, HeartsSeats winners, gboolean match,
                           HeartsSeat own, HeartsNames names);
