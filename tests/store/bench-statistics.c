/* What it costs to open the statistics, and to count a hand, after 10,000 matches. */
#include "store/support.h"

#include "store/statistics.h"

#include <time.h>

enum {
  N_MATCHES = 10000
};

static double milliseconds_since(clock_t start) {
  return 1000.0 * (clock() - start) / CLOCKS_PER_SEC;
}

int main(void) {
  const char *const names[HEARTS_MAX_SEATS] = {"You", "Marta", "Otto", "Inès"};
  g_autoptr(HeartsRecord) match = test_match(1, G_MAXINT);
  g_autoptr(GPtrArray) entries = hearts_entries_new();
  for (int i = 0; i < N_MATCHES; i++) {
    hearts_changes_add_hand(entries, match, names, 1767292200 + 3600 * i);
    HeartsEntry *entry = entries->pdata[i];
    g_free(entry->id);
    entry->id = g_strdup_printf("%032x", i);
  }

  clock_t start = clock();
  g_autoptr(GBytes) bytes = hearts_statistics_write(entries, HEARTS_PART_SOLO);
  double writing = milliseconds_since(start);
  start = clock();
  g_autoptr(GPtrArray) parsed = hearts_statistics_parse(bytes, HEARTS_PART_SOLO, NULL);
  HeartsStanding sum = hearts_statistics_sum(parsed, HEARTS_GROUP_SOLO);
  g_print("%d matches, %zu kB: %.1f ms of CPU time to parse and add up, %.1f ms to format\n",
          sum.matches, g_bytes_get_size(bytes) / 1000, milliseconds_since(start), writing);
  return EXIT_SUCCESS;
}
