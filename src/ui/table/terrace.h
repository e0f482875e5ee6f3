/* What lies behind the cards: the harbor, the table and the players' portraits. */
#pragma once

#include "ui/art.h"
#include "ui/table/layout.h"
#include "ui/table/scene.h"

#define HEARTS_TYPE_TERRACE (hearts_terrace_get_type())
G_DECLARE_FINAL_TYPE(HeartsTerrace, hearts_terrace, HEARTS, TERRACE, GtkWidget)

/* Both must outlive the terrace's last frame. */
void hearts_terrace_show(HeartsTerrace *self, const HeartsLayout *layout, const HeartsScene *scene);

/* How a seat feels about the scene. */
HeartsMood hearts_mood_of(const HeartsScene *scene, HeartsSeat seat);
