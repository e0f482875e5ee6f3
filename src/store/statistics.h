/* The player's results, one entry for each match, and their file. docs/statistics.md defines it. */
#pragma once

#include "rules/record.h"
#include "store/save-file.h"

/* What is added up, hand by hand. */
typedef struct {
  int hands, points, queens, moons_shot, moons_suffered;
  int graded;     /* hands whose review was finished */
  int given_away; /* in those, in hundredths of a point */
} HeartsTally;

typedef struct {
  char *id;
  char *names[HEARTS_N_SEATS];
  gint64 time; /* of the last hand counted, in seconds since 1970 */
  HeartsLevel level;
  int assisted;
  int place; /* 1 to 4, shared by equal totals; 0 while the match is unfinished */
  int totals[HEARTS_N_SEATS];
  /* The numbers of the latest hands in the tally. Nothing up to them is counted again. */
  int last_counted, last_graded;
  HeartsTally tally;
} HeartsEntry;

/* An empty list of entries, which owns them. Statistics are such a list, oldest first. */
GPtrArray *hearts_entries_new(void);

/* Adds an entry of zeros to a list. */
HeartsEntry *hearts_entries_append(GPtrArray *entries);

/* Adds to a list of changes South's result in the match's latest hand, which is over. */
void hearts_changes_add_hand(GPtrArray *changes, const HeartsRecord *match,
                             const char *const names[HEARTS_N_SEATS], gint64 time);

/* Adds to a list of changes what South gave away in a hand, counted from 1. */
void hearts_changes_add_grade(GPtrArray *changes, const char *id, int hand, double given_away);

/* Counts whatever in `changes` has not been counted before. FALSE if that is nothing. */
gboolean hearts_statistics_apply(GPtrArray *entries, const GPtrArray *changes);

typedef struct {
  int matches; /* finished ones */
  int assisted;
  int places[HEARTS_N_SEATS];
  HeartsTally tally; /* also of unfinished matches */
} HeartsStanding;

/* The sums for one strength, or for all with HEARTS_N_LEVELS. */
HeartsStanding hearts_statistics_sum(const GPtrArray *entries, HeartsLevel level);

enum {
  HEARTS_MAX_TREND_POINTS = 40
};

/* Points given away per hand, over neighbouring matches whose middle one is number `match`. */
typedef struct {
  double match, given_away;
} HeartsTrendPoint;

/* All that the statistics page shows of one strength. Its size does not depend on the matches. */
typedef struct {
  HeartsStanding standing;
  int graded_matches;
  int n_points;
  HeartsTrendPoint trend[HEARTS_MAX_TREND_POINTS];
} HeartsOverview;

/* The overview of one strength, or of all with HEARTS_N_LEVELS. */
HeartsOverview hearts_statistics_overview(const GPtrArray *entries, HeartsLevel level);

/* `part` of `whole` in percent, to the nearest; 0 of nothing. */
int hearts_percent(int part, int whole);

/* statistics-text.c */

GBytes *hearts_statistics_write(const GPtrArray *entries);

/* Unless all of the text is valid, it is DAMAGED or NEWER. */
GPtrArray *hearts_statistics_parse(GBytes *bytes, GError **error);

/* A table for a spreadsheet, in which no name can be taken for a formula or a number. */
GBytes *hearts_statistics_csv(const GPtrArray *entries);

/* statistics-file.c. These wait for the disk. */

/* Reads the statistics in `folder`, applies `changes` and writes what is new, all under the lock.
 * A damaged file is set aside and reported in `damage`, and the copy before it is used. */
GPtrArray *hearts_statistics_update(const char *folder, const GPtrArray *changes,
                                    HeartsDamage **damage, GError **error);

/* Deletes the statistics, unless they are a newer version's. */
gboolean hearts_statistics_reset(const char *folder, GError **error);
