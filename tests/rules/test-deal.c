/* The shuffle: frozen and fair. */
#include "support/random-play.h"

/* Worked out by a separate program from the definition in docs/rules.md. Never change them. */
static const struct {
  const char *seed;
  int hand;
  const char *key;
  const char *dealt[HEARTS_MAX_SEATS];
} known[] = {
    {"harbor",
     0,
     "8e1d2990f863b1a648fd5234efaebaa3cd94f288cb1b0b5b14949cd1603aa290",
     {"9C,TC,JC,4D,8D,7S,9S,TS,QS,AS,2H,6H,QH", "2C,4C,5C,7C,AC,2D,QD,AD,2S,3S,4S,6S,5H",
      "3C,6C,8C,QC,KC,3D,TD,JD,8S,KS,3H,7H,9H", "5D,6D,7D,9D,KD,5S,JS,4H,8H,TH,JH,KH,AH"}},
    {"Café ♥",
     7,
     "7fa89371183ea4e5b8e9231d72228e03d148ecaf12fef67e7ad0213e8fe2aec8",
     {"2D,3D,5D,8D,QD,2S,4S,6S,7S,JS,3H,6H,KH", "5C,6C,9C,9D,KD,AD,5S,QS,2H,4H,7H,8H,AH",
      "2C,4C,QC,KC,7D,JD,8S,KS,AS,5H,TH,JH,QH", "3C,7C,8C,TC,JC,AC,4D,6D,TD,3S,9S,TS,9H"}},
};

static void test_known_answers(void) {
  for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
    HeartsKey key = hearts_key_for_hand(known[i].seed, known[i].hand);
    g_autofree char *text = hearts_key_format(&key);
    g_assert_cmpstr(text, ==, known[i].key);

    HeartsKey read;
    HeartsCards dealt[HEARTS_MAX_SEATS];
    g_assert_true(hearts_key_parse(text, &read, NULL));
    g_assert_false(hearts_key_parse(text + 1, &key, NULL));
    hearts_deal(HEARTS_STANDARD_SHAPE, &read, dealt);
    HEARTS_FOR_EACH_SEAT (seat, HEARTS_STANDARD_SHAPE)
      g_assert_cmphex(dealt[seat], ==, test_cards(known[i].dealt[seat]));
  }
}

enum {
  DEALS = 40000
};

static double chi_square(int seen, double expected) {
  return (seen - expected) * (seen - expected) / expected;
}

static void test_fairness(void) {
  int holder[HEARTS_N_CARDS][HEARTS_MAX_SEATS] = {0};
  int with_next[HEARTS_N_CARDS] = {0};
  for (int hand = 0; hand < DEALS; hand++) {
    HeartsKey key = hearts_key_for_hand("fairness", hand);
    HeartsCards dealt[HEARTS_MAX_SEATS];
    hearts_deal(HEARTS_STANDARD_SHAPE, &key, dealt);
    HEARTS_FOR_EACH_SEAT (seat, HEARTS_STANDARD_SHAPE) {
      HEARTS_FOR_EACH_CARD (card, dealt[seat]) {
        holder[card][seat]++;
        with_next[card] += hearts_cards_has(dealt[seat], (card + 1) % HEARTS_N_CARDS);
      }
    }
  }

  double places = 0;
  double pairs = 0;
  HEARTS_FOR_EACH_CARD (card, HEARTS_DECK) {
    HEARTS_FOR_EACH_SEAT (seat, HEARTS_STANDARD_SHAPE)
      places += chi_square(holder[card][seat], DEALS / 4.0);
    pairs += chi_square(with_next[card], DEALS * 12.0 / 51) / (39.0 / 51);
  }
  /* The 99.9% points for 156 and 52 degrees of freedom. */
  g_assert_cmpfloat(places, <, 216);
  g_assert_cmpfloat(pairs, <, 89);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/deal/known-answers", test_known_answers);
  g_test_add_func("/deal/fairness", test_fairness);
  return g_test_run();
}
