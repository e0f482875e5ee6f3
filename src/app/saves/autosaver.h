/* Writes the live game to its autosave: one for the match and one for practice. No widgets. */
#pragma once

#include "game/game.h"
#include "store/autosave.h"

/* Properties, all read-only booleans:
 *   failing          a game is not being saved
 *   has-game         the live game is a solo one, which can be saved
 *   practising       it is a practice hand
 *   has-other-game   there is a match behind the practice, or a practice behind the match
 *   offer-other-game that one is unfinished, and no warning needs its place in the header bar
 *
 * Signals:
 *   damaged (damage, recovered)  a HeartsDamage *, and whether the last good copy was read instead
 *   unreadable (cause)           an autosave was left alone, for the reason in this string
 */
#define HEARTS_TYPE_AUTOSAVER (hearts_autosaver_get_type())
G_DECLARE_FINAL_TYPE(HeartsAutosaver, hearts_autosaver, HEARTS, AUTOSAVER, GObject)

/* Follows `game` from now on. Whatever waits to be written is flushed when it is finalized. */
HeartsAutosaver *hearts_autosaver_new(HeartsGame *game, const char *folder);

/* Reads both autosaves from the disk. Call it once, before the first game. */
void hearts_autosaver_read(HeartsAutosaver *self);

/* Makes the autosave that was played last the live game. FALSE if there is none. */
gboolean hearts_autosaver_resume(HeartsAutosaver *self);

/* The latest game of a kind, whether or not it reached the disk; or NULL. */
const HeartsRecord *hearts_autosaver_get_game(HeartsAutosaver *self, HeartsKind kind);

/* The live game if it is one of those two, otherwise NULL. */
const HeartsRecord *hearts_autosaver_get_live(HeartsAutosaver *self);

/* The match during practice, the practice during a match; NULL if there is none. */
const HeartsRecord *hearts_autosaver_get_other(HeartsAutosaver *self);

/* While paused, as during an online game, the live game is never written. */
void hearts_autosaver_set_paused(HeartsAutosaver *self, gboolean paused);

/* Why a game is not being saved, and which; the live one comes first. NULL if all is well. */
GError *hearts_autosaver_dup_fault(HeartsAutosaver *self, HeartsKind *kind);

/* Gives up this copy's game of a kind for the one on the disk, if there is one it can read. */
void hearts_autosaver_take_newer(HeartsAutosaver *self, HeartsKind kind);

/* Waits until both games have been tried. */
void hearts_autosaver_flush(HeartsAutosaver *self);
