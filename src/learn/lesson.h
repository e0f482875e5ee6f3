/* A lesson, and reading its file. docs/lessons.md gives the format. */
#pragma once

#include "learn/exercise.h"

typedef struct {
  char *id;             /* such as "low-cards": its file's name, and its key in the progress */
  char *title;          /* translated */
  char *summary;        /* translated: one line for the list of lessons */
  char **topics;        /* the sections of Strategy that it teaches, as hearts_topic_code() */
  char *emblem;         /* one to three cards that stand for it, such as "QS,KS" */
  GPtrArray *exercises; /* of HeartsExercise, easiest first */
} HeartsLesson;

/* Reads a lesson's file and translates its sentences. A refusal gives the line and the cause. */
HeartsLesson *hearts_lesson_parse(const char *id, GBytes *bytes, GError **error);

void hearts_lesson_free(HeartsLesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsLesson, hearts_lesson_free)
