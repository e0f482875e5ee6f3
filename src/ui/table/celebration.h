/* A moon, a sun or a cup that rises over the table among stars. */
#pragma once

#include "ui/art.h"
#include "ui/table/narration.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_CELEBRATION (hearts_celebration_get_type())
G_DECLARE_FINAL_TYPE(HeartsCelebration, hearts_celebration, HEARTS, CELEBRATION, GtkWidget)

/* The emblem of a hand in which someone shot the moon: the moon or the sun. */
HeartsPicture hearts_celebration_moon(const HeartsView *view);

/* Begins if the scene is a moon or a victory, and hides otherwise. */
void hearts_celebration_show(HeartsCelebration *self, const HeartsScene *scene, HeartsNames names);
