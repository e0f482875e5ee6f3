/* What the files of this folder share. */
#pragma once

#include "app/online/friends.h"
#include "net/session.h"
#include "ui/template.h"

struct _HeartsFriends {
  GObject parent_instance;
  HeartsWindow *window; /* weak */
  HeartsGame *game;
  HeartsSaves *saves;
  char *folder;
  GActionMap *actions; /* "online" */

  GtkWidget *button, *status_row; /* the window's */
  GMenuModel *phrases;            /* it and the row are made for the first online hand */
  GtkWidget *page;                /* weak */

  HeartsSession *session; /* or NULL */
  HeartsHost *ended;      /* of the last game, for friends who were away when it ended; or NULL */
  char *web_link;         /* what was joined, if a browser may reach a host that the game cannot */
  int hand;               /* as last seen */
};

/* friends.c */

/* Each opens a game in place of the present one, which is left; or tells the player why not. */
void hearts_friends_host(HeartsFriends *self);
void hearts_friends_join(HeartsFriends *self, const HeartsInvitation *invitation,
                         const char *web_address);

/* Takes the seat back from another copy, carrying on from what that copy has stored. */
void hearts_friends_play_here(HeartsFriends *self);

/* Takes the seat under the player's name. */
void hearts_friends_sit(HeartsFriends *self);

/* Gives up the online game, and goes back to the solo game. */
void hearts_friends_leave(HeartsFriends *self);

/* Whether leaving would give something up. */
gboolean hearts_friends_is_playing(HeartsFriends *self);

/* Whether this is the host of a game that has had no deal yet. Hosting again then only changes the
 * table: the links that nobody has used go on working. */
gboolean hearts_friends_is_preparing(HeartsFriends *self);

/* Gives the open game, if this is its host, the present connection settings. */
void hearts_friends_apply_settings(HeartsFriends *self);

/* Shows the online page, resuming the stored game if none is open. */
void hearts_friends_show(HeartsFriends *self);

/* window-parts.c */

void hearts_friends_add_to_window(HeartsFriends *self);

/* Gives the table and the header bar what they have in an online game, or takes that away. */
void hearts_friends_update_table(HeartsFriends *self);

/* `text` is plain. */
void hearts_friends_toast(HeartsFriends *self, const char *text);

/* actions.c */

void hearts_friends_add_actions(HeartsFriends *self);

/* Enables the actions that can be used now, and no others. */
void hearts_friends_update_actions(HeartsFriends *self);

/* phrases.c */

GMenuModel *hearts_friends_new_phrase_menu(HeartsFriends *self);
void hearts_friends_show_phrase(HeartsFriends *self, HeartsSeat seat, int phrase,
                                HeartsSession *session);

/* solo-question.c */

/* Handles the game's "starting". */
gboolean hearts_friends_hold_solo_game(HeartsFriends *self, const HeartsRecord *record);

/* dialogs.c */

void hearts_friends_ask_to_host(HeartsFriends *self);
void hearts_friends_ask_to_leave(HeartsFriends *self);
void hearts_friends_ask_to_invite(HeartsFriends *self, HeartsSeat seat);
void hearts_friends_show_settings(HeartsFriends *self);

/* Says why a game cannot be opened, and offers the connection settings. */
void hearts_friends_report(HeartsFriends *self, const GError *error);
