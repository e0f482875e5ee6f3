#include "app/coach/live-analysis.h"

typedef struct {
  HeartsSearch search;
  HeartsCards own_pass;
  HeartsAnalysis analysis; /* only its view is filled in at first */
} Job;

struct _HeartsLiveAnalysis {
  GObject parent_instance;
  HeartsSceneQueue *scene_queue;
  const HeartsSearch *search;
  GCancellable *running;
  Job *done; /* the latest, or NULL */
};

G_DEFINE_FINAL_TYPE(HeartsLiveAnalysis, hearts_live_analysis, G_TYPE_OBJECT)

static guint ready_signal;

static void forget(HeartsLiveAnalysis *self) {
  g_cancellable_cancel(self->running);
  g_clear_object(&self->running);
  g_clear_pointer(&self->done, g_free);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Job *job = data;
  HeartsView view = job->analysis.view;
  job->search.cancellable = cancellable;
  job->analysis = hearts_analysis_find(&job->search, &view, job->own_pass);
  g_task_return_boolean(task, TRUE);
}

static void on_worked(GObject *source, GAsyncResult *result, gpointer data) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  HeartsLiveAnalysis *self = data;
  forget(self);
  self->done = g_memdup2(g_task_get_task_data(G_TASK(result)), sizeof(Job));
  g_signal_emit(self, ready_signal, 0);
}

const HeartsAnalysis *hearts_live_analysis_get(HeartsLiveAnalysis *self, HeartsCards cards) {
  const HeartsView *view = &hearts_scene_queue_get_scene(self->scene_queue)->view;
  HeartsCards own_pass = view->phase == HEARTS_PHASE_PASSING ? cards : 0;
  if (self->done && self->done->own_pass == own_pass)
    return &self->done->analysis;
  if (self->running)
    return NULL;
  Job job = {*self->search, own_pass, {*view}};
  self->running = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->running, on_worked, self);
  g_task_set_task_data(task, g_memdup2(&job, sizeof job), g_free);
  g_task_run_in_thread(task, work);
  return NULL;
}

static void on_step(HeartsLiveAnalysis *self) {
  if (hearts_scene_queue_get_scene(self->scene_queue)->step != HEARTS_STEP_IDLE)
    forget(self);
}

static void hearts_live_analysis_finalize(GObject *object) {
  HeartsLiveAnalysis *self = HEARTS_LIVE_ANALYSIS(object);
  forget(self);
  g_object_unref(self->scene_queue);
  G_OBJECT_CLASS(hearts_live_analysis_parent_class)->finalize(object);
}

static void hearts_live_analysis_class_init(HeartsLiveAnalysisClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_live_analysis_finalize;
  ready_signal = g_signal_new("ready", HEARTS_TYPE_LIVE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
}

static void hearts_live_analysis_init(HeartsLiveAnalysis *self) {}

HeartsLiveAnalysis *hearts_live_analysis_new(HeartsSceneQueue *scene_queue,
                                             const HeartsSearch *search) {
  HeartsLiveAnalysis *self = g_object_new(HEARTS_TYPE_LIVE_ANALYSIS, NULL);
  self->scene_queue = g_object_ref(scene_queue);
  self->search = search;
  g_signal_connect_object(scene_queue, "step", G_CALLBACK(on_step), self, G_CONNECT_SWAPPED);
  return self;
}
