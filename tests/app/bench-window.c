/* Start-up, memory, idleness and drawing, with the cairo renderer under Xvfb. */
#include "app/first-frame.h"
#include "app/window-support.h"
#include "ui/art.h"
#include "ui/settings.h"
#include "ui/table/card-layer.h"

#include <sys/resource.h>

enum {
  LAUNCHES = 41,
  HANDS = 100,
  IDLE_MS = 5000
};

static char *own_path, *empty_path;

static double time_launch(const char *program) {
  g_autofree char *output = NULL;
  test_store_clear();
  gint64 start = g_get_monotonic_time();
  g_assert_true(g_spawn_sync(NULL, (char *[]){(char *)program, "--first-frame", NULL}, NULL, 0,
                             NULL, NULL, &output, NULL, NULL, NULL));
  return (g_ascii_strtoll(output, NULL, 10) - start) / 1000.0;
}

static int compare(const void *one, const void *other) {
  return (*(const double *)one > *(const double *)other) -
         (*(const double *)one < *(const double *)other);
}

static double median(double *times) {
  qsort(times, LAUNCHES, sizeof *times, compare);
  return times[LAUNCHES / 2];
}

static void bench_start_up(void) {
  double game[LAUNCHES];
  double empty[LAUNCHES];
  for (int i = 0; i < LAUNCHES; i++) {
    empty[i] = time_launch(empty_path);
    game[i] = time_launch(own_path);
  }
  g_test_message("first dealt frame %.0f ms, empty window %.0f ms: %.2f times (medians of %d)",
                 median(game), median(empty), median(game) / median(empty), LAUNCHES);
}

static double resident_megabytes(void) {
  g_autofree char *status = NULL;
  g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL) / 1024;
}

static void bench_memory(TestApp *app) {
  test_app_start(app, &(HeartsSetup){test_rules(0), hearts_lineup_of(HEARTS_LEVEL_NORMAL)},
                 "memory");
  for (int hand = 1; hand <= HANDS; hand++) {
    do {
      test_app_move(app);
      test_wait_for_frame(app->table);
    } while (!hearts_scene_is_summary(app->scene));
    if (hand == 1 || hand % 25 == 0)
      g_test_message("%.1f MB resident after hand %d", resident_megabytes(), hand);
  }
}

static void bench_idle(TestApp *app) {
  struct rusage before;
  struct rusage after;
  test_app_settle(app);
  /* Until the last words have had time to be spoken. */
  test_wait(IDLE_MS);
  gint64 frames =
      gdk_frame_clock_get_frame_counter(gtk_widget_get_frame_clock(GTK_WIDGET(app->window)));
  clock_t start = clock();
  getrusage(RUSAGE_THREAD, &before);
  test_wait(IDLE_MS);
  getrusage(RUSAGE_THREAD, &after);
  frames = gdk_frame_clock_get_frame_counter(gtk_widget_get_frame_clock(GTK_WIDGET(app->window))) -
           frames;
  g_test_message(
      "waiting %d ms for the player: %.2f ms of CPU, %d frames, %ld wake-ups besides ours", IDLE_MS,
      1000.0 * (clock() - start) / CLOCKS_PER_SEC, (int)frames,
      after.ru_nvcsw - before.ru_nvcsw - 1);
}

typedef struct {
  gboolean moving;
  guint renders, while_moving, frames;
} Drawing;

static void on_moved(HeartsCardLayer *card_layer, Drawing *drawing) {
  if (drawing->moving)
    drawing->while_moving += hearts_art_count_renders() - drawing->renders;
  drawing->moving = hearts_card_layer_is_moving(card_layer);
  drawing->renders = hearts_art_count_renders();
  drawing->frames += drawing->moving;
}

static void bench_drawing(TestApp *app) {
  HeartsCardLayer *card_layer = test_find(app->table, HEARTS_TYPE_CARD_LAYER, NULL);
  Drawing drawing = {0};
  g_signal_connect(card_layer, "moved", G_CALLBACK(on_moved), &drawing);
  hearts_scene_queue_set_pace(app->scene_queue, 0.5);
  clock_t start = clock();
  test_app_start(app, &(HeartsSetup){test_rules(0), hearts_lineup_of(HEARTS_LEVEL_NORMAL)},
                 "drawing");
  while (!hearts_scene_is_summary(app->scene))
    test_app_move(app);
  g_test_message(
      "a hand at fast speed: %u frames of motion at %.1f ms of CPU, %u SVG renders in them",
      drawing.frames, 1000.0 * (clock() - start) / CLOCKS_PER_SEC / drawing.frames,
      drawing.while_moving);
  g_signal_handlers_disconnect_by_data(card_layer, &drawing);
}

int main(int argc, char **argv) {
  if (g_strv_contains((const char *const *)argv, "--first-frame")) {
    g_settings_set_boolean(hearts_settings(), "welcomed", TRUE);
    return test_time_first_frame(hearts_application_new(), argv);
  }

  own_path = argv[0];
  test_window_init(&argc, &argv);
  empty_path = g_test_build_filename(G_TEST_BUILT, "empty-window", NULL);
  g_test_add_func("/window/start-up", bench_start_up);
  test_window_add("/window/memory", bench_memory);
  test_window_add("/window/idle", bench_idle);
  test_window_add("/window/drawing", bench_drawing);
  return test_window_run();
}
