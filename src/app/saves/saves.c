#include "app/saves/private.h"

#include "store/file.h"

#include <signal.h>

G_DEFINE_FINAL_TYPE(HeartsSaves, hearts_saves, G_TYPE_OBJECT)

void hearts_saves_name_button(GtkWidget *button, const char *name) {
  gtk_widget_set_tooltip_text(button, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* The match during practice, the practice during a match; NULL if there is none. */
static const HeartsRecord *other_game(HeartsSaves *self) {
  const HeartsRecord *live = hearts_keeper_get_live(self->keeper);
  return live ? hearts_keeper_get_game(self->keeper, !hearts_kind_of(live)) : NULL;
}

static void on_other_game(HeartsSaves *self) {
  const HeartsRecord *other = other_game(self);
  if (other)
    hearts_saves_load(self, other);
}

static void set_enabled(HeartsSaves *self, const char *name, gboolean enabled) {
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, name)),
                              enabled);
}

static void update_actions(HeartsSaves *self) {
  if (!self->window)
    return;
  const HeartsRecord *other = other_game(self);
  set_enabled(self, "save", hearts_keeper_get_live(self->keeper) != NULL);
  set_enabled(self, "export-current", hearts_keeper_get_live(self->keeper) != NULL);
  g_simple_action_set_enabled(self->other_game, other != NULL);
  /* A narrow header bar has room for one button of ours. The menu always has this one. */
  gtk_widget_set_visible(self->other_button, other && !hearts_record_get_winners(other) &&
                                                 !gtk_widget_get_visible(self->warning));
  hearts_saves_name_button(self->other_button, other && hearts_kind_of(other) == HEARTS_KIND_MATCH
                                                   ? _("Back to the Match")
                                                   : _("Back to the Practice Hand"));
}

static GSimpleAction *add_window_action(HeartsSaves *self, const char *name, GCallback callback) {
  GSimpleAction *action = g_simple_action_new(name, NULL);
  g_signal_connect_object(action, "activate", callback, self, G_CONNECT_SWAPPED);
  g_action_map_add_action(G_ACTION_MAP(self->window), G_ACTION(action));
  return action;
}

static void add_to_window(HeartsSaves *self) {
  g_object_unref(add_window_action(self, "tables", G_CALLBACK(hearts_saves_show_tables)));
  self->other_game = add_window_action(self, "other-game", G_CALLBACK(on_other_game));
  self->other_button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "media-playlist-repeat-symbolic",
                                    "visible", FALSE, "action-name", "win.other-game", NULL);
  hearts_window_add_header_widget(self->window, self->other_button);
  hearts_saves_add_notices(self);
  hearts_saves_add_tables(self);
  hearts_saves_add_backups(self);
  gtk_widget_insert_action_group(GTK_WIDGET(self->window), "tables", G_ACTION_GROUP(self->actions));
  g_signal_connect_object(self->keeper, "changed", G_CALLBACK(update_actions), self,
                          G_CONNECT_SWAPPED);
  update_actions(self);
}

HeartsSaves *hearts_saves_new(HeartsWindow *window, HeartsGame *game) {
  /* A limit on file sizes must fail the write, not end the program. */
  (void)signal(SIGXFSZ, SIG_IGN);
  HeartsSaves *self = g_object_new(HEARTS_TYPE_SAVES, NULL);
  g_set_weak_pointer(&self->window, window);
  self->game = g_object_ref(game);
  self->keeper = hearts_keeper_new(game, self->folder);
  add_to_window(self);
  hearts_keeper_read(self->keeper);
  return self;
}

gboolean hearts_saves_resume(HeartsSaves *self) {
  return hearts_keeper_resume(self->keeper);
}

void hearts_saves_set_paused(HeartsSaves *self, gboolean paused) {
  hearts_keeper_set_paused(self->keeper, paused);
}

void hearts_saves_flush(HeartsSaves *self) {
  hearts_keeper_flush(self->keeper);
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
  g_clear_pointer(&self->slots, hearts_slots_free);
  g_clear_pointer(&self->exporting, hearts_save_free);
  g_object_unref(self->other_game);
  g_object_unref(self->actions);
  g_object_unref(self->keeper);
  g_object_unref(self->game);
  g_free(self->folder);
  G_OBJECT_CLASS(hearts_saves_parent_class)->finalize(object);
}

static void hearts_saves_class_init(HeartsSavesClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_saves_finalize;
}

static void hearts_saves_init(HeartsSaves *self) {
  self->folder = hearts_store_folder();
  self->actions = G_ACTION_MAP(g_simple_action_group_new());
}
