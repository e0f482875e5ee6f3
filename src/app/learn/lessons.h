/* The course at the window: its part of the Learn page, and going through a lesson. */
#pragma once

#include "app/learn/learn.h"

/* Sets the page's banner, and adds a section with a tile for each lesson. */
void hearts_lessons_fill_page(HeartsLearn *learn, HeartsLearnPage *page);

/* Opens a lesson at its first unfinished exercise, or at the start if it has none. An unknown id
 * opens the Learn page. */
void hearts_lessons_open(HeartsLearn *learn, const char *id);
