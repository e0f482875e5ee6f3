#include "ai/expert/hands.h"
#include "ai/expert/search-context.h"

#include <gio/gio.h>

static GByteArray *shipped_file(HeartsTables tables) {
  g_assert_nonnull(hearts_weights_shipped(tables));
  g_autofree char *path =
      g_strconcat("/org/harborhearts/HarborHearts/expert/", hearts_tables_file(tables), NULL);
  return g_bytes_unref_to_array(g_resources_lookup_data(path, 0, NULL));
}

static HeartsTables tables_of(const char *table) {
  return *table ? HEARTS_TABLES_OTHER : HEARTS_TABLES_STANDARD;
}

static HeartsWeights *parse(const GByteArray *file, gsize size, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(file->data, size);
  return hearts_weights_parse(bytes, error);
}

static void assert_refused(const GByteArray *file, gsize size) {
  g_autoptr(GError) error = NULL;
  g_assert_null(parse(file, size, &error));
  g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL);
}

static void check_file(GByteArray *file) {
  assert_refused(file, 0);
  assert_refused(file, file->len - 1);
  for (size_t i = 0; i < sizeof(HeartsWeightsHeader); i++) {
    file->data[i] ^= 1;
    assert_refused(file, file->len);
    file->data[i] ^= 1;
  }
  g_autoptr(HeartsWeights) weights = parse(file, file->len, NULL);
  g_assert_nonnull(weights);
}

static void test_files(void) {
  gsize size = 0;
  for (HeartsTables tables = 0; tables < HEARTS_N_TABLES; tables++) {
    g_autoptr(GByteArray) file = shipped_file(tables);
    check_file(file);
    size += file->len;
  }
  g_assert_cmpuint(size, <, 8000000);
}

/* Every game that the first release could play has the standard weights. */
static void test_standard_tables(void) {
  g_autoptr(GArray) all = test_each_option_value();
  for (guint i = 0; i < all->len; i++) {
    const HeartsRules *rules = &g_array_index(all, HeartsRules, i);
    if (hearts_rules_oldest_format(rules) == 1)
      g_assert_cmpint(hearts_tables_of(rules), ==, HEARTS_TABLES_STANDARD);
  }
}

static void fill_questions(GRand *rand, const char *table, HeartsQuestion *questions) {
  for (int i = 0; i < HEARTS_MAX_BATCH; i++) {
    HeartsHand hand = test_expert_hand(rand, table, i * 3 / 2);
    HeartsNetwork network = hearts_network_shipped(&hand.views[0].stakes.rules);
    HeartsSearchContext context;
    hearts_search_context_init(&context, &network, test_view_to_act(&hand));
    hearts_search_context_ask(&context, &context.holding, &questions[i]);
  }
}

/* Batches of every size must agree with the portable kernel answering one question at a time. */
static void compare_kernel(const HeartsNetwork *network, const HeartsQuestion *questions) {
  const HeartsNetwork portable = {network->weights, &hearts_kernel_portable};
  HeartsLogits expected[HEARTS_MAX_BATCH] = {0};
  for (int i = 0; i < HEARTS_MAX_BATCH; i++) {
    HeartsLogits logits[HEARTS_MAX_BATCH] = {0};
    hearts_network_answer(&portable, &questions[i], 1, &expected[i]);
    hearts_network_answer(network, questions, i + 1, logits);
    g_assert_cmpmem(logits, (i + 1) * sizeof *logits, expected, (i + 1) * sizeof *expected);

    gint32 scores[2][HEARTS_WIDTH];
    hearts_network_believe(&portable, &questions[i].inputs, scores[0]);
    hearts_network_believe(network, &questions[i].inputs, scores[1]);
    g_assert_cmpmem(scores[0], sizeof scores[0], scores[1], sizeof scores[1]);
  }
}

static void compare_kernels(GRand *rand, const char *table, const HeartsWeights *weights) {
  HeartsQuestion questions[HEARTS_MAX_BATCH];
  fill_questions(rand, table, questions);
  for (int i = 0; hearts_kernel_get(i); i++) {
    g_test_message("kernel %s", hearts_kernel_get(i)->name);
    compare_kernel(&(HeartsNetwork){weights, hearts_kernel_get(i)}, questions);
  }
}

static void test_kernels_agree(gconstpointer table) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  compare_kernels(rand, table, hearts_weights_shipped(tables_of(table)));
}

static void scramble_rows(GRand *rand, gint16 *rows, int count) {
  for (int i = 0; i < count; i++)
    rows[i] = (gint16)g_rand_int(rand);
}

/* Huge rows make the sums wrap and the units saturate. */
static void test_kernels_agree_at_the_limits(gconstpointer table) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(GByteArray) file = shipped_file(tables_of(table));
  g_autoptr(HeartsWeights) weights = parse(file, file->len, NULL);
  scramble_rows(rand, weights->policy.rows, HEARTS_POLICY_ROWS * HEARTS_WIDTH);
  scramble_rows(rand, weights->belief.rows, HEARTS_POLICY_ROWS * HEARTS_WIDTH);
  scramble_rows(rand, weights->card_rows, HEARTS_CARD_ROWS * HEARTS_CARD_WIDTH);
  for (int j = 0; j < HEARTS_WIDTH; j++)
    weights->policy.dense[HEARTS_N_DENSE - 1].biases[j] = g_rand_int_range(rand, -1000000, 1000000);
  compare_kernels(rand, table, weights);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/expert/network/files", test_files);
  g_test_add_func("/expert/network/standard-tables", test_standard_tables);
  test_expert_add_for_tables("/expert/network/kernels-agree", test_kernels_agree);
  g_test_add_data_func("/expert/network/kernels-agree-at-the-limits", "",
                       test_kernels_agree_at_the_limits);
  g_test_add_data_func("/expert/network/kernels-agree-at-the-limits-of-other-tables", "players=3",
                       test_kernels_agree_at_the_limits);
  return g_test_run();
}
