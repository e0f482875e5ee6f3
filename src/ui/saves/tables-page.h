/* The Saved Tables page: six slots, backups and the save folder. It only shows; its buttons
 * activate the "tables" actions. */
#pragma once

#include "store/slots.h"

#include <adwaita.h>

#define HEARTS_TYPE_TABLES_PAGE (hearts_tables_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsTablesPage, hearts_tables_page, HEARTS, TABLES_PAGE, AdwBin)

GtkWidget *hearts_tables_page_new(const char *folder);

/* Shows the slots, with the players' `names` by seat. Keeps neither. */
void hearts_tables_page_show(HeartsTablesPage *self, const HeartsSlots *slots,
                             const char *const *names);
