/* Cards on a piece of the table's cloth, to illustrate the help.
 *
 * For GtkBuilder, all optional, with cards listed as "2C,QS":
 *   trick    the cards played, as far as the table has seats for them, and short of the reader's if
 *            there is a hand. A leading 2C stands for the table's opening card.
 *   cards    other cards in the trick's place
 *   costly   the same, with the table's penalty cards that are not hearts added
 *   priced   the same, with its bonus cards too, and with what each and all would cost
 *   hand     the reader's: as many of these as the table deals, sorted
 *   starred, shaded  marks in the hand
 *   remark   goes below */
#pragma once

#include "rules/shape.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_HELP_EXAMPLE (hearts_help_example_get_type())
G_DECLARE_FINAL_TYPE(HeartsHelpExample, hearts_help_example, HEARTS, HELP_EXAMPLE, GtkBox)

/* Lays the cards out for a table of this shape. */
void hearts_help_example_show(HeartsHelpExample *self, const HeartsShape *shape);
