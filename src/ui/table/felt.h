/* The cards on the table and in flight. It owns the table's layout and the motion of every card,
 * the player's too, and emits "moved" whenever one of them has a new place. */
#pragma once

#include "ui/table/motion.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_FELT (hearts_felt_get_type())
G_DECLARE_FINAL_TYPE(HeartsFelt, hearts_felt, HEARTS, FELT, GtkWidget)

/* Sets the cards gliding to their places in `scene`, which must outlive the felt's last frame. */
void hearts_felt_show(HeartsFelt *self, const HeartsScene *scene, HeartsSort sort,
                      HeartsCards picked, HeartsCards lifted);

/* Has a first frame's art rendered ahead, for the size and style that the felt will probably get,
 * and a hand of `cards`. */
void hearts_felt_expect(int width, int height, int scale, gboolean night, HeartsCards cards);

/* The layout for the felt's present size. */
const HeartsLayout *hearts_felt_get_layout(HeartsFelt *self);

const HeartsSprite *hearts_felt_get_sprite(HeartsFelt *self, HeartsCard card);

/* Holds a card under the pointer, and lets it glide back. */
void hearts_felt_drag(HeartsFelt *self, HeartsCard card, const graphene_rect_t *rect);
void hearts_felt_drop(HeartsFelt *self);

/* Whether any card is on its way. */
gboolean hearts_felt_is_moving(HeartsFelt *self);

/* Whether the system lets things move. */
gboolean hearts_widget_may_animate(GtkWidget *widget);
