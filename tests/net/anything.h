/* What the mutation test and libFuzzer share. */
#pragma once

#include <glib.h>

/* Reads any bytes as a link, as a link's content under a correct check, and as the lines that a
 * guest hears. Whatever is accepted must be written back to the same thing. Returns how much was.
 */
int test_parse_anything(const guint8 *data, gsize size);

/* Gives any bytes to the guest's state machine in every way that it takes input. */
void test_feed_machine(const guint8 *data, gsize size);
