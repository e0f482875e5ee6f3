/* The few rules that neither Normal nor Hard breaks, unless it is shooting the moon. */
#pragma once

#include "ai/outlook.h"

/* The cards of `held` that are never passed: the lowest spade under the queen, and the lowest heart
 * if it is the two, three or four. */
HeartsCards hearts_maxims_kept(HeartsCards held);

/* The cards of `legal` that the seat on turn, which holds `held`, may think of: at least one. */
HeartsCards hearts_maxims_allowed(const HeartsOutlook *outlook, HeartsCards held,
                                  HeartsCards legal);
