/* The card table: it shows a game and takes the player's moves. */
#pragma once

#include "ui/table/chooser.h"
#include "ui/table/layout.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_TABLE_VIEW (hearts_table_view_get_type())
G_DECLARE_FINAL_TYPE(HeartsTableView, hearts_table_view, HEARTS, TABLE_VIEW, GtkWidget)

/* Call once, before the table is shown. */
void hearts_table_view_set_game(HeartsTableView *self, HeartsGame *game);

/* Puts `guide` in the place of the line of guidance, with room for a few lines and a button. A
 * guided table has no summary, speaks no guidance of its own, always shows the points and never
 * plays the last card. Call once, before the table is shown. */
void hearts_table_view_set_guide(HeartsTableView *self, GtkWidget *guide);

/* Where everything lies. It is all zeros until the table has been allocated. */
const HeartsLayout *hearts_table_view_get_layout(HeartsTableView *self);

/* The window inserts these as "table": choose (card), proceed, hint, last-trick, show-pass,
 * read-trick and read-scores. */
GActionGroup *hearts_table_view_get_actions(HeartsTableView *self);

/* Puts `widget` under the scores in the summary of a hand. */
void hearts_table_view_add_to_summary(HeartsTableView *self, GtkWidget *widget);

/* Takes Score Sheet and Review out of the summary, for a table whose game is not the window's. */
void hearts_table_view_hide_match_buttons(HeartsTableView *self);

/* Offers a menu of phrases in the place of Hint, or with NULL no longer. */
void hearts_table_view_set_phrases(HeartsTableView *self, GMenuModel *phrases);

/* Shows what a friend has said, at their chair. */
void hearts_table_view_show_phrase(HeartsTableView *self, HeartsSeat seat, const char *phrase);

/* What the table is showing, and the player's side of it. */
HeartsSceneQueue *hearts_table_view_get_scene_queue(HeartsTableView *self);
HeartsChooser *hearts_table_view_get_chooser(HeartsTableView *self);
