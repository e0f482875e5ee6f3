/* Show Me: plays an example out trick by trick, first after the worse choice and then after the
 * coach's. Choosing a line or a trick stops it there. */
#pragma once

#include "coach/example.h"
#include "game/presence.h"
#include "ui/table/narration.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_EXAMPLE_PAGE (hearts_example_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsExamplePage, hearts_example_page, HEARTS, EXAMPLE_PAGE, GtkWidget)

/* The player sat at `own`. */
GtkWidget *hearts_example_page_new(const HeartsExample *example, HeartsSeat own, HeartsNames names);

/* Shows friends with their own portraits. */
void hearts_example_page_set_presence(HeartsExamplePage *self, const HeartsPresence *presence);
