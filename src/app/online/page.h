/* The online page: what is going on, the seats and their links, the rules, and every deal's audit.
 * Its buttons are the window's "online" actions. */
#pragma once

#include "net/session.h"

#include <adwaita.h>

#define HEARTS_TYPE_ONLINE_PAGE (hearts_online_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsOnlinePage, hearts_online_page, HEARTS, ONLINE_PAGE, AdwBin)

/* The page follows `session` for as long as both live. `web_link`, unless NULL, is offered if no
 * route reaches the host. */
GtkWidget *hearts_online_page_new(HeartsSession *session, const char *web_link);
