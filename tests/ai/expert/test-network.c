#include "ai/expert/hands.h"
#include "ai/expert/search-context.h"

#include <gio/gio.h>

static GByteArray *shipped_file(void) {
  g_assert_nonnull(hearts_weights_shipped());
  return g_bytes_unref_to_array(
      g_resources_lookup_data("/org/harborhearts/HarborHearts/expert/weights.bin", 0, NULL));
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

static void test_file(void) {
  static const gint32 header[] = HEARTS_WEIGHTS_HEADER;
  g_autoptr(GByteArray) file = shipped_file();
  g_assert_cmpuint(file->len, <, 2000000);
  assert_refused(file, 0);
  assert_refused(file, file->len - 1);
  for (size_t i = 0; i < sizeof header; i++) {
    file->data[i] ^= 1;
    assert_refused(file, file->len);
    file->data[i] ^= 1;
  }
  g_autoptr(HeartsWeights) weights = parse(file, file->len, NULL);
  g_assert_nonnull(weights);
}

static void fill_questions(GRand *rand, HeartsQuestion *questions) {
  HeartsNetwork network = hearts_network_shipped();
  for (int i = 0; i < HEARTS_MAX_BATCH; i++) {
    HeartsHand hand = test_expert_hand(rand, i * 3 / 2);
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

static void compare_kernels(GRand *rand, const HeartsWeights *weights) {
  HeartsQuestion questions[HEARTS_MAX_BATCH];
  fill_questions(rand, questions);
  for (int i = 0; hearts_kernel_get(i); i++) {
    g_test_message("kernel %s", hearts_kernel_get(i)->name);
    compare_kernel(&(HeartsNetwork){weights, hearts_kernel_get(i)}, questions);
  }
}

static void test_kernels_agree(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  compare_kernels(rand, hearts_weights_shipped());
}

static void scramble_rows(GRand *rand, gint16 *rows, int count) {
  for (int i = 0; i < count; i++)
    rows[i] = (gint16)g_rand_int(rand);
}

/* Huge rows make the sums wrap and the units saturate. */
static void test_kernels_agree_at_the_limits(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(GByteArray) file = shipped_file();
  g_autoptr(HeartsWeights) weights = parse(file, file->len, NULL);
  scramble_rows(rand, weights->policy.rows, HEARTS_POLICY_ROWS * HEARTS_WIDTH);
  scramble_rows(rand, weights->belief.rows, HEARTS_POLICY_ROWS * HEARTS_WIDTH);
  scramble_rows(rand, weights->card_rows, HEARTS_CARD_ROWS * HEARTS_CARD_WIDTH);
  for (int j = 0; j < HEARTS_WIDTH; j++)
    weights->policy.dense[HEARTS_N_DENSE - 1].biases[j] = g_rand_int_range(rand, -1000000, 1000000);
  compare_kernels(rand, weights);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/expert/network/file", test_file);
  g_test_add_func("/expert/network/kernels-agree", test_kernels_agree);
  g_test_add_func("/expert/network/kernels-agree-at-the-limits", test_kernels_agree_at_the_limits);
  return g_test_run();
}
