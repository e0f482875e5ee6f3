/* One lesson, set of puzzles or the like on the Learn page: a button with an emblem, a few words
 * and how far the player has come. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *title, *text;
  const char *cards;  /* the emblem: one to three, such as "QS,AS" */
  const char *status; /* such as "3 of 40", or NULL */
  int done, total;    /* a bar, and a tick once they are equal; neither if the total is 0 */
  const char *action; /* a detailed name; with NULL the tile cannot be pressed */
  int stars;          /* up to three, in the place of the status */
} HeartsTile;

#define HEARTS_TYPE_TILE_BUTTON (hearts_tile_button_get_type())
G_DECLARE_FINAL_TYPE(HeartsTileButton, hearts_tile_button, HEARTS, TILE_BUTTON, GtkButton)

void hearts_tile_button_show(HeartsTileButton *self, const HeartsTile *tile);

/* Gives any button a detailed action, or with NULL none. GTK's own function warns if the action has
 * a parameter and the button is in a window. */
void hearts_button_set_action(gpointer button, const char *detailed);
