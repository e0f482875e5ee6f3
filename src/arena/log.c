#include "arena/log.h"

#include "rules/error.h"

#include <errno.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#define FIRST_LINE "Harbor Hearts arena log 1\n"

/* Far above any true tally. */
#define MAX_TALLY (G_GINT64_CONSTANT(1) << 53)

struct HeartsArenaLog {
  char *path;
  FILE *file;
  int failure; /* the errno of a write. Nothing may follow the line that it tore. */
};

void hearts_arena_log_free(HeartsArenaLog *log) {
  g_clear_pointer(&log->file, fclose);
  g_free(log->path);
  g_free(log);
}

static gboolean fail_by_errno(GError **error) {
  int code = errno;
  g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
  return FALSE;
}

static gboolean append(HeartsArenaLog *log, const char *text, GError **error) {
  if (!log->failure && (fputs(text, log->file) < 0 || fflush(log->file) != 0))
    log->failure = errno;
  errno = log->failure;
  return !log->failure || fail_by_errno(error);
}

static int line_length(const char *text) {
  return (int)strcspn(text, "\n");
}

static gboolean refuse_heading(const char *found, const char *wanted, GError **error) {
  if (!g_str_has_prefix(found, FIRST_LINE))
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "It is not a log of this arena");
  for (int length; length = line_length(wanted) + 1, strncmp(found, wanted, length) == 0;) {
    found += length;
    wanted += length;
  }
  g_autofree char *valid = g_utf8_make_valid(found, line_length(found));
  return hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                       "It is the log of another contest.\n  The log has  %s\n  This one has %.*s",
                       valid, line_length(wanted), wanted);
}

static gboolean parse_round(const char *line, gint64 *number, HeartsRound *round) {
  g_auto(GStrv) words = g_strsplit(line, " ", -1);
  if (g_strv_length(words) != 1 + HEARTS_N_CONTESTANTS * HEARTS_N_TALLIES ||
      !g_ascii_string_to_signed(words[0], 10, 0, G_MAXINT, number, NULL))
    return FALSE;
  char **word = words + 1;
  for (int i = 0; i < HEARTS_N_CONTESTANTS; i++)
    for (HeartsTally tally = 0; tally < HEARTS_N_TALLIES; tally++) {
      gint64 least = tally == HEARTS_TALLY_POINTS ? -MAX_TALLY : tally <= HEARTS_TALLY_SEATS;
      if (!g_ascii_string_to_signed(*word++, 10, least, MAX_TALLY, &round->tallies[i][tally], NULL))
        return FALSE;
    }
  return TRUE;
}

/* Moves `whole` past each whole line of `text`. */
static gboolean read_rounds(char *text, size_t size, size_t *whole, HeartsRound *rounds,
                            int n_rounds, GError **error) {
  for (char *end; (end = memchr(text + *whole, '\n', size - *whole)); *whole = end + 1 - text) {
    *end = '\0';
    gint64 number = 0;
    HeartsRound round;
    if (!parse_round(text + *whole, &number, &round)) {
      g_autofree char *excerpt = hearts_error_excerpt(text + *whole, -1);
      return hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                           "The line “%s” is damaged. Remove it to carry on.", excerpt);
    }
    if (number < n_rounds)
      rounds[number] = round;
  }
  return TRUE;
}

static gboolean resume(HeartsArenaLog *log, const char *heading, HeartsRound *rounds, int n_rounds,
                       GError **error) {
  if (g_file_test(log->path, G_FILE_TEST_EXISTS) && !g_file_test(log->path, G_FILE_TEST_IS_REGULAR))
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, "It is not an ordinary file");
  if (!(log->file = fopen(log->path, "ae")))
    return fail_by_errno(error);
  if (flock(fileno(log->file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, "Another arena is writing to it");

  g_autofree char *text = NULL;
  size_t size = 0, whole = strlen(heading);
  if (!g_file_get_contents(log->path, &text, &size, error))
    return FALSE;
  if (memcmp(text, heading, MIN(size, whole)) != 0)
    return refuse_heading(text, heading, error);
  if (size < whole)
    return append(log, heading + size, error);
  return read_rounds(text, size, &whole, rounds, n_rounds, error) &&
         (ftruncate(fileno(log->file), whole) == 0 || fail_by_errno(error));
}

HeartsArenaLog *hearts_arena_log_open(const char *path, const char *heading, HeartsRound *rounds,
                                      int n_rounds, GError **error) {
  g_autoptr(HeartsArenaLog) log = g_new0(HeartsArenaLog, 1);
  log->path = g_strdup(path);
  g_autofree char *whole_heading = g_strconcat(FIRST_LINE, heading, NULL);
  if (resume(log, whole_heading, rounds, n_rounds, error))
    return g_steal_pointer(&log);
  g_prefix_error(error, "%s: ", path);
  return NULL;
}

gboolean hearts_arena_log_add(HeartsArenaLog *log, int number, const HeartsRound *round,
                              GError **error) {
  g_autoptr(GString) line = g_string_new(NULL);
  g_string_append_printf(line, "%d", number);
  for (int i = 0; i < HEARTS_N_CONTESTANTS; i++)
    for (HeartsTally tally = 0; tally < HEARTS_N_TALLIES; tally++)
      g_string_append_printf(line, " %" G_GINT64_FORMAT, round->tallies[i][tally]);
  if (append(log, g_string_append_c(line, '\n')->str, error))
    return TRUE;
  g_prefix_error(error, "%s: ", log->path);
  return FALSE;
}
