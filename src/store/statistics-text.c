#include "config.h"

#include "store/statistics.h"

#include "rules/error.h"
#include "rules/options.h"
#include "store/text.h"

#include <glib/gi18n.h>

#define FOOTER "end\t"

enum {
  FORMAT = 1
};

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
  const char *header;
  int first_number; /* its field */
  const Number *numbers;
  int n_numbers;
  int n_names; /* if a field is left between the names and the numbers, it has the variant */
} Layout;

#define NUMBERS(list) list, G_N_ELEMENTS(list)

static const Layout layouts[HEARTS_N_PARTS] = {
    {"harbor-hearts-statistics\t", FIELD_NAMES + STANDARD_SEATS, NUMBERS(result_numbers),
     STANDARD_SEATS},
    {"harbor-hearts-online\t", FIELD_NAMES + STANDARD_SEATS, NUMBERS(result_numbers),
     STANDARD_SEATS},
    {"harbor-hearts-variants\t", FIELD_NAMES + HEARTS_MAX_SEATS + 1, NUMBERS(variant_numbers),
     HEARTS_MAX_SEATS},
    {"harbor-hearts-costs\t", FIELD_ID + 1, NUMBERS(cost_numbers)},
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
    g_string_append_printf(text, "\t%" G_GINT64_FORMAT "\t%s",
                           CLAMP(entry->time, 0, HEARTS_LAST_TIME),
                           hearts_level_code(entry->level));
    for (HeartsSeat seat = 0; seat < layout->n_names; seat++)
      write_text(g_string_append_c(text, '\t'), entry->names[seat] ? entry->names[seat] : "");
    if (entry->variant)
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
  GString *text = g_string_new(NULL);
  guint count = 0;
  g_string_printf(text, "%s%d\n", layouts[part].header, FORMAT);
  for (guint i = 0; i < entries->len; i++) {
    if (belongs(entries->pdata[i], part)) {
      write_entry(text, entries->pdata[i], &layouts[part]);
      count++;
    }
  }
  g_string_append_printf(text, FOOTER "%u\n", count);
  return g_string_free_to_bytes(text);
}

static gboolean parse_text(const char *field, char **text, GError **error) {
  g_autofree char *decoded = g_uri_unescape_string(field, NULL);
  if (!decoded || !g_utf8_validate(decoded, -1, NULL))
    return hearts_text_refuse_line(field, error);
  /* A copy, because GLib's result sits in a buffer several times its size. */
  *text = g_strdup(decoded);
  return TRUE;
}

static gboolean parse_number(const char *field, gint64 least, gint64 most, gint64 *number,
                             GError **error) {
  if (g_ascii_string_to_signed(field, 10, least, most, number, NULL))
    return TRUE;
  g_autofree char *excerpt = hearts_error_excerpt(field, -1);
  /* Translators: %s is a value in a file. */
  return hearts_store_damaged(error, _("“%s” is not a whole number in this column’s range"),
                              excerpt);
}

static gboolean parse_column(const char *field, const Number *column, HeartsEntry *entry,
                             GError **error) {
  gint64 number = 0;
  gboolean valid = parse_number(field, column->least, column->most, &number, error);
  *number_in(entry, column) = number;
  return valid;
}

static gboolean parse_variant(const char *field, int *variant, GError **error) {
  HeartsRules rules = hearts_rules_default();
  if (!hearts_rules_parse(&rules, field, error))
    return FALSE;
  *variant = hearts_variant_of(&rules);
  return *variant || hearts_text_refuse_line(field, error);
}

static gboolean parse_field(const char *field, int index, const Layout *layout, HeartsEntry *entry,
                            GError **error) {
  if (index >= layout->first_number)
    return parse_column(field, &layout->numbers[index - layout->first_number], entry, error);
  if (index == FIELD_ID)
    return parse_text(field, &entry->id, error);
  if (index == FIELD_TIME)
    return parse_number(field, 0, HEARTS_LAST_TIME, &entry->time, error);
  if (index == FIELD_LEVEL)
    return hearts_level_parse(field, &entry->level, error);
  if (index == FIELD_NAMES + layout->n_names)
    return parse_variant(field, &entry->variant, error);
  return parse_text(field, &entry->names[index - FIELD_NAMES], error);
}

static gboolean parse_entry(const char *line, HeartsPart part, HeartsEntry *entry, GError **error) {
  const Layout *layout = &layouts[part];
  g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
  entry->online = part == HEARTS_PART_ONLINE;
  if ((int)g_strv_length(fields) != layout->first_number + layout->n_numbers)
    return hearts_text_refuse_line(line, error);
  g_autoptr(GError) fault = NULL;
  for (int i = 0; fields[i]; i++)
    if (!parse_field(fields[i], i, layout, entry, &fault))
      /* Translators: the place of a fault in a line of a file, then its cause. */
      return hearts_store_damaged(error, _("column %d: %s"), i + 1, fault->message);
  return TRUE;
}

/* The number of a line that has only `prefix` before it, or -1. */
static gint64 number_after(const char *line, const char *prefix) {
  gint64 number = -1;
  if (g_str_has_prefix(line, prefix))
    g_ascii_string_to_signed(line + strlen(prefix), 10, 0, G_MAXINT, &number, NULL);
  return number;
}

static gboolean check_header(const char *line, HeartsPart part, GError **error) {
  gint64 format = number_after(line, layouts[part].header);
  if (format <= FORMAT)
    return format == FORMAT || hearts_text_refuse_line(line, error);
  g_set_error_literal(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_NEWER,
                      _("The statistics were saved by a newer version of Harbor Hearts"));
  return FALSE;
}

typedef struct {
  GPtrArray *entries;
  HeartsPart part;
  gboolean begun, ended;
} Reader;

static gboolean parse_line(char *line, gpointer data, GError **error) {
  Reader *reader = data;
  if (!reader->begun) {
    reader->begun = TRUE;
    return check_header(g_strchug(line), reader->part, error);
  }
  if (reader->ended)
    return hearts_text_refuse_line(line, error);
  reader->ended = number_after(line + strspn(line, " "), FOOTER) == reader->entries->len;
  return reader->ended ||
         parse_entry(line, reader->part, hearts_entries_append(reader->entries), error);
}

GPtrArray *hearts_statistics_parse(GBytes *bytes, HeartsPart part, GError **error) {
  g_autoptr(GPtrArray) entries = hearts_entries_new();
  Reader reader = {entries, part};
  if (!hearts_text_read_lines(bytes, parse_line, &reader, error))
    return NULL;
  if (reader.ended)
    return g_steal_pointer(&entries);
  hearts_store_damaged(error, _("The file is cut short: its closing count is missing"));
  return NULL;
}
