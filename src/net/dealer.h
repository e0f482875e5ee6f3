/* The whole truth of an online table, as the host's journal builds it, and what each seat is told
 * of it. No I/O. */
#pragma once

#include "net/message.h"
#include "rules/record.h"

/* Read it freely; only hearts_dealer_apply() changes it. */
typedef struct {
  HeartsKey table;
  HeartsSetup setup;
  HeartsKey players;
  HeartsSeats humans;
  guint32 deal;    /* the number of the deal under way, or else of the next */
  gboolean listed; /* the list is out and the secrets are not all in */
  HeartsKey commitments[HEARTS_N_SEATS];
  HeartsKey secrets[HEARTS_N_SEATS];
  HeartsRecord *record;              /* of the latest match; NULL before the first deal */
  GPtrArray *events[HEARTS_N_SEATS]; /* the lines for each seat, equally many */
} HeartsDealer;

HeartsDealer *hearts_dealer_new(void);
void hearts_dealer_free(HeartsDealer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsDealer, hearts_dealer_free)

/* Takes the next line of the journal, or refuses it and changes nothing. The journal has `secrets`
 * in place of `dealt`, names every pass, and needs neither `opened` nor `shown`. */
gboolean hearts_dealer_apply(HeartsDealer *self, const HeartsMessage *entry);

/* The hand being played, or NULL. */
const HeartsHand *hearts_dealer_get_hand(const HeartsDealer *self);

/* The journal's line for an action. */
HeartsMessage hearts_dealer_entry_for(const HeartsAction *action);
