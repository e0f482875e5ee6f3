/* The coach's sentences. Their placeholders have names, so that a translation may reorder them. */
#pragma once

#include "rules/cards.h"

/* Replaces each "{key}" in `pattern`. Keys and values follow in pairs, and then NULL. A value is
 * copied as it is, even if it looks like a placeholder. */
char *hearts_sentence_fill(const char *pattern, ...) G_GNUC_NULL_TERMINATED;

/* Takes `sentence`, which may be NULL, and adds it to a paragraph. */
void hearts_sentence_append(GString *paragraph, char *sentence);

/* `text` for a screen reader, with each card's name in place of its label. */
char *hearts_sentence_spoken(const char *text);

/* A number of tenths, such as "−2.5". With `plus`, one above zero has its sign too. */
char *hearts_sentence_tenths(int tenths, gboolean plus);

/* How often something happens, such as "about 4 times in 10"; or in 100, if `finely`. */
char *hearts_sentence_frequency(double share, gboolean finely);
