/* The analysis of the position on the table, which the hint and the tutor share. It is worked out
 * on a worker thread, and forgotten when the table moves on. Emits "ready" when one is done. */
#pragma once

#include "coach/analysis.h"
#include "ui/table/scene-queue.h"

#define HEARTS_TYPE_LIVE_ANALYSIS (hearts_live_analysis_get_type())
G_DECLARE_FINAL_TYPE(HeartsLiveAnalysis, hearts_live_analysis, HEARTS, LIVE_ANALYSIS, GObject)

/* `search` must outlive it. */
HeartsLiveAnalysis *hearts_live_analysis_new(HeartsSceneQueue *scene_queue,
                                             const HeartsSearch *search);

/* The analysis for a player who must act and has chosen `cards`, or none yet. If it is not ready,
 * this starts on it and returns NULL: ask again at "ready". */
const HeartsAnalysis *hearts_live_analysis_get(HeartsLiveAnalysis *self, HeartsCards cards);
