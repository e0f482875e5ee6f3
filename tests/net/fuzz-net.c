/* libFuzzer's way into the parsers of links and messages, and into the guest's state machine. */
#include "net/anything.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  test_parse_anything(data, size);
  test_feed_machine(data, size);
  return 0;
}
