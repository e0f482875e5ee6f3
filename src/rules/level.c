#include "config.h"

#include "rules/level.h"

#include "rules/error.h"

#include <glib/gi18n.h>

static const char *const codes[HEARTS_N_LEVELS] = {"easy", "2", "3", "normal", "5",
                                                   "hard", "7", "8", "expert"};

const char *hearts_level_code(HeartsLevel level) {
  return codes[level];
}

gboolean hearts_level_parse(const char *code, HeartsLevel *level, GError **error) {
  for (HeartsLevel known = 0; known < HEARTS_N_LEVELS; known++) {
    if (!g_ascii_strcasecmp(code, codes[known]) ||
        (code[0] == '0' + hearts_level_number(known) && !code[1])) {
      *level = known;
      return TRUE;
    }
  }
  g_autofree char *excerpt = hearts_error_excerpt(code, -1);
  return hearts_refuse(error, HEARTS_ERROR_SYNTAX, _("“%s” is not one of: %s"), excerpt,
                       "easy, normal, hard, expert, 1–9");
}
