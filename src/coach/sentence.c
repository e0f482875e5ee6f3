#include "config.h"

#include "coach/sentence.h"

#include "rules/names.h"

#include <glib/gi18n.h>
#include <math.h>

/* The value of the placeholder that `text` begins with, or NULL. */
static const char *look_up(const char *text, const char *const *pairs) {
  for (; pairs[0]; pairs += 2)
    if (g_str_has_prefix(text + 1, pairs[0]) && text[1 + strlen(pairs[0])] == '}')
      return pairs[1];
  return NULL;
}

char *hearts_sentence_fill_pairs(const char *pattern, const char *const *pairs) {
  GString *text = g_string_new(NULL);
  for (const char *next = pattern; *next; next++) {
    const char *value = *next == '{' ? look_up(next, pairs) : NULL;
    if (value) {
      g_string_append(text, value);
      next = strchr(next, '}');
    } else {
      g_string_append_c(text, *next);
    }
  }
  return g_string_free(text, FALSE);
}

void hearts_sentence_append(GString *paragraph, char *sentence) {
  if (sentence && *sentence)
    g_string_append_printf(paragraph, "%s%s", paragraph->len ? " " : "", sentence);
  g_free(sentence);
}

char *hearts_sentence_spoken(const char *text) {
  GString *spoken = g_string_new(text);
  HEARTS_FOR_EACH_CARD (card, HEARTS_DECK)
    g_string_replace(spoken, hearts_card_label(card), hearts_card_name(card), 0);
  return g_string_free(spoken, FALSE);
}

char *hearts_sentence_tenths(int tenths, gboolean plus) {
  return g_strdup_printf("%s%.1f",
                         tenths < 0       ? "−"
                         : tenths && plus ? "+"
                                          : "",
                         ABS(tenths) / 10.0);
}

char *hearts_sentence_frequency(double share, gboolean finely) {
  int whole = finely ? 100 : 10, times = lround(share * whole);
  if (times == 0)
    /* Translators: this and the next five say how often, as in “you take Q♠ hardly ever”. Each
       must also stand alone after a comma. */
    return g_strdup(share > 0 ? C_("frequency", "hardly ever") : C_("frequency", "never"));
  if (times == whole)
    return g_strdup(share < 1 ? C_("frequency", "almost every time")
                              : C_("frequency", "every time"));
  return g_strdup_printf(ngettext("about %d time in %d", "about %d times in %d", times), times,
                         whole);
}
