/* All that the host knows of an online game, built from its journal, and the events that each seat
 * is sent. No I/O. */
#pragma once

#include "guest/message.h"
#include "rules/record.h"

/* Read it freely; only hearts_host_state_apply() changes it. */
typedef struct {
  HeartsKey game_id;
  HeartsSetup setup;
  const HeartsShape *shape; /* of its rules */
  HeartsKey players;
  HeartsSeats humans; /* the seats that people play now */
  HeartsSeats owned;  /* those, and the seats that the computer plays until a friend is back */
  guint32 deal;       /* the number of the deal under way, or else of the next */
  gboolean listed;    /* the commitments have been sent, and secrets are missing */
  HeartsKey commitments[HEARTS_MAX_SEATS];
  HeartsKey secrets[HEARTS_MAX_SEATS];
  HeartsRecord *record;                /* of the latest match; NULL before the first deal */
  GPtrArray *events[HEARTS_MAX_SEATS]; /* the lines for each seat, equally many */
} HeartsHostState;

HeartsHostState *hearts_host_state_new(void);
void hearts_host_state_free(HeartsHostState *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsHostState, hearts_host_state_free)

/* Takes the next line of the journal, or refuses it and changes nothing. The journal has `secrets`
 * in place of `dealt`, names every pass, and needs neither `opened` nor `shown`. */
gboolean hearts_host_state_apply(HeartsHostState *self, const HeartsMessage *entry);

/* The hand being played, or NULL. */
const HeartsHand *hearts_host_state_get_hand(const HeartsHostState *self);

/* The journal's line for an action. */
HeartsMessage hearts_host_state_entry_for(const HeartsAction *action);
