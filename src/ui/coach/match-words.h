/* A match's report in words. */
#pragma once

#include "coach/match-review.h"
#include "ui/table/narration.h"

/* "First place" to "Sixth place", for 1 to 6. */
const char *hearts_words_place(int place);

/* Who won, or how the match stands. It has at least one hand. */
char *hearts_words_match_headline(HeartsMatchReview *match, HeartsNames names);

/* The player's score beside Expert's, the cards dealt, and what was given away. */
char *hearts_words_luck_and_skill(const HeartsMatchReport *report);

/* How often an error was made, and what it cost. */
char *hearts_words_topic_errors(const HeartsTopicErrors *errors);

/* A hand's grade with what was given away, or why it has none yet. Sets `grade` to the shape to
 * show with it. */
char *hearts_words_hand_grade(HeartsMatchReview *match, int number, HeartsGrade *grade);
