/* Rounding the trained networks to the integers of ai/expert/weights.h. */
#pragma once

#include "train/trainer.h"

/* The bytes of the weights file. */
GBytes *train_export(const Trainer *trainer);
