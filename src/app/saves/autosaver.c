#include "app/saves/autosaver.h"

enum {
  PROP_FAILING = 1,
  PROP_HAS_GAME,
  PROP_PRACTISING,
  PROP_HAS_OTHER_GAME,
  PROP_OFFER_OTHER_GAME,
  N_PROPS
};

struct _HeartsAutosaver {
  GObject parent_instance;
  HeartsGame *game;
  HeartsAutosave *autosaves[HEARTS_N_KINDS];
  HeartsSave *latest[HEARTS_N_KINDS];
  gboolean resuming;
  gboolean paused;
  gboolean flags[N_PROPS]; /* the values of the properties */
};

G_DEFINE_FINAL_TYPE(HeartsAutosaver, hearts_autosaver, G_TYPE_OBJECT)

enum {
  DAMAGED,
  UNREADABLE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPS];

const HeartsRecord *hearts_autosaver_get_game(HeartsAutosaver *self, HeartsKind kind) {
  return self->latest[kind] ? self->latest[kind]->record : NULL;
}

const HeartsRecord *hearts_autosaver_get_live(HeartsAutosaver *self) {
  const HeartsRecord *record = self->paused ? NULL : hearts_game_get_record(self->game);
  return record && !hearts_record_began_at_position(record) ? record : NULL;
}

const HeartsRecord *hearts_autosaver_get_other(HeartsAutosaver *self) {
  const HeartsRecord *live = hearts_autosaver_get_live(self);
  return live ? hearts_autosaver_get_game(self, !hearts_kind_of(live)) : NULL;
}

static void set_flag(HeartsAutosaver *self, guint id, gboolean value) {
  if (self->flags[id] == value)
    return;
  self->flags[id] = value;
  g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

static void update_properties(HeartsAutosaver *self) {
  HeartsKind kind = HEARTS_KIND_MATCH;
  g_autoptr(GError) fault = hearts_autosaver_dup_fault(self, &kind);
  const HeartsRecord *live = hearts_autosaver_get_live(self);
  const HeartsRecord *other = hearts_autosaver_get_other(self);
  set_flag(self, PROP_FAILING, fault != NULL);
  set_flag(self, PROP_HAS_GAME, live != NULL);
  set_flag(self, PROP_PRACTISING, live && hearts_kind_of(live) == HEARTS_KIND_PRACTICE);
  set_flag(self, PROP_HAS_OTHER_GAME, other != NULL);
  set_flag(self, PROP_OFFER_OTHER_GAME, other && !hearts_record_get_winners(other) && !fault);
}

void hearts_autosaver_set_paused(HeartsAutosaver *self, gboolean paused) {
  self->paused = paused;
  update_properties(self);
}

static HeartsKind live_kind(HeartsAutosaver *self) {
  const HeartsRecord *live = hearts_autosaver_get_live(self);
  return live ? hearts_kind_of(live) : HEARTS_KIND_MATCH;
}

static gint64 time_of(HeartsAutosaver *self, HeartsKind kind) {
  return self->latest[kind] ? self->latest[kind]->time : -1;
}

static void set_latest(HeartsAutosaver *self, HeartsKind kind, HeartsSave *save) {
  g_clear_pointer(&self->latest[kind], hearts_save_free);
  self->latest[kind] = save;
}

static void on_game_changed(HeartsAutosaver *self) {
  const HeartsRecord *live = hearts_autosaver_get_live(self);
  if (!live || self->resuming)
    return;
  /* Later than the other game's even if the clock has been set back, so that launch picks this. */
  HeartsKind kind = hearts_kind_of(live);
  gint64 time = MAX(g_get_real_time(), time_of(self, !kind) + 1);
  set_latest(self, kind, hearts_save_new(live, NULL, time));
  hearts_autosave_put(self->autosaves[kind], live, time);
}

static void announce_damage(HeartsAutosaver *self, HeartsKind kind, gboolean recovered) {
  g_autoptr(HeartsDamage) damage = hearts_autosave_take_damage(self->autosaves[kind]);
  if (damage)
    g_signal_emit(self, signals[DAMAGED], 0, damage, recovered);
}

/* If no game can be read from the disk, the one in memory, if any, is written again. */
static gboolean read_kind(HeartsAutosaver *self, HeartsKind kind) {
  g_autoptr(GError) error = NULL;
  g_autoptr(HeartsSave) save = hearts_autosave_load(self->autosaves[kind], &error);
  gboolean found = save != NULL;
  if (found)
    set_latest(self, kind, g_steal_pointer(&save));
  else if (self->latest[kind])
    hearts_autosave_put(self->autosaves[kind], self->latest[kind]->record, time_of(self, kind));
  announce_damage(self, kind, found);
  if (error)
    g_signal_emit(self, signals[UNREADABLE], 0, error->message);
  return found;
}

static void announce(gpointer data) {
  HeartsAutosaver *self = data;
  for (HeartsKind kind = 0; kind < HEARTS_N_KINDS; kind++)
    announce_damage(self, kind, FALSE);
  update_properties(self);
}

HeartsAutosaver *hearts_autosaver_new(HeartsGame *game, const char *folder) {
  HeartsAutosaver *self = g_object_new(HEARTS_TYPE_AUTOSAVER, NULL);
  self->game = g_object_ref(game);
  for (HeartsKind kind = 0; kind < HEARTS_N_KINDS; kind++)
    self->autosaves[kind] = hearts_autosave_new(folder, kind, announce, self);
  g_signal_connect_object(game, "changed", G_CALLBACK(on_game_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "reset", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
  return self;
}

void hearts_autosaver_read(HeartsAutosaver *self) {
  for (HeartsKind kind = 0; kind < HEARTS_N_KINDS; kind++)
    read_kind(self, kind);
}

/* Writes nothing, so that merely opening a second copy does not make the first one stale. */
static void resume(HeartsAutosaver *self, HeartsKind kind) {
  self->resuming = TRUE;
  hearts_game_load(self->game, self->latest[kind]->record);
  self->resuming = FALSE;
}

gboolean hearts_autosaver_resume(HeartsAutosaver *self) {
  HeartsKind kind = time_of(self, HEARTS_KIND_PRACTICE) > time_of(self, HEARTS_KIND_MATCH)
                        ? HEARTS_KIND_PRACTICE
                        : HEARTS_KIND_MATCH;
  if (self->latest[kind])
    resume(self, kind);
  return self->latest[kind] != NULL;
}

GError *hearts_autosaver_dup_fault(HeartsAutosaver *self, HeartsKind *kind) {
  *kind = live_kind(self);
  GError *fault = hearts_autosave_dup_fault(self->autosaves[*kind]);
  if (fault)
    return fault;
  *kind = !*kind;
  return hearts_autosave_dup_fault(self->autosaves[*kind]);
}

void hearts_autosaver_take_newer(HeartsAutosaver *self, HeartsKind kind) {
  if (read_kind(self, kind) && hearts_autosaver_get_live(self) && live_kind(self) == kind)
    resume(self, kind);
  announce(self);
}

void hearts_autosaver_flush(HeartsAutosaver *self) {
  for (HeartsKind kind = 0; kind < HEARTS_N_KINDS; kind++)
    hearts_autosave_flush(self->autosaves[kind]);
}

static void hearts_autosaver_get_property(GObject *object, guint id, GValue *value,
                                          GParamSpec *spec) {
  g_value_set_boolean(value, HEARTS_AUTOSAVER(object)->flags[id]);
}

static void hearts_autosaver_finalize(GObject *object) {
  HeartsAutosaver *self = HEARTS_AUTOSAVER(object);
  for (HeartsKind kind = 0; kind < HEARTS_N_KINDS; kind++) {
    hearts_autosave_free(self->autosaves[kind]);
    set_latest(self, kind, NULL);
  }
  g_object_unref(self->game);
  G_OBJECT_CLASS(hearts_autosaver_parent_class)->finalize(object);
}

static void hearts_autosaver_class_init(HeartsAutosaverClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_autosaver_finalize;
  G_OBJECT_CLASS(class)->get_property = hearts_autosaver_get_property;
  static const char *const names[N_PROPS] = {NULL,         "failing",        "has-game",
                                             "practising", "has-other-game", "offer-other-game"};
  for (int id = 1; id < N_PROPS; id++)
    properties[id] = g_param_spec_boolean(names[id], NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
  signals[DAMAGED] = g_signal_new("damaged", HEARTS_TYPE_AUTOSAVER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  signals[UNREADABLE] = g_signal_new("unreadable", HEARTS_TYPE_AUTOSAVER, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hearts_autosaver_init(HeartsAutosaver *self) {}
