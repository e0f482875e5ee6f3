#include "ui/table/scene-queue.h"

#include "rules/score.h"

struct _HeartsSceneQueue {
  GObject parent_instance;
  HeartsGame *game;
  HeartsScene scene;
  GQueue queue;
  guint timer;
  gboolean hidden, covered, instant, guided, hides_points;
  double pace;
};

G_DEFINE_FINAL_TYPE(HeartsSceneQueue, hearts_scene_queue, G_TYPE_OBJECT)

enum {
  PROP_HIDDEN = 1,
  PROP_COVERED,
  PROP_INSTANT,
  PROP_GUIDED,
  PROP_HIDES_POINTS,
  PROP_PACE,
  N_PROPERTIES
};

static guint step_signal;

/* At the normal speed, and a step's length at the instant speed. */
static const struct {
  int milliseconds, glide, instant;
} timing[] = {
    [HEARTS_STEP_RESET] = {0, 0, 0},      [HEARTS_STEP_DEAL] = {1000, 340, 0},
    [HEARTS_STEP_PASS] = {450, 380, 0},   [HEARTS_STEP_RECEIVE] = {900, 480, 0},
    [HEARTS_STEP_OPEN] = {0, 160, 0},     [HEARTS_STEP_PLAY] = {480, 260, 0},
    [HEARTS_STEP_HOLD] = {850, 160, 600}, [HEARTS_STEP_GATHER] = {440, 340, 0},
    [HEARTS_STEP_MOON] = {2600, 0, 1300}, [HEARTS_STEP_VICTORY] = {2600, 0, 1300},
    [HEARTS_STEP_SCORED] = {0, 0, 0},     [HEARTS_STEP_IDLE] = {0, 160, 0},
};

static int length_of(HeartsSceneQueue *self, HeartsStep step) {
  return self->instant ? timing[step].instant : timing[step].milliseconds;
}

static void apply_flags(HeartsSceneQueue *self) {
  self->scene.guided = self->guided;
  self->scene.hides_points = self->hides_points && !self->guided;
}

static void advance(HeartsSceneQueue *self);

static gboolean on_step_over(gpointer data) {
  HeartsSceneQueue *self = data;
  self->timer = 0;
  advance(self);
  return G_SOURCE_REMOVE;
}

static void begin_step(HeartsSceneQueue *self) {
  HeartsScene *scene = &self->scene;
  scene->live =
      scene->hand_number && g_queue_is_empty(&self->queue) && hearts_view_must_act(&scene->view);
  double pace = self->hidden && scene->step == HEARTS_STEP_DEAL ? 0 : self->pace;
  scene->milliseconds = length_of(self, scene->step) * pace;
  scene->glide = self->instant ? 0 : timing[scene->step].glide * pace;
  apply_flags(self);
  if (scene->step != HEARTS_STEP_IDLE)
    self->timer = g_timeout_add(scene->milliseconds, on_step_over, self);
  g_signal_emit(self, step_signal, 0);
}

/* Other people are playing at an online table, so it never waits. Nor does a game's first deal
 * while the table is hidden: the cards are already in place when it appears. */
static gboolean must_wait(HeartsSceneQueue *self) {
  if (hearts_game_is_online(self->game))
    return FALSE;
  return self->hidden ? self->scene.hand_number > 0 : self->covered;
}

static void advance(HeartsSceneQueue *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  if (must_wait(self))
    return;
  g_autofree HeartsScene *next = g_queue_pop_head(&self->queue);
  if (next)
    self->scene = *next;
  else
    self->scene.step = HEARTS_STEP_IDLE;
  begin_step(self);
}

static HeartsScene scene_of_game(HeartsSceneQueue *self, HeartsStep step) {
  const HeartsView *view = hearts_game_get_view(self->game);
  HeartsScene scene = {.step = step, .hand_number = hearts_game_get_hand_number(self->game)};
  if (view)
    scene.view = *view;
  else
    scene.view.stakes.rules = hearts_game_get_setup(self->game)->rules;
  return scene;
}

static void enqueue(HeartsSceneQueue *self, HeartsStep step) {
  HeartsScene scene = scene_of_game(self, step);
  g_queue_push_tail(&self->queue, g_memdup2(&scene, sizeof scene));
}

/* The player's own move is shown at once, even if the last card is still settling. */
static void wake(HeartsSceneQueue *self) {
  if (!self->timer || self->scene.live || !self->scene.hand_number)
    advance(self);
}

static void on_reset(HeartsSceneQueue *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  g_queue_clear_full(&self->queue, g_free);
  self->scene = scene_of_game(self, HEARTS_STEP_RESET);
  begin_step(self);
}

static void on_dealt(HeartsSceneQueue *self) {
  enqueue(self, HEARTS_STEP_DEAL);
  wake(self);
}

static void on_passed(HeartsSceneQueue *self, HeartsSeat seat) {
  if (seat == hearts_game_get_view(self->game)->seat) {
    enqueue(self, HEARTS_STEP_PASS);
    wake(self);
  }
}

static void on_opened(HeartsSceneQueue *self) {
  enqueue(self, hearts_game_get_view(self->game)->got ? HEARTS_STEP_RECEIVE : HEARTS_STEP_OPEN);
  wake(self);
}

static void enqueue_ending(HeartsSceneQueue *self, const HeartsView *view) {
  if (hearts_score_shooters(hearts_view_shape(view), view->tricks.taken))
    enqueue(self, HEARTS_STEP_MOON);
  if (view->stakes.in_match && !self->guided &&
      (hearts_result_of(view).winners & HEARTS_SEAT(view->seat)))
    enqueue(self, HEARTS_STEP_VICTORY);
  enqueue(self, HEARTS_STEP_SCORED);
}

/* All that follows from a card is queued together, so that no scene is live too early. */
static void on_played(HeartsSceneQueue *self) {
  const HeartsView *view = hearts_game_get_view(self->game);
  enqueue(self, HEARTS_STEP_PLAY);
  if (!view->tricks.trick) {
    enqueue(self, HEARTS_STEP_HOLD);
    enqueue(self, HEARTS_STEP_GATHER);
  }
  if (view->phase == HEARTS_PHASE_OVER)
    enqueue_ending(self, view);
  wake(self);
}

const HeartsScene *hearts_scene_queue_get_scene(HeartsSceneQueue *self) {
  return &self->scene;
}

/* Carries on after a wait, once the player has had a moment to see the table again. */
static void resume(HeartsSceneQueue *self) {
  gboolean finished = self->scene.step == HEARTS_STEP_IDLE && g_queue_is_empty(&self->queue);
  if (self->timer || finished || must_wait(self))
    return;
  int moment = self->scene.live ? 0 : length_of(self, HEARTS_STEP_PLAY);
  self->timer = g_timeout_add(moment * self->pace, on_step_over, self);
}

void hearts_scene_queue_set_hidden(HeartsSceneQueue *self, gboolean hidden) {
  g_object_set(self, "hidden", hidden, NULL);
}

void hearts_scene_queue_set_pace(HeartsSceneQueue *self, double pace) {
  g_object_set(self, "pace", pace, NULL);
}

gboolean hearts_scene_queue_skip(HeartsSceneQueue *self) {
  HeartsStep step = self->scene.step;
  if (step != HEARTS_STEP_HOLD && step != HEARTS_STEP_MOON && step != HEARTS_STEP_VICTORY)
    return FALSE;
  advance(self);
  return TRUE;
}

static void hearts_scene_queue_finalize(GObject *object) {
  HeartsSceneQueue *self = HEARTS_SCENE_QUEUE(object);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_queue_clear_full(&self->queue, g_free);
  g_object_unref(self->game);
  G_OBJECT_CLASS(hearts_scene_queue_parent_class)->finalize(object);
}

static gboolean *flag_of(HeartsSceneQueue *self, guint id) {
  gboolean *flags[] = {[PROP_HIDDEN] = &self->hidden,
                       [PROP_COVERED] = &self->covered,
                       [PROP_INSTANT] = &self->instant,
                       [PROP_GUIDED] = &self->guided,
                       [PROP_HIDES_POINTS] = &self->hides_points};
  return flags[id];
}

static void hearts_scene_queue_get_property(GObject *object, guint id, GValue *value,
                                            GParamSpec *spec) {
  HeartsSceneQueue *self = HEARTS_SCENE_QUEUE(object);
  if (id == PROP_PACE)
    g_value_set_double(value, self->pace);
  else
    g_value_set_boolean(value, *flag_of(self, id));
}

static void hearts_scene_queue_set_property(GObject *object, guint id, const GValue *value,
                                            GParamSpec *spec) {
  HeartsSceneQueue *self = HEARTS_SCENE_QUEUE(object);
  if (id == PROP_PACE) {
    self->pace = g_value_get_double(value);
    return;
  }
  *flag_of(self, id) = g_value_get_boolean(value);
  apply_flags(self);
  resume(self);
}

static void install_properties(GObjectClass *class) {
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPERTIES] = {
      [PROP_HIDDEN] = g_param_spec_boolean("hidden", NULL, NULL, TRUE, flags),
      [PROP_COVERED] = g_param_spec_boolean("covered", NULL, NULL, FALSE, flags),
      [PROP_INSTANT] = g_param_spec_boolean("instant", NULL, NULL, FALSE, flags),
      [PROP_GUIDED] = g_param_spec_boolean("guided", NULL, NULL, FALSE, flags),
      [PROP_HIDES_POINTS] = g_param_spec_boolean("hides-points", NULL, NULL, FALSE, flags),
      [PROP_PACE] = g_param_spec_double("pace", NULL, NULL, 0, G_MAXDOUBLE, 1, flags),
  };
  class->get_property = hearts_scene_queue_get_property;
  class->set_property = hearts_scene_queue_set_property;
  for (guint id = 1; id < N_PROPERTIES; id++)
    g_object_class_install_property(class, id, properties[id]);
}

static void hearts_scene_queue_class_init(HeartsSceneQueueClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_scene_queue_finalize;
  install_properties(G_OBJECT_CLASS(class));
  step_signal = g_signal_new("step", HEARTS_TYPE_SCENE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                             NULL, G_TYPE_NONE, 0);
}

static void hearts_scene_queue_init(HeartsSceneQueue *self) {
  self->hidden = TRUE;
  self->pace = 1;
}

HeartsSceneQueue *hearts_scene_queue_new(HeartsGame *game) {
  HeartsSceneQueue *self = g_object_new(HEARTS_TYPE_SCENE_QUEUE, NULL);
  self->game = g_object_ref(game);
  self->scene = scene_of_game(self, HEARTS_STEP_IDLE);
  g_signal_connect_object(game, "reset", G_CALLBACK(on_reset), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "dealt", G_CALLBACK(on_dealt), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "passed", G_CALLBACK(on_passed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "opened", G_CALLBACK(on_opened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "played", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
  return self;
}
