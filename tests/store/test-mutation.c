/* Seeded damage to the pinned saves. The loader must refuse it or load something sound. */
#include "store/support.h"

enum {
  ROUNDS = 2000
};

static gsize line_start(const GString *text, gsize at) {
  while (at > 0 && text->str[at - 1] != '\n')
    at--;
  return at;
}

static void mutate(GRand *rand, GString *text) {
  static const char alphabet[] = "0123456789TJQKACDSH-=[],\\# \t\r\n";
  gsize at = g_rand_int_range(rand, 0, text->len);
  gsize line = line_start(text, at);
  g_autofree char *copy = g_strndup(text->str + line, strcspn(text->str + line, "\n") + 1);
  char letter = alphabet[g_rand_int_range(rand, 0, sizeof alphabet)];
  switch (g_rand_int_range(rand, 0, 6)) {
  case 0:
    text->str[at] ^= 1 << g_rand_int_range(rand, 0, 8);
    break;
  case 1:
    text->str[at] = letter;
    break;
  case 2:
    g_string_insert_c(text, at, letter);
    break;
  case 3:
    g_string_erase(text, at, 1);
    break;
  case 4:
    g_string_erase(text, line, strlen(copy));
    break;
  default:
    g_string_insert(text, line_start(text, g_rand_int_range(rand, 0, text->len)), copy);
  }
}

static void check_mutations(int format, const char *stem) {
  g_autofree char *clean = test_pinned_text_in(format, stem);
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_str_hash(stem));
  int loaded = 0;
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr(GString) text = g_string_new(clean);
    for (int count = g_rand_int_range(rand, 1, 4); count > 0; count--)
      mutate(rand, text);
    g_autoptr(HeartsSave) save = test_load_anything(text->str, text->len);
    loaded += save != NULL;
  }
  /* Both outcomes were reached. */
  g_assert_cmpint(loaded, >, 0);
  g_assert_cmpint(loaded, <, ROUNDS / 2);
}

static void test_mutations(gconstpointer stem) {
  check_mutations(1, stem);
}

static void test_other_tables(void) {
  check_mutations(2, "black-maria");
  check_mutations(2, "six");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/mutation/passing", "passing", test_mutations);
  g_test_add_data_func("/mutation/mid-trick", "mid-trick", test_mutations);
  g_test_add_data_func("/mutation/practice", "practice", test_mutations);
  g_test_add_data_func("/mutation/tie-break", "tie-break", test_mutations);
  g_test_add_func("/mutation/other-tables", test_other_tables);
  return g_test_run();
}
