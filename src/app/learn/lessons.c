#include "app/learn/lessons.h"

#include "learn/course.h"
#include "ui/template.h"

/* Where the player is in a lesson. It belongs to the page. */
typedef struct {
  HeartsProgress *progress;
  const HeartsLesson *lesson;
  int index; /* of the exercise */
  int slips; /* wrong choices and hints; taking a lesson up halfway counts as one */
} Place;

static int length_of(const HeartsLesson *lesson) {
  return lesson->exercises->len;
}

static gboolean is_first(const HeartsLesson *lesson) {
  return g_str_equal(lesson->id, HEARTS_FIRST_LESSON);
}

static char *action_for(const HeartsLesson *lesson) {
  return g_strconcat("win.lesson::", lesson->id, NULL);
}

static char *invite_to(const HeartsLesson *lesson) {
  /* Translators: a button; %s is the title of a lesson. */
  return g_strdup_printf(_("Next: %s"), lesson->title);
}

static void add_tile(HeartsLearnPage *page, const HeartsLesson *lesson, int done, int stars) {
  g_autofree char *action = action_for(lesson);
  /* Translators: how many of a lesson's exercises are done. */
  g_autofree char *status = g_strdup_printf(_("%d of %d"), done, length_of(lesson));
  hearts_learn_page_add_tile(page, &(HeartsTile){lesson->title, lesson->summary, lesson->emblem,
                                                 status, done, length_of(lesson), action, stars});
}

static void show_banner(HeartsProgress *progress, HeartsLearnPage *page, int finished) {
  const HeartsLesson *next = hearts_course_get_next(progress, NULL);
  g_autofree char *label = next ? invite_to(next) : NULL;
  g_autofree char *action = next ? action_for(next) : NULL;
  hearts_learn_page_set_banner(page, finished, hearts_course_get_n_lessons(), label, action);
}

void hearts_lessons_fill_page(HeartsLearn *learn, HeartsLearnPage *page) {
  HeartsProgress *progress = hearts_learn_get_progress(learn);
  int finished = 0;
  hearts_learn_page_add_section(page, _("Lessons"));
  for (int i = 0; i < hearts_course_get_n_lessons(); i++) {
    const HeartsLesson *lesson = hearts_course_get_lesson(i);
    int done = hearts_course_get_done(progress, lesson);
    finished += done == length_of(lesson);
    add_tile(page, lesson, done, hearts_course_get_stars(progress, lesson));
  }
  show_banner(progress, page, finished);
}

static void start_exercise(HeartsExercisePage *page, const Place *place) {
  int length = length_of(place->lesson);
  g_autofree char *caption = g_strdup_printf(_("Exercise %d of %d"), place->index + 1, length);
  hearts_exercise_page_start(page, place->lesson->exercises->pdata[place->index], caption,
                             place->index + 1 < length ? _("Next Exercise") : _("Finish"));
}

/* Nobody is marked down in the first lesson. */
static int count_stars(const Place *place) {
  return hearts_course_count_stars(is_first(place->lesson) ? 0 : place->slips);
}

static void conclude(HeartsExercisePage *page, const Place *place) {
  const HeartsLesson *next = hearts_course_get_next(place->progress, place->lesson);
  if (is_first(place->lesson)) {
    hearts_exercise_page_conclude(
        page, _("You Can Play Hearts"),
        _("Try a match against three easy players. If you are unsure of a card, press Hint."),
        _("Play a Match Against Easy"), "win.easy-match");
  } else if (next) {
    g_autofree char *label = invite_to(next);
    g_autofree char *action = action_for(next);
    hearts_exercise_page_conclude(page, _("Lesson Finished"), place->lesson->summary, label,
                                  action);
  } else {
    hearts_exercise_page_conclude(
        page, _("Course Finished"),
        _("You have finished every lesson. The puzzles and the daily deal keep you in practice."),
        NULL, NULL);
  }
  hearts_exercise_page_award(page, count_stars(place));
}

static void on_solved(HeartsExercisePage *page, int n_wrong, gboolean hinted, Place *place) {
  hearts_course_set_done(place->progress, place->lesson, place->index + 1);
  place->slips += n_wrong + hinted;
  if (place->index + 1 == length_of(place->lesson))
    hearts_course_set_stars(place->progress, place->lesson, count_stars(place));
}

static void on_next(HeartsExercisePage *page, Place *place) {
  if (++place->index < length_of(place->lesson))
    start_exercise(page, place);
  else
    conclude(page, place);
}

void hearts_lessons_open(HeartsLearn *learn, const char *id) {
  const HeartsLesson *lesson = hearts_course_find(id);
  if (!lesson) {
    g_action_group_activate_action(G_ACTION_GROUP(hearts_learn_get_window(learn)), "learn", NULL);
    return;
  }
  HeartsProgress *progress = hearts_learn_get_progress(learn);
  HeartsExercisePage *page = hearts_learn_show_exercises(learn, lesson->title);
  Place *place = g_new(Place, 1);
  int index = hearts_course_get_done(progress, lesson) % length_of(lesson);
  *place = (Place){progress, lesson, index, .slips = index > 0};
  g_object_set_data_full(G_OBJECT(page), "hearts-place", place, g_free);
  g_signal_connect(page, "solved", G_CALLBACK(on_solved), place);
  g_signal_connect(page, "next", G_CALLBACK(on_next), place);
  start_exercise(page, place);
}
