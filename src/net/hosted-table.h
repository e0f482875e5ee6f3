/* The host's decisions: what guests may ask, when to deal, and the computer's seats. Each decision
 * goes to the dealer and the journal. It knows nothing of connections. */
#pragma once

#include "net/dealer.h"
#include "net/vault.h"

typedef struct HeartsHostedTable HeartsHostedTable;

/* Carries on from the vault's journal, or begins one for `setup` if it has none. `moved` runs when
 * a computer player has acted. */
HeartsHostedTable *hearts_hosted_table_new(HeartsVault *vault, const HeartsSetup *setup,
                                           void (*moved)(gpointer data), gpointer data,
                                           GError **error);

void hearts_hosted_table_free(HeartsHostedTable *self);

const HeartsDealer *hearts_hosted_table_get_dealer(const HeartsHostedTable *self);

/* The seats that have committed for the next deal. */
HeartsSeats hearts_hosted_table_get_ready(const HeartsHostedTable *self);

/* Takes a `sit`, `commit`, `reveal` or `move` from the device at `seat`, or gives the refusal.
 * MISMATCH means that its secret was forged, and the deal is void. */
gboolean hearts_hosted_table_request(HeartsHostedTable *self, HeartsSeat seat,
                                     const HeartsKey *device, const HeartsMessage *message,
                                     HeartsRefusal *refusal);

/* A seat's connection is gone. No list goes out until it is back or replaced. */
void hearts_hosted_table_lose(HeartsHostedTable *self, HeartsSeat seat);

/* Gives a seat to the computer, as REPLACED or LEFT, voiding a deal that waits for its secret. */
void hearts_hosted_table_vacate(HeartsHostedTable *self, HeartsSeat seat, HeartsMessageType how);
