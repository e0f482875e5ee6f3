/* The top of the statistics: the rating or the way to it, its trend, and the costliest kind of
 * error. Its button uses "win.lesson". */
#pragma once

#include "rating/rating.h"

#include <adwaita.h>

#define HEARTS_TYPE_RATING_CARD (hearts_rating_card_get_type())
G_DECLARE_FINAL_TYPE(HeartsRatingCard, hearts_rating_card, HEARTS, RATING_CARD, GtkBox)

void hearts_rating_card_show(HeartsRatingCard *self, const HeartsRating *rating);
