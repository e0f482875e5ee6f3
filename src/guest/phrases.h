/* The fixed phrases that friends can send each other. Only their numbers travel. */
#pragma once

#include "guest/message.h"

/* Phrase 1 to HEARTS_N_PHRASES in the player's language. */
const char *hearts_phrase_text(int phrase);
