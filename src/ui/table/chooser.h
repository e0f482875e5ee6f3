/* The player's side of a decision: the cards picked, the hint, and why a card was refused.
 *
 * The fields of HeartsChoice are read-only properties. Signals:
 *
 *   said (text)        something for a screen reader to say
 *   choosing (cards)   a move is about to be made. A handler returns TRUE to hold it back, and may
 *                      make it later. The cards are a guint64.
 *   hint-wanted ()     a handler answers with hearts_chooser_advise(), now or later
 *   playing-again (setup)  a solo game is about to follow the last. A handler may change the
 *                      HeartsSetup *.
 */
#pragma once

#include "ui/table/scene-queue.h"

#define HEARTS_TYPE_CHOOSER (hearts_chooser_get_type())
G_DECLARE_FINAL_TYPE(HeartsChooser, hearts_chooser, HEARTS, CHOOSER, GObject)

typedef struct {
  HeartsCards picked;
  HeartsCards hinted;
  char *notice; /* a hint or a refusal, in place of the usual guidance */
  gboolean refused;
} HeartsChoice;

HeartsChooser *hearts_chooser_new(HeartsGame *game, HeartsSceneQueue *scene_queue);

const HeartsChoice *hearts_chooser_get_choice(HeartsChooser *self);

/* A click on a card: plays it, picks or unpicks it, says why not, or skips a wait. */
void hearts_chooser_choose(HeartsChooser *self, HeartsCard card);

/* A click anywhere else: skips a wait. */
void hearts_chooser_skip(HeartsChooser *self);

/* The one thing to do next: pass the three picked cards, deal, or play again. */
gboolean hearts_chooser_can_proceed(HeartsChooser *self);
void hearts_chooser_proceed(HeartsChooser *self);

/* Asks for a hint. */
gboolean hearts_chooser_can_hint(HeartsChooser *self);
void hearts_chooser_hint(HeartsChooser *self);

/* Stars `cards` and shows `notice`, as a hint does. None and NULL take that away. */
void hearts_chooser_advise(HeartsChooser *self, HeartsCards cards, const char *notice);

/* How long clicks are ignored after one that played or skipped. It begins at 300 ms. */
void hearts_chooser_set_guard(HeartsChooser *self, int milliseconds);
