#include "store/statistics.h"

#include "rules/options.h"
#include "rules/score.h"

int hearts_variant_of(const HeartsRules *rules) {
  return (rules->point_scale * 2 + rules->partners) * HEARTS_N_SEATINGS + rules->seating;
}

static void set_variant(HeartsRules *rules, int variant) {
  rules->seating = variant % HEARTS_N_SEATINGS;
  rules->partners = variant / HEARTS_N_SEATINGS % 2;
  rules->point_scale = variant / HEARTS_N_SEATINGS / 2;
}

HeartsRules hearts_variant_rules(int variant) {
  HeartsRules rules = hearts_rules_default();
  set_variant(&rules, variant);
  return rules;
}

const HeartsShape *hearts_variant_shape(int variant) {
  HeartsRules rules = {0};
  set_variant(&rules, variant);
  return hearts_rules_shape(&rules);
}

/* Halfway between two levels, it is the lower. */
static HeartsLevel mean_opponent(HeartsLineup lineup, const HeartsShape *shape) {
  int sum = 0, count = 0;
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    if (seat % shape->n_sides != HEARTS_SOUTH) {
      sum += lineup.seats[seat];
      count++;
    }
  }
  return (2 * sum + count - 1) / MAX(2 * count, 1);
}

void hearts_entry_set_lineup(HeartsEntry *entry, HeartsLineup lineup) {
  g_clear_pointer(&entry->mixed, g_free);
  if (hearts_lineup_is_one(lineup, &entry->level))
    return;
  entry->level = mean_opponent(lineup, hearts_variant_shape(entry->variant));
  entry->mixed = g_memdup2(&lineup, sizeof lineup);
}

HeartsLineup hearts_entry_get_lineup(const HeartsEntry *entry) {
  return entry->mixed ? *entry->mixed : hearts_lineup_of(entry->level);
}

HeartsPart hearts_entry_part(const HeartsEntry *entry) {
  if (entry->mixed || !hearts_level_is_named(entry->level))
    return HEARTS_PART_LINEUPS;
  if (entry->variant)
    return HEARTS_PART_VARIANTS;
  return entry->online ? HEARTS_PART_ONLINE : HEARTS_PART_SOLO;
}

static void entry_free(gpointer data) {
  HeartsEntry *entry = data;
  g_free(entry->id);
  g_free(entry->mixed);
  g_free(entry->rated);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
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

/* Partners count what either of them took. */
static HeartsTally tally_of(const HeartsShape *shape, const HeartsResult *result, HeartsSeat own) {
  HeartsSeats shooters = hearts_score_shooters(shape, result->taken);
  HeartsCards taken = hearts_shape_pool(shape, result->taken, own);
  gboolean shot = (shooters & HEARTS_SEAT(own)) != 0;
  return (HeartsTally){.hands = 1,
                       .points = result->scores[own],
                       .queens = hearts_cards_has(taken, HEARTS_QUEEN_OF_SPADES),
                       .moons_shot = shot,
                       .moons_suffered = shooters && !shot};
}

static void fill_result(HeartsEntry *change, const HeartsResult *result, HeartsSeat own,
                        const char *const names[HEARTS_MAX_SEATS]) {
  const HeartsShape *shape = hearts_variant_shape(change->variant);
  change->tally = tally_of(shape, result, own);
  change->place = result->winners ? hearts_match_place(shape, result->totals, own) : 0;
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    change->names[seat] = g_strdup(names[hearts_seat_after(shape, own, seat)]);
    change->totals[seat] = result->totals[hearts_seat_after(shape, own, seat)];
  }
}

int hearts_match_place(const HeartsShape *shape, const int totals[HEARTS_MAX_SEATS],
                       HeartsSeat own) {
  int place = 1;
  for (int side = 0; side < shape->n_sides; side++)
    place += totals[side] < totals[own];
  return place;
}

void hearts_changes_add_hand(GPtrArray *changes, const HeartsRecord *match,
                             const char *const names[HEARTS_MAX_SEATS], gint64 time) {
  HeartsResult result = hearts_result_of(&hearts_record_get_current(match)->views[HEARTS_SOUTH]);
  HeartsEntry *change = hearts_entries_append(changes);
  *change = (HeartsEntry){.id = g_strdup(hearts_record_get_id(match)),
                          .time = time,
                          .variant = hearts_variant_of(&hearts_record_get_setup(match)->rules),
                          .assisted = hearts_record_get_help(match) != 0,
                          .last_counted = hearts_record_get_n_hands(match)};
  hearts_entry_set_lineup(change, hearts_record_get_setup(match)->lineup);
  fill_result(change, &result, HEARTS_SOUTH, names);
}

static HeartsLineup lineup_seen_from(const HeartsOnlineHand *hand) {
  const HeartsShape *shape = hearts_rules_shape(&hand->rules);
  HeartsLevel levels[HEARTS_MAX_SEATS] = {0};
  for (int i = 0; i < shape->n_seats - 1; i++)
    levels[i] = hand->lineup.seats[hearts_seat_after(shape, hand->own, i + 1)];
  return hearts_lineup_from(levels, shape->n_seats - 1);
}

void hearts_changes_add_online_hand(GPtrArray *changes, const HeartsOnlineHand *hand,
                                    const char *const names[HEARTS_MAX_SEATS], gint64 time) {
  HeartsEntry *change = hearts_entries_append(changes);
  *change = (HeartsEntry){.id = g_strdup(hand->id),
                          .time = time,
                          .variant = hearts_variant_of(&hand->rules),
                          .online = TRUE,
                          .last_counted = hand->number};
  fill_result(change, &hand->result, hand->own, names);
  hearts_entry_set_lineup(change, lineup_seen_from(hand));
}

void hearts_changes_add_grade(GPtrArray *changes, const char *id, const HeartsHandGrade *grade) {
  *hearts_entries_append(changes) =
      (HeartsEntry){.id = g_strdup(id),
                    .last_graded = grade->number,
                    .tally.costs = {1, grade->tenths, grade->percent},
                    .rated = g_memdup2(grade->rated, sizeof *grade->rated)};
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
  add(&sum->costs.hands, more->costs.hands);
  add(&sum->costs.tenths, more->costs.tenths);
  add(&sum->costs.percent, more->costs.percent);
  add(&sum->old.hands, more->old.hands);
  add(&sum->old.hundredths, more->old.hundredths);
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
  if (entry->place || entry->variant != change->variant || !(fresh || change->place))
    return FALSE;
  if (fresh) {
    entry->last_counted = change->last_counted;
    add_tally(&entry->tally, &change->tally);
  }
  entry->time = change->time;
  entry->assisted |= change->assisted;
  entry->place = change->place;
  HEARTS_FOR_EACH_SEAT (seat, hearts_variant_shape(entry->variant)) {
    g_free(entry->names[seat]);
    entry->names[seat] = g_strdup(change->names[seat]);
    entry->totals[seat] = change->totals[seat];
  }
  return TRUE;
}

static gboolean count_grade(HeartsEntry *entry, const HeartsEntry *change) {
  if (change->last_graded <= entry->last_graded || change->last_graded > entry->last_counted ||
      entry->tally.costs.hands >= entry->tally.hands)
    return FALSE;
  entry->last_graded = change->last_graded;
  add_tally(&entry->tally, &change->tally);
  return TRUE;
}

static guint apply_grade(HeartsEntry *entry, GPtrArray *rated, const HeartsEntry *change) {
  if (!count_grade(entry, change))
    return 0;
  gboolean added = rated && change->rated && hearts_rated_hands_add(rated, change->rated);
  return 1U << HEARTS_PART_COSTS | added << HEARTS_PART_RATING;
}

guint hearts_statistics_apply(GPtrArray *entries, GPtrArray *rated, const GPtrArray *changes) {
  guint changed = 0;
  for (guint i = 0; i < changes->len; i++) {
    const HeartsEntry *change = changes->pdata[i];
    HeartsEntry *entry = find(entries, change->id);
    if (!entry && change->last_counted) {
      entry = hearts_entries_append(entries);
      entry->id = g_strdup(change->id);
      entry->variant = change->variant;
      entry->online = change->online;
      hearts_entry_set_lineup(entry, hearts_entry_get_lineup(change));
    }
    if (entry && change->last_counted)
      changed |= count_hand(entry, change) << hearts_entry_part(entry);
    else if (entry)
      changed |= apply_grade(entry, rated, change);
  }
  return changed;
}

static gboolean is_in(const HeartsEntry *entry, int group) {
  group -= hearts_group_of(entry->variant, 0);
  return entry->online ? group == HEARTS_GROUP_ONLINE
                       : group == HEARTS_GROUP_SOLO || group == (int)entry->level;
}

HeartsStanding hearts_statistics_sum(const GPtrArray *entries, int group) {
  HeartsStanding sum = {0};
  for (guint i = 0; i < entries->len; i++) {
    const HeartsEntry *entry = entries->pdata[i];
    if (!is_in(entry, group))
      continue;
    add_tally(&sum.tally, &entry->tally);
    if (entry->place) {
      sum.matches++;
      sum.assisted += entry->assisted;
      sum.mixed += entry->mixed != NULL;
      sum.places[entry->place - 1]++;
    }
  }
  return sum;
}

static HeartsTrendPoint trend_point(const GPtrArray *tallies, guint from, guint to) {
  double given_away = 0, hands = 0;
  for (guint i = from; i < to; i++) {
    const HeartsTally *tally = tallies->pdata[i];
    given_away += tally->costs.tenths / 10.0;
    hands += tally->costs.hands;
  }
  return (HeartsTrendPoint){(from + 1 + to) / 2.0, given_away / hands};
}

static void add_form(HeartsOverview *overview, const GPtrArray *entries, int group) {
  int to_skip = overview->standing.matches - HEARTS_MAX_RECENT;
  int streak = 0;
  for (guint i = 0; i < entries->len; i++) {
    const HeartsEntry *entry = entries->pdata[i];
    if (!entry->place || !is_in(entry, group))
      continue;
    streak = entry->place == 1 ? streak + 1 : 0;
    overview->longest_streak = MAX(overview->longest_streak, streak);
    if (to_skip-- <= 0)
      overview->recent[overview->n_recent++] = entry->place;
  }
}

HeartsOverview hearts_statistics_overview(const GPtrArray *entries, int group) {
  g_autoptr(GPtrArray) tallies = g_ptr_array_new();
  for (guint i = 0; i < entries->len; i++) {
    HeartsEntry *entry = entries->pdata[i];
    if (entry->tally.costs.hands && is_in(entry, group))
      g_ptr_array_add(tallies, &entry->tally);
  }
  guint count = MIN(tallies->len, HEARTS_MAX_TREND_POINTS);
  HeartsOverview overview = {hearts_statistics_sum(entries, group), tallies->len, count};
  for (guint i = 0; i < count; i++)
    overview.trend[i] =
        trend_point(tallies, i * tallies->len / count, (i + 1) * tallies->len / count);
  add_form(&overview, entries, group);
  return overview;
}

int hearts_percent(int part, int whole) {
  return whole > 0 ? (200 * (gint64)part + whole) / (2 * (gint64)whole) : 0;
}
