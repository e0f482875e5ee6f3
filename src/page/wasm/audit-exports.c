/* The module of the worker, which makes the computer players' choices again. */
#include "ai/expert/thread-pool.h"
#include "expert-resources.h"
#include "guest/audit.h"
#include "page/wasm/export.h"

static GBytes weights;

const GBytes *hearts_expert_get_resource(void) {
  return &weights;
}

void hearts_thread_pool_run(void (*function)(gpointer data), gpointer data, int threads) {
  function(data);
}

HEARTS_EXPORT("lacksWeights") gboolean lacks_weights(const HeartsEvidence *evidence) {
  return evidence->level == HEARTS_LEVEL_EXPERT && !weights.data;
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
