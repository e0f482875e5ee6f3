#include "app/saves/private.h"

#include "store/file.h"
#include "ui/player-names.h"

#include <signal.h>

G_DEFINE_FINAL_TYPE(HeartsSaves, hearts_saves, G_TYPE_OBJECT)

void hearts_saves_name_button(GtkWidget *button, const char *name) {
  gtk_widget_set_tooltip_text(button, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void on_other_game(HeartsSaves *self) {
  const HeartsRecord *other = hearts_autosaver_get_other(self->autosaver);
  if (other)
    hearts_saves_load(self, other);
}

static void enable_with(HeartsSaves *self, const char *property, gpointer map, const char *action) {
  g_object_bind_property(self->autosaver, property, g_action_map_lookup_action(map, action),
                         "enabled", G_BINDING_SYNC_CREATE);
}

static void name_other_button(GtkWidget *button, GParamSpec *spec, HeartsAutosaver *autosaver) {
  gboolean practising = FALSE;
  g_object_get(autosaver, "practising", &practising, NULL);
  hearts_saves_name_button(button,
                           practising ? _("Back to the Match") : _("Back to the Practice Hand"));
}

static void add_other_game(HeartsSaves *self) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "media-playlist-repeat-symbolic",
                                   "action-name", "win.other-game", NULL);
  hearts_window_add_action(self->window, "other-game", NULL, G_CALLBACK(on_other_game), self);
  enable_with(self, "has-other-game", self->window, "other-game");
  g_object_bind_property(self->autosaver, "offer-other-game", button, "visible",
                         G_BINDING_SYNC_CREATE);
  g_signal_connect_object(self->autosaver, "notify::practising", G_CALLBACK(name_other_button),
                          button, G_CONNECT_SWAPPED);
  name_other_button(button, NULL, self->autosaver);
  hearts_window_add_header_widget(self->window, button);
}

static void add_to_window(HeartsSaves *self) {
  add_other_game(self);
  hearts_saves_add_notices(self);
  hearts_saves_add_slot_actions(self);
  hearts_saves_add_backups(self);
  enable_with(self, "has-game", self->actions, "save");
  enable_with(self, "has-game", self->actions, "export-current");
  gtk_widget_insert_action_group(GTK_WIDGET(self->window), "tables", G_ACTION_GROUP(self->actions));
}

HeartsSaves *hearts_saves_new(HeartsWindow *window, HeartsGame *game) {
  /* A limit on file sizes must fail the write, not end the program. */
  (void)signal(SIGXFSZ, SIG_IGN);
  HeartsSaves *self = g_object_new(HEARTS_TYPE_SAVES, NULL);
  g_set_weak_pointer(&self->window, window);
  self->game = g_object_ref(game);
  self->autosaver = hearts_autosaver_new(game, self->folder);
  add_to_window(self);
  hearts_autosaver_read(self->autosaver);
  return self;
}

gboolean hearts_saves_resume(HeartsSaves *self) {
  return hearts_autosaver_resume(self->autosaver);
}

void hearts_saves_set_paused(HeartsSaves *self, gboolean paused) {
  hearts_autosaver_set_paused(self->autosaver, paused);
}

void hearts_saves_flush(HeartsSaves *self) {
  hearts_autosaver_flush(self->autosaver);
}

static void hearts_saves_finalize(GObject *object) {
  HeartsSaves *self = HEARTS_SAVES(object);
  if (self->window)
    gtk_widget_insert_action_group(GTK_WIDGET(self->window), "tables", NULL);
  if (self->chooser)
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(self->chooser));
  g_clear_object(&self->chooser);
  g_clear_weak_pointer(&self->window);
  g_clear_weak_pointer(&self->warning_toast);
  g_clear_weak_pointer(&self->page);
  hearts_slots_free(self->slots);
  hearts_job_queue_free(self->backup_jobs);
  g_clear_pointer(&self->exporting, hearts_save_free);
  g_object_unref(self->actions);
  g_object_unref(self->autosaver);
  g_object_unref(self->game);
  g_free(self->folder);
  G_OBJECT_CLASS(hearts_saves_parent_class)->finalize(object);
}

static void hearts_saves_class_init(HeartsSavesClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_saves_finalize;
}

static void hearts_saves_init(HeartsSaves *self) {
  self->folder = hearts_store_folder();
  self->slots = hearts_slots_new(self->folder);
  self->backup_jobs = hearts_job_queue_new();
  self->actions = G_ACTION_MAP(g_simple_action_group_new());
}

GStrv hearts_saves_dup_names(void) {
  GStrv names = g_new0(char *, HEARTS_MAX_SEATS + 1);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    names[seat] = hearts_names_get(seat);
  return names;
}
