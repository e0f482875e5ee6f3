/* The program's memory after each of several visits to the statistics of 500,000 matches. */
#include "app/saves/support.h"

#include <stdio.h>

enum {
  N_MATCHES = 500000,
  N_VISITS = 5
};

/* Line by line, so that making the file takes no memory. Each visit finds one match more. */
static void write_statistics(int matches) {
  g_autofree char *path = test_store_path("statistics.tsv");
  test_store_write("statistics.tsv", "");
  FILE *file = fopen(path, "w");
  g_assert_nonnull(file);
  (void)fputs("harbor-hearts-statistics\t1\n", file);
  for (int i = 0; i < matches; i++)
    (void)fprintf(file,
                  "%032x\t1767292200\thard\tYou\tMarta\tOtto\tInès\t0\t2\t40\t3\t104\t67\t8\t8\t8"
                  "\t40\t2\t1\t3\t8\t%d\n",
                  i, i % 2000);
  (void)fprintf(file, "end\t%d\n", matches);
  g_assert_no_errno(fclose(file));
}

static long megabytes(const char *field) {
  g_autofree char *status = NULL;
  g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
  return strtol(strstr(status, field) + strlen(field), NULL, 10) * 1024 / 1000000;
}

static void visit_repeatedly(TestApp *app) {
  g_printerr("before: %ld MB\n", megabytes("VmRSS:"));
  for (int visit = 1; visit <= N_VISITS; visit++) {
    g_autofree char *figure = g_strdup_printf("%d", N_MATCHES + visit);
    write_statistics(N_MATCHES + visit);
    gtk_widget_activate_action(GTK_WIDGET(app->window), "win.statistics", NULL);
    TEST_WAIT_UNTIL(test_find_text(app->window, figure));
    g_printerr("visit %d: %ld MB, at most %ld MB\n", visit, megabytes("VmRSS:"),
               megabytes("VmHWM:"));
    gtk_widget_activate_action(GTK_WIDGET(app->window), "win.back", NULL);
  }
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/statistics-page/memory", visit_repeatedly);
  return test_window_run();
}
