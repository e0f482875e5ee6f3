/* One seat's links: for this network or for the internet, as a QR code and to copy. */
#pragma once

#include "net/session.h"

#include <adwaita.h>

#define HEARTS_TYPE_LINK_PAGE (hearts_link_page_get_type())
G_DECLARE_FINAL_TYPE(HeartsLinkPage, hearts_link_page, HEARTS, LINK_PAGE, AdwBin)

/* The page follows a host's `session`, and closes itself when a friend takes the seat. */
GtkWidget *hearts_link_page_new(HeartsSession *session, HeartsSeat seat);
