/* The sound of each step. Nothing is loaded until the "sound" preference is on. */
#pragma once

#include "ui/table/scene.h"

/* The name of the sound that begins with this scene, or NULL. */
const char *hearts_sound_of(const HeartsScene *scene);

/* Plays it if sound is on. Without a media backend or an audio device there is silence. */
void hearts_sound_play(const HeartsScene *scene);
