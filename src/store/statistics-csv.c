#include "store/statistics.h"

/* The seats that every export has columns for. */
enum {
  STANDARD_SEATS = 4
};

/* Quotes alone do not stop a spreadsheet from running “=…” or reading “007” as 7. */
static void write_csv_name(GString *text, const char *name) {
  gboolean plain =
      !*name || (g_unichar_isalpha(g_utf8_get_char(name)) && !strpbrk(name, G_CSET_DIGITS) &&
                 g_ascii_strcasecmp(name, "true") && g_ascii_strcasecmp(name, "false"));
  g_autoptr(GString) cell = g_string_new(name);
  g_string_replace(cell, "\"", "\"\"", 0);
  g_string_append_printf(text, ",\"%s%s\"", plain ? "" : "'", cell->str);
}

/* The cells of seats that the table lacks are empty. */
static void write_names(GString *text, const HeartsEntry *entry, HeartsSeat from, HeartsSeat to) {
  for (HeartsSeat seat = from; seat < to; seat++)
    write_csv_name(text, entry->names[seat] ? entry->names[seat] : "");
}

static void write_totals(GString *text, const HeartsEntry *entry, HeartsSeat from, HeartsSeat to) {
  for (HeartsSeat seat = from; seat < to; seat++) {
    g_string_append_c(text, ',');
    if (seat < hearts_variant_shape(entry->variant)->n_seats)
      g_string_append_printf(text, "%d", entry->totals[seat]);
  }
}

static void write_results(GString *text, const HeartsEntry *entry) {
  g_autoptr(GDateTime) time =
      g_date_time_new_from_unix_utc(CLAMP(entry->time, 0, HEARTS_LAST_TIME));
  g_autofree char *stamp = g_date_time_format(time, "%FT%TZ");
  const HeartsTally *tally = &entry->tally;
  g_string_append_printf(text, "%s,%s", stamp, hearts_level_code(entry->level));
  write_names(text, entry, 0, STANDARD_SEATS);
  g_string_append_printf(text, ",%d,%d", entry->assisted, entry->place);
  write_totals(text, entry, 0, STANDARD_SEATS);
  g_string_append_printf(text, ",%d,%d,%d,%d,%d,%d", tally->hands, tally->points, tally->queens,
                         tally->moons_shot, tally->moons_suffered, entry->online);
}

static void write_variant(GString *text, const HeartsEntry *entry) {
  HeartsRules rules = hearts_variant_rules(entry->variant);
  g_autofree char *scale = hearts_rules_get(&rules, "points");
  g_string_append_printf(text, ",%d,%s,%d", hearts_rules_shape(&rules)->n_seats, scale,
                         rules.partners);
  write_names(text, entry, STANDARD_SEATS, HEARTS_MAX_SEATS);
  write_totals(text, entry, STANDARD_SEATS, HEARTS_MAX_SEATS);
}

/* Blanks part the levels, so that no spreadsheet takes them for a number or a date. */
static void write_levels(GString *text, const HeartsEntry *entry) {
  HeartsLineup lineup = hearts_entry_get_lineup(entry);
  for (HeartsSeat seat = 1; seat < hearts_variant_shape(entry->variant)->n_seats; seat++)
    g_string_append_printf(text, "%c%s", seat == 1 ? ',' : ' ',
                           hearts_level_code(lineup.seats[seat]));
}

/* The columns that are there only if some match needs them. */
typedef struct {
  gboolean old, variant, levels;
} Extras;

static Extras extras_of(const GPtrArray *entries) {
  Extras extras = {0};
  for (guint i = 0; i < entries->len; i++) {
    const HeartsEntry *entry = entries->pdata[i];
    extras.old |= entry->tally.old.hands > 0;
    extras.variant |= entry->variant != 0;
    extras.levels |= entry->mixed != NULL;
  }
  return extras;
}

static void write_row(GString *text, const HeartsEntry *entry, Extras extras) {
  HeartsCosts costs = entry->tally.costs;
  HeartsOldMeasure old = entry->tally.old;
  write_results(text, entry);
  g_string_append_printf(text, ",%d,%d.%d,%d", costs.hands, costs.tenths / 10, costs.tenths % 10,
                         costs.percent);
  if (extras.old)
    g_string_append_printf(text, ",%d,%d.%02d", old.hands, old.hundredths / 100,
                           old.hundredths % 100);
  if (extras.variant)
    write_variant(text, entry);
  if (extras.levels)
    write_levels(text, entry);
  g_string_append(text, "\r\n");
}

GBytes *hearts_statistics_csv(const GPtrArray *entries) {
  Extras extras = extras_of(entries);
  /* The byte order mark tells spreadsheets that the names are in UTF-8. */
  GString *text = g_string_new(
      "\xef\xbb\xbftime,strength,south,west,north,east,assisted,place,south_total,west_total,"
      "north_total,east_total,hands,points,queens,moons_shot,moons_suffered,online,"
      "hands_reviewed,points_given_away,percent_given_away");
  if (extras.old)
    g_string_append(text, ",old_hands_graded,old_given_away");
  if (extras.variant)
    g_string_append(text, ",players,scoring,partners,fifth,sixth,fifth_total,sixth_total");
  if (extras.levels)
    g_string_append(text, ",levels");
  g_string_append(text, "\r\n");
  for (guint i = 0; i < entries->len; i++)
    write_row(text, entries->pdata[i], extras);
  return g_string_free_to_bytes(text);
}
