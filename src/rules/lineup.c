#include "config.h"

#include "rules/lineup.h"

#include "rules/error.h"

#include <glib/gi18n.h>

HeartsLineup hearts_lineup_of(HeartsLevel level) {
  return hearts_lineup_from(&level, 1);
}

HeartsLineup hearts_lineup_from(const HeartsLevel *levels, int count) {
  HeartsLineup lineup;
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    lineup.seats[seat] = levels[seat > 0 && seat <= count ? seat - 1 : 0];
  return lineup;
}

HeartsLineup hearts_lineup_fit(HeartsLineup lineup, const HeartsShape *shape) {
  return hearts_lineup_from(&lineup.seats[1], shape->n_seats - 1);
}

gboolean hearts_lineup_equal(HeartsLineup one, HeartsLineup other) {
  return memcmp(&one, &other, sizeof one) == 0;
}

HeartsLevel hearts_lineup_weakest(HeartsLineup lineup) {
  HeartsLevel level = lineup.seats[0];
  for (HeartsSeat seat = 1; seat < HEARTS_MAX_SEATS; seat++)
    level = MIN(level, lineup.seats[seat]);
  return level;
}

HeartsLevel hearts_lineup_strongest(HeartsLineup lineup) {
  HeartsLevel level = lineup.seats[0];
  for (HeartsSeat seat = 1; seat < HEARTS_MAX_SEATS; seat++)
    level = MAX(level, lineup.seats[seat]);
  return level;
}

gboolean hearts_lineup_is_one(HeartsLineup lineup, HeartsLevel *level) {
  gboolean one = hearts_lineup_weakest(lineup) == hearts_lineup_strongest(lineup);
  if (one && level)
    *level = lineup.seats[0];
  return one;
}

gboolean hearts_lineup_is_named(HeartsLineup lineup) {
  return hearts_lineup_is_one(lineup, NULL) && hearts_level_is_named(lineup.seats[0]);
}

char *hearts_lineup_format(HeartsLineup lineup, const HeartsShape *shape) {
  int count = hearts_lineup_is_one(lineup, NULL) ? 1 : shape->n_seats - 1;
  GString *text = g_string_new(NULL);
  for (HeartsSeat seat = 1; seat <= count; seat++)
    g_string_append_printf(text, "%s%s", text->len ? "," : "",
                           hearts_level_code(lineup.seats[seat]));
  return g_string_free(text, FALSE);
}

gboolean hearts_lineup_parse(const char *text, const HeartsShape *shape, HeartsLineup *lineup,
                             GError **error) {
  int most = (shape ? shape->n_seats : HEARTS_MAX_SEATS) - 1, count = 1;
  for (const char *at = text; *at; at++)
    count += *at == ',';
  if (count > most || (shape && count > 1 && count < most))
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                         /* Translators: %d is a number of seats, from 2 to 5. */
                         _("Give one level, or one for each of the %d other seats"), most);
  HeartsLevel levels[HEARTS_MAX_SEATS] = {0};
  for (int i = 0; i < count; i++) {
    size_t length = strcspn(text, ",");
    g_autofree char *code = g_strndup(text, length);
    if (!hearts_level_parse(g_strchomp(code + strspn(code, " ")), &levels[i], error))
      return FALSE;
    text += length + 1;
  }
  *lineup = hearts_lineup_from(levels, count);
  return TRUE;
}
