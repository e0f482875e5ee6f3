#include "config.h"

#include "ui/pages/matched-level.h"

#include "coach/sentence.h"
#include "ui/level-text.h"
#include "ui/player-names.h"

#include <glib/gi18n.h>

char *hearts_matched_level_describe(const HeartsRating *rating, const HeartsShape *shape) {
  if (!rating->known)
    return g_strdup(_("Normal for now. Your rating needs about five hands without help."));
  g_auto(GStrv) names = g_new0(char *, HEARTS_MAX_SEATS + 1);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    names[seat] = hearts_names_get(seat);
  g_autofree char *figure = hearts_sentence_tenths(rating->estimate.level, FALSE);
  g_autofree char *players = hearts_lineup_list(hearts_opponents_for(rating, shape), shape,
                                                ~HEARTS_SEAT(HEARTS_SOUTH), (HeartsNames)names);
  /* Translators: %s is a level with one decimal. The chosen players follow on the next line. */
  g_autofree char *reason = g_strdup_printf(_("For your rating of %s:"), figure);
  return g_strjoin("\n", reason, players, NULL);
}
