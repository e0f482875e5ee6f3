/* One slot: what it holds, and buttons for the "tables" actions, which get its index. */
#pragma once

#include "store/slot.h"

#include <adwaita.h>

#define HEARTS_TYPE_SLOT_CARD (hearts_slot_card_get_type())
G_DECLARE_FINAL_TYPE(HeartsSlotCard, hearts_slot_card, HEARTS, SLOT_CARD, AdwBin)

/* A card that follows `slot`, with a copy of the players' `names`, which end with NULL. */
GtkWidget *hearts_slot_card_new(HeartsSlot *slot, const char *const *names);

/* What a slot is called: its name on one line, or its number if it has none. */
char *hearts_slot_title(HeartsSlot *slot);

/* When a game was saved, or "" if its file does not say. */
char *hearts_save_date(const HeartsSave *save);

/* Its rules and the opponents' strength: "Spot · Hard". */
char *hearts_save_table(const HeartsSave *save);
