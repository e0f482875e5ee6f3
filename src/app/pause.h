/* "win.pause": hides the cards of a solo game behind a page, or shows them again. */
#pragma once

#include "app/window.h"

void hearts_pause_attach(HeartsWindow *window);
