/* The module of the worker, which makes the computer players' choices again. */
#include "ai/expert/tables.h"
#include "ai/expert/thread-pool.h"
#include "expert-resources.h"
#include "guest/audit.h"
#include "page/wasm/export.h"

/* A worker checks one game, which has one file of weights. */
static GBytes weights;

const GBytes *hearts_expert_get_resource(void) {
  return &weights;
}

void hearts_thread_pool_run(void (*function)(gpointer data), gpointer data, int threads) {
  function(data);
}

/* The name of the file of weights that the rerun still needs, or NULL. */
HEARTS_EXPORT("missingWeights") char *find_missing_weights(const HeartsEvidence *evidence) {
  if (evidence->level != HEARTS_LEVEL_EXPERT || weights.data)
    return NULL;
  return g_strdup(hearts_tables_file(hearts_tables_of(&evidence->view.stakes.rules)));
}

/* Keeps `bytes`. */
HEARTS_EXPORT("setWeights") void set_weights(gconstpointer bytes, gsize size) {
  weights = (GBytes){bytes, size};
}

/* What does not match, or NULL. */
HEARTS_EXPORT("rerun") char *rerun(const HeartsEvidence *evidence) {
  g_autoptr(GError) error = NULL;
  return hearts_audit_rerun(evidence, NULL, NULL, &error) ? NULL : g_strdup(error->message);
}
