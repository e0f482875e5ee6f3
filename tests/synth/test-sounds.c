/* Checks the WAV files that the build made. */
#include <glib.h>
#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#define RATE 22050
#define HEADER 44

static const char *const files[] = {"card.wav",  "trick.wav", "hearts-broken.wav",
                                    "queen.wav", "moon.wav",  "end.wav"};

static GBytes *load(const char *folder, const char *file) {
  g_autofree char *path = g_build_filename(folder, file, NULL);
  g_autoptr(GError) error = NULL;
  char *contents = NULL;
  gsize size = 0;
  g_file_get_contents(path, &contents, &size, &error);
  g_assert_no_error(error);
  g_assert_cmpuint(size, >, HEADER);
  return g_bytes_new_take(contents, size);
}

static guint32 field(GBytes *wav, gsize offset, int bytes) {
  const guint8 *data = g_bytes_get_data(wav, NULL);
  guint32 value = 0;
  for (int i = 0; i < bytes; i++)
    value |= (guint32)data[offset + i] << (8 * i);
  return value;
}

static int length(GBytes *wav) {
  return (int)(g_bytes_get_size(wav) - HEADER) / 2;
}

static int sample(GBytes *wav, int index) {
  return (gint16)field(wav, HEADER + 2 * index, 2);
}

static int peak(GBytes *wav, int from, int to) {
  int loudest = 0;
  for (int i = from; i < to; i++)
    loudest = MAX(loudest, ABS(sample(wav, i)));
  return loudest;
}

static void test_format(gconstpointer file) {
  g_autoptr(GBytes) wav = load(SOUND_DIR, file);
  gsize size = 0;
  const char *data = g_bytes_get_data(wav, &size);
  g_assert_cmpmem(data, 4, "RIFF", 4);
  g_assert_cmpuint(field(wav, 4, 4), ==, size - 8);
  g_assert_cmpmem(data + 8, 8, "WAVEfmt ", 8);
  g_assert_cmpuint(field(wav, 16, 4), ==, 16);
  g_assert_cmpuint(field(wav, 20, 2), ==, 1); /* PCM. */
  g_assert_cmpuint(field(wav, 22, 2), ==, 1); /* Mono. */
  g_assert_cmpuint(field(wav, 24, 4), ==, RATE);
  g_assert_cmpuint(field(wav, 28, 4), ==, 2 * RATE);
  g_assert_cmpuint(field(wav, 32, 2), ==, 2);
  g_assert_cmpuint(field(wav, 34, 2), ==, 16);
  g_assert_cmpmem(data + 36, 4, "data", 4);
  g_assert_cmpuint(field(wav, 40, 4), ==, size - HEADER);
}

static void test_audible_but_soft(gconstpointer file) {
  g_autoptr(GBytes) wav = load(SOUND_DIR, file);
  g_assert_cmpint(peak(wav, 0, length(wav)), >, G_MAXINT16 / 10);
  g_assert_cmpint(peak(wav, 0, length(wav)), <, G_MAXINT16 / 2);
}

static void test_silent_ends(gconstpointer file) {
  g_autoptr(GBytes) wav = load(SOUND_DIR, file);
  g_assert_cmpint(sample(wav, 0), ==, 0);
  g_assert_cmpint(sample(wav, length(wav) - 1), ==, 0);
  g_assert_cmpint(peak(wav, 0, 5), <, G_MAXINT16 / 200);
  g_assert_cmpint(peak(wav, length(wav) - RATE / 1000, length(wav)), <, G_MAXINT16 / 200);
}

/* One term of the Fourier transform of the tenth of a second from `start`. */
static double strength(GBytes *wav, double start, int hertz) {
  int first = (int)(start * RATE);
  g_assert_cmpint(first + RATE / 10, <=, length(wav));
  double real = 0;
  double imaginary = 0;
  for (int i = first; i < first + RATE / 10; i++) {
    real += sample(wav, i) * cos(2 * G_PI * hertz * i / RATE);
    imaginary += sample(wav, i) * sin(2 * G_PI * hertz * i / RATE);
  }
  return hypot(real, imaginary);
}

static int strongest_hertz(const char *file, double start) {
  g_autoptr(GBytes) wav = load(SOUND_DIR, file);
  int best = 0;
  double most = 0;
  for (int hertz = 50; hertz < 2000; hertz += 2) {
    double found = strength(wav, start, hertz);
    if (found > most) {
      most = found;
      best = hertz;
    }
  }
  return best;
}

static void test_pitch(void) {
  g_assert_cmpfloat_with_epsilon(strongest_hertz("hearts-broken.wav", 0.05), 1046.5, 2); /* C6 */
  g_assert_cmpfloat_with_epsilon(strongest_hertz("hearts-broken.wav", 0.4), 880, 2);     /* A5 */
  g_assert_cmpfloat_with_epsilon(strongest_hertz("queen.wav", 0.1), 220, 2);             /* A3 */
  g_assert_cmpfloat_with_epsilon(strongest_hertz("queen.wav", 0.5), 174.6, 2);           /* F3 */
  g_assert_cmpfloat_with_epsilon(strongest_hertz("moon.wav", 0.55), 1046.5, 2);          /* C6 */
  g_assert_cmpfloat_with_epsilon(strongest_hertz("end.wav", 0.9), 523.3, 2);             /* C5 */
}

static void test_total_size(void) {
  gsize total = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autoptr(GBytes) wav = load(SOUND_DIR, files[i]);
    total += g_bytes_get_size(wav);
  }
  g_assert_cmpuint(total, <, 250000);
}

static gboolean run_synth(const char *folder, char **complaint) {
  const char *argv[] = {SYNTH, folder, NULL};
  int status = 0;
  g_assert_true(g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                             complaint, &status, NULL));
  return g_spawn_check_wait_status(status, NULL);
}

static void test_same_every_time(void) {
  g_autofree char *folder = g_dir_make_tmp("hearts-synth-XXXXXX", NULL);
  g_assert_true(run_synth(folder, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autoptr(GBytes) built = load(SOUND_DIR, files[i]);
    g_autoptr(GBytes) again = load(folder, files[i]);
    g_assert_true(g_bytes_equal(built, again));
    g_autofree char *path = g_build_filename(folder, files[i], NULL);
    g_assert_no_errno(g_remove(path));
  }
  g_assert_no_errno(g_rmdir(folder));
}

static void test_missing_folder(void) {
  g_autofree char *complaint = NULL;
  g_assert_false(run_synth(SOUND_DIR "/missing", &complaint));
  g_assert_nonnull(strstr(complaint, "missing/card.wav"));
}

static void add_for_each_file(const char *name, GTestDataFunc test) {
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *path = g_strdup_printf("/sounds/%s/%s", name, files[i]);
    g_test_add_data_func(path, files[i], test);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_for_each_file("format", test_format);
  add_for_each_file("audible-but-soft", test_audible_but_soft);
  add_for_each_file("silent-ends", test_silent_ends);
  g_test_add_func("/sounds/pitch", test_pitch);
  g_test_add_func("/sounds/total-size", test_total_size);
  g_test_add_func("/sounds/same-every-time", test_same_every_time);
  g_test_add_func("/sounds/missing-folder", test_missing_folder);
  return g_test_run();
}
