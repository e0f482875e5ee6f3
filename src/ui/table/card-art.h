/* Draws the cards that are not in the player's hand, and has the table's pictures ready in time. */
#pragma once

#include "game/presence.h"
#include "ui/table/motion.h"

#include <gtk/gtk.h>

/* Draws the piles, the fans, the trick and the cards in flight. */
void hearts_card_art_draw(GtkWidget *widget, GtkSnapshot *snapshot,
                          const HeartsArrangement *arrangement, const HeartsMotion *motion,
                          const HeartsPresence *presence);

/* Renders all that the coming glides can show, so that none of them has to wait for SVG. */
void hearts_card_art_prepare(GtkWidget *widget, const HeartsArrangement *arrangement,
                             const HeartsPresence *presence);

/* Has a first frame's art rendered ahead, for the size and style that the table will probably get.
 * `view` is what it will show, or NULL if that is not known yet. */
void hearts_card_art_preload(int width, int height, int scale, gboolean night,
                             const HeartsView *view);
