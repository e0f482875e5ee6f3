#include "ai/expert/weights.h"

#include "expert-resources.h"

enum {
  ALIGNMENT = 64,
  DENSE_SIZE = HEARTS_WIDTH * HEARTS_WIDTH,
  DENSE_BYTES = DENSE_SIZE + 4 * HEARTS_WIDTH,
};

HeartsWeightsHeader hearts_weights_header(HeartsTables tables) {
  int lacked = hearts_weights_rows_lacked(tables);
  return (HeartsWeightsHeader){{0x58454848, 2, HEARTS_POLICY_ROWS - lacked,
                                HEARTS_CARD_ROWS - hearts_weights_card_rows_lacked(tables),
                                HEARTS_BELIEF_ROWS - lacked, HEARTS_WIDTH, HEARTS_N_DENSE}};
}

static gsize file_size(HeartsTables tables) {
  gsize rows = HEARTS_POLICY_ROWS + HEARTS_BELIEF_ROWS - 2 * hearts_weights_rows_lacked(tables);
  gsize card_rows = HEARTS_CARD_ROWS - hearts_weights_card_rows_lacked(tables);
  return sizeof(HeartsWeightsHeader) + rows * (1 + HEARTS_WIDTH) +
         card_rows * (1 + HEARTS_CARD_WIDTH) + (gsize)2 * HEARTS_N_DENSE * DENSE_BYTES;
}

static gint32 read_number(const guint8 **next) {
  guint32 number = 0;
  for (int i = 0; i < 4; i++)
    number |= (guint32) * (*next)++ << (8 * i);
  return (gint32)number;
}

static gint16 *read_rows(const guint8 **next, int lacked, int n_rows, int width) {
  gint16 *rows = g_aligned_alloc((size_t)n_rows * width, sizeof *rows, ALIGNMENT);
  for (int i = lacked; i < n_rows; i++) {
    const guint8 *row = *next;
    for (int j = 0; j < width; j++)
      rows[i * width + j] = row[0] * (gint8)row[1 + j];
    *next += 1 + width;
  }
  return rows;
}

static HeartsDense read_dense(const guint8 **next) {
  HeartsDense dense = {g_aligned_alloc(DENSE_SIZE, sizeof(gint16), ALIGNMENT),
                       g_aligned_alloc(DENSE_SIZE, 1, ALIGNMENT),
                       g_aligned_alloc(DENSE_SIZE, 1, ALIGNMENT),
                       g_aligned_alloc(HEARTS_WIDTH, sizeof(gint32), ALIGNMENT)};
  for (int i = 0; i < HEARTS_WIDTH; i++) {
    for (int j = 0; j < HEARTS_WIDTH; j++) {
      int group = j / HEARTS_BLOCK * (HEARTS_WIDTH / 4) + i / 4;
      dense.plain[i * HEARTS_WIDTH + j] = (gint16)((**next ^ 0x80) - 0x80);
      dense.blocked[(j / HEARTS_BLOCK * HEARTS_WIDTH + i) * HEARTS_BLOCK + j % HEARTS_BLOCK] =
          (gint8) * *next;
      dense.packed[(group * HEARTS_BLOCK + j % HEARTS_BLOCK) * 4 + i % 4] = (gint8) * (*next)++;
    }
  }
  for (int j = 0; j < HEARTS_WIDTH; j++)
    dense.biases[j] = read_number(next);
  return dense;
}

static void read_net(HeartsNet *net, const guint8 **next, HeartsTables tables, int n_rows) {
  net->rows = read_rows(next, hearts_weights_rows_lacked(tables), n_rows, HEARTS_WIDTH);
  for (int i = 0; i < HEARTS_N_DENSE; i++)
    net->dense[i] = read_dense(next);
}

HeartsWeights *hearts_weights_parse(GBytes *bytes, GError **error) {
  gsize size;
  const guint8 *next = g_bytes_get_data(bytes, &size);
  HeartsTables tables =
      size == file_size(HEARTS_TABLES_STANDARD) ? HEARTS_TABLES_STANDARD : HEARTS_TABLES_OTHER;
  const HeartsWeightsHeader header = hearts_weights_header(tables);
  gboolean fits = size == file_size(tables);
  for (size_t i = 0; fits && i < G_N_ELEMENTS(header.numbers); i++)
    fits = read_number(&next) == header.numbers[i];
  if (!fits) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                "Expert's weights are not of this program's version and shape");
    return NULL;
  }

  HeartsWeights *weights = g_new(HeartsWeights, 1);
  weights->tables = tables;
  read_net(&weights->policy, &next, tables, HEARTS_POLICY_ROWS);
  weights->card_rows = read_rows(&next, hearts_weights_card_rows_lacked(tables), HEARTS_CARD_ROWS,
                                 HEARTS_CARD_WIDTH);
  read_net(&weights->belief, &next, tables, HEARTS_BELIEF_ROWS);
  return weights;
}

static void clear_dense(HeartsDense *dense) {
  g_aligned_free(dense->plain);
  g_aligned_free(dense->blocked);
  g_aligned_free(dense->packed);
  g_aligned_free(dense->biases);
}

static void clear_net(HeartsNet *net) {
  g_aligned_free(net->rows);
  for (int i = 0; i < HEARTS_N_DENSE; i++)
    clear_dense(&net->dense[i]);
}

void hearts_weights_free(HeartsWeights *weights) {
  clear_net(&weights->policy);
  g_aligned_free(weights->card_rows);
  clear_net(&weights->belief);
  g_free(weights);
}

static gpointer unpack_shipped(gpointer file) {
  g_autofree char *path = g_strdup_printf("/org/harborhearts/HarborHearts/expert/%s", (char *)file);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = g_resource_lookup_data(hearts_expert_get_resource(), path, 0, &error);
  HeartsWeights *weights = bytes ? hearts_weights_parse(bytes, &error) : NULL;
  if (!weights)
    g_error("%s", error->message);
  return weights;
}

const HeartsWeights *hearts_weights_shipped(HeartsTables tables) {
  static GOnce once[HEARTS_N_TABLES] = {G_ONCE_INIT, G_ONCE_INIT};
  return g_once(&once[tables], unpack_shipped, (gpointer)hearts_tables_file(tables));
}
