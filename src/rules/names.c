#include "config.h"

#include "rules/names.h"

#include <glib/gi18n.h>

const char *hearts_card_name(HeartsCard card) {
  static const char *const names[HEARTS_N_CARDS] = {
      N_("Two of Clubs"),      N_("Three of Clubs"),    N_("Four of Clubs"),
      N_("Five of Clubs"),     N_("Six of Clubs"),      N_("Seven of Clubs"),
      N_("Eight of Clubs"),    N_("Nine of Clubs"),     N_("Ten of Clubs"),
      N_("Jack of Clubs"),     N_("Queen of Clubs"),    N_("King of Clubs"),
      N_("Ace of Clubs"),      N_("Two of Diamonds"),   N_("Three of Diamonds"),
      N_("Four of Diamonds"),  N_("Five of Diamonds"),  N_("Six of Diamonds"),
      N_("Seven of Diamonds"), N_("Eight of Diamonds"), N_("Nine of Diamonds"),
      N_("Ten of Diamonds"),   N_("Jack of Diamonds"),  N_("Queen of Diamonds"),
      N_("King of Diamonds"),  N_("Ace of Diamonds"),   N_("Two of Spades"),
      N_("Three of Spades"),   N_("Four of Spades"),    N_("Five of Spades"),
      N_("Six of Spades"),     N_("Seven of Spades"),   N_("Eight of Spades"),
      N_("Nine of Spades"),    N_("Ten of Spades"),     N_("Jack of Spades"),
      N_("Queen of Spades"),   N_("King of Spades"),    N_("Ace of Spades"),
      N_("Two of Hearts"),     N_("Three of Hearts"),   N_("Four of Hearts"),
      N_("Five of Hearts"),    N_("Six of Hearts"),     N_("Seven of Hearts"),
      N_("Eight of Hearts"),   N_("Nine of Hearts"),    N_("Ten of Hearts"),
      N_("Jack of Hearts"),    N_("Queen of Hearts"),   N_("King of Hearts"),
      N_("Ace of Hearts")};
  return _(names[card]);
}

const char *hearts_card_label(HeartsCard card) {
  /* Not translated: a label must match the index that is printed on the card. */
#define SUIT_LABELS(s)                                                                             \
  "2" s, "3" s, "4" s, "5" s, "6" s, "7" s, "8" s, "9" s, "10" s, "J" s, "Q" s, "K" s, "A" s
  static const char *const labels[HEARTS_N_CARDS] = {SUIT_LABELS("♣"), SUIT_LABELS("♦"),
                                                     SUIT_LABELS("♠"), SUIT_LABELS("♥")};
  return labels[card];
}

char *hearts_cards_label(HeartsCards cards) {
  GString *text = g_string_new(NULL);
  HEARTS_FOR_EACH_CARD (card, cards)
    g_string_append_printf(text, "%s%s", text->len ? " " : "", hearts_card_label(card));
  return g_string_free(text, FALSE);
}

const char *hearts_seat_name(const HeartsShape *shape, HeartsSeat seat) {
  static const char *const names[HEARTS_MAX_SEATS + 1][HEARTS_MAX_SEATS] = {
      [3] = {N_("South"), N_("West"), N_("East")},
      [4] = {N_("South"), N_("West"), N_("North"), N_("East")},
      [5] = {N_("South"), N_("West"), N_("Northwest"), N_("Northeast"), N_("East")},
      [6] = {N_("South"), N_("Southwest"), N_("Northwest"), N_("North"), N_("Northeast"),
             N_("Southeast")},
  };
  return _(names[shape->n_seats][seat]);
}

const char *hearts_level_name(HeartsLevel level) {
  static const char *const names[] = {N_("Easy"),    N_("Level 2"), N_("Level 3"),
                                      N_("Normal"),  N_("Level 5"), N_("Hard"),
                                      N_("Level 7"), N_("Level 8"), N_("Expert")};
  return _(names[level]);
}

char *hearts_lineup_name(HeartsLineup lineup) {
  HeartsLevel weakest = hearts_lineup_weakest(lineup), strongest = hearts_lineup_strongest(lineup);
  if (weakest == strongest)
    return g_strdup(hearts_level_name(weakest));
  /* Translators: the weakest and the strongest computer player at a table, from 1 to 9. */
  return g_strdup_printf(_("Levels %d–%d"), hearts_level_number(weakest),
                         hearts_level_number(strongest));
}

const char *hearts_preset_name(HeartsPreset preset) {
  static const char *const names[] = {N_("Harbor"),   N_("Classic"), N_("Three-handed"),
                                      N_("Partners"), N_("Spot"),    N_("Black Maria"),
                                      N_("Custom")};
  return _(names[preset]);
}
