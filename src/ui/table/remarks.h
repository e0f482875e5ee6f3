/* What is shown at the chairs of an online table: who is away, and the phrases that friends say. */
#pragma once

#include "game/presence.h"
#include "ui/table/layout.h"
#include "ui/table/scene.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_REMARKS (hearts_remarks_get_type())
G_DECLARE_FINAL_TYPE(HeartsRemarks, hearts_remarks, HEARTS, REMARKS, GtkWidget)

/* `layout` must outlive the last frame. */
void hearts_remarks_show(HeartsRemarks *self, const HeartsLayout *layout, const HeartsScene *scene,
                         const HeartsPresence *presence);

/* Shows a bubble at a place on the screen, for a few seconds. */
void hearts_remarks_say(HeartsRemarks *self, HeartsSeat place, const char *phrase);
