#include "config.h"

#include "ui/player-names.h"

#include "ui/settings.h"
#include "ui/words.h"

#include <glib/gi18n.h>

enum {
  LONGEST_NAME = 24
};

static const char *const keys[HEARTS_MAX_SEATS] = {"name-south", "name-west",  "name-north",
                                                   "name-east",  "name-fifth", "name-sixth"};

char *hearts_names_get(HeartsSeat seat) {
  /* Translators: the player's own name on the table, until they choose another. */
  const char *usual = seat == HEARTS_SOUTH ? _("You") : hearts_words_regular(seat);
  g_autofree char *name = g_settings_get_string(hearts_settings(), keys[seat]);
  g_strstrip(g_strdelimit(name, "\t\r\n", ' '));
  if (!*name)
    return g_strdup(usual);
  return g_utf8_substring(name, 0, MIN(LONGEST_NAME, g_utf8_strlen(name, -1)));
}

static void apply(HeartsGame *game, const char *key) {
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++) {
    if (g_str_equal(key, keys[seat])) {
      g_autofree char *name = hearts_names_get(seat);
      hearts_game_set_name(game, seat, name);
    }
  }
}

void hearts_names_follow_settings(HeartsGame *game) {
  g_signal_connect_object(hearts_settings(), "changed", G_CALLBACK(apply), game, G_CONNECT_SWAPPED);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    apply(game, keys[seat]);
}
