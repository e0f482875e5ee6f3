/* The scoring cards that a side took, side by side. With too little height, their tops show. */
#pragma once

#include "rules/cards.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_HAUL (hearts_haul_get_type())
G_DECLARE_FINAL_TYPE(HeartsHaul, hearts_haul, HEARTS, HAUL, GtkWidget)

HeartsCards hearts_haul_get_cards(HeartsHaul *self);
void hearts_haul_set_cards(HeartsHaul *self, HeartsCards cards);
