/* A column of help sections that scrolls, and that the keyboard walks through. */
#pragma once

#include "game/game.h"

#include <adwaita.h>

#define HEARTS_TYPE_HELP_READER (hearts_help_reader_get_type())
G_DECLARE_FINAL_TYPE(HeartsHelpReader, hearts_help_reader, HEARTS, HELP_READER, AdwBin)

/* Shows the box "sections" of data/ui/help/NAME.ui, kept true to the rules of `game`, or to
 * Harbor's if that is NULL. */
GtkWidget *hearts_help_reader_new(const char *name, HeartsGame *game);

/* Focuses the section that holds the object `id` of that file, and scrolls it to the top. */
void hearts_help_reader_go_to(HeartsHelpReader *self, const char *id);
