/* One card of the player's hand. It activates "table.choose" with its card. */
#pragma once

#include "ui/paint.h"

#define HEARTS_TYPE_CARD_BUTTON (hearts_card_button_get_type())
G_DECLARE_FINAL_TYPE(HeartsCardButton, hearts_card_button, HEARTS, CARD_BUTTON, GtkButton)

GtkWidget *hearts_card_button_new(HeartsCard card);

HeartsCard hearts_card_button_get_card(HeartsCardButton *self);

void hearts_card_button_set_marks(HeartsCardButton *self, HeartsMarks marks);
