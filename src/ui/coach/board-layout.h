/* Where the open hands and the trick lie: round a table, or in rows where that is too tight.
 * Geometry alone. */
#pragma once

#include "rules/rules.h"

#include <graphene.h>

/* Arrays are by place: clockwise from the player, who is at the bottom. */
typedef struct {
  const HeartsShape *shape;
  gboolean round;
  graphene_size_t card;
  graphene_rect_t tag[HEARTS_MAX_SEATS]; /* portrait, name and points */
  graphene_rect_t hand[HEARTS_MAX_SEATS];
  graphene_rect_t spot[HEARTS_MAX_SEATS];
  graphene_rect_t pass[HEARTS_PASS_SIZE]; /* in place of the spots, round a table */
} HeartsBoardLayout;

HeartsBoardLayout hearts_board_layout_new(const HeartsShape *shape, int width, int height);

/* Card number `index` of the `count` held at a place. */
graphene_rect_t hearts_board_layout_card(const HeartsBoardLayout *layout, HeartsSeat place,
                                         int index, int count);
