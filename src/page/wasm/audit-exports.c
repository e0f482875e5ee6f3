/* The module of the worker, which makes the computer players' choices again. */
#include "ai/expert/tables.h"
#include "ai/expert/thread-pool.h"
#include "expert-resources.h"
#include "guest/audit.h"
#include "page/wasm/export.h"

static GBytes weights[HEARTS_N_TABLES];

static GBytes *weights_named(const char *file) {
  for (HeartsTables tables = 0; tables < HEARTS_N_TABLES; tables++)
    if (g_str_equal(file, hearts_tables_file(tables)))
      return &weights[tables];
  g_return_val_if_reached(NULL);
}

GBytes *hearts_weights_look_up(const char *path) {
  return g_memdup2(weights_named(strrchr(path, '/') + 1), sizeof(GBytes));
}

void hearts_thread_pool_run(void (*function)(gpointer data), gpointer data, int threads) {
  function(data);
}

/* The name of the file of weights that the rerun still needs, or NULL. */
HEARTS_EXPORT("missingWeights") char *find_missing_weights(const HeartsEvidence *evidence) {
  HeartsTables tables = hearts_tables_of(&evidence->view.stakes.rules);
  if (!hearts_evidence_needs_weights(evidence) || weights[tables].data)
    return NULL;
  return g_strdup(hearts_tables_file(tables));
}

/* Keeps `bytes`. */
HEARTS_EXPORT("setWeights") void set_weights(const char *file, gconstpointer bytes, gsize size) {
  *weights_named(file) = (GBytes){bytes, size};
}

/* What does not match, or NULL. */
HEARTS_EXPORT("rerun") char *rerun(const HeartsEvidence *evidence) {
  g_autoptr(GError) error = NULL;
  return hearts_audit_rerun(evidence, NULL, NULL, &error) ? NULL : g_strdup(error->message);
}
