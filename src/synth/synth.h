/* A small additive synthesizer: notes in, samples out. */
#pragma once

#include <glib.h>

#define HEARTS_SYNTH_RATE 22050

typedef enum {
  HEARTS_VOICE_BRUSH, /* Noise below the pitch: paper sliding on cloth. */
  HEARTS_VOICE_WOOD,  /* A soft mallet on a wooden bar. */
  HEARTS_VOICE_BELL,
  HEARTS_VOICE_HORN, /* A ship's horn, far away. */
} HeartsVoice;

/* Times are in seconds. A pitch is a MIDI note number: 69 is A at 440 Hz, and 1 is a semitone. */
typedef struct {
  HeartsVoice voice;
  int pitch;
  double start;
  double length;
  double gain;
} HeartsNote;

/* Mixes the notes into gint16 samples that begin and end at silence. The loudest sample is `peak`
 * of full scale. There must be an audible note. */
GArray *hearts_synth_render(const HeartsNote *notes, gsize count, double peak);
