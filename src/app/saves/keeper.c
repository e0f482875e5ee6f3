#include "app/saves/keeper.h"

struct _HeartsKeeper {
  GObject parent_instance;
  HeartsGame *game;
  HeartsAutosave *autosaves[HEARTS_N_KINDS];
  HeartsSave *latest[HEARTS_N_KINDS];
  gboolean resuming;
  gboolean paused;
};

G_DEFINE_FINAL_TYPE(HeartsKeeper, hearts_keeper, G_TYPE_OBJECT)

enum {
  CHANGED,
  DAMAGED,
  UNREADABLE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

const HeartsRecord *hearts_keeper_get_game(HeartsKeeper *self, HeartsKind kind) {
  return self->latest[kind] ? self->latest[kind]->record : NULL;
}

const HeartsRecord *hearts_keeper_get_live(HeartsKeeper *self) {
  return self->paused ? NULL : hearts_game_get_record(self->game);
}

void hearts_keeper_set_paused(HeartsKeeper *self, gboolean paused) {
  self->paused = paused;
  g_signal_emit(self, signals[CHANGED], 0);
}

static HeartsKind live_kind(HeartsKeeper *self) {
  const HeartsRecord *live = hearts_keeper_get_live(self);
  return live ? hearts_kind_of(live) : HEARTS_KIND_MATCH;
}

static gint64 time_of(HeartsKeeper *self, HeartsKind kind) {
  return self->latest[kind] ? self->latest[kind]->time : -1;
}

static void set_latest(HeartsKeeper *self, HeartsKind kind, HeartsSave *save) {
  g_clear_pointer(&self->latest[kind], hearts_save_free);
  self->latest[kind] = save;
}

static void on_game_changed(HeartsKeeper *self) {
  const HeartsRecord *live = hearts_keeper_get_live(self);
  if (!live || self->resuming)
    return;
  /* Later than the other game's even if the clock has been set back, so that launch picks this. */
  HeartsKind kind = hearts_kind_of(live);
  gint64 time = MAX(g_get_real_time(), time_of(self, !kind) + 1);
  set_latest(self, kind, hearts_save_new(live, NULL, time));
  hearts_autosave_put(self->autosaves[kind], live, time);
}

static void announce_damage(HeartsKeeper *self, HeartsKind kind, gboolean recovered) {
  g_autoptr(HeartsDamage) damage = hearts_autosave_take_damage(self->autosaves[kind]);
  if (damage)
    g_signal_emit(self, signals[DAMAGED], 0, damage, recovered);
}

/* If the disk has no game to give, this copy's own, if any, is written again. */
static gboolean read_kind(HeartsKeeper *self, HeartsKind kind) {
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
  HeartsKeeper *self = data;
  for (HeartsKind kind = 0; kind < HEARTS_N_KINDS; kind++)
    announce_damage(self, kind, FALSE);
  g_signal_emit(self, signals[CHANGED], 0);
}

HeartsKeeper *hearts_keeper_new(HeartsGame *game, const char *folder) {
  HeartsKeeper *self = g_object_new(HEARTS_TYPE_KEEPER, NULL);
  self->game = g_object_ref(game);
  for (HeartsKind kind = 0; kind < HEARTS_N_KINDS; kind++)
    self->autosaves[kind] = hearts_autosave_new(folder, kind, announce, self);
  g_signal_connect_object(game, "changed", G_CALLBACK(on_game_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "reset", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
  return self;
}

void hearts_keeper_read(HeartsKeeper *self) {
  for (HeartsKind kind = 0; kind < HEARTS_N_KINDS; kind++)
    read_kind(self, kind);
}

/* Writes nothing, so that merely opening a second copy does not make the first one stale. */
static void resume(HeartsKeeper *self, HeartsKind kind) {
  self->resuming = TRUE;
  hearts_game_load(self->game, self->latest[kind]->record);
  self->resuming = FALSE;
}

gboolean hearts_keeper_resume(HeartsKeeper *self) {
  HeartsKind kind = time_of(self, HEARTS_KIND_PRACTICE) > time_of(self, HEARTS_KIND_MATCH)
                        ? HEARTS_KIND_PRACTICE
                        : HEARTS_KIND_MATCH;
  if (self->latest[kind])
    resume(self, kind);
  return self->latest[kind] != NULL;
}

GError *hearts_keeper_dup_fault(HeartsKeeper *self, HeartsKind *kind) {
  *kind = live_kind(self);
  GError *fault = hearts_autosave_dup_fault(self->autosaves[*kind]);
  if (fault)
    return fault;
  *kind = !*kind;
  return hearts_autosave_dup_fault(self->autosaves[*kind]);
}

void hearts_keeper_take_newer(HeartsKeeper *self, HeartsKind kind) {
  if (read_kind(self, kind) && hearts_keeper_get_live(self) && live_kind(self) == kind)
    resume(self, kind);
  announce(self);
}

void hearts_keeper_flush(HeartsKeeper *self) {
  for (HeartsKind kind = 0; kind < HEARTS_N_KINDS; kind++)
    hearts_autosave_flush(self->autosaves[kind]);
}

static void hearts_keeper_finalize(GObject *object) {
  HeartsKeeper *self = HEARTS_KEEPER(object);
  for (HeartsKind kind = 0; kind < HEARTS_N_KINDS; kind++) {
    hearts_autosave_free(self->autosaves[kind]);
    set_latest(self, kind, NULL);
  }
  g_object_unref(self->game);
  G_OBJECT_CLASS(hearts_keeper_parent_class)->finalize(object);
}

static void hearts_keeper_class_init(HeartsKeeperClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_keeper_finalize;
  signals[CHANGED] = g_signal_new("changed", HEARTS_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[DAMAGED] = g_signal_new("damaged", HEARTS_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  signals[UNREADABLE] = g_signal_new("unreadable", HEARTS_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hearts_keeper_init(HeartsKeeper *self) {}
