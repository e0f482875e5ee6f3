/* The lessons that are compiled in, in their order, and how far the player has come in them. They
 * are read at the first call, in a few milliseconds, and kept for good. */
#pragma once

#include "learn/lesson.h"
#include "learn/progress.h"

/* The guided hand for someone who has never played. It is lesson 0. */
#define HEARTS_FIRST_LESSON "first-hand"

int hearts_course_get_n_lessons(void);
const HeartsLesson *hearts_course_get_lesson(int index);

/* The lesson with this id, or NULL. */
const HeartsLesson *hearts_course_find(const char *id);

/* The first lesson that teaches a section of Strategy, such as "void"; or NULL. */
const HeartsLesson *hearts_course_find_topic(const char *topic);

/* How many of a lesson's exercises are done, from the first on. */
int hearts_course_get_done(HeartsProgress *progress, const HeartsLesson *lesson);

/* Notes that the first `count` are. Doing a lesson again never lowers the number. */
void hearts_course_set_done(HeartsProgress *progress, const HeartsLesson *lesson, int count);

/* A finished lesson's stars: 3 for no wrong choice, 2 for one or two, else 1. */
int hearts_course_count_stars(int n_wrong);

/* The most stars that a lesson has earned, or 0. Fewer never replace more. */
int hearts_course_get_stars(HeartsProgress *progress, const HeartsLesson *lesson);
void hearts_course_set_stars(HeartsProgress *progress, const HeartsLesson *lesson, int stars);

/* The first unfinished lesson after `after`, going round; from the start if that is NULL. NULL when
 * all are finished. */
const HeartsLesson *hearts_course_get_next(HeartsProgress *progress, const HeartsLesson *after);
