/* The cards on the table and in flight. It owns the table's layout and the motion of every card,
 * the player's too, and emits "moved" whenever one of them has a new place. */
#pragma once

#include "game/presence.h"
#include "ui/table/motion.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_CARD_LAYER (hearts_card_layer_get_type())
G_DECLARE_FINAL_TYPE(HeartsCardLayer, hearts_card_layer, HEARTS, CARD_LAYER, GtkWidget)

/* Sets the cards gliding to their places in `scene`. It and `presence` must outlive the card
 * layer's last frame. */
void hearts_card_layer_show(HeartsCardLayer *self, const HeartsScene *scene,
                            const HeartsPresence *presence, HeartsSort sort, HeartsCards picked,
                            HeartsCards lifted);

/* The layout for the card layer's present size and scene. */
const HeartsLayout *hearts_card_layer_get_layout(HeartsCardLayer *self);

const HeartsSprite *hearts_card_layer_get_sprite(HeartsCardLayer *self, HeartsCard card);

/* Holds a card under the pointer, and lets it glide back. */
void hearts_card_layer_drag(HeartsCardLayer *self, HeartsCard card, const graphene_rect_t *rect);
void hearts_card_layer_drop(HeartsCardLayer *self);

/* Whether any card is on its way. */
gboolean hearts_card_layer_is_moving(HeartsCardLayer *self);

/* Whether `widget` is on the screen, with animations on and no wish for reduced motion. */
gboolean hearts_widget_may_animate(GtkWidget *widget);
