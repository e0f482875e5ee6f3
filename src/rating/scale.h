/* How each computer level fares by the rating's measure. */
#pragma once

#include "rules/level.h"

typedef struct {
  double share;  /* of its stakes that the level loses */
  double spread; /* the standard error of that share, times the root of the stakes' sum */
} HeartsScaleStep;

/* The shares fall from each level to the next. */
typedef struct {
  HeartsScaleStep levels[HEARTS_N_LEVELS];
} HeartsScale;

/* The scale of today's players and coach. */
const HeartsScale *hearts_scale_shipped(void);
