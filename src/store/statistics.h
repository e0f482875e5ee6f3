/* The player's results, one entry for each match, and their files: see docs/statistics.md. */
#pragma once

#include "rules/record.h"
#include "store/rated-hands.h"
#include "store/save-file.h"

/* What the choices cost in the hands whose review was finished. The units are never added. */
typedef struct {
  int hands;
  int tenths;  /* of a point, against the table's average */
  int percent; /* of the chance to win */
} HeartsCosts;

/* What version 0.1 called given away. It is another measure, which is kept but never added to. */
typedef struct {
  int hands, hundredths;
} HeartsOldMeasure;

/* What is added up, hand by hand. */
typedef struct {
  int hands, points, queens, moons_shot, moons_suffered;
  HeartsCosts costs;
  HeartsOldMeasure old;
} HeartsTally;

/* Results are compared only within a variant: one number of players, one scale of points, and
 * partners or none. Variant 0 is the standard game. */
enum {
  HEARTS_N_VARIANTS = HEARTS_N_SEATINGS * HEARTS_N_POINT_SCALES * 2
};

int hearts_variant_of(const HeartsRules *rules);

/* Harbor's rules, changed to that variant. */
HeartsRules hearts_variant_rules(int variant);
const HeartsShape *hearts_variant_shape(int variant);

/* One match. The player is at South: an online table is turned as they saw it. */
typedef struct {
  char *id;
  char *names[HEARTS_MAX_SEATS]; /* NULL or empty for seats that the table lacks */
  gint64 time;                   /* of the last hand counted, in seconds since 1970 */
  HeartsLevel level;             /* that it counts under: see hearts_entry_set_lineup() */
  HeartsLineup *mixed;           /* NULL if every seat has that level */
  int variant;
  gboolean online;
  int assisted;
  int place; /* from 1, shared by equal totals; 0 while the match is unfinished */
  int totals[HEARTS_MAX_SEATS];
  /* The numbers of the latest hands in the tally. Nothing up to them is counted again. */
  int last_counted, last_graded, old_last_graded;
  HeartsTally tally;
  HeartsRatedHand *rated; /* only a change that grades a hand may have it */
} HeartsEntry;

/* Seats an entry that has its variant. It counts under its opponents' mean level, to the nearest.
 */
void hearts_entry_set_lineup(HeartsEntry *entry, HeartsLineup lineup);
HeartsLineup hearts_entry_get_lineup(const HeartsEntry *entry);

/* The latest time that an entry may have: the last second of the year 8999. */
#define HEARTS_LAST_TIME G_GINT64_CONSTANT(221845391999)

/* An empty list of entries, which owns them. Statistics are such a list, oldest first. */
GPtrArray *hearts_entries_new(void);

/* Adds an entry of zeros to a list. */
HeartsEntry *hearts_entries_append(GPtrArray *entries);

/* Adds to a list of changes South's result in the match's latest hand, which is over. */
void hearts_changes_add_hand(GPtrArray *changes, const HeartsRecord *match,
                             const char *const names[HEARTS_MAX_SEATS], gint64 time);

/* A scored hand of an online match. */
typedef struct {
  const char *id;
  int number; /* counted from 1 */
  HeartsLineup lineup;
  HeartsSeat own;
  HeartsResult result;
  HeartsRules rules;
} HeartsOnlineHand;

/* The same for the player's result in such a hand. */
void hearts_changes_add_online_hand(GPtrArray *changes, const HeartsOnlineHand *hand,
                                    const char *const names[HEARTS_MAX_SEATS], gint64 time);

/* What the review of a hand found. */
typedef struct {
  int number;                   /* of the hand, counted from 1 */
  int tenths, percent;          /* given away */
  const HeartsRatedHand *rated; /* NULL at a table that is not rated */
} HeartsHandGrade;

/* Adds that to a list of changes. It counts only if the hand itself has been counted. */
void hearts_changes_add_grade(GPtrArray *changes, const char *id, const HeartsHandGrade *grade);

/* The statistics are stored in parts, so that version 0.1 can go on using the one that it knows. */
typedef enum {
  HEARTS_PART_SOLO,
  HEARTS_PART_ONLINE,
  HEARTS_PART_VARIANTS, /* matches, online or not, that are not of the standard game */
  HEARTS_PART_LINEUPS,  /* matches of any kind whose table is not of one named level */
  HEARTS_PART_RATING,   /* no entries, but store/rated-hands.h */
  HEARTS_PART_COSTS,
  HEARTS_N_PARTS
} HeartsPart;

/* The part that holds a match's result. */
HeartsPart hearts_entry_part(const HeartsEntry *entry);

/* Counts whatever in `changes` has not been counted before, also into a list of `rated` hands
 * unless that is NULL. Returns a bit for each part changed. */
guint hearts_statistics_apply(GPtrArray *entries, GPtrArray *rated, const GPtrArray *changes);

/* A group of matches is a HeartsLevel, for those against the computer at that strength, or: */
enum {
  HEARTS_GROUP_SOLO = HEARTS_N_LEVELS, /* at any strength */
  HEARTS_GROUP_ONLINE,
  HEARTS_N_GROUPS
};

/* Those are the groups of the standard game. This is the same group of any variant. */
static inline int hearts_group_of(int variant, int group) {
  return variant * HEARTS_N_GROUPS + group;
}

typedef struct {
  int matches; /* finished ones */
  int assisted, mixed;
  int places[HEARTS_MAX_SEATS];
  HeartsTally tally; /* also of unfinished matches */
} HeartsStanding;

/* The sums for a group. */
HeartsStanding hearts_statistics_sum(const GPtrArray *entries, int group);

enum {
  HEARTS_MAX_TREND_POINTS = 40,
  HEARTS_MAX_RECENT = 10
};

/* Points given away per hand, over neighbouring matches whose middle one is number `match`. */
typedef struct {
  double match, given_away;
} HeartsTrendPoint;

/* All that the statistics page shows of one group. Its size does not depend on the matches. */
typedef struct {
  HeartsStanding standing;
  int graded_matches;
  int n_points;
  HeartsTrendPoint trend[HEARTS_MAX_TREND_POINTS];
  int n_recent;
  int recent[HEARTS_MAX_RECENT]; /* the places in the last finished matches, oldest first */
  int longest_streak;            /* of wins */
} HeartsOverview;

HeartsOverview hearts_statistics_overview(const GPtrArray *entries, int group);

/* The place of a seat's side, from 1. Equal totals share one. */
int hearts_match_place(const HeartsShape *shape, const int totals[HEARTS_MAX_SEATS],
                       HeartsSeat own);

/* `part` of `whole` in percent, to the nearest; 0 of nothing. */
int hearts_percent(int part, int whole);

/* statistics-text.c */

/* The text of what belongs in one part that has entries. */
GBytes *hearts_statistics_write(const GPtrArray *entries, HeartsPart part);

/* Entries with only what that part holds. Unless all of it is valid, it is DAMAGED or NEWER. */
GPtrArray *hearts_statistics_parse(GBytes *bytes, HeartsPart part, GError **error);

/* statistics-csv.c */

/* A table for a spreadsheet, in which no name can be taken for a formula or a number. */
GBytes *hearts_statistics_csv(const GPtrArray *entries);

/* statistics-file.c. These wait for the disk. */

/* Reads the statistics in `folder`, applies `changes` and writes what is new, all under the lock.
 * A damaged file is set aside and reported in `damage`, and the copy before it is used. */
GPtrArray *hearts_statistics_update(const char *folder, const GPtrArray *changes,
                                    HeartsDamage **damage, GError **error);

/* Reads the rated hands in the same way. */
GPtrArray *hearts_statistics_read_rated(const char *folder, HeartsDamage **damage, GError **error);

/* Deletes the statistics, unless they are a newer version's. */
gboolean hearts_statistics_reset(const char *folder, GError **error);
