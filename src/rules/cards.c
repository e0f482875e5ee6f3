#include "config.h"

#include "rules/cards.h"

#include "rules/error.h"

#include <glib/gi18n.h>

#define SUIT_CODES(s)                                                                              \
  "2" s, "3" s, "4" s, "5" s, "6" s, "7" s, "8" s, "9" s, "T" s, "J" s, "Q" s, "K" s, "A" s

static const char codes[HEARTS_N_CARDS][3] = {SUIT_CODES("C"), SUIT_CODES("D"), SUIT_CODES("S"),
                                              SUIT_CODES("H")};

const char *hearts_card_code(HeartsCard card) {
  return codes[card];
}

static HeartsCard parse_span(const char *code, size_t length) {
  gboolean ten = length == 3 && code[0] == '1' && code[1] == '0';
  if (length != 2 && !ten)
    return HEARTS_NO_CARD;

  char rank = ten ? 'T' : g_ascii_toupper(code[0]);
  char suit = g_ascii_toupper(code[length - 1]);
  for (HeartsCard card = 0; card < HEARTS_N_CARDS; card++)
    if (codes[card][0] == rank && codes[card][1] == suit)
      return card;
  return HEARTS_NO_CARD;
}

HeartsCard hearts_card_parse(const char *code) {
  return parse_span(code, strlen(code));
}

char *hearts_cards_format(HeartsCards cards) {
  GString *text = g_string_new(cards ? NULL : "-");
  HEARTS_FOR_EACH_CARD (card, cards)
    g_string_append_printf(text, "%s%s", text->len ? "," : "", codes[card]);
  return g_string_free(text, FALSE);
}

int hearts_card_list_parse(const char *text, HeartsCard *cards, int room, GError **error) {
  if (g_str_equal(text, "-"))
    return 0;

  for (int count = 0; count < room; count++) {
    size_t length = strcspn(text, ",");
    cards[count] = parse_span(text, length);
    if (cards[count] == HEARTS_NO_CARD) {
      g_autofree char *word = hearts_error_excerpt(text, length);
      hearts_refuse(error, HEARTS_ERROR_SYNTAX, _("“%s” is not a card"), word);
      return -1;
    }
    if (!text[length])
      return count + 1;
    text += length + 1;
  }
  hearts_refuse(error, HEARTS_ERROR_SYNTAX, _("There are too many cards in the list"));
  return -1;
}

gboolean hearts_cards_parse(const char *text, HeartsCards *cards, GError **error) {
  HeartsCard list[HEARTS_N_CARDS];
  int count = hearts_card_list_parse(text, list, HEARTS_N_CARDS, error);
  if (count < 0)
    return FALSE;

  HeartsCards set = 0;
  for (int i = 0; i < count; i++) {
    if (hearts_cards_has(set, list[i]))
      /* Translators: %s is a card, such as QS. */
      return hearts_refuse(error, HEARTS_ERROR_SYNTAX, _("%s is listed twice"), codes[list[i]]);
    set |= HEARTS_CARD(list[i]);
  }
  *cards = set;
  return TRUE;
}
