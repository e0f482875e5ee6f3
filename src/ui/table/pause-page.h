/* Takes the table's place during a pause: the harbor and the bare cloth, and a button to resume. */
#pragma once

#include <gtk/gtk.h>

#define HEARTS_TYPE_PAUSE_PAGE (hearts_pause_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsPausePage, hearts_pause_page, HEARTS, PAUSE_PAGE, GtkWidget)

/* Its button activates "win.back". */
GtkWidget *hearts_pause_page_new(void);
