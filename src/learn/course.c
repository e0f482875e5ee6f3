#include "config.h"

#include "learn/course.h"

#include "store/text.h"

#include <gio/gio.h>

#define GROUP_DONE "lessons"
#define GROUP_STARS "stars"

enum {
  MAX_STARS = 3
};

GResource *hearts_lessons_get_resource(void);

static GBytes *read_resource(const char *name, const char *suffix, GError **error) {
  g_autofree char *path = g_strconcat(HEARTS_RESOURCES "/lessons/", name, suffix, NULL);
  return g_resource_lookup_data(hearts_lessons_get_resource(), path, 0, error);
}

static gboolean add_lesson(char *id, gpointer lessons, GError **error) {
  g_autoptr(GBytes) bytes = read_resource(id, ".lesson", error);
  HeartsLesson *lesson = bytes ? hearts_lesson_parse(id, bytes, error) : NULL;
  if (lesson)
    g_ptr_array_add(lessons, lesson);
  return lesson != NULL;
}

static gpointer read_lessons(gpointer unused) {
  GPtrArray *lessons = g_ptr_array_new();
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) order = read_resource("course", ".txt", &error);
  if (!order || !hearts_text_read_lines(order, add_lesson, lessons, &error))
    g_critical("%s", error->message);
  return lessons;
}

static GPtrArray *get_lessons(void) {
  static GOnce once = G_ONCE_INIT;
  return g_once(&once, read_lessons, NULL);
}

int hearts_course_get_n_lessons(void) {
  return get_lessons()->len;
}

const HeartsLesson *hearts_course_get_lesson(int index) {
  g_return_val_if_fail(index >= 0 && index < hearts_course_get_n_lessons(), NULL);
  return get_lessons()->pdata[index];
}

const HeartsLesson *hearts_course_find(const char *id) {
  for (int i = 0; i < hearts_course_get_n_lessons(); i++)
    if (g_str_equal(hearts_course_get_lesson(i)->id, id))
      return hearts_course_get_lesson(i);
  return NULL;
}

const HeartsLesson *hearts_course_find_topic(const char *topic) {
  for (int i = 0; i < hearts_course_get_n_lessons(); i++)
    if (g_strv_contains((const char *const *)hearts_course_get_lesson(i)->topics, topic))
      return hearts_course_get_lesson(i);
  return NULL;
}

/* A record that is no count reads as 0. */
static int get_count(HeartsProgress *progress, const char *group, const HeartsLesson *lesson) {
  g_autofree char *text = hearts_progress_get(progress, group, lesson->id);
  gint64 count = 0;
  return text && g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &count, NULL) ? count : 0;
}

static void raise_count(HeartsProgress *progress, const char *group, const HeartsLesson *lesson,
                        int count) {
  g_autofree char *text = g_strdup_printf("%d", count);
  if (count > get_count(progress, group, lesson))
    hearts_progress_set(progress, group, lesson->id, text);
}

int hearts_course_get_done(HeartsProgress *progress, const HeartsLesson *lesson) {
  int count = get_count(progress, GROUP_DONE, lesson);
  return MIN(count, (int)lesson->exercises->len);
}

void hearts_course_set_done(HeartsProgress *progress, const HeartsLesson *lesson, int count) {
  raise_count(progress, GROUP_DONE, lesson, count);
}

int hearts_course_count_stars(int n_wrong) {
  return MAX(1, MAX_STARS - (n_wrong + 1) / 2);
}

int hearts_course_get_stars(HeartsProgress *progress, const HeartsLesson *lesson) {
  int stars = get_count(progress, GROUP_STARS, lesson);
  return MIN(stars, MAX_STARS);
}

void hearts_course_set_stars(HeartsProgress *progress, const HeartsLesson *lesson, int stars) {
  raise_count(progress, GROUP_STARS, lesson, stars);
}

const HeartsLesson *hearts_course_get_next(HeartsProgress *progress, const HeartsLesson *after) {
  guint index = 0;
  int first = g_ptr_array_find(get_lessons(), after, &index) ? (int)index + 1 : 0;
  for (int i = 0, count = hearts_course_get_n_lessons(); i < count; i++) {
    const HeartsLesson *lesson = hearts_course_get_lesson((first + i) % count);
    if (hearts_course_get_done(progress, lesson) < (int)lesson->exercises->len)
      return lesson;
  }
  return NULL;
}
