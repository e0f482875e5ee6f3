#include "app/learn/puzzle-run.h"

#include "coach/verdict.h"
#include "learn/mistakes.h"
#include "learn/puzzle-exercise.h"
#include "ui/learn/puzzle-card.h"
#include "ui/template.h"

struct _HeartsPuzzleRun {
  GObject parent_instance;
  HeartsLearn *learn;
  HeartsProgress *progress;
  HeartsExercisePage *page; /* weak; NULL until the first is ready */
  GPtrArray *puzzles;       /* all of them; NULL in a run of mistakes */
  HeartsPuzzleSet set;
  GPtrArray *queue; /* of HeartsPuzzle, or of the ids of mistakes */
  guint index;
  char *outcome; /* NULL until the first choice or hint has been noted; then what comes of it */
  GCancellable *running;
};

G_DEFINE_FINAL_TYPE(HeartsPuzzleRun, hearts_puzzle_run, G_TYPE_OBJECT)

typedef struct {
  HeartsHand position;
  HeartsCards error; /* 0 for a puzzle */
  HeartsAnalysis analysis;
} Job;

static gpointer current(HeartsPuzzleRun *self) {
  return self->queue->pdata[self->index];
}

static char *count_solved(HeartsPuzzleRun *self) {
  return hearts_puzzle_count_text(hearts_puzzles_count(self->puzzles, self->progress, self->set));
}

static const char *title_of(HeartsPuzzleRun *self) {
  if (!self->puzzles)
    return _("Your Mistakes");
  return self->set.theme == HEARTS_ANY ? _("Puzzles") : hearts_theme_title(self->set.theme);
}

/* The theme would be a hint, so it is not named yet. */
static char *caption_before(HeartsPuzzleRun *self) {
  if (!self->puzzles)
    /* Translators: which of the player's mistakes is on the table, and how many are due. */
    return g_strdup_printf(_("From your own games · %u of %u"), self->index + 1, self->queue->len);
  const HeartsPuzzle *puzzle = current(self);
  g_autofree char *solved = count_solved(self);
  return g_strjoin(" · ", hearts_difficulty_title(puzzle->difficulty), solved, NULL);
}

static char *note_puzzle(HeartsPuzzleRun *self, gboolean right) {
  const HeartsPuzzle *puzzle = current(self);
  hearts_puzzle_note(self->progress, puzzle, right);
  g_autofree char *solved = right ? count_solved(self) : g_strdup(_("Try it again later"));
  return g_strjoin(" · ", hearts_theme_title(puzzle->theme), solved, NULL);
}

static char *note_mistake(HeartsPuzzleRun *self, gboolean right) {
  int days = hearts_mistakes_note(self->progress, current(self), right, hearts_day_today());
  if (!days)
    return g_strdup(_("Solved: it will not come back"));
  return g_strdup_printf(ngettext("It comes back in %d day", "It comes back in %d days", days),
                         days);
}

/* Only the first choice counts, and it is stored at once, so that leaving does not undo it. */
static void note(HeartsPuzzleRun *self, gboolean right) {
  if (!self->outcome)
    self->outcome = self->puzzles ? note_puzzle(self, right) : note_mistake(self, right);
}

static void on_missed(HeartsPuzzleRun *self) {
  note(self, FALSE);
}

static void on_solved(HeartsPuzzleRun *self) {
  note(self, TRUE);
  hearts_exercise_page_set_caption(self->page, self->outcome);
}

static void conclude(HeartsPuzzleRun *self) {
  if (!self->puzzles) {
    hearts_exercise_page_conclude(
        self->page, _("No More Mistakes Today"),
        _("Each one comes back until you have found a good card three times in a row."), NULL,
        NULL);
    return;
  }
  HeartsPuzzleCount count = hearts_puzzles_count(self->puzzles, self->progress, self->set);
  g_autofree char *solved = hearts_puzzle_count_text(count);
  g_autofree char *again =
      g_strdup_printf("win.puzzles((%d,%d))", self->set.theme, self->set.difficulty);
  if (count.solved < count.total)
    hearts_exercise_page_conclude(self->page, _("End of These Puzzles"), solved,
                                  _("Try the Missed Ones Again"), again);
  else
    hearts_exercise_page_conclude(self->page, _("All Solved"), solved, _("Choose Other Puzzles"),
                                  "win.puzzle-themes");
}

static void analyse(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Job *job = data;
  HeartsSearch search = HEARTS_COACH_SEARCH;
  search.cancellable = cancellable;
  job->analysis = hearts_analysis_find(&search, &job->position.views[HEARTS_SOUTH], job->error);
  g_task_return_boolean(task, TRUE);
}

static gboolean read_current(HeartsPuzzleRun *self, Job *job) {
  if (self->puzzles)
    return hearts_puzzle_get_position(current(self), &job->position, NULL);
  HeartsMistake mistake;
  if (!hearts_mistakes_get(self->progress, current(self), &mistake))
    return FALSE;
  job->position = mistake.position;
  job->error = mistake.error;
  return TRUE;
}

static void on_analysed(GObject *source, GAsyncResult *result, gpointer data);

/* Starts on the first from `index` that can be read, or else concludes. */
static void prepare(HeartsPuzzleRun *self) {
  g_autofree Job *job = g_new0(Job, 1);
  while (self->index < self->queue->len && !read_current(self, job))
    self->index++;
  if (self->index < self->queue->len) {
    self->running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->running, on_analysed, self);
    g_task_set_task_data(task, g_steal_pointer(&job), g_free);
    g_task_run_in_thread(task, analyse);
  } else if (self->page) {
    conclude(self);
  } else {
    hearts_window_explain(hearts_learn_get_window(self->learn), _("Nothing is left to solve here"));
  }
}

static void on_next(HeartsPuzzleRun *self) {
  if (self->running)
    return;
  self->index++;
  prepare(self);
}

static void cancel(HeartsPuzzleRun *self) {
  g_cancellable_cancel(self->running);
  g_clear_object(&self->running);
}

static void follow_page(HeartsPuzzleRun *self, const char *signal, GCallback handler) {
  g_signal_connect_object(self->page, signal, handler, self, G_CONNECT_SWAPPED);
}

static void open_page(HeartsPuzzleRun *self) {
  g_set_weak_pointer(&self->page, hearts_learn_show_exercises(self->learn, title_of(self)));
  follow_page(self, "erred", G_CALLBACK(on_missed));
  follow_page(self, "hinted", G_CALLBACK(on_missed));
  follow_page(self, "solved", G_CALLBACK(on_solved));
  follow_page(self, "next", G_CALLBACK(on_next));
  follow_page(self, "unrealize", G_CALLBACK(cancel));
}

static void present(HeartsPuzzleRun *self, const Job *job) {
  if (!self->page)
    open_page(self);
  g_autoptr(HeartsExercise) exercise = hearts_puzzle_exercise_new(
      &job->position, &job->analysis, job->error, hearts_exercise_page_get_names(self->page));
  g_autofree char *caption = caption_before(self);
  g_clear_pointer(&self->outcome, g_free);
  hearts_exercise_page_start(self->page, exercise, caption,
                             self->index + 1 < self->queue->len ? _("Next Puzzle") : _("Finish"));
}

static void on_analysed(GObject *source, GAsyncResult *result, gpointer data) {
  HeartsPuzzleRun *self = data;
  if (!g_task_propagate_boolean(G_TASK(result), NULL) || !hearts_learn_get_window(self->learn))
    return;
  const Job *job = g_task_get_task_data(G_TASK(result));
  g_clear_object(&self->running);
  if (!job->error || hearts_verdict_of(&job->analysis, job->error).grade >= HEARTS_GRADE_SLIP) {
    present(self, job);
    return;
  }
  /* The coach no longer objects, as can happen once the players have changed. */
  hearts_mistakes_retire(self->progress, current(self));
  on_next(self);
}

static void hearts_puzzle_run_finalize(GObject *object) {
  HeartsPuzzleRun *self = HEARTS_PUZZLE_RUN(object);
  cancel(self);
  g_clear_weak_pointer(&self->page);
  g_ptr_array_unref(self->queue);
  g_clear_pointer(&self->puzzles, g_ptr_array_unref);
  g_object_unref(self->progress);
  g_free(self->outcome);
  G_OBJECT_CLASS(hearts_puzzle_run_parent_class)->finalize(object);
}

static void hearts_puzzle_run_class_init(HeartsPuzzleRunClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_puzzle_run_finalize;
}

static void hearts_puzzle_run_init(HeartsPuzzleRun *self) {}

static HeartsPuzzleRun *new_run(HeartsLearn *learn) {
  HeartsPuzzleRun *self = g_object_new(HEARTS_TYPE_PUZZLE_RUN, NULL);
  self->learn = learn;
  self->progress = g_object_ref(hearts_learn_get_progress(learn));
  return self;
}

HeartsPuzzleRun *hearts_puzzle_run_new(HeartsLearn *learn, GPtrArray *puzzles,
                                       HeartsPuzzleSet set) {
  HeartsPuzzleRun *self = new_run(learn);
  self->puzzles = g_ptr_array_ref(puzzles);
  self->set = set;
  self->queue = hearts_puzzles_list_next(puzzles, self->progress, set);
  prepare(self);
  return self;
}

HeartsPuzzleRun *hearts_puzzle_run_new_mistakes(HeartsLearn *learn) {
  HeartsPuzzleRun *self = new_run(learn);
  g_auto(GStrv) due = hearts_mistakes_list_due(self->progress, hearts_day_today());
  self->queue = g_ptr_array_new_with_free_func(g_free);
  for (char **id = due; *id; id++)
    g_ptr_array_add(self->queue, g_strdup(*id));
  prepare(self);
  return self;
}
