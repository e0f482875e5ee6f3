/* A few cards spread in a fan, as an ornament that fills the room it is given. For GtkBuilder,
 * "cards" lists them: "KS,QS". */
#pragma once

#include <gtk/gtk.h>

#define HEARTS_TYPE_CARD_FAN (hearts_card_fan_get_type())
G_DECLARE_FINAL_TYPE(HeartsCardFan, hearts_card_fan, HEARTS, CARD_FAN, GtkWidget)
