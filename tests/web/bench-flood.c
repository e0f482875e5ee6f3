/* The memory and descriptors of a server with one live WebSocket, through floods of 300
 * connections. The clients are in the same process, and count too. */
#include "web/support.h"

#include <malloc.h>

static void report(const char *when) {
  g_autofree char *status = NULL;
  g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
  guint64 resident = g_ascii_strtoull(strstr(status, "RssAnon:") + strlen("RssAnon:"), NULL, 10);
  g_print("%-18s heap in use %5zu KB, resident data %5" G_GUINT64_FORMAT " KB, %3d descriptors\n",
          when, mallinfo2().uordblks / 1024, resident, test_count_descriptors());
}

int main(void) {
  g_autoptr(TestWeb) web = test_web_new();
  g_autoptr(GSocketConnection) stream = NULL;
  g_autoptr(GSocket) browser = test_web_establish(web, 1, &stream);
  report("Before");
  for (int round = 1; round <= 20; round++) {
    GPtrArray *sockets = g_ptr_array_new_with_free_func(g_object_unref);
    test_web_flood(web, 29, sockets);
    test_assert_carries(browser, stream);
    if (round == 1)
      report("During a flood");
    g_ptr_array_unref(sockets);
    test_web_await_count(web, 1);
    g_autofree char *when = g_strdup_printf("After flood %d", round);
    if (round == 1 || round % 10 == 0)
      report(when);
  }
  return 0;
}
