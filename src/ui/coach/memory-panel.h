/* The card memory: what is still out, who is known to be void, and where the pass went. */
#pragma once

#include "ui/table/narration.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_MEMORY_PANEL (hearts_memory_panel_get_type())
G_DECLARE_FINAL_TYPE(HeartsMemoryPanel, hearts_memory_panel, HEARTS, MEMORY_PANEL, GtkBox)

void hearts_memory_panel_show(HeartsMemoryPanel *self, const HeartsView *view, HeartsNames names);

/* What it shows, to be spoken. */
const char *hearts_memory_panel_get_words(HeartsMemoryPanel *self);
