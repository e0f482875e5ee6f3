/* Shared by game.c (dealing and moves) and game-online.c (what only a joined game has). */
#pragma once

#include "game/computers.h"
#include "game/game.h"
#include "game/seen-deals.h"

struct _HeartsGame {
  GObject parent_instance;
  HeartsSetup setup;
  HeartsSeat seat;
  HeartsView view;
  int hand_number;
  GArray *results;
  char *names[HEARTS_MAX_SEATS];
  HeartsSeats named; /* the others go by their places at the table */
  gboolean scripted;
  gboolean emitting;
  gboolean silent;
  gboolean online;
  HeartsSeenDeals *seen;
  /* A guest has neither of these, and a scripted game has no computers. */
  HeartsRecord *record;
  HeartsComputers *computers;
  /* Only a guest has these. */
  HeartsPresence presence;
  char *match_id;
  GArray *revealed; /* of HeartsRecordedHand */
};
