#include "synth.h"

#include <math.h>

#define PARTIALS 4
#define NOISE_SEED 1
#define BRUSH_DAMPING 1.2

typedef struct {
  double ratio; /* To the note's frequency. */
  double gain;
  double decay; /* Time constants that pass during the note. */
} Partial;

typedef struct {
  double attack; /* Seconds. */
  Partial partials[PARTIALS];
} Timbre;

/* High partials die first, as they do in anything that is struck. */
static const Timbre timbres[] = {
    [HEARTS_VOICE_BRUSH] = {0.008},
    [HEARTS_VOICE_WOOD] = {0.003, {{1, 1, 5}, {2, 0.1, 9}, {4, 0.16, 18}}},
    [HEARTS_VOICE_BELL] = {0.004, {{1, 1, 3.5}, {2, 0.28, 6}, {3, 0.08, 9}, {4.2, 0.05, 16}}},
    [HEARTS_VOICE_HORN] = {0.05, {{1, 1, 0.8}, {2, 0.6, 1}, {3, 0.35, 1.6}, {4, 0.14, 2.4}}},
};

static guint to_samples(double seconds) {
  return (guint)lround(seconds * HEARTS_SYNTH_RATE);
}

/* The note's frequency in radians per sample. */
static double phase_step(const HeartsNote *note) {
  return 2 * G_PI * 440 * exp2((note->pitch - 69) / 12.0) / HEARTS_SYNTH_RATE;
}

/* Rises from 0 to 1 with no corner at either end, since a corner is heard as a click. */
static double ease(double x) {
  return x >= 1 ? 1 : (1 - cos(G_PI * x)) / 2;
}

static double envelope(const HeartsNote *note, guint sample) {
  double time = (double)sample / HEARTS_SYNTH_RATE;
  double release = note->length / 3;
  return note->gain * ease(time / timbres[note->voice].attack) *
         ease((note->length - time) / release);
}

static void add_tone(double *mix, const HeartsNote *note) {
  guint length = to_samples(note->length);
  double step = phase_step(note);
  for (int p = 0; p < PARTIALS; p++) {
    const Partial *partial = &timbres[note->voice].partials[p];
    for (guint i = 0; i < length; i++)
      mix[i] += envelope(note, i) * partial->gain * exp(-partial->decay * i / length) *
                sin(step * partial->ratio * i);
  }
}

/* White noise through a two-pole low-pass filter, which takes out the hiss. */
static void add_brush(double *mix, const HeartsNote *note, GRand *noise) {
  guint length = to_samples(note->length);
  double tuning = 2 * sin(phase_step(note) / 2);
  double low = 0;
  double band = 0;
  for (guint i = 0; i < length; i++) {
    low += tuning * band;
    band += tuning * (g_rand_double_range(noise, -1, 1) - low - BRUSH_DAMPING * band);
    mix[i] += envelope(note, i) * exp(-3.0 * i / length) * low;
  }
}

static GArray *quantize(const double *mix, guint length, double peak) {
  double loudest = 0;
  for (guint i = 0; i < length; i++)
    loudest = fmax(loudest, fabs(mix[i]));
  g_assert(loudest > 0);

  GArray *samples = g_array_sized_new(FALSE, FALSE, sizeof(gint16), length);
  for (guint i = 0; i < length; i++) {
    gint16 sample = (gint16)lround(mix[i] / loudest * peak * G_MAXINT16);
    g_array_append_val(samples, sample);
  }
  return samples;
}

GArray *hearts_synth_render(const HeartsNote *notes, gsize count, double peak) {
  guint length = 0;
  for (gsize i = 0; i < count; i++)
    length = MAX(length, to_samples(notes[i].start) + to_samples(notes[i].length));

  g_autofree double *mix = g_new0(double, length);
  g_autoptr(GRand) noise = g_rand_new_with_seed(NOISE_SEED);
  for (gsize i = 0; i < count; i++) {
    double *start = mix + to_samples(notes[i].start);
    if (notes[i].voice == HEARTS_VOICE_BRUSH)
      add_brush(start, &notes[i], noise);
    else
      add_tone(start, &notes[i]);
  }
  return quantize(mix, length, peak);
}
