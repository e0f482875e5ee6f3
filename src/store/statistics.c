#include "store/statistics.h"

#include "rules/score.h"

#include <math.h>

static void entry_free(gpointer data) {
  HeartsEntry *entry = data;
  g_free(entry->id);
  HEARTS_FOR_EACH_SEAT (seat)
    g_free(entry->names[seat]);
  g_free(entry);
}

GPtrArray *hearts_entries_new(void) {
  return g_ptr_array_new_with_free_func(entry_free);
}

HeartsEntry *hearts_entries_append(GPtrArray *entries) {
  HeartsEntry *entry = g_new0(HeartsEntry, 1);
  g_ptr_array_add(entries, entry);
  return entry;
}

static HeartsTally tally_of(const HeartsResult *result) {
  HeartsSeat shooter = hearts_score_shooter(result->taken);
  return (HeartsTally){.hands = 1,
                       .points = result->scores[HEARTS_SOUTH],
                       .queens =
                           hearts_cards_has(result->taken[HEARTS_SOUTH], HEARTS_QUEEN_OF_SPADES),
                       .moons_shot = shooter == HEARTS_SOUTH,
                       .moons_suffered = shooter != HEARTS_SOUTH && shooter != HEARTS_NO_SEAT};
}

void hearts_changes_add_hand(GPtrArray *changes, const HeartsRecord *match,
                             const char *const names[HEARTS_N_SEATS], gint64 time) {
  HeartsResult result = hearts_result_of(&hearts_record_get_current(match)->views[HEARTS_SOUTH]);
  HeartsEntry *change = hearts_entries_append(changes);
  *change = (HeartsEntry){.id = g_strdup(hearts_record_get_id(match)),
                          .time = time,
                          .level = hearts_record_get_setup(match)->level,
                          .assisted = hearts_record_get_help(match) != 0,
                          .place = result.winners != 0,
                          .last_counted = hearts_record_get_n_hands(match),
                          .tally = tally_of(&result)};
  HEARTS_FOR_EACH_SEAT (seat) {
    change->names[seat] = g_strdup(names[seat]);
    change->totals[seat] = result.totals[seat];
    change->place += result.winners && result.totals[seat] < result.totals[HEARTS_SOUTH];
  }
}

void hearts_changes_add_grade(GPtrArray *changes, const char *id, int hand, double given_away) {
  *hearts_entries_append(changes) =
      (HeartsEntry){.id = g_strdup(id),
                    .last_graded = hand,
                    .tally = {.graded = 1, .given_away = lround(100 * given_away)}};
}

/* Saturates, because a file may hold any numbers. */
static void add(int *sum, int more) {
  *sum = CLAMP((gint64)*sum + more, -G_MAXINT, G_MAXINT);
}

static void add_tally(HeartsTally *sum, const HeartsTally *more) {
  add(&sum->hands, more->hands);
  add(&sum->points, more->points);
  add(&sum->queens, more->queens);
  add(&sum->moons_shot, more->moons_shot);
  add(&sum->moons_suffered, more->moons_suffered);
  add(&sum->graded, more->graded);
  add(&sum->given_away, more->given_away);
}

static HeartsEntry *find(const GPtrArray *entries, const char *id) {
  for (guint i = entries->len; i-- > 0;) {
    HeartsEntry *entry = entries->pdata[i];
    if (g_str_equal(entry->id, id))
      return entry;
  }
  return NULL;
}

/* A match played again from an earlier save may end sooner, on a hand that has been counted. */
static gboolean count_hand(HeartsEntry *entry, const HeartsEntry *change) {
  gboolean fresh = change->last_counted > entry->last_counted;
  if (entry->place || !(fresh || change->place))
    return FALSE;
  if (fresh) {
    entry->last_counted = change->last_counted;
    add_tally(&entry->tally, &change->tally);
  }
  entry->time = change->time;
  entry->level = change->level;
  entry->assisted |= change->assisted;
  entry->place = change->place;
  HEARTS_FOR_EACH_SEAT (seat) {
    g_free(entry->names[seat]);
    entry->names[seat] = g_strdup(change->names[seat]);
    entry->totals[seat] = change->totals[seat];
  }
  return TRUE;
}

static gboolean count_grade(HeartsEntry *entry, const HeartsEntry *change) {
  if (change->last_graded <= entry->last_graded || change->last_graded > entry->last_counted ||
      entry->tally.graded >= entry->tally.hands)
    return FALSE;
  entry->last_graded = change->last_graded;
  add_tally(&entry->tally, &change->tally);
  return TRUE;
}

gboolean hearts_statistics_apply(GPtrArray *entries, const GPtrArray *changes) {
  gboolean changed = FALSE;
  for (guint i = 0; i < changes->len; i++) {
    const HeartsEntry *change = changes->pdata[i];
    HeartsEntry *entry = find(entries, change->id);
    if (!entry && change->last_counted) {
      entry = hearts_entries_append(entries);
      entry->id = g_strdup(change->id);
    }
    if (entry)
      changed |= change->last_counted ? count_hand(entry, change) : count_grade(entry, change);
  }
  return changed;
}

HeartsStanding hearts_statistics_sum(const GPtrArray *entries, HeartsLevel level) {
  HeartsStanding sum = {0};
  for (guint i = 0; i < entries->len; i++) {
    const HeartsEntry *entry = entries->pdata[i];
    if (level != HEARTS_N_LEVELS && entry->level != level)
      continue;
    add_tally(&sum.tally, &entry->tally);
    if (entry->place) {
      sum.matches++;
      sum.assisted += entry->assisted;
      sum.places[entry->place - 1]++;
    }
  }
  return sum;
}

static HeartsTrendPoint trend_point(const GPtrArray *tallies, guint from, guint to) {
  double given_away = 0, hands = 0;
  for (guint i = from; i < to; i++) {
    const HeartsTally *tally = tallies->pdata[i];
    given_away += tally->given_away / 100.0;
    hands += tally->graded;
  }
  return (HeartsTrendPoint){(from + 1 + to) / 2.0, given_away / hands};
}

HeartsOverview hearts_statistics_overview(const GPtrArray *entries, HeartsLevel level) {
  g_autoptr(GPtrArray) tallies = g_ptr_array_new();
  for (guint i = 0; i < entries->len; i++) {
    HeartsEntry *entry = entries->pdata[i];
    if (entry->tally.graded && (level == HEARTS_N_LEVELS || entry->level == level))
      g_ptr_array_add(tallies, &entry->tally);
  }
  guint count = MIN(tallies->len, HEARTS_MAX_TREND_POINTS);
  HeartsOverview overview = {hearts_statistics_sum(entries, level), tallies->len, count};
  for (guint i = 0; i < count; i++)
    overview.trend[i] =
        trend_point(tallies, i * tallies->len / count, (i + 1) * tallies->len / count);
  return overview;
}

int hearts_percent(int part, int whole) {
  return whole > 0 ? (200 * (gint64)part + whole) / (2 * (gint64)whole) : 0;
}
