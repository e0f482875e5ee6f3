/* The table in words: the line of guidance, and what a screen reader says. */
#pragma once

#include "game/presence.h"
#include "ui/table/scene.h"
#include "ui/words.h"

/* What to do now, or what is happening. */
char *hearts_narrate_guidance(const HeartsScene *scene, HeartsCards picked, HeartsNames names);

/* What takes the place of that while an online table is waiting, or NULL. */
char *hearts_narrate_wait(const HeartsScene *scene, const HeartsPresence *presence);

/* What has just happened in this step, or NULL. */
char *hearts_narrate_step(const HeartsScene *scene, HeartsNames names);

/* Who shot the moon or the sun, in a hand where someone did. */
char *hearts_narrate_moon(const HeartsView *view, HeartsNames names);

/* The headline of a finished hand. */
char *hearts_narrate_outcome(const HeartsScene *scene, HeartsNames names);

/* What goes under it: any rule that changed the scores, and what comes next. */
char *hearts_narrate_detail(const HeartsScene *scene, HeartsNames names);

/* The cards on the table and who is winning. */
char *hearts_narrate_trick(const HeartsScene *scene, HeartsNames names);

/* The points of a seat's side, in this hand and in all. */
char *hearts_narrate_score(const HeartsScene *scene, HeartsSeat seat, HeartsNames names);

/* Everyone's points in this hand and in all. */
char *hearts_narrate_scores(const HeartsScene *scene, HeartsNames names);
