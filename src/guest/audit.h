/* Checks a finished hand against the secrets that dealt it. A refusal says what did not match. */
#pragma once

#include "guest/message.h"

#include <gio/gio.h>

/* All that one seat saw of a hand, and was shown after it. A plain value. */
typedef struct {
  HeartsKey game_id;
  guint32 deal;
  HeartsKey commitments[HEARTS_N_SEATS]; /* the list that this seat held before it revealed */
  HeartsKey secrets[HEARTS_N_SEATS];
  HeartsCards passes[HEARTS_N_SEATS];
  HeartsView view;
  HeartsLevel level;
  HeartsSeats computer_passes;
  guint64 computer_plays; /* bit n: the computer chose play number n */
  char names[HEARTS_N_SEATS][HEARTS_NAME_SIZE];
} HeartsEvidence;

/* The commitments, the deal, this seat's own cards, and the legality of every pass and play. */
gboolean hearts_audit_check(const HeartsEvidence *evidence, GError **error);

/* Refuses if `seat`, who is called `name`, broke a rule earlier in the hand by holding `card`. */
gboolean hearts_audit_check_revoke(const HeartsView *view, HeartsSeat seat, HeartsCard card,
                                   const char *name, GError **error);

/* After hearts_audit_check(): makes the computer's choices again, on a worker thread, and compares
 * them. */
void hearts_audit_rerun(const HeartsEvidence *evidence, GCancellable *cancellable,
                        GAsyncReadyCallback done, gpointer data);
gboolean hearts_audit_rerun_finish(GAsyncResult *result, GError **error);
