/* Holds back each of the player's choices until it is graded, and a blunder until the player has
 * been asked. Emits "changed" when it starts or stops asking. */
#pragma once

#include "coach/verdict.h"
#include "ui/table/table.h"

#define HEARTS_TYPE_TUTOR (hearts_tutor_get_type())
G_DECLARE_FINAL_TYPE(HeartsTutor, hearts_tutor, HEARTS, TUTOR, GObject)

/* It follows the "tutor" preference. `effort` must outlive it. */
HeartsTutor *hearts_tutor_new(HeartsGame *game, HeartsTableView *table, const HeartsEffort *effort);

gboolean hearts_tutor_is_asking(HeartsTutor *self);

/* The two answers. Choosing the same cards again is the second. */
void hearts_tutor_take_back(HeartsTutor *self);
void hearts_tutor_play_anyway(HeartsTutor *self);
