#include "arena/child.h"

#include <errno.h>
#include <gio/gio.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
  MAX_LINE_BYTES = 4096,
  MICROSECONDS_TO_LEAVE = G_USEC_PER_SEC,
};

struct HeartsChild {
  GPid pid; /* 0 once it has been waited for */
  int input, output;
  clockid_t clock;
  gboolean has_clock;
  char buffer[MAX_LINE_BYTES];
  size_t filled, given; /* bytes read, and those of them in the line last returned */
};

HeartsChild *hearts_child_new(char **argv, GError **error) {
  g_autofree HeartsChild *child = g_new0(HeartsChild, 1);
  if (!g_spawn_async_with_pipes(
          NULL, argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES,
          NULL, NULL, &child->pid, &child->input, &child->output, NULL, error))
    return NULL;
  child->has_clock = clock_getcpuclockid(child->pid, &child->clock) == 0;
  return g_steal_pointer(&child);
}

/* Adds to the buffer. Returns how many bytes, 0 at their end, or -1 when the deadline has passed.
 */
static gssize fill(HeartsChild *child, gint64 deadline) {
  for (gint64 left; (left = deadline - g_get_monotonic_time()) > 0;) {
    struct pollfd wanted = {child->output, POLLIN};
    if (poll(&wanted, 1, MIN(left / 1000 + 1, G_MAXINT)) <= 0)
      continue;
    gssize count =
        read(child->output, child->buffer + child->filled, sizeof child->buffer - child->filled);
    if (count < 0 && errno == EINTR)
      continue;
    child->filled += MAX(count, 0);
    return MAX(count, 0);
  }
  return -1;
}

/* Returns the wait status, which is the program's own if it was already on its way out. */
static int end(HeartsChild *child) {
  int status = 0;
  if (child->pid) {
    kill(child->pid, SIGKILL);
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR) {
    }
  }
  child->pid = 0;
  child->has_clock = FALSE;
  return status;
}

void hearts_child_free(HeartsChild *child) {
  close(child->input);
  gint64 deadline = g_get_monotonic_time() + MICROSECONDS_TO_LEAVE;
  do
    child->filled = 0;
  while (child->pid && fill(child, deadline) > 0);
  end(child);
  close(child->output);
  g_free(child);
}

void hearts_child_write(HeartsChild *child, const char *text) {
  while (write(child->input, text, strlen(text)) < 0 && errno == EINTR) {
  }
}

static void explain_end(HeartsChild *child, GError **error) {
  int status = end(child);
  if (WIFSIGNALED(status))
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_CLOSED, "It ended with signal %d (%s)",
                WTERMSIG(status), g_strsignal(WTERMSIG(status)));
  else
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_CLOSED, "It ended with exit status %d",
                WEXITSTATUS(status));
}

const char *hearts_child_read(HeartsChild *child, int seconds, GError **error) {
  child->filled -= child->given;
  memmove(child->buffer, child->buffer + child->given, child->filled);
  child->given = 0;

  gint64 deadline = g_get_monotonic_time() + (gint64)seconds * G_USEC_PER_SEC;
  char *line_end;
  while (!(line_end = memchr(child->buffer, '\n', child->filled))) {
    if (child->filled == sizeof child->buffer) {
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                  "It wrote a line of more than %d bytes", MAX_LINE_BYTES);
      return NULL;
    }
    gssize count = fill(child, deadline);
    if (count == 0) {
      explain_end(child, error);
      return NULL;
    }
    if (count < 0) {
      end(child);
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, "It gave no answer in %d s", seconds);
      return NULL;
    }
  }
  *line_end = '\0';
  child->given = line_end + 1 - child->buffer;
  return g_strstrip(child->buffer);
}

gint64 hearts_child_get_cpu_time(const HeartsChild *child) {
  struct timespec time;
  if (!child->has_clock || clock_gettime(child->clock, &time) != 0)
    return 0;
  return (gint64)time.tv_sec * 1000000000 + time.tv_nsec;
}
