/* How the window shows a status, and the words that only the window needs. */
#pragma once

#include "guest/status.h"
#include "net/session.h"

#include <gtk/gtk.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HeartsStatus, hearts_status_clear)

/* Gives an image the icon and the colour of the status's tone. */
void hearts_status_show_icon(const HeartsStatus *status, GtkImage *icon);

/* Gives a button the label and the action of the status's offer, or hides it. */
void hearts_status_show_button(const HeartsStatus *status, GtkButton *button);

/* Gives a button an action whose parameter is a seat. */
void hearts_button_aim(GtkWidget *button, const char *action, HeartsSeat seat);

/* Calls `callback (owner)` whenever one of the session's `properties`, which have blanks between
 * them, changes, for as long as `owner` lives. */
void hearts_session_watch(HeartsSession *session, const char *properties, GCallback callback,
                          gpointer owner);

/* How far the links that Copy Link gives reach, with how to reach further as its detail. */
HeartsStatus hearts_status_of_reach(const HeartsReach *reach);

/* Whom the web link for an audience will do for, or why there is none. */
const char *hearts_status_explain_link(const HeartsReach *reach, HeartsAudience audience);

/* What a friend needs to use a link. */
const char *hearts_status_describe_needs(const HeartsReach *reach);

/* The rules and the strength, a line each. */
char *hearts_status_describe_setup(const HeartsSetup *setup);
