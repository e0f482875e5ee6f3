/* The coach's sentences. Their placeholders have names, so that a translation may reorder them. */
#pragma once

#include "rules/cards.h"

/* Replaces each "{key}" in `pattern`. Keys and values follow in pairs. A value is
 * copied as it is, even if it looks like a placeholder. */
#define hearts_sentence_fill(pattern, ...)                                                         \
  hearts_sentence_fill_pairs(pattern, (const char *const[]){__VA_ARGS__, NULL})
char *hearts_sentence_fill_pairs(const char *pattern, const char *const *pairs);

/* Takes `sentence`, which may be NULL, and adds it to a paragraph. */
void hearts_sentence_append(GString *paragraph, char *sentence);

/* `text` for a screen reader, with each card's name in place of its label. */
char *hearts_sentence_spoken(const char *text);

/* A number of tenths, such as "−2.5". With `plus`, one above zero has its sign too. */
char *hearts_sentence_tenths(int tenths, gboolean plus);

/* How often something happens, such as "about 4 times in 10"; or in 100, if `finely`. */
char *hearts_sentence_frequency(double share, gboolean finely);
