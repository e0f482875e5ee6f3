/* A second card table with a game of its own, which nothing saves or counts. It has the "table"
 * actions for itself. Its scenes wait while the property "covered" is TRUE. */
#pragma once

#include "ui/table/table.h"

#include <adwaita.h>

#define HEARTS_TYPE_LEARN_TABLE (hearts_learn_table_get_type())
G_DECLARE_FINAL_TYPE(HeartsLearnTable, hearts_learn_table, HEARTS, LEARN_TABLE, AdwBin)

/* A table for `game`, with `guide` in the place of its line of guidance unless that is NULL. */
HeartsLearnTable *hearts_learn_table_new(HeartsGame *game, GtkWidget *guide);

HeartsGame *hearts_learn_table_get_game(HeartsLearnTable *self);
HeartsTableView *hearts_learn_table_get_view(HeartsLearnTable *self);

/* While held, the scene that is up stays, whether or not the table is covered. */
void hearts_learn_table_set_held(HeartsLearnTable *self, gboolean held);
