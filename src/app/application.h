/* The application: one game and one window, wired to the settings and the command line. */
#pragma once

#include "app/coach/coach.h"
#include "app/window.h"

#define HEARTS_TYPE_APPLICATION (hearts_application_get_type())
G_DECLARE_FINAL_TYPE(HeartsApplication, hearts_application, HEARTS, APPLICATION, AdwApplication)

HeartsApplication *hearts_application_new(void);

/* The live game, once the application has been activated. */
HeartsGame *hearts_application_get_game(HeartsApplication *self);
HeartsCoach *hearts_application_get_coach(HeartsApplication *self);
