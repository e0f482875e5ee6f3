/* Shows a match's news one step at a time, so that the player can follow it. It has no timer: the
 * page waits for as long as each step lasts. */
#pragma once

#include "guest/guest-state.h"
#include "ui/table/scene.h"

typedef struct {
  HeartsScene scene;
  int match; /* of the guest's state */
  int shown; /* how much of that match's news */
} HeartsPlayback;

/* Goes straight to what is true now. */
void hearts_playback_skip(HeartsPlayback *self, const HeartsGuestState *state);

/* Begins the next step. FALSE if there is none, and the scene is idle. */
gboolean hearts_playback_advance(HeartsPlayback *self, const HeartsGuestState *state);

/* Whether the scene shows all that has happened. */
gboolean hearts_playback_is_current(const HeartsPlayback *self, const HeartsGuestState *state);
