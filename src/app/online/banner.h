/* The line over the table that says what an online game is waiting for, or how a deal checked. */
#pragma once

#include "app/online/status.h"

#include <adwaita.h>

#define HEARTS_TYPE_ONLINE_BANNER (hearts_online_banner_get_type())
G_DECLARE_FINAL_TYPE(HeartsOnlineBanner, hearts_online_banner, HEARTS, ONLINE_BANNER, GtkBox)

void hearts_online_banner_show(HeartsOnlineBanner *self, const HeartsStatus *status);

/* The parts that the banner and the page have in common. */
void hearts_status_show_icon(const HeartsStatus *status, GtkImage *icon);
void hearts_status_show_button(const HeartsStatus *status, GtkButton *button);
