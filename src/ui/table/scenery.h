/* What lies behind the cards: the harbor, the table and the players' portraits. */
#pragma once

#include "ui/art.h"
#include "ui/table/layout.h"
#include "ui/table/scene.h"

#define HEARTS_TYPE_SCENERY (hearts_scenery_get_type())
G_DECLARE_FINAL_TYPE(HeartsScenery, hearts_scenery, HEARTS, SCENERY, GtkWidget)

/* All three must outlive the scenery's last frame. */
void hearts_scenery_show(HeartsScenery *self, const HeartsLayout *layout, const HeartsScene *scene,
                         const HeartsPresence *presence);
