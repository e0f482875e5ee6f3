/* Starting a run from weights that were trained before. */
#pragma once

#include "ai/expert/weights.h"
#include "train/trainer.h"

/* Gives a new run the policy and the belief of `weights`. The critic starts from nothing. */
void train_import(Trainer *trainer, const HeartsWeights *weights);
