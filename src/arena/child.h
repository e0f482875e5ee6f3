/* Another program, with lines of text to it and from it. Its standard error is ours. */
#pragma once

#include <glib.h>

typedef struct HeartsChild HeartsChild;

/* Starts a program. Ignore SIGPIPE first, or its death may be yours. */
HeartsChild *hearts_child_new(char **argv, GError **error);

/* Ends its input, and kills it if it has not left soon after. */
void hearts_child_free(HeartsChild *child);

/* Writes a little text. A program that no longer listens shows at the next read. */
void hearts_child_write(HeartsChild *child, const char *text);

/* Its next line, without blanks at either end, and valid until the next call. Fails if the program
 * ends, writes an endless line, or takes longer than `seconds`. */
const char *hearts_child_read(HeartsChild *child, int seconds, GError **error);

/* The processor time of all its threads so far, in nanoseconds. 0 if it has gone. */
gint64 hearts_child_get_cpu_time(const HeartsChild *child);
