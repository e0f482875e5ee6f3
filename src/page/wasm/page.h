/* The game as one page has it: the guest, what is on show, and what the player has picked. */
#pragma once

#include "guest/status.h"
#include "page/wasm/playback.h"

typedef struct {
  HeartsGuest *guest;
  const HeartsGuestState *state; /* NULL until the host has sent the rules */
  const char *names[HEARTS_MAX_SEATS];
  HeartsPlayback playback;
  HeartsCards picked;
  char *complaint; /* why the last card could not be picked, or NULL */
  char *joining;   /* the name to sit down under once the host answers, or NULL */
} HeartsPage;

/* As hearts_guest_new(). */
HeartsPage *hearts_page_new(const HeartsKey *link, const char *text);
void hearts_page_free(HeartsPage *self);

/* Takes the seat, and asks for the deal, as soon as the host answers. */
void hearts_page_join(HeartsPage *self, const char *name, int portrait);

/* Call it whenever the guest may have changed. */
void hearts_page_update(HeartsPage *self);

/* Begins the next step of the playback. FALSE if there is none. */
gboolean hearts_page_advance(HeartsPage *self);

/* Picks a card to pass or to play, or puts back one that was picked to pass. It never moves. */
void hearts_page_pick(HeartsPage *self, HeartsCard card);

/* Whether the picked cards make a move. */
gboolean hearts_page_can_confirm(const HeartsPage *self);

/* Makes that move, if they do. */
void hearts_page_confirm(HeartsPage *self);
