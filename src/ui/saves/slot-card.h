/* One named table: what it holds, and buttons for the "tables" actions, which get its number. */
#pragma once

#include "store/slots.h"

#include <adwaita.h>

#define HEARTS_TYPE_SLOT_CARD (hearts_slot_card_get_type())
G_DECLARE_FINAL_TYPE(HeartsSlotCard, hearts_slot_card, HEARTS, SLOT_CARD, AdwBin)

/* The card of slot `index`, counted from 0. */
GtkWidget *hearts_slot_card_new(int index);

/* Shows a slot, with the players' `names` by seat. Keeps neither. */
void hearts_slot_card_show(HeartsSlotCard *self, const HeartsSlot *slot, const char *const *names);

/* What slot `index` is called: its name on one line, or its number if it has none. */
char *hearts_slot_title(const HeartsSlot *slot, int index);
