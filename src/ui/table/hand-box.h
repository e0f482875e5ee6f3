/* The player's cards as buttons, placed where the card layer says, with the keys and drags that
 * choose among them. It covers the whole table, but only its cards take clicks. */
#pragma once

#include "ui/table/card-layer.h"
#include "ui/table/chooser.h"

#define HEARTS_TYPE_HAND_BOX (hearts_hand_box_get_type())
G_DECLARE_FINAL_TYPE(HeartsHandBox, hearts_hand_box, HEARTS, HAND_BOX, GtkWidget)

/* The card layer must outlive the hand. */
void hearts_hand_box_set_card_layer(HeartsHandBox *self, HeartsCardLayer *card_layer);

/* Makes the buttons match the scene. If the focused card has gone, the focus moves to a neighbour,
 * or to the parent after the last card. While a move is `pending`, no other card can be played. */
void hearts_hand_box_show(HeartsHandBox *self, const HeartsScene *scene, HeartsSort sort,
                          const HeartsChoice *choice, gboolean shade, HeartsCards pending);
