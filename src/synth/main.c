/* Writes the game's sounds into a folder, at build time. */
#include "synth.h"
#include "wav.h"

#include <stdlib.h>

/* Each note is: voice, pitch, start, length, gain. */

/* A card lands on the cloth. */
static const HeartsNote card[] = {
    {HEARTS_VOICE_BRUSH, 93, 0, 0.08, 1},
    {HEARTS_VOICE_WOOD, 55, 0.012, 0.07, 0.45},
};

/* Four cards are swept up and squared. */
static const HeartsNote trick[] = {
    {HEARTS_VOICE_BRUSH, 84, 0, 0.14, 0.6},    {HEARTS_VOICE_BRUSH, 87, 0.04, 0.14, 0.6},
    {HEARTS_VOICE_BRUSH, 90, 0.08, 0.14, 0.6}, {HEARTS_VOICE_BRUSH, 93, 0.12, 0.12, 0.5},
    {HEARTS_VOICE_WOOD, 67, 0.17, 0.15, 0.35},
};

/* A chip of glass, and a sigh down a minor third. */
static const HeartsNote hearts_broken[] = {
    {HEARTS_VOICE_BELL, 96, 0, 0.1, 0.25},
    {HEARTS_VOICE_BELL, 84, 0.02, 0.4, 0.8},
    {HEARTS_VOICE_BELL, 81, 0.2, 0.55, 1},
};

/* Two falling blasts of a foghorn. */
static const HeartsNote queen[] = {
    {HEARTS_VOICE_HORN, 57, 0, 0.3, 0.9},
    {HEARTS_VOICE_HORN, 53, 0.28, 0.62, 1},
    {HEARTS_VOICE_HORN, 41, 0.28, 0.62, 0.3},
};

/* Bells climb a pentatonic scale. */
static const HeartsNote moon[] = {
    {HEARTS_VOICE_WOOD, 60, 0, 0.9, 0.6},     {HEARTS_VOICE_BELL, 72, 0, 0.7, 0.6},
    {HEARTS_VOICE_BELL, 74, 0.09, 0.6, 0.55}, {HEARTS_VOICE_BELL, 76, 0.18, 0.7, 0.6},
    {HEARTS_VOICE_BELL, 79, 0.27, 0.8, 0.65}, {HEARTS_VOICE_BELL, 81, 0.36, 0.7, 0.65},
    {HEARTS_VOICE_BELL, 84, 0.48, 1.1, 1},    {HEARTS_VOICE_BELL, 88, 0.62, 0.95, 0.35},
    {HEARTS_VOICE_BELL, 91, 0.76, 0.8, 0.25},
};

/* A cadence calm enough for a loss as well as a win. */
static const HeartsNote end[] = {
    {HEARTS_VOICE_WOOD, 55, 0, 0.55, 0.6},    {HEARTS_VOICE_WOOD, 67, 0, 0.4, 0.7},
    {HEARTS_VOICE_WOOD, 76, 0.16, 0.4, 0.7},  {HEARTS_VOICE_WOOD, 74, 0.32, 0.4, 0.7},
    {HEARTS_VOICE_WOOD, 48, 0.52, 1, 0.5},    {HEARTS_VOICE_WOOD, 64, 0.54, 0.98, 0.4},
    {HEARTS_VOICE_WOOD, 67, 0.56, 0.96, 0.4}, {HEARTS_VOICE_BELL, 72, 0.56, 0.96, 0.9},
};

typedef struct {
  const char *file;
  const HeartsNote *notes;
  gsize count;
  double peak;
} Sound;

/* The more often a sound is heard, the quieter it is. */
static const Sound sounds[] = {
    {"card.wav", card, G_N_ELEMENTS(card), 0.22},
    {"trick.wav", trick, G_N_ELEMENTS(trick), 0.2},
    {"hearts-broken.wav", hearts_broken, G_N_ELEMENTS(hearts_broken), 0.28},
    {"queen.wav", queen, G_N_ELEMENTS(queen), 0.32},
    {"moon.wav", moon, G_N_ELEMENTS(moon), 0.4},
    {"end.wav", end, G_N_ELEMENTS(end), 0.4},
};

static gboolean save_sound(const Sound *sound, const char *folder, GError **error) {
  g_autofree char *path = g_build_filename(folder, sound->file, NULL);
  g_autoptr(GArray) samples = hearts_synth_render(sound->notes, sound->count, sound->peak);
  return hearts_wav_save(path, samples, HEARTS_SYNTH_RATE, error);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    g_printerr("Usage: hearts-synth FOLDER\n");
    return EXIT_FAILURE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(sounds); i++) {
    g_autoptr(GError) error = NULL;
    if (!save_sound(&sounds[i], argv[1], &error)) {
      g_printerr("hearts-synth: %s\n", error->message);
      return EXIT_FAILURE;
    }
  }
  return EXIT_SUCCESS;
}
