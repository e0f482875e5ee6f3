/* What the first launch offers over the table: the first lesson, or a match at once. */
#pragma once

#include "app/window.h"

/* Whether it has never been shown, and nothing has been stored. Ask before the first game. */
gboolean hearts_welcome_is_due(void);

/* Shows it, for the only time. Call it before the first deal, which then waits behind it. It goes
 * when it is answered, or when another game or a page takes the table's place. */
void hearts_welcome_show(HeartsWindow *window);
