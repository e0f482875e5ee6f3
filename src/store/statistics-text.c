#include "config.h"

#include "store/statistics.h"

#include "rules/error.h"
#include "store/text.h"

#include <glib/gi18n.h>

#define HEADER "harbor-hearts-statistics\t"
#define FOOTER "end\t"
/* The last second of the year 8999. */
#define LAST_TIME G_GINT64_CONSTANT(221845391999)

enum {
  FORMAT = 1
};

/* After these come the numbers. */
enum {
  FIELD_ID,
  FIELD_TIME,
  FIELD_LEVEL,
  FIELD_NAMES,
  FIELD_NUMBERS = FIELD_NAMES + HEARTS_N_SEATS
};

#define AT(member) offsetof(HeartsEntry, member)

static const struct {
  size_t offset;
  int least, most;
  const char *column; /* in the CSV, if it goes there as it is */
} numbers[] = {
    {AT(assisted), 0, 1, "assisted"},
    {AT(place), 0, HEARTS_N_SEATS, "place"},
    {AT(totals[0]), -G_MAXINT, G_MAXINT, "south_total"},
    {AT(totals[1]), -G_MAXINT, G_MAXINT, "west_total"},
    {AT(totals[2]), -G_MAXINT, G_MAXINT, "north_total"},
    {AT(totals[3]), -G_MAXINT, G_MAXINT, "east_total"},
    {AT(last_counted), 0, G_MAXINT},
    {AT(last_graded), 0, G_MAXINT},
    {AT(tally.hands), 0, G_MAXINT, "hands"},
    {AT(tally.points), -G_MAXINT, G_MAXINT, "points"},
    {AT(tally.queens), 0, G_MAXINT, "queens"},
    {AT(tally.moons_shot), 0, G_MAXINT, "moons_shot"},
    {AT(tally.moons_suffered), 0, G_MAXINT, "moons_suffered"},
    {AT(tally.graded), 0, G_MAXINT, "hands_graded"},
    {AT(tally.given_away), 0, G_MAXINT},
};

static int *number_in(const HeartsEntry *entry, size_t index) {
  return G_STRUCT_MEMBER_P(entry, numbers[index].offset);
}

static void write_text(GString *text, const char *value) {
  g_string_append_uri_escaped(text, value, " ", TRUE);
}

static void write_entry(GString *text, const HeartsEntry *entry) {
  write_text(text, entry->id);
  g_string_append_printf(text, "\t%" G_GINT64_FORMAT "\t%s", CLAMP(entry->time, 0, LAST_TIME),
                         hearts_level_code(entry->level));
  HEARTS_FOR_EACH_SEAT (seat)
    write_text(g_string_append_c(text, '\t'), entry->names[seat]);
  for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
    g_string_append_printf(text, "\t%d", *number_in(entry, i));
  g_string_append_c(text, '\n');
}

GBytes *hearts_statistics_write(const GPtrArray *entries) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, HEADER "%d\n", FORMAT);
  for (guint i = 0; i < entries->len; i++)
    write_entry(text, entries->pdata[i]);
  g_string_append_printf(text, FOOTER "%u\n", entries->len);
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

static gboolean parse_field(const char *field, int index, HeartsEntry *entry, GError **error) {
  if (index == FIELD_ID)
    return parse_text(field, &entry->id, error);
  if (index == FIELD_TIME)
    return parse_number(field, 0, LAST_TIME, &entry->time, error);
  if (index == FIELD_LEVEL)
    return hearts_level_parse(field, &entry->level, error);
  if (index < FIELD_NUMBERS)
    return parse_text(field, &entry->names[index - FIELD_NAMES], error);
  index -= FIELD_NUMBERS;
  gint64 number = 0;
  gboolean valid = parse_number(field, numbers[index].least, numbers[index].most, &number, error);
  *number_in(entry, index) = number;
  return valid;
}

static gboolean parse_entry(const char *line, HeartsEntry *entry, GError **error) {
  g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
  if (g_strv_length(fields) != FIELD_NUMBERS + G_N_ELEMENTS(numbers))
    return hearts_text_refuse_line(line, error);
  g_autoptr(GError) fault = NULL;
  for (int i = 0; fields[i]; i++)
    if (!parse_field(fields[i], i, entry, &fault))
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

static gboolean check_header(const char *line, GError **error) {
  gint64 format = number_after(line, HEADER);
  if (format <= FORMAT)
    return format == FORMAT || hearts_text_refuse_line(line, error);
  g_set_error_literal(error, HEARTS_STORE_ERROR, HEARTS_STORE_ERROR_NEWER,
                      _("The statistics were saved by a newer version of Harbor Hearts"));
  return FALSE;
}

typedef struct {
  GPtrArray *entries;
  gboolean begun, ended;
} Reader;

static gboolean parse_line(char *line, gpointer data, GError **error) {
  Reader *reader = data;
  if (!reader->begun) {
    reader->begun = TRUE;
    return check_header(g_strchug(line), error);
  }
  if (reader->ended)
    return hearts_text_refuse_line(line, error);
  reader->ended = number_after(line + strspn(line, " "), FOOTER) == reader->entries->len;
  return reader->ended || parse_entry(line, hearts_entries_append(reader->entries), error);
}

GPtrArray *hearts_statistics_parse(GBytes *bytes, GError **error) {
  g_autoptr(GPtrArray) entries = hearts_entries_new();
  Reader reader = {entries};
  if (!hearts_text_read_lines(bytes, parse_line, &reader, error))
    return NULL;
  if (reader.ended)
    return g_steal_pointer(&entries);
  hearts_store_damaged(error, _("The file is cut short: its closing count is missing"));
  return NULL;
}

/* Quotes alone do not stop a spreadsheet from running “=…” or reading “007” as 7. */
static void write_csv_name(GString *text, const char *name) {
  gboolean plain =
      !*name || (g_unichar_isalpha(g_utf8_get_char(name)) && !strpbrk(name, G_CSET_DIGITS) &&
                 g_ascii_strcasecmp(name, "true") && g_ascii_strcasecmp(name, "false"));
  g_autoptr(GString) cell = g_string_new(name);
  g_string_replace(cell, "\"", "\"\"", 0);
  g_string_append_printf(text, ",\"%s%s\"", plain ? "" : "'", cell->str);
}

static void write_csv_row(GString *text, const HeartsEntry *entry) {
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(CLAMP(entry->time, 0, LAST_TIME));
  g_autofree char *stamp = g_date_time_format(time, "%FT%TZ");
  g_string_append_printf(text, "%s,%s", stamp, hearts_level_code(entry->level));
  HEARTS_FOR_EACH_SEAT (seat)
    write_csv_name(text, entry->names[seat]);
  for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
    if (numbers[i].column)
      g_string_append_printf(text, ",%d", *number_in(entry, i));
  g_string_append_printf(text, ",%d.%02d\r\n", entry->tally.given_away / 100,
                         entry->tally.given_away % 100);
}

GBytes *hearts_statistics_csv(const GPtrArray *entries) {
  /* The byte order mark tells spreadsheets that the names are in UTF-8. */
  GString *text = g_string_new("\xef\xbb\xbftime,strength,south,west,north,east");
  for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
    if (numbers[i].column)
      g_string_append_printf(text, ",%s", numbers[i].column);
  g_string_append(text, ",given_away\r\n");
  for (guint i = 0; i < entries->len; i++)
    write_csv_row(text, entries->pdata[i]);
  return g_string_free_to_bytes(text);
}
