/* For each file of weights that it is given, prints hashes of the portable kernel's answers to
 * random questions, and fails if another kernel's differ. It needs so little of GLib that
 * .ci/try-arm can build it for another processor and compare the output. */
#include "ai/expert/network.h"
#include "ai/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef GLIB_MAJOR_VERSION
/* With the web page's stand-in for GLib's header. */
gpointer g_malloc0(gsize size) {
  return calloc(1, size);
}

gpointer g_aligned_alloc(gsize count, gsize size, gsize alignment) {
  return aligned_alloc(alignment, count * size);
}

void g_set_error(GError **to, GQuark domain, int code, const char *format, ...) {}

#define g_bytes_new_static(data, size) g_memdup2((&(GBytes){data, size}), sizeof(GBytes))
#endif

enum {
  MAX_FILE_BYTES = 1 << 25,
  MAX_BIAS = 1000000,
  AS_IT_IS = -1,
  RANDOM_BYTES = -2,
};

typedef guint64 Trial(const HeartsNetwork *network);

static int between(HeartsRandom *random, int least, int limit) {
  return least + (int)hearts_random_below(random, limit - least);
}

static guint64 hash_all(guint64 hash, const gint32 *numbers, int count) {
  for (int i = 0; i < count; i++)
    hash = hearts_random_mix(hash, (guint32)numbers[i]);
  return hash;
}

static void draw_inputs(HeartsRandom *random, HeartsTables tables, int n_rows,
                        HeartsInputs *inputs) {
  inputs->count = between(random, 0, HEARTS_MAX_INPUTS + 1) >> between(random, 0, 3);
  for (int i = 0; i < inputs->count; i++)
    inputs->rows[i] = between(random, hearts_weights_rows_lacked(tables), n_rows);
}

static void draw_question(HeartsRandom *random, HeartsTables tables, HeartsQuestion *question) {
  draw_inputs(random, tables, HEARTS_POLICY_ROWS, &question->inputs);
  question->n_cards = between(random, 1, HEARTS_MAX_HAND_SIZE + 1);
  question->n_card_inputs =
      tables == HEARTS_TABLES_STANDARD ? HEARTS_STANDARD_CARD_INPUTS : HEARTS_MAX_CARD_INPUTS;
  for (int card = 0; card < question->n_cards; card++)
    for (int i = 0; i < question->n_card_inputs; i++)
      question->card_rows[card][i] =
          between(random, hearts_weights_card_rows_lacked(tables), HEARTS_CARD_ROWS);
}

/* Both networks, in batches of every remainder. */
static guint64 try_networks(const HeartsNetwork *network) {
  HeartsRandom random = {1};
  guint64 hash = 0;
  for (int count = HEARTS_MAX_BATCH; count > 0; count -= 5) {
    HeartsQuestion questions[HEARTS_MAX_BATCH];
    HeartsLogits logits[HEARTS_MAX_BATCH];
    for (int i = 0; i < count; i++)
      draw_question(&random, network->weights->tables, &questions[i]);
    hearts_network_answer(network, questions, count, logits);
    for (int i = 0; i < count; i++)
      hash = hash_all(hash, logits[i], questions[i].n_cards);

    HeartsInputs inputs;
    gint32 scores[HEARTS_WIDTH];
    draw_inputs(&random, network->weights->tables, HEARTS_BELIEF_ROWS, &inputs);
    hearts_network_believe(network, &inputs, scores);
    hash = hash_all(hash, scores, HEARTS_WIDTH);
  }
  return hash;
}

/* One dense layer before it is clipped, with every unit at its most, then none on, then any. */
static guint64 try_dense(const HeartsNetwork *network) {
  HeartsRandom random = {2};
  _Alignas(64) guint8 units[HEARTS_MAX_BATCH * HEARTS_WIDTH] = {0};
  _Alignas(64) gint32 outputs[HEARTS_MAX_BATCH * HEARTS_WIDTH];
  memset(units, HEARTS_UNIT_MAX, HEARTS_WIDTH);
  for (size_t i = 2 * HEARTS_WIDTH; i < sizeof units; i++)
    units[i] = between(&random, 0, HEARTS_UNIT_MAX + 1);
  network->kernel->multiply(network->weights->policy.dense, units, HEARTS_MAX_BATCH, outputs);
  return hash_all(0, outputs, G_N_ELEMENTS(outputs));
}

static const struct {
  const char *name;
  int fill; /* of the file, after its header */
  Trial *trial;
} cases[] = {
    {"trained", AS_IT_IS, try_networks},       {"random", RANDOM_BYTES, try_networks},
    {"random dense", RANDOM_BYTES, try_dense}, {"lowest dense", 0x80, try_dense},
    {"highest dense", 0x7f, try_dense},
};

static HeartsWeights *make_weights(guint8 *file, size_t size, int fill) {
  HeartsRandom random = {3};
  for (size_t i = sizeof(HeartsWeightsHeader); fill != AS_IT_IS && i < size; i++)
    file[i] = fill == RANDOM_BYTES ? (guint8)hearts_random_next(&random) : fill;
  g_autoptr(GBytes) bytes = g_bytes_new_static(file, size);
  HeartsWeights *weights = hearts_weights_parse(bytes, NULL);
  for (int i = 0; weights && fill != AS_IT_IS && i < HEARTS_N_DENSE; i++)
    for (int j = 0; j < HEARTS_WIDTH; j++) {
      weights->policy.dense[i].biases[j] = between(&random, -MAX_BIAS, MAX_BIAS);
      weights->belief.dense[i].biases[j] = between(&random, -MAX_BIAS, MAX_BIAS);
    }
  return weights;
}

static gboolean try_file(const char *path) {
  g_autofree guint8 *file = g_malloc0(MAX_FILE_BYTES);
  FILE *stream = fopen(path, "rb");
  size_t size = stream ? fread(file, 1, MAX_FILE_BYTES, stream) : 0;
  if (stream)
    fclose(stream);

  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(HeartsWeights) weights = make_weights(file, size, cases[i].fill);
    if (!weights) {
      fprintf(stderr, "%s is not a file of weights\n", path);
      return FALSE;
    }
    guint64 wanted = cases[i].trial(&(HeartsNetwork){weights, &hearts_kernel_portable});
    printf("%s, %s: %016" PRIx64 "\n", path, cases[i].name, (uint64_t)wanted);
    const HeartsKernel *kernel;
    for (int k = 0; (kernel = hearts_kernel_get(k)) != &hearts_kernel_portable; k++)
      if (cases[i].trial(&(HeartsNetwork){weights, kernel}) != wanted) {
        fprintf(stderr, "%s, %s: the kernel %s differs\n", path, cases[i].name, kernel->name);
        return FALSE;
      }
  }
  return TRUE;
}

int main(int argc, char **argv) {
  fputs("Kernels:", stderr);
  for (int i = 0; hearts_kernel_get(i); i++)
    fprintf(stderr, " %s", hearts_kernel_get(i)->name);
  fputs("\n", stderr);
  for (int i = 1; i < argc; i++)
    if (!try_file(argv[i]))
      return EXIT_FAILURE;
  return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
