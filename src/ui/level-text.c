#include "config.h"

#include "ui/level-text.h"

#include "rules/names.h"

#include <glib/gi18n.h>

const char *hearts_level_describe(HeartsLevel level) {
  static const char *const lines[HEARTS_N_LEVELS] = {
      N_("Makes a beginner’s mistakes"),
      N_("A learner who now and then remembers a club player’s habits"),
      N_("A learner who often remembers a club player’s habits"),
      N_("Has a club player’s habits"),
      N_("A club player who thinks ahead in the later tricks"),
      N_("Tries out each card before it plays"),
      N_("Has Expert’s instinct, but does not think ahead"),
      N_("Has Expert’s instinct, and thinks ahead in the later tricks"),
      N_("Taught itself, and plays to win the match"),
  };
  return _(lines[level]);
}

char *hearts_level_explain(HeartsLevel level) {
  /* Translators: a number from 1 to 9, and a line such as “Has a club player’s habits”. */
  return g_strdup_printf(_("Level %d of 9: %s"), hearts_level_number(level),
                         hearts_level_describe(level));
}

char *hearts_level_narrate(HeartsLevel level) {
  /* Translators: spoken by a screen reader; %s is a strength such as Hard or Level 5. */
  return g_strdup_printf(_("Computer player: %s"), hearts_level_name(level));
}

char *hearts_lineup_list(HeartsLineup lineup, const HeartsShape *shape, HeartsSeats seats,
                         HeartsNames names) {
  GString *text = g_string_new(NULL);
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    if (!(seats & HEARTS_SEAT(seat)))
      continue;
    g_string_append(text, text->len ? ", " : "");
    /* Translators: a player’s name, and a strength such as Hard or Level 5. */
    g_string_append_printf(text, C_("a seat’s strength", "%s: %s"), names[seat],
                           hearts_level_name(lineup.seats[seat]));
  }
  return g_string_free(text, FALSE);
}
