/* The words that the writer and the reader of a save must agree on. Private to src/store. */
#pragma once

#include "store/save.h"

#define GROUP_MAIN "harbor-hearts"
#define GROUP_RULES "rules"
#define GROUP_HELP "help"
#define GROUP_HAND "hand "
#define GROUP_END "end"

/* In a list of turns, whose others are the numbers of tricks. */
#define TURN_PASS "pass"

/* By HeartsKind. */
static const char *const kind_codes[] = {"match", "practice", NULL};

/* By the bits of HeartsHelp. */
static const char *const help_keys[] = {"undo", "hint", "tutor"};

static const char *const trick_keys[HEARTS_MAX_HAND_SIZE] = {
    "trick-1",  "trick-2",  "trick-3",  "trick-4",  "trick-5",  "trick-6",
    "trick-7",  "trick-8",  "trick-9",  "trick-10", "trick-11", "trick-12",
    "trick-13", "trick-14", "trick-15", "trick-16", "trick-17"};

static inline char *pass_key(const HeartsShape *shape, HeartsSeat seat) {
  return g_strconcat("pass-", hearts_save_seat_code(shape, seat), NULL);
}
