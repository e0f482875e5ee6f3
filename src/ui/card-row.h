/* A row of cards to look at. They overlap when there is no room.
 *
 * For GtkBuilder: "cards" lists them in order ("2C,QS"); "starred", "crowned" and "shaded" list
 * those to mark; "captions" has a word to go under each, with | between; "card-width" is in pixels.
 */
#pragma once

#include <gtk/gtk.h>

#define HEARTS_TYPE_CARD_ROW (hearts_card_row_get_type())
G_DECLARE_FINAL_TYPE(HeartsCardRow, hearts_card_row, HEARTS, CARD_ROW, GtkWidget)

/* The captions and the names of the cards, as a screen reader gets them. */
char *hearts_card_row_describe(HeartsCardRow *self);
