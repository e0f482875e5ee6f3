/* What cards, seats and levels are called in the player's language. */
#pragma once

#include "rules/setup.h"

/* "Queen of Spades". */
const char *hearts_card_name(HeartsCard card);

/* "Q♠". */
const char *hearts_card_label(HeartsCard card);

/* The labels of a set in order, with blanks between. */
char *hearts_cards_label(HeartsCards cards);

/* The nearest point of the compass: "South", "West", "Northeast". */
const char *hearts_seat_name(const HeartsShape *shape, HeartsSeat seat);

/* "Easy", "Level 2", "Normal". */
const char *hearts_level_name(HeartsLevel level);

/* The name of a table's one level, or "Levels 3–7". */
char *hearts_lineup_name(HeartsLineup lineup);

/* "Harbor", "Black Maria", "Custom". */
const char *hearts_preset_name(HeartsPreset preset);
