#include "wav.h"

#define SAMPLE_BYTES 2
#define FORMAT_CHUNK_BYTES 16
#define FORMAT_PCM 1
/* What the RIFF chunk holds besides the samples. */
#define HEADER_BYTES 36

static void append_little_endian(GString *file, guint32 value, int bytes) {
  for (int i = 0; i < bytes; i++)
    g_string_append_c(file, (char)(value >> (8 * i)));
}

static void append_chunk_header(GString *file, const char *name, guint32 size) {
  g_string_append(file, name);
  append_little_endian(file, size, 4);
}

static void append_format(GString *file, guint32 rate) {
  append_chunk_header(file, "fmt ", FORMAT_CHUNK_BYTES);
  append_little_endian(file, FORMAT_PCM, 2);
  append_little_endian(file, 1, 2); /* Channels. */
  append_little_endian(file, rate, 4);
  append_little_endian(file, rate * SAMPLE_BYTES, 4);
  append_little_endian(file, SAMPLE_BYTES, 2);
  append_little_endian(file, 8 * SAMPLE_BYTES, 2);
}

gboolean hearts_wav_save(const char *path, const GArray *samples, guint32 rate, GError **error) {
  g_autoptr(GString) file = g_string_new(NULL);
  append_chunk_header(file, "RIFF", HEADER_BYTES + samples->len * SAMPLE_BYTES);
  g_string_append(file, "WAVE");
  append_format(file, rate);
  append_chunk_header(file, "data", samples->len * SAMPLE_BYTES);
  for (guint i = 0; i < samples->len; i++)
    append_little_endian(file, (guint16)g_array_index(samples, gint16, i), SAMPLE_BYTES);
  return g_file_set_contents(path, file->str, (gssize)file->len, error);
}
