/* One topic of the help. It takes the focus as a whole, and a screen reader then reads all of it.
 *
 * For GtkBuilder: "title"; "text", in Pango markup, with a line for each paragraph; "options", the
 * rules of the table to state after the text, as hearts_rule_text_for() takes them. Child widgets
 * follow below, and last a button for the "lesson" with this id. */
#pragma once

#include "rules/setup.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_HELP_SECTION (hearts_help_section_get_type())
G_DECLARE_FINAL_TYPE(HeartsHelpSection, hearts_help_section, HEARTS, HELP_SECTION, GtkWidget)

/* States the rules of this game, fits the examples to it, and renews what a screen reader gets. */
void hearts_help_section_update(HeartsHelpSection *self, const HeartsSetup *setup);
