/* The engine's side of the text protocol in docs/engine.md. Programs read it, so it is not
 * translated. */
#pragma once

#include "ai/player.h"

#include <stdio.h>

/* Answers requests until `quit` or the end of input. FALSE, with errno set, if a stream failed. */
gboolean hearts_engine_serve(const HeartsPlayer *player, FILE *input, FILE *output);
