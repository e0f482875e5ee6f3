/* Every option of a choice, best first, with its grade and its figure. */
#pragma once

#include "coach/verdict.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_OPTION_LIST (hearts_option_list_get_type())
G_DECLARE_FINAL_TYPE(HeartsOptionList, hearts_option_list, HEARTS, OPTION_LIST, GtkBox)

void hearts_option_list_show(HeartsOptionList *self, const HeartsVerdict *verdict);
