/* The WAV file format. */
#pragma once

#include <glib.h>

/* Writes gint16 samples to `path` as 16-bit mono PCM at `rate` samples a second. */
gboolean hearts_wav_save(const char *path, const GArray *samples, guint32 rate, GError **error);
