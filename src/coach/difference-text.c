#include "config.h"

#include "coach/reason-text.h"

#include "coach/facts.h"
#include "coach/sentence.h"
#include "rules/names.h"

#include <glib/gi18n.h>
#include <math.h>

/* Whether the points in hearts are also their number. */
static gboolean counts_hearts(const HeartsShape *shape) {
  return !(HEARTS_SUIT(HEARTS_HEARTS) & ~shape->one_point_cards);
}

/* NULL where the sentence for a lone player will do. */
static const char *pattern_for_side(const HeartsShape *shape, HeartsEvent event) {
  switch (event) {
  case HEARTS_EVENT_QUEEN:
    /* Translators: in these, a side is two partners. {card} is the worse card or pass and {best}
       the better one. {a} and {b} say how often, or are numbers such as 2.5. */
    return _("After {card} your side takes Q♠ {a}; after {best}, {b}.");
  case HEARTS_EVENT_HIGH_SPADE:
    return _("After {card} your side takes K♠ or A♠ {a}; after {best}, {b}.");
  case HEARTS_EVENT_OWN_MOON:
    return _("After {best} your side shoots the moon {b}; after {card}, {a}.");
  case HEARTS_EVENT_OTHER_MOON:
    return _("After {card} the other side shoots the moon {a}; after {best}, {b}.");
  case HEARTS_EVENT_JACK:
    return _("After {best} your side takes J♦ {b}; after {card}, {a}.");
  case HEARTS_EVENT_HEARTS:
    return counts_hearts(shape)
               ? _("After {card} your side takes {a} hearts on average; after {best}, {b}.")
               : _("After {card} hearts cost your side {a} points on average; after {best}, {b}.");
  case HEARTS_EVENT_RIVAL_SCORE:
    return _("After {best} the other side scores {b} on average; after {card}, {a}.");
  default:
    return NULL;
  }
}

static const char *pattern_for(const HeartsShape *shape, const HeartsDifference *difference) {
  if (hearts_facts_partnered(shape) && pattern_for_side(shape, difference->event))
    return pattern_for_side(shape, difference->event);
  switch (difference->event) {
  case HEARTS_EVENT_QUEEN:
    /* Translators: in this and the next twelve, {card} is the worse card or pass and {best} the
       better one, and {name} is a player. {a} and {b} say how often, such as “about 4 times in 10”
       or “never”; in those on average they are numbers such as 2.5. */
    return _("After {card} you take Q♠ {a}; after {best}, {b}.");
  case HEARTS_EVENT_HIGH_SPADE:
    return _("After {card} you take K♠ or A♠ {a}; after {best}, {b}.");
  case HEARTS_EVENT_OWN_MOON:
    return _("After {best} you shoot the moon {b}; after {card}, {a}.");
  case HEARTS_EVENT_OTHER_MOON:
    return difference->seat == HEARTS_NO_SEAT
               ? _("After {card} someone else shoots the moon {a}; after {best}, {b}.")
               : _("After {card}, {name} shoots the moon {a}; after {best}, {b}.");
  case HEARTS_EVENT_JACK:
    return _("After {best} you take J♦ {b}; after {card}, {a}.");
  case HEARTS_EVENT_NO_TRICK:
    return _("After {best} you earn the bonus for taking no trick {b}; after {card}, {a}.");
  case HEARTS_EVENT_MATCH_LOST:
    return _("After {card} you lose the match in this hand {a}; after {best}, {b}.");
  case HEARTS_EVENT_MATCH_WON:
    return _("After {best} you win the match in this hand {b}; after {card}, {a}.");
  case HEARTS_EVENT_HEARTS:
    return counts_hearts(shape)
               ? _("After {card} you take {a} hearts on average; after {best}, {b}.")
               : _("After {card} hearts cost you {a} points on average; after {best}, {b}.");
  case HEARTS_EVENT_RIVAL_SCORE:
    return _("After {best}, {name} scores {b} on average; after {card}, {a}.");
  default:
    return _("{best} does better than {card} in several small ways.");
  }
}

/* Two shares that are near each other are given in hundredths, so that they can be told apart. */
static char *amount(const HeartsDifference *difference, double mean) {
  return difference->event >= HEARTS_EVENT_HEARTS
             ? hearts_sentence_tenths(lround(10 * mean), FALSE)
             : hearts_sentence_frequency(mean, fabs(difference->worse - difference->better) < 0.12);
}

char *hearts_difference_text(const HeartsShape *shape, const HeartsDifference *difference,
                             HeartsCards worse, HeartsCards better,
                             const char *const names[HEARTS_MAX_SEATS]) {
  g_autofree char *card = hearts_cards_label(worse);
  g_autofree char *best = hearts_cards_label(better);
  g_autofree char *a = amount(difference, difference->worse);
  g_autofree char *b = amount(difference, difference->better);
  const char *name = difference->seat == HEARTS_NO_SEAT ? "" : names[difference->seat];
  return hearts_sentence_fill(pattern_for(shape, difference), "card", card, "best", best, "a", a,
                              "b", b, "name", name);
}
