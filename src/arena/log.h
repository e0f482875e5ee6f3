/* The file from which a contest resumes: a heading that names the contest, and then a line for each
 * round, in the order in which they were finished. */
#pragma once

#include "arena/round.h"

typedef struct HeartsArenaLog HeartsArenaLog;

/* Opens or creates a log, and fills in those of the first `n_rounds` that it holds. Each line of
 * `heading` is "WHAT: VALUE". A torn last line is dropped. A file that is in use, damaged, or has
 * another heading is refused and left alone. */
HeartsArenaLog *hearts_arena_log_open(const char *path, const char *heading, HeartsRound *rounds,
                                      int n_rounds, GError **error);

gboolean hearts_arena_log_add(HeartsArenaLog *log, int number, const HeartsRound *round,
                              GError **error);

void hearts_arena_log_free(HeartsArenaLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsArenaLog, hearts_arena_log_free)
