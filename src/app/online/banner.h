/* The line over the table that says what an online game is waiting for, or how a deal checked. */
#pragma once

#include "app/online/status.h"

#include <adwaita.h>

#define HEARTS_TYPE_ONLINE_BANNER (hearts_online_banner_get_type())
G_DECLARE_FINAL_TYPE(HeartsOnlineBanner, hearts_online_banner, HEARTS, ONLINE_BANNER, GtkBox)

/* Follows a session, or none, and is visible while that has something to say. */
void hearts_online_banner_set_session(HeartsOnlineBanner *self, HeartsSession *session);
