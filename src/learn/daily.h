/* The daily deal: the same hand for everyone on one date, and the attempt at it that counts. The
 * derivation is frozen: docs/puzzles.md defines it, and known answers pin it. */
#pragma once

#include "learn/daily-date.h"
#include "learn/progress.h"
#include "rules/record.h"

#include <gio/gio.h>

enum {
  HEARTS_DAILY_KEPT = 31 /* how many days' attempts are stored */
};

typedef enum {
  HEARTS_DAILY_NEW,
  HEARTS_DAILY_BEGUN,
  HEARTS_DAILY_DONE
} HeartsDailyState;

/* How the hand went for South. */
typedef struct {
  int points;
  gboolean moon; /* South shot it */
} HeartsDailyScore;

typedef struct {
  HeartsDailyState state;
  HeartsDailyScore own; /* once it is done */
  gboolean has_expert;
  HeartsDailyScore expert;
} HeartsDailyResult;

/* A day's deal, with no move made. */
HeartsRecord *hearts_daily_deal(HeartsDay day);

/* The same, but as the first attempt left it. */
HeartsRecord *hearts_daily_resume(HeartsProgress *progress, HeartsDay day);

/* Stores how far the first attempt has come. Once that is done, it does nothing. */
void hearts_daily_note(HeartsProgress *progress, HeartsDay day, const HeartsHand *hand);

HeartsDailyResult hearts_daily_get_result(HeartsProgress *progress, HeartsDay day);

/* Plays a day's deal with Expert at South. It thinks, so call it off the main thread. Once it is
 * cancelled, the score means nothing. */
HeartsDailyScore hearts_daily_play_expert(HeartsDay day, GCancellable *cancellable);

/* Stores that score beside an attempt that is done. */
void hearts_daily_note_expert(HeartsProgress *progress, HeartsDay day, HeartsDailyScore score);

/* "4 points", or "the moon", in the player's language. */
char *hearts_daily_score_text(HeartsDailyScore score);

/* One line for friends, from a result that has Expert's score. It names no card. */
char *hearts_daily_result_line(HeartsDay day, const HeartsDailyResult *result);
