/* Shared by table.c (what the table shows) and table-input.c (its actions, keys and focus). */
#pragma once

#include "ui/figure.h"
#include "ui/table/celebration.h"
#include "ui/table/hand-box.h"
#include "ui/table/plate.h"
#include "ui/table/remarks.h"
#include "ui/table/scenery.h"
#include "ui/table/summary.h"
#include "ui/table/table.h"
#include "ui/table/tools.h"

struct _HeartsTableView {
  GtkWidget parent_instance;
  HeartsGame *game;
  HeartsSceneQueue *scene_queue;
  HeartsChooser *chooser;
  GSimpleActionGroup *actions;
  char *unspoken; /* the last step, if it came while a page had the table's place */

  HeartsScenery *scenery;
  HeartsCardLayer *card_layer;
  HeartsHandBox *hand;
  HeartsPlate *plates[HEARTS_MAX_SEATS]; /* by place; made when first needed */
  GtkWidget *broken;
  HeartsFigure *broken_emblem;
  GtkLabel *broken_label, *prompt, *pass_label;
  GtkWidget *pass_button, *replace;
  GtkWidget *guide; /* in place of the prompt, or NULL */
  GtkImage *pass_arrow;
  HeartsTools *tools;
  HeartsSummary *summary;
  HeartsRemarks *remarks;
  HeartsCelebration *celebration;
};

static inline const HeartsScene *scene_of(HeartsTableView *self) {
  return hearts_scene_queue_get_scene(self->scene_queue);
}

static inline HeartsNames names_of(HeartsTableView *self) {
  return hearts_game_get_names(self->game);
}

/* Call after the template is set. */
void hearts_table_view_class_add_input(GtkWidgetClass *class);

void hearts_table_view_add_actions(HeartsTableView *self);

/* Enables the actions that can be used now, and no others. */
void hearts_table_view_update_actions(HeartsTableView *self);
