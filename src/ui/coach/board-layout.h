/* Where four open hands and the trick lie: round a table, or in four rows where that is too tight.
 * Geometry alone. */
#pragma once

#include "rules/rules.h"

#include <graphene.h>

typedef struct {
  gboolean round;
  graphene_size_t card;
  graphene_rect_t tag[HEARTS_MAX_SEATS]; /* portrait, name and points */
  graphene_rect_t hand[HEARTS_MAX_SEATS];
  graphene_rect_t spot[HEARTS_MAX_SEATS];
} HeartsBoardLayout;

HeartsBoardLayout hearts_board_layout_new(int width, int height);

/* Card number `index` of the `count` that a seat holds. */
graphene_rect_t hearts_board_layout_card(const HeartsBoardLayout *layout, HeartsSeat seat,
                                         int index, int count);
