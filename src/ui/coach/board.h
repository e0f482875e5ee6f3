/* All the hands face up on the cloth, and the trick: a moment of a review, or of an example. */
#pragma once

#include "coach/verdict.h"
#include "game/presence.h"
#include "ui/table/narration.h"

#include <gtk/gtk.h>

/* Arrays are by seat. */
typedef struct {
  const HeartsShape *shape;
  HeartsSeat own; /* is shown at the bottom */
  HeartsSeat lit; /* has its name highlighted */
  HeartsCards hands[HEARTS_MAX_SEATS];
  int points[HEARTS_MAX_SEATS];
  gboolean passing; /* then `chosen` lies in the middle, in place of the trick */
  int n_plays;
  HeartsPlay trick[HEARTS_MAX_SEATS]; /* in the order played */
  HeartsCard winning;
  HeartsCards chosen; /* marked with `grade` */
  HeartsGrade grade;
  HeartsCards starred, shaded;
} HeartsBoardPosition;

#define HEARTS_TYPE_BOARD (hearts_board_get_type())
G_DECLARE_FINAL_TYPE(HeartsBoard, hearts_board, HEARTS, BOARD, GtkWidget)

/* Sets each seat's points to those of its side's tricks. */
void hearts_board_position_count_points(HeartsBoardPosition *position, const HeartsTricks *tricks);

void hearts_board_show(HeartsBoard *self, const HeartsBoardPosition *position, HeartsNames names);

/* Shows friends with their own portraits. */
void hearts_board_set_presence(HeartsBoard *self, const HeartsPresence *presence);
