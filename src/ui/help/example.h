/* Cards on a piece of the table's cloth, to illustrate the help.
 *
 * For GtkBuilder, all optional, with cards listed as "2C,QS": "trick" is what has been played
 * before the reader's turn, or a whole trick led by West; "cards" and "captions" show other cards
 * in its place; "hand" is the reader's, with "starred" and "shaded" to mark some; "remark" goes
 * below. */
#pragma once

#include <gtk/gtk.h>

#define HEARTS_TYPE_HELP_EXAMPLE (hearts_help_example_get_type())
G_DECLARE_FINAL_TYPE(HeartsHelpExample, hearts_help_example, HEARTS, HELP_EXAMPLE, GtkBox)
