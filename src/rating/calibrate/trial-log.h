/* The hands of the trials, in their order, as text. The first line names the players' fingerprint.
 * Each other line is a hand: its place in the log from 0, and then a field for each choice, such as
 * “0,2,1,0,14,52”: whether it is a pass, the topic, the option chosen, and each option's cost. */
#pragma once

#include "rating/calibrate/trial.h"

/* `hands` is an array of HeartsTrialHand. */
char *hearts_trial_log_format(const GArray *hands);

/* Refuses a text that is damaged, or was made by other players than today's. */
GArray *hearts_trial_log_parse(GBytes *text, GError **error);
