/* The one live game, as one seat sees it. It deals from a record and runs the computer seats, or,
 * as a guest, follows the news of a dealer elsewhere.
 *
 * Signals, each emitted with the view already moved on. No handler may move the game.
 *
 *   reset ()                another game took this one's place; it may have no view yet
 *   dealt ()
 *   passed (seat)
 *   opened ()               the passed cards have arrived, and play begins
 *   played (seat, card)
 *   trick-taken (seat)
 *   hand-scored ()
 *   hand-revealed (number)  hearts_game_get_finished_hand() has that hand now. Solo, this follows
 *                           "hand-scored" at once; online, the next hand may have begun. It is
 *                           not emitted for the hands that are there at a "reset".
 *   match-over ()           also the end of a practice hand
 *   changed ()              the record has changed, and is ready to be saved
 *   requested (action)      a guest's own move, as a HeartsAction *, to be carried to the dealer
 *   ready ()                a guest asks for the next hand, or for a rematch
 *   renamed ()
 *   presence-changed ()
 *   starting (record)       a solo game is about to be started or loaded; one that is started has
 *                           no hand yet. A handler returns TRUE to hold it back.
 */
#pragma once

#include "game/news.h"
#include "game/presence.h"
#include "rules/record.h"

#include <glib-object.h>

#define HEARTS_TYPE_GAME (hearts_game_get_type())
G_DECLARE_FINAL_TYPE(HeartsGame, hearts_game, HEARTS, GAME, GObject)

HeartsGame *hearts_game_new(void);

/* A game in which no computer plays: its owner makes every seat's moves, as a lesson does. */
HeartsGame *hearts_game_new_scripted(void);

/* Begins a game with the player at South and deals. Without a seed, a fresh one is drawn. */
void hearts_game_start(HeartsGame *self, const HeartsSetup *setup, const char *seed);

/* Carries on from a copy of `record`, which has at least one hand. */
void hearts_game_load(HeartsGame *self, const HeartsRecord *record);

/* Takes `seat` at a game that is dealt elsewhere, silently catching up with the news so far. */
void hearts_game_join(HeartsGame *self, const HeartsSetup *setup, HeartsSeat seat,
                      const HeartsNews *news, int count);

/* Before a join: says which match it is, and gives the hands that are revealed so far. */
void hearts_game_set_match(HeartsGame *self, const char *id, const HeartsRecordedHand *revealed,
                           int count);

/* Gives a guest the whole of the next finished hand. */
void hearts_game_reveal(HeartsGame *self, const HeartsRecordedHand *hand);

/* A solo game that takes the place of a joined one clears the presence. */
void hearts_game_set_presence(HeartsGame *self, const HeartsPresence *presence);
const HeartsPresence *hearts_game_get_presence(HeartsGame *self);

/* The seats that the computer plays now, each at its level in the setup. */
HeartsSeats hearts_game_get_computer_seats(HeartsGame *self);

/* Whether the game was joined. The host of an online game is a guest at its own table too. */
gboolean hearts_game_is_online(HeartsGame *self);

/* Tells a guest what happened. News that cannot be true is refused and changes nothing. */
gboolean hearts_game_hear(HeartsGame *self, const HeartsNews *news, GError **error);

/* Makes a pass or a play: every move goes through here. A refusal gives the reason and changes
 * nothing. */
gboolean hearts_game_act(HeartsGame *self, const HeartsAction *action, GError **error);

/* Deals the next hand of a match. A guest only says that it is ready for one. */
gboolean hearts_game_deal(HeartsGame *self, GError **error);

/* Goes back to the player's last real choice in a solo hand that is not over, but never into the
 * moves that came with a given position. Emits "reset". */
gboolean hearts_game_can_undo(HeartsGame *self);
void hearts_game_undo(HeartsGame *self);

/* Plays the rest of a solo hand in which no choice can change a score. Emits "reset", and then all
 * that the last card always does. */
gboolean hearts_game_can_finish(HeartsGame *self);
void hearts_game_finish(HeartsGame *self);

/* Notes in the record that the player had help, and with which turn. */
void hearts_game_note_help(HeartsGame *self, HeartsHelp help);

/* The cards picked for the pass so far. A solo game keeps them in its record, so that they are
 * saved. An online game keeps none. */
void hearts_game_set_picked(HeartsGame *self, HeartsCards picked);
HeartsCards hearts_game_get_picked(HeartsGame *self);

/* What the player knows of the latest hand; NULL before the first deal. */
const HeartsView *hearts_game_get_view(HeartsGame *self);

const HeartsSetup *hearts_game_get_setup(HeartsGame *self);

/* The full record, hidden cards included, for saving; NULL for a guest and before the first game.
 */
const HeartsRecord *hearts_game_get_record(HeartsGame *self);

/* A finished hand of this match with all its cards, counted from 1. NULL for any other, and until
 * an online hand has been revealed and checked. Valid until the game changes. */
const HeartsRecordedHand *hearts_game_get_finished_hand(HeartsGame *self, int number);

/* Tells this match from every other, also after it is resumed. NULL before the first game. */
const char *hearts_game_get_match_id(HeartsGame *self);

/* The score sheet: one result for each finished hand. */
const HeartsResult *hearts_game_get_results(HeartsGame *self, int *count);

/* The number of the latest hand, counted from 1. */
int hearts_game_get_hand_number(HeartsGame *self);

/* What the players are called, by seat. */
const char *const *hearts_game_get_names(HeartsGame *self);
void hearts_game_set_name(HeartsGame *self, HeartsSeat seat, const char *name);
