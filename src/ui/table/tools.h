/* The buttons beside the hand: another look at the last trick and at the pass, and Hint, or online
 * the phrases. At a guided table, whose hand may begin halfway, every trick can be looked at. */
#pragma once

#include "ui/table/narration.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_TOOLS (hearts_tools_get_type())
G_DECLARE_FINAL_TYPE(HeartsTools, hearts_tools, HEARTS, TOOLS, GtkBox)

/* `scene` and `names` must outlive the tools. */
void hearts_tools_show(HeartsTools *self, const HeartsScene *scene, HeartsNames names);

/* Puts a menu of phrases in the place of Hint, or NULL to take it away. */
void hearts_tools_set_phrases(HeartsTools *self, GMenuModel *phrases);

/* Open the popovers, and have them read out. */
void hearts_tools_open_last_trick(HeartsTools *self);
void hearts_tools_open_pass(HeartsTools *self);
