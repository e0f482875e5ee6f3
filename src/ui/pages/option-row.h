/* The row of New Game for one rule option: a list, a switch or a number. Its control's id is the
 * option's key. */
#pragma once

#include "rules/options.h"

#include <adwaita.h>

typedef struct HeartsOptionRow HeartsOptionRow;

/* Called with each value that the player chooses. */
typedef void (*HeartsOptionFunc)(gpointer owner, const HeartsRuleOption *option, int value);

/* The widget is floating. Free the row with g_free() once the widget is gone. */
HeartsOptionRow *hearts_option_row_new(const HeartsRuleOption *option, HeartsOptionFunc chosen,
                                       gpointer owner);

GtkWidget *hearts_option_row_get_widget(HeartsOptionRow *self);
const HeartsRuleOption *hearts_option_row_get_option(HeartsOptionRow *self);

/* Shows the option as it is in `rules`. A value that this table rules out cannot be chosen, and the
 * row says why. */
void hearts_option_row_show(HeartsOptionRow *self, const HeartsRules *rules);

/* Accepts a number that is still being typed. */
void hearts_option_row_commit(HeartsOptionRow *self);
