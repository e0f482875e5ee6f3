/* Checks a finished hand against the secrets that dealt it. A refusal says what did not match. */
#pragma once

#include "guest/message.h"
#include "rules/record.h"

/* All that one seat saw of a hand, and was shown after it. Its bytes can be copied to a thread
 * or a web worker: the audit never follows the view's pointer to its shape. */
typedef struct {
  HeartsKey game_id;
  guint32 deal;
  HeartsKey commitments[HEARTS_MAX_SEATS]; /* the list that this seat held before it revealed */
  HeartsKey secrets[HEARTS_MAX_SEATS];
  HeartsCards passes[HEARTS_MAX_SEATS];
  HeartsView view;
  HeartsLineup lineup;
  HeartsSeats computer_passes;
  guint64 computer_plays; /* bit n: the computer chose play number n */
  char names[HEARTS_MAX_SEATS][HEARTS_NAME_SIZE];
} HeartsEvidence;

/* The key that the secrets make. */
HeartsKey hearts_evidence_key(const HeartsEvidence *evidence);

/* The commitments, the deal, this seat's own cards, and the legality of every pass and play. */
gboolean hearts_audit_check(const HeartsEvidence *evidence, GError **error);

/* Refuses if `seat`, who is called `name`, broke a rule earlier in the hand by holding `card`. */
gboolean hearts_audit_check_revoke(const HeartsView *view, HeartsSeat seat, HeartsCard card,
                                   const char *name, GError **error);

/* Whether the computer made any of the hand's choices. */
static inline gboolean hearts_evidence_has_computers(const HeartsEvidence *evidence) {
  return evidence->computer_passes || evidence->computer_plays;
}

/* Whether a level that plays from the network made any of them. Only then are weights needed. */
gboolean hearts_evidence_needs_weights(const HeartsEvidence *evidence);

/* The whole of a hand that passed hearts_audit_check(), for review. The own seat is
 * `evidence->view.seat`. FALSE for the evidence of a void or failed deal. */
gboolean hearts_audit_rebuild(const HeartsEvidence *evidence, HeartsRecordedHand *hand);

/* After hearts_audit_check(): makes the computer's choices again, each at its seat's level, and
 * compares them. Slow for Expert, and safe on any thread. `cancelled`, unless NULL,
 * is asked before each choice, and `cancellable`, a GCancellable or NULL, also ends a search that
 * is under way. After either the result means nothing. */
gboolean hearts_audit_rerun(const HeartsEvidence *evidence,
                            gboolean (*cancelled)(gpointer cancellable), gpointer cancellable,
                            GError **error);
