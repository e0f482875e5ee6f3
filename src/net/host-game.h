/* The host's decisions: what guests may ask, when to deal, and the computer's seats. Each decision
 * goes to the host's state and the journal. It knows nothing of connections. */
#pragma once

#include "net/host-state.h"
#include "net/session-file.h"

typedef struct HeartsHostGame HeartsHostGame;

/* Carries on from the file's journal, or begins one for `setup` if it has none. `moved` runs when
 * a computer player has acted. */
HeartsHostGame *hearts_host_game_new(HeartsSessionFile *file, const HeartsSetup *setup,
                                     void (*moved)(gpointer data), gpointer data, GError **error);

void hearts_host_game_free(HeartsHostGame *self);

const HeartsHostState *hearts_host_game_get_state(const HeartsHostGame *self);

/* The oldest version of the protocol, and of the stored game, that has this table. */
int hearts_host_game_get_version(const HeartsHostGame *self);

/* The seats that have committed for the next deal. */
HeartsSeats hearts_host_game_get_ready(const HeartsHostGame *self);

/* Takes a `sit`, `commit`, `reveal` or `move` from the device at `seat`, or gives the refusal.
 * MISMATCH means that its secret was forged, and the deal is void. */
gboolean hearts_host_game_request(HeartsHostGame *self, HeartsSeat seat, const HeartsKey *device,
                                  const HeartsMessage *message, HeartsRefusal *refusal);

/* A seat's connection is gone. Nothing is dealt until it is back or replaced. */
void hearts_host_game_lose(HeartsHostGame *self, HeartsSeat seat);

/* Gives a seat to the computer, as REPLACED or LEFT, voiding a deal that waits for its secret. */
void hearts_host_game_vacate(HeartsHostGame *self, HeartsSeat seat, HeartsMessageType how);
