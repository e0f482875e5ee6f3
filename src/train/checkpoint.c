#include "train/checkpoint.h"

#include <string.h>

static const char MAGIC[] = "Harbor Hearts checkpoint 5\n";

enum {
  DIGEST_SIZE = 16
};

typedef struct {
  void *data;
  size_t size;
} Part;

static void add_part(GArray *parts, void *data, size_t size) {
  Part part = {data, size};
  g_array_append_val(parts, part);
}

/* All that a run needs to go on, in the order of the file. */
static GArray *list_parts(Trainer *trainer) {
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(Part));
  add_part(parts, &trainer->round, sizeof trainer->round);
  add_part(parts, &trainer->tables, sizeof trainer->tables);
  add_part(parts, &trainer->head_start, sizeof trainer->head_start);
  add_part(parts, &trainer->exploit, sizeof trainer->exploit);
  for (int i = 0; i < TRAIN_N_WORKERS; i++) {
    TrainWorker *worker = trainer->workers[i];
    add_part(parts, &worker->random, sizeof worker->random);
    for (int j = 0; j < TRAIN_N_GAMES; j++)
      add_part(parts, &worker->games[j].match, sizeof(TrainMatch));
  }
  for (int i = 0; i < TRAIN_N_TENSORS; i++) {
    TrainTensor *tensor = train_worker_tensor(trainer->workers[0], i);
    size_t size = train_tensor_size(tensor) * sizeof(float);
    add_part(parts, tensor->weights, size);
    add_part(parts, tensor->momentum, size);
    add_part(parts, tensor->variance, size);
  }
  return parts;
}

static void digest_of(const void *data, size_t size, guint8 digest[DIGEST_SIZE]) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
  gsize room = DIGEST_SIZE;
  g_checksum_update(checksum, data, size);
  g_checksum_get_digest(checksum, digest, &room);
}

gboolean train_checkpoint_save(Trainer *trainer, const char *path, GError **error) {
  g_autoptr(GArray) parts = list_parts(trainer);
  g_autoptr(GString) bytes = g_string_new(MAGIC);
  for (guint i = 0; i < parts->len; i++)
    g_string_append_len(bytes, g_array_index(parts, Part, i).data,
                        g_array_index(parts, Part, i).size);
  guint8 digest[DIGEST_SIZE];
  digest_of(bytes->str, bytes->len, digest);
  g_string_append_len(bytes, (const char *)digest, DIGEST_SIZE);
  return g_file_set_contents(path, bytes->str, bytes->len, error);
}

static gboolean is_sound(const char *bytes, size_t size, const GArray *parts) {
  size_t expected = strlen(MAGIC);
  for (guint i = 0; i < parts->len; i++)
    expected += g_array_index(parts, Part, i).size;
  if (size != expected + DIGEST_SIZE || !g_str_has_prefix(bytes, MAGIC))
    return FALSE;
  guint8 digest[DIGEST_SIZE];
  digest_of(bytes, expected, digest);
  return memcmp(digest, bytes + expected, DIGEST_SIZE) == 0;
}

gboolean train_checkpoint_load(Trainer *trainer, const char *path, GError **error) {
  g_autofree char *bytes = NULL;
  gsize size;
  if (!g_file_get_contents(path, &bytes, &size, error))
    return FALSE;
  g_autoptr(GArray) parts = list_parts(trainer);
  if (!is_sound(bytes, size, parts)) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                "%s is damaged, or is not a checkpoint of these networks", path);
    return FALSE;
  }

  const char *next = bytes + strlen(MAGIC);
  for (guint i = 0; i < parts->len; i++) {
    const Part *part = &g_array_index(parts, Part, i);
    memcpy(part->data, next, part->size);
    next += part->size;
  }
  trainer_share_weights(trainer);
  return TRUE;
}
