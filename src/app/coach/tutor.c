#include "app/coach/tutor.h"

#include "coach/reason.h"
#include "rules/names.h"
#include "ui/settings.h"
#include "ui/template.h"

#include <math.h>

struct _HeartsTutor {
  GObject parent_instance;
  HeartsGame *game;
  HeartsDirector *director;
  HeartsChooser *chooser;
  const HeartsEffort *effort;
  GCancellable *search;
  gboolean analysed; /* a play is analysed while the player thinks, so that it need not wait */
  HeartsAnalysis analysis;
  HeartsCards held_back;
  gboolean asking;
};

G_DEFINE_FINAL_TYPE(HeartsTutor, hearts_tutor, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  HeartsView view;
  HeartsCards cards;
  HeartsEffort effort;
  HeartsVerdict verdict;
} Search;

static const HeartsView *view_of(HeartsTutor *self) {
  return &hearts_director_get_scene(self->director)->view;
}

static gboolean is_on_duty(HeartsTutor *self) {
  return g_settings_get_boolean(hearts_settings(), "tutor") && !hearts_game_is_online(self->game) &&
         hearts_director_get_scene(self->director)->live &&
         hearts_cards_count(hearts_view_legal(view_of(self))) > 1;
}

static void let_go(HeartsTutor *self) {
  gboolean was_asking = self->asking;
  self->held_back = 0;
  self->asking = FALSE;
  if (was_asking)
    g_signal_emit(self, changed_signal, 0);
}

static void forget_analysis(HeartsTutor *self) {
  g_cancellable_cancel(self->search);
  g_clear_object(&self->search);
  self->analysed = FALSE;
}

static void ask(HeartsTutor *self, const HeartsVerdict *verdict) {
  HeartsCards better = verdict->analysis.options[0].cards;
  HeartsReason reason = hearts_reason_find(view_of(self), better);
  g_autofree char *own = hearts_cards_label(self->held_back);
  g_autofree char *expert = hearts_cards_label(better);
  g_autofree char *why = hearts_reason_text(&reason, hearts_game_get_names(self->game));
  int cost = lround(verdict->cost);
  g_autofree char *notice = g_strdup_printf(
      /* Translators: the player's cards, Expert's cards, a number, and a sentence giving the
         reason. */
      ngettext("Take back %s? Expert prefers %s by %d point: %s",
               "Take back %s? Expert prefers %s by %d points: %s", cost),
      own, expert, cost, why);
  self->asking = TRUE;
  hearts_chooser_advise(self->chooser, better, notice);
  g_signal_emit(self, changed_signal, 0);
}

static void decide(HeartsTutor *self) {
  HeartsVerdict verdict = hearts_verdict_of(&self->analysis, self->held_back);
  if (verdict.grade == HEARTS_GRADE_BLUNDER)
    ask(self, &verdict);
  else
    hearts_tutor_play_anyway(self);
}

static void search(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Search *job = data;
  job->verdict = hearts_verdict_find(&job->view, job->cards, job->effort);
  g_task_return_boolean(task, TRUE);
}

static void on_searched(GObject *source, GAsyncResult *result, gpointer data) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  HeartsTutor *self = data;
  const Search *job = g_task_get_task_data(G_TASK(result));
  g_clear_object(&self->search);
  self->analysis = job->verdict.analysis;
  self->analysed = TRUE;
  if (self->held_back)
    decide(self);
}

static void analyse(HeartsTutor *self, HeartsCards cards) {
  Search job = {*view_of(self), cards, *self->effort};
  forget_analysis(self);
  self->search = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->search, on_searched, self);
  g_task_set_task_data(task, g_memdup2(&job, sizeof job), g_free);
  g_task_run_in_thread(task, search);
}

static gboolean on_choosing(HeartsTutor *self, guint64 cards) {
  if (!is_on_duty(self) || (cards & ~hearts_view_legal(view_of(self))) ||
      (self->asking && cards == self->held_back))
    return FALSE;
  let_go(self);
  self->held_back = cards;
  hearts_game_note_help(self->game, HEARTS_HELP_TUTOR);
  if (view_of(self)->phase == HEARTS_PHASE_PASSING || !(self->analysed || self->search))
    analyse(self, cards);
  else if (self->analysed)
    decide(self);
  return TRUE;
}

static void on_step(HeartsTutor *self) {
  if (hearts_director_get_scene(self->director)->step == HEARTS_STEP_IDLE)
    return;
  forget_analysis(self);
  let_go(self);
  if (is_on_duty(self) && view_of(self)->phase == HEARTS_PHASE_PLAYING)
    analyse(self, HEARTS_CARD(hearts_cards_lowest(hearts_view_legal(view_of(self)))));
}

/* Picking other cards withdraws a pass that is held back. */
static void on_choice_changed(HeartsTutor *self) {
  if (self->held_back && view_of(self)->phase == HEARTS_PHASE_PASSING &&
      hearts_chooser_get_choice(self->chooser)->picked != self->held_back)
    hearts_tutor_take_back(self);
}

gboolean hearts_tutor_is_asking(HeartsTutor *self) {
  return self->asking;
}

void hearts_tutor_take_back(HeartsTutor *self) {
  let_go(self);
  hearts_chooser_advise(self->chooser, hearts_chooser_get_choice(self->chooser)->hinted, NULL);
}

void hearts_tutor_play_anyway(HeartsTutor *self) {
  HeartsAction action = hearts_action_for(view_of(self), self->held_back);
  let_go(self);
  /* A table that was out of sight may trail the game for a moment, and then this comes too late. */
  if (hearts_game_get_view(self->game)->held == view_of(self)->held)
    g_warn_if_fail(hearts_game_act(self->game, &action, NULL));
}

static void hearts_tutor_finalize(GObject *object) {
  HeartsTutor *self = HEARTS_TUTOR(object);
  forget_analysis(self);
  g_object_unref(self->chooser);
  g_object_unref(self->director);
  g_object_unref(self->game);
  G_OBJECT_CLASS(hearts_tutor_parent_class)->finalize(object);
}

static void hearts_tutor_class_init(HeartsTutorClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_tutor_finalize;
  changed_signal = g_signal_new("changed", HEARTS_TYPE_TUTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void hearts_tutor_init(HeartsTutor *self) {}

HeartsTutor *hearts_tutor_new(HeartsGame *game, HeartsTableView *table,
                              const HeartsEffort *effort) {
  HeartsTutor *self = g_object_new(HEARTS_TYPE_TUTOR, NULL);
  self->game = g_object_ref(game);
  self->director = g_object_ref(hearts_table_view_get_director(table));
  self->chooser = g_object_ref(hearts_table_view_get_chooser(table));
  self->effort = effort;
  g_signal_connect_object(self->director, "step", G_CALLBACK(on_step), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->chooser, "choosing", G_CALLBACK(on_choosing), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->chooser, "changed", G_CALLBACK(on_choice_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}
