/* Keeps the live game in its autosave: one for the match and one for practice. It has no widgets.
 */
#pragma once

#include "game/game.h"
#include "store/autosave.h"

/* Signals:
 *   changed ()                   the live game was replaced, or a fault came or went
 *   damaged (damage, recovered)  a HeartsDamage *, and whether the last good copy was read instead
 *   unreadable (cause)           an autosave was left alone, for the reason in this string
 */
#define HEARTS_TYPE_KEEPER (hearts_keeper_get_type())
G_DECLARE_FINAL_TYPE(HeartsKeeper, hearts_keeper, HEARTS, KEEPER, GObject)

/* Follows `game` from now on. Whatever waits to be written is flushed when it is finalized. */
HeartsKeeper *hearts_keeper_new(HeartsGame *game, const char *folder);

/* Reads both autosaves from the disk. Call it once, before the first game. */
void hearts_keeper_read(HeartsKeeper *self);

/* Makes the autosave that was played last the live game. FALSE if there is none. */
gboolean hearts_keeper_resume(HeartsKeeper *self);

/* The latest game of a kind, whether or not it reached the disk; or NULL. */
const HeartsRecord *hearts_keeper_get_game(HeartsKeeper *self, HeartsKind kind);

/* The live game if it is one of those two, otherwise NULL. */
const HeartsRecord *hearts_keeper_get_live(HeartsKeeper *self);

/* While paused, the live game is not the keeper's, and is never written. */
void hearts_keeper_set_paused(HeartsKeeper *self, gboolean paused);

/* Why a game is not being saved, and which; the live one comes first. NULL if all is well. */
GError *hearts_keeper_dup_fault(HeartsKeeper *self, HeartsKind *kind);

/* Gives up this copy's game of a kind for the one on the disk, if there is one it can read. */
void hearts_keeper_take_newer(HeartsKeeper *self, HeartsKind kind);

/* Waits until both games have been tried. */
void hearts_keeper_flush(HeartsKeeper *self);
