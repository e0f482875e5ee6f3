/* libFuzzer's way into the loader. */
#include "store/support.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  G_GNUC_UNUSED g_autoptr(HeartsSave) save = test_load_anything(data, size);
  return 0;
}
