#include "app/coach/private.h"

G_DEFINE_FINAL_TYPE(HeartsCoach, hearts_coach, G_TYPE_OBJECT)

static guint erred_signal;

void hearts_coach_note_error(HeartsCoach *self, const HeartsHand *before,
                             const HeartsVerdict *verdict) {
  g_signal_emit(self, erred_signal, 0, before, verdict);
}

void hearts_coach_follow(HeartsCoach *self, gpointer source, const char *signal,
                         GCallback callback) {
  g_signal_connect_object(source, signal, callback, self, G_CONNECT_SWAPPED);
}

const HeartsScene *hearts_coach_get_scene(HeartsCoach *self) {
  return hearts_scene_queue_get_scene(
      hearts_table_view_get_scene_queue(hearts_window_get_table(self->window)));
}

void hearts_coach_set_work(HeartsCoach *self, int work) {
  self->search.work = work;
  hearts_review_cache_set_search(self->reviews, &self->search);
}

/* The window's parts go before the window does, and signals may come in between. */
static void on_window_destroyed(HeartsCoach *self) {
  g_clear_weak_pointer(&self->window);
  g_clear_object(&self->adviser);
}

static void hearts_coach_finalize(GObject *object) {
  HeartsCoach *self = HEARTS_COACH(object);
  on_window_destroyed(self);
  g_clear_weak_pointer(&self->review_page);
  g_clear_object(&self->summed_up);
  g_clear_weak_pointer(&self->scores_page);
  g_clear_object(&self->match);
  g_clear_object(&self->archive);
  g_ptr_array_unref(self->ungraded);
  g_object_unref(self->reviews);
  g_object_unref(self->statistics);
  g_object_unref(self->game);
  G_OBJECT_CLASS(hearts_coach_parent_class)->finalize(object);
}

static void hearts_coach_class_init(HeartsCoachClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_coach_finalize;
  erred_signal = g_signal_new("erred", HEARTS_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void hearts_coach_init(HeartsCoach *self) {
  self->search = HEARTS_COACH_SEARCH;
  self->reviews = hearts_review_cache_new();
}

HeartsCoach *hearts_coach_new(HeartsWindow *window, HeartsGame *game,
                              HeartsStatisticsController *statistics) {
  HeartsCoach *self = g_object_new(HEARTS_TYPE_COACH, NULL);
  g_set_weak_pointer(&self->window, window);
  self->game = g_object_ref(game);
  self->statistics = g_object_ref(statistics);
  hearts_coach_follow(self, window, "unrealize", G_CALLBACK(on_window_destroyed));
  hearts_coach_add_practice(self);
  hearts_coach_add_reviews(self);
  hearts_coach_add_grading(self);
  hearts_coach_add_matches(self);
  hearts_coach_add_finished_matches(self);
  hearts_coach_add_aids(self);
  return self;
}
