#include "store/statistics.h"

#include "rules/options.h"
#include "store/text.h"
#include "store/tsv.h"

/* Every line begins with the id. A match's goes on with these, and all end with numbers. */
enum {
  FIELD_ID,
  FIELD_TIME,
  FIELD_LEVEL,
  FIELD_NAMES
};

enum {
  STANDARD_SEATS = 4
};

#define AT(member) offsetof(HeartsEntry, member)

typedef struct {
  size_t offset;
  int least, most;
} Number;

static const Number result_numbers[] = {
    {AT(assisted), 0, 1},
    {AT(place), 0, STANDARD_SEATS},
    {AT(totals[0]), -G_MAXINT, G_MAXINT},
    {AT(totals[1]), -G_MAXINT, G_MAXINT},
    {AT(totals[2]), -G_MAXINT, G_MAXINT},
    {AT(totals[3]), -G_MAXINT, G_MAXINT},
    {AT(last_counted), 0, G_MAXINT},
    {AT(old_last_graded), 0, G_MAXINT},
    {AT(tally.hands), 0, G_MAXINT},
    {AT(tally.points), -G_MAXINT, G_MAXINT},
    {AT(tally.queens), 0, G_MAXINT},
    {AT(tally.moons_shot), 0, G_MAXINT},
    {AT(tally.moons_suffered), 0, G_MAXINT},
    {AT(tally.old.hands), 0, G_MAXINT},
    {AT(tally.old.hundredths), 0, G_MAXINT},
};

static const Number variant_numbers[] = {
    {AT(online), 0, 1},
    {AT(assisted), 0, 1},
    {AT(place), 0, HEARTS_MAX_SEATS},
    {AT(totals[0]), -G_MAXINT, G_MAXINT},
    {AT(totals[1]), -G_MAXINT, G_MAXINT},
    {AT(totals[2]), -G_MAXINT, G_MAXINT},
    {AT(totals[3]), -G_MAXINT, G_MAXINT},
    {AT(totals[4]), -G_MAXINT, G_MAXINT},
    {AT(totals[5]), -G_MAXINT, G_MAXINT},
    {AT(last_counted), 0, G_MAXINT},
    {AT(tally.hands), 0, G_MAXINT},
    {AT(tally.points), -G_MAXINT, G_MAXINT},
    {AT(tally.queens), 0, G_MAXINT},
    {AT(tally.moons_shot), 0, G_MAXINT},
    {AT(tally.moons_suffered), 0, G_MAXINT},
};

static const Number cost_numbers[] = {
    {AT(last_graded), 0, G_MAXINT},
    {AT(tally.costs.hands), 0, G_MAXINT},
    {AT(tally.costs.tenths), 0, G_MAXINT},
    {AT(tally.costs.percent), 0, G_MAXINT},
};

typedef struct {
  const char *name;
  int first_number; /* its field */
  const Number *numbers;
  int n_numbers;
  int n_names; /* if a field is left between the names and the numbers, it has the variant */
} Layout;

#define NUMBERS(list) list, G_N_ELEMENTS(list)

static const Layout layouts[HEARTS_N_PARTS] = {
    [HEARTS_PART_SOLO] = {"harbor-hearts-statistics", FIELD_NAMES + STANDARD_SEATS,
                          NUMBERS(result_numbers), STANDARD_SEATS},
    [HEARTS_PART_ONLINE] = {"harbor-hearts-online", FIELD_NAMES + STANDARD_SEATS,
                            NUMBERS(result_numbers), STANDARD_SEATS},
    [HEARTS_PART_VARIANTS] = {"harbor-hearts-variants", FIELD_NAMES + HEARTS_MAX_SEATS + 1,
                              NUMBERS(variant_numbers), HEARTS_MAX_SEATS},
    [HEARTS_PART_LINEUPS] = {"harbor-hearts-levels", FIELD_NAMES + HEARTS_MAX_SEATS + 1,
                             NUMBERS(variant_numbers), HEARTS_MAX_SEATS},
    [HEARTS_PART_COSTS] = {"harbor-hearts-costs", FIELD_ID + 1, NUMBERS(cost_numbers)},
};

static int *number_in(const HeartsEntry *entry, const Number *number) {
  return G_STRUCT_MEMBER_P(entry, number->offset);
}

static void write_text(GString *text, const char *value) {
  g_string_append_uri_escaped(text, value, " ", TRUE);
}

static void write_variant(GString *text, int variant) {
  HeartsRules rules = hearts_variant_rules(variant);
  HeartsRules standard = hearts_rules_default();
  g_autofree char *options = hearts_rules_format_difference(&rules, &standard);
  g_string_append_printf(text, "\t%s", options);
}

static void write_entry(GString *text, const HeartsEntry *entry, const Layout *layout) {
  write_text(text, entry->id);
  if (layout->n_names) {
    g_autofree char *levels =
        hearts_lineup_format(hearts_entry_get_lineup(entry), hearts_variant_shape(entry->variant));
    g_string_append_printf(text, "\t%" G_GINT64_FORMAT "\t%s",
                           CLAMP(entry->time, 0, HEARTS_LAST_TIME), levels);
    for (HeartsSeat seat = 0; seat < layout->n_names; seat++)
      write_text(g_string_append_c(text, '\t'), entry->names[seat] ? entry->names[seat] : "");
    if (layout->first_number > FIELD_NAMES + layout->n_names)
      write_variant(text, entry->variant);
  }
  for (int i = 0; i < layout->n_numbers; i++)
    g_string_append_printf(text, "\t%d", *number_in(entry, &layout->numbers[i]));
  g_string_append_c(text, '\n');
}

static gboolean belongs(const HeartsEntry *entry, HeartsPart part) {
  return part == HEARTS_PART_COSTS ? entry->tally.costs.hands > 0
                                   : hearts_entry_part(entry) == part;
}

GBytes *hearts_statistics_write(const GPtrArray *entries, HeartsPart part) {
  GString *text = hearts_tsv_begin(layouts[part].name);
  guint count = 0;
  for (guint i = 0; i < entries->len; i++) {
    if (belongs(entries->pdata[i], part)) {
      write_entry(text, entries->pdata[i], &layouts[part]);
      count++;
    }
  }
  return hearts_tsv_end(text, count);
}

static gboolean parse_text(const char *field, char **text, GError **error) {
  g_autofree char *decoded = g_uri_unescape_string(field, NULL);
  if (!decoded || !g_utf8_validate(decoded, -1, NULL))
    return hearts_text_refuse_line(field, error);
  /* A copy, because GLib's result sits in a buffer several times its size. */
  *text = g_strdup(decoded);
  return TRUE;
}

static gboolean parse_column(const char *field, const Number *column, HeartsEntry *entry,
                             GError **error) {
  gint64 number = 0;
  gboolean valid = hearts_tsv_parse_number(field, column->least, column->most, &number, error);
  *number_in(entry, column) = number;
  return valid;
}

typedef struct {
  GPtrArray *entries;
  HeartsPart part;
  char *levels; /* of the latest entry, which are read once its table is known */
} Reader;

static gboolean parse_table(const Reader *reader, const char *field, HeartsEntry *entry,
                            GError **error) {
  HeartsRules rules = hearts_rules_default();
  if (*field && !hearts_rules_parse(&rules, field, error))
    return FALSE;
  entry->variant = hearts_variant_of(&rules);
  if (reader->part == HEARTS_PART_VARIANTS)
    return entry->variant || hearts_text_refuse_line(field, error);
  HeartsLineup lineup;
  if (!hearts_lineup_parse(reader->levels, hearts_rules_shape(&rules), &lineup, error))
    return FALSE;
  hearts_entry_set_lineup(entry, lineup);
  return hearts_entry_part(entry) == reader->part || hearts_text_refuse_line(reader->levels, error);
}

static gboolean parse_levels(Reader *reader, const char *field, HeartsEntry *entry,
                             GError **error) {
  if (reader->part != HEARTS_PART_LINEUPS)
    return hearts_level_parse(field, &entry->level, error) &&
           (hearts_level_is_named(entry->level) || hearts_text_refuse_line(field, error));
  g_free(reader->levels);
  reader->levels = g_strdup(field);
  return hearts_lineup_parse(field, NULL, &(HeartsLineup){0}, error);
}

static gboolean parse_field(const char *field, int index, gpointer data, GError **error) {
  Reader *reader = data;
  const Layout *layout = &layouts[reader->part];
  if (index == FIELD_ID)
    hearts_entries_append(reader->entries)->online = reader->part == HEARTS_PART_ONLINE;
  HeartsEntry *entry = reader->entries->pdata[reader->entries->len - 1];
  if (index >= layout->first_number)
    return parse_column(field, &layout->numbers[index - layout->first_number], entry, error);
  if (index == FIELD_ID)
    return parse_text(field, &entry->id, error);
  if (index == FIELD_TIME)
    return hearts_tsv_parse_number(field, 0, HEARTS_LAST_TIME, &entry->time, error);
  if (index == FIELD_LEVEL)
    return parse_levels(reader, field, entry, error);
  if (index == FIELD_NAMES + layout->n_names)
    return parse_table(reader, field, entry, error);
  return parse_text(field, &entry->names[index - FIELD_NAMES], error);
}

GPtrArray *hearts_statistics_parse(GBytes *bytes, HeartsPart part, GError **error) {
  const Layout *layout = &layouts[part];
  g_autoptr(GPtrArray) entries = hearts_entries_new();
  Reader reader = {entries, part};
  gboolean valid = hearts_tsv_read(bytes, layout->name, layout->first_number + layout->n_numbers,
                                   parse_field, &reader, error);
  g_free(reader.levels);
  return valid ? g_steal_pointer(&entries) : NULL;
}
