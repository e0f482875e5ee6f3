/* A match's totals on a strip of cloth: each side's portraits, name and total, with the leaders in
 * brass. */
#pragma once

#include "game/presence.h"
#include "ui/words.h"

#include <gtk/gtk.h>

typedef struct {
  const HeartsRules *rules;
  const int *totals;
  HeartsNames names;
  HeartsPresence presence; /* for friends' portraits; zeros in a solo game */
  int portrait_size;
} HeartsStandings;

/* A new strip, which keeps nothing of `standings`. */
GtkWidget *hearts_standings_new(const HeartsStandings *standings);
