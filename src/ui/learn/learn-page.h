/* The Learn page: a banner with the course's progress, and sections of tiles.
 *
 * It emits "fill" () each time that it comes into view. The handlers add every section and tile, in
 * order. The widgets of the last time are used again, so the focus and the scrolling stay. */
#pragma once

#include "ui/learn/tile.h"

#include <adwaita.h>

#define HEARTS_TYPE_LEARN_PAGE (hearts_learn_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsLearnPage, hearts_learn_page, HEARTS, LEARN_PAGE, AdwBin)

/* Shows how many lessons are finished, and a button with `label` for the detailed `action`; or with
 * NULL no button. */
void hearts_learn_page_set_banner(HeartsLearnPage *self, int done, int total, const char *label,
                                  const char *action);

void hearts_learn_page_add_section(HeartsLearnPage *self, const char *title);

/* Adds a tile to the latest section. */
void hearts_learn_page_add_tile(HeartsLearnPage *self, const HeartsTile *tile);
