#include "store/rated-hands.h"

#include "store/text.h"
#include "store/tsv.h"

#define NAME "harbor-hearts-rating"

enum {
  COLUMN_DEAL,
  COLUMN_CHOICES,
  COLUMN_LOSS,
  COLUMN_STAKE,
  COLUMN_ERRORS,
  N_COLUMNS = COLUMN_ERRORS + HEARTS_RATED_TOPICS
};

/* No hand comes near it, and a full list of such numbers still adds up in an int. */
enum {
  LARGEST_NUMBER = 100000
};

GPtrArray *hearts_rated_hands_new(void) {
  return g_ptr_array_new_with_free_func(g_free);
}

static void keep_latest(GPtrArray *hands) {
  if (hands->len > HEARTS_MAX_RATED_HANDS)
    g_ptr_array_remove_range(hands, 0, hands->len - HEARTS_MAX_RATED_HANDS);
}

gboolean hearts_rated_hands_add(GPtrArray *hands, const HeartsRatedHand *hand) {
  for (guint i = 0; i < hands->len; i++)
    if (((const HeartsRatedHand *)hands->pdata[i])->deal == hand->deal)
      return FALSE;
  g_ptr_array_add(hands, g_memdup2(hand, sizeof *hand));
  keep_latest(hands);
  return TRUE;
}

static int *number_in(HeartsRatedHand *hand, int column) {
  return column == COLUMN_CHOICES ? &hand->choices
         : column == COLUMN_LOSS  ? &hand->loss
         : column == COLUMN_STAKE ? &hand->stake
                                  : &hand->errors[column - COLUMN_ERRORS];
}

GBytes *hearts_rated_hands_write(const GPtrArray *hands) {
  GString *text = hearts_tsv_begin(NAME);
  for (guint i = 0; i < hands->len; i++) {
    HeartsRatedHand *hand = hands->pdata[i];
    g_string_append_printf(text, "%016" G_GINT64_MODIFIER "x", hand->deal);
    for (int column = COLUMN_CHOICES; column < N_COLUMNS; column++)
      g_string_append_printf(text, "\t%d", *number_in(hand, column));
    g_string_append_c(text, '\n');
  }
  return hearts_tsv_end(text, hands->len);
}

static gboolean parse_field(const char *field, int column, gpointer data, GError **error) {
  GPtrArray *hands = data;
  if (column == COLUMN_DEAL)
    g_ptr_array_add(hands, g_new0(HeartsRatedHand, 1));
  HeartsRatedHand *hand = hands->pdata[hands->len - 1];
  if (column == COLUMN_DEAL)
    return g_ascii_string_to_unsigned(field, 16, 0, G_MAXUINT64, &hand->deal, NULL) ||
           hearts_text_refuse_line(field, error);
  gint64 number = 0;
  gboolean valid = hearts_tsv_parse_number(field, 0, LARGEST_NUMBER, &number, error);
  *number_in(hand, column) = number;
  return valid;
}

GPtrArray *hearts_rated_hands_parse(GBytes *bytes, GError **error) {
  g_autoptr(GPtrArray) hands = hearts_rated_hands_new();
  if (!hearts_tsv_read(bytes, NAME, N_COLUMNS, parse_field, hands, error))
    return NULL;
  keep_latest(hands);
  return g_steal_pointer(&hands);
}
