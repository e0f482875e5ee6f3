/* Saving a training run, to resume it with the same build on the same kind of machine. */
#pragma once

#include "train/trainer.h"

/* Replaces the file atomically. A run saved after a multiple of TRAIN_BELIEF_ROUNDS goes on exactly
 * as it would have. */
gboolean train_checkpoint_save(Trainer *trainer, const char *path, GError **error);

/* Refuses a file that is damaged or of another shape, and then changes nothing. */
gboolean train_checkpoint_load(Trainer *trainer, const char *path, GError **error);
