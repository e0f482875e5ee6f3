#include "config.h"

#include "ui/table/chooser.h"

#include "ui/settings.h"

#include <glib/gi18n.h>

struct _HeartsChooser {
  GObject parent_instance;
  HeartsGame *game;
  HeartsSceneQueue *scene_queue;
  HeartsChoice choice;
  int guard;
  gint64 guarded_until; /* clicks are ignored until then, so that a double click counts once */
};

G_DEFINE_FINAL_TYPE(HeartsChooser, hearts_chooser, G_TYPE_OBJECT)

enum {
  PROP_PICKED = 1,
  PROP_HINTED,
  PROP_NOTICE,
  PROP_REFUSED,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];
static guint hint_wanted_signal, said_signal, choosing_signal, playing_again_signal;

static const HeartsScene *scene_of(HeartsChooser *self) {
  return hearts_scene_queue_get_scene(self->scene_queue);
}

static void notify(HeartsChooser *self, int property) {
  g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

static void set_cards(HeartsChooser *self, int property, HeartsCards cards) {
  HeartsCards *field = property == PROP_PICKED ? &self->choice.picked : &self->choice.hinted;
  if (*field == cards)
    return;
  *field = cards;
  notify(self, property);
}

static void set_notice(HeartsChooser *self, const char *notice, gboolean refused) {
  if (!notice && !self->choice.notice)
    return;
  g_free(self->choice.notice);
  self->choice.notice = g_strdup(notice);
  self->choice.refused = refused;
  notify(self, PROP_NOTICE);
  notify(self, PROP_REFUSED);
  if (notice)
    g_signal_emit(self, said_signal, 0, notice);
}

static gboolean is_guarded(HeartsChooser *self) {
  return g_get_monotonic_time() < self->guarded_until;
}

static void start_guard(HeartsChooser *self) {
  self->guarded_until = g_get_monotonic_time() + self->guard * G_TIME_SPAN_MILLISECOND;
}

static void act(HeartsChooser *self, HeartsCards cards) {
  g_autoptr(GError) error = NULL;
  HeartsAction action = hearts_action_for(&scene_of(self)->view, cards);
  gboolean held_back = FALSE;
  g_signal_emit(self, choosing_signal, 0, cards, &held_back);
  if (held_back || hearts_game_act(self->game, &action, &error))
    start_guard(self);
  else
    set_notice(self, error->message, TRUE);
}

static gboolean has_chosen(HeartsChooser *self) {
  return hearts_game_get_presence(self->game)->pending != 0;
}

static void toggle_pick(HeartsChooser *self, HeartsCard card) {
  HeartsCards picked = self->choice.picked ^ HEARTS_CARD(card);
  if (hearts_cards_count(picked) > HEARTS_PASS_SIZE) {
    set_notice(self, _("Three cards are picked: put one back first"), TRUE);
    return;
  }
  hearts_game_set_picked(self->game, picked);
  set_cards(self, PROP_PICKED, picked);
  if (self->choice.refused)
    set_notice(self, NULL, FALSE);
  if (hearts_chooser_can_proceed(self))
    g_signal_emit(self, said_signal, 0, _("Three cards are picked: Control+Enter passes them"));
}

void hearts_chooser_skip(HeartsChooser *self) {
  if (!is_guarded(self) && hearts_scene_queue_skip(self->scene_queue))
    start_guard(self);
}

void hearts_chooser_choose(HeartsChooser *self, HeartsCard card) {
  const HeartsScene *scene = scene_of(self);
  if (is_guarded(self) || card < 0 || card >= HEARTS_N_CARDS ||
      !hearts_cards_has(scene->view.held, card))
    return;
  if (hearts_scene_is_picking(scene) && !has_chosen(self))
    toggle_pick(self, card);
  else if (scene->live)
    act(self, HEARTS_CARD(card));
  else
    hearts_chooser_skip(self);
}

gboolean hearts_chooser_can_proceed(HeartsChooser *self) {
  return hearts_scene_has_summary(scene_of(self)) ||
         (hearts_cards_count(self->choice.picked) == HEARTS_PASS_SIZE && !has_chosen(self));
}

static void play_again(HeartsChooser *self) {
  HeartsSetup setup = *hearts_game_get_setup(self->game);
  g_signal_emit(self, playing_again_signal, 0, &setup);
  hearts_game_start(self->game, &setup, NULL);
}

void hearts_chooser_proceed(HeartsChooser *self) {
  const HeartsScene *scene = scene_of(self);
  if (!hearts_chooser_can_proceed(self))
    return;
  if (!hearts_scene_is_summary(scene)) {
    act(self, self->choice.picked);
  } else if (!is_guarded(self)) {
    start_guard(self);
    if (hearts_result_of(&scene->view).winners && !hearts_game_is_online(self->game))
      play_again(self);
    else
      hearts_game_deal(self->game, NULL);
  }
}

void hearts_chooser_advise(HeartsChooser *self, HeartsCards cards, const char *notice) {
  set_cards(self, PROP_HINTED, cards);
  set_notice(self, notice, FALSE);
}

gboolean hearts_chooser_can_hint(HeartsChooser *self) {
  return scene_of(self)->live && !hearts_game_is_online(self->game);
}

void hearts_chooser_hint(HeartsChooser *self) {
  if (hearts_chooser_can_hint(self))
    g_signal_emit(self, hint_wanted_signal, 0);
}

/* A new scene starts a new decision. A game that was saved during the pass brings its picks. */
static void on_step(HeartsChooser *self) {
  const HeartsScene *scene = scene_of(self);
  if (scene->step == HEARTS_STEP_IDLE)
    return;
  g_object_freeze_notify(G_OBJECT(self));
  set_cards(self, PROP_PICKED,
            hearts_scene_is_picking(scene) ? hearts_game_get_picked(self->game) : 0);
  hearts_chooser_advise(self, 0, NULL);
  g_object_thaw_notify(G_OBJECT(self));
}

/* Plays the last card. This runs after the other handlers, because it begins the next step. */
static void after_step(HeartsChooser *self) {
  const HeartsScene *scene = scene_of(self);
  if (scene->step == HEARTS_STEP_IDLE && scene->live && hearts_cards_count(scene->view.held) == 1 &&
      !scene->guided && g_settings_get_boolean(hearts_settings(), "play-last-card"))
    act(self, scene->view.held);
}

const HeartsChoice *hearts_chooser_get_choice(HeartsChooser *self) {
  return &self->choice;
}

void hearts_chooser_set_guard(HeartsChooser *self, int milliseconds) {
  self->guard = milliseconds;
}

static void hearts_chooser_finalize(GObject *object) {
  HeartsChooser *self = HEARTS_CHOOSER(object);
  g_free(self->choice.notice);
  g_object_unref(self->scene_queue);
  g_object_unref(self->game);
  G_OBJECT_CLASS(hearts_chooser_parent_class)->finalize(object);
}

static void hearts_chooser_get_property(GObject *object, guint id, GValue *value,
                                        GParamSpec *spec) {
  const HeartsChoice *choice = &HEARTS_CHOOSER(object)->choice;
  if (id == PROP_NOTICE)
    g_value_set_string(value, choice->notice);
  else if (id == PROP_REFUSED)
    g_value_set_boolean(value, choice->refused);
  else
    g_value_set_uint64(value, id == PROP_PICKED ? choice->picked : choice->hinted);
}

static void install_properties(GObjectClass *class) {
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_PICKED] = g_param_spec_uint64("picked", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_HINTED] = g_param_spec_uint64("hinted", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_NOTICE] = g_param_spec_string("notice", NULL, NULL, NULL, flags);
  properties[PROP_REFUSED] = g_param_spec_boolean("refused", NULL, NULL, FALSE, flags);
  class->get_property = hearts_chooser_get_property;
  g_object_class_install_properties(class, N_PROPERTIES, properties);
}

static void hearts_chooser_class_init(HeartsChooserClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_chooser_finalize;
  install_properties(G_OBJECT_CLASS(class));
  hint_wanted_signal = g_signal_new("hint-wanted", HEARTS_TYPE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  said_signal = g_signal_new("said", HEARTS_TYPE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_STRING);
  playing_again_signal = g_signal_new("playing-again", HEARTS_TYPE_CHOOSER, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  choosing_signal =
      g_signal_new("choosing", HEARTS_TYPE_CHOOSER, G_SIGNAL_RUN_LAST, 0,
                   g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_UINT64);
}

static void hearts_chooser_init(HeartsChooser *self) {
  self->guard = 300;
}

HeartsChooser *hearts_chooser_new(HeartsGame *game, HeartsSceneQueue *scene_queue) {
  HeartsChooser *self = g_object_new(HEARTS_TYPE_CHOOSER, NULL);
  self->game = g_object_ref(game);
  self->scene_queue = g_object_ref(scene_queue);
  g_signal_connect_object(scene_queue, "step", G_CALLBACK(on_step), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(scene_queue, "step", G_CALLBACK(after_step), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}
