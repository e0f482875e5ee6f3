/* The Saved Games page and the actions on its slots. */
#include "app/saves/private.h"

#include "ui/saves/saved-games-page.h"
#include "ui/saves/slot-card.h"

void hearts_saves_show_slots(HeartsSaves *self) {
  hearts_slots_refresh(self->slots);
  g_auto(GStrv) names = hearts_saves_dup_names();
  g_set_weak_pointer(&self->page, hearts_saved_games_page_new(self->slots, self->folder,
                                                              (const char *const *)names));
  hearts_window_show_page(self->window, self->page, _("Saved Games"));
}

static void on_slot_changed(const HeartsSlotOutcome *outcome, gpointer data) {
  HeartsSaves *self = data;
  if (outcome->damage)
    hearts_saves_report_damage(self, outcome->damage, FALSE);
  if (outcome->error && self->window)
    hearts_dialog_tell(self->window, _("Could Not Change the Saved Game"), outcome->error->message);
}

static void on_saved(const HeartsSlotOutcome *outcome, gpointer data) {
  HeartsSaves *self = data;
  if (!self->window)
    return;
  if (outcome->damage)
    hearts_saves_report_damage(self, outcome->damage, FALSE);
  if (outcome->no_empty_slot) {
    hearts_saves_show_slots(self);
    hearts_dialog_tell(self->window, _("No Empty Slot"),
                       _("Delete a saved game to make room, then try again."));
  } else if (outcome->error) {
    hearts_dialog_tell(self->window, _("Could Not Save the Game"), outcome->error->message);
  } else {
    hearts_window_add_toast(self->window, adw_toast_new(_("Game saved")));
  }
}

typedef struct {
  HeartsSaves *saves;
  HeartsKeptFunc then;
  AdwMessageDialog *dialog;
} Keeping;

static void keeping_free(gpointer data) {
  g_object_unref(((Keeping *)data)->dialog);
  g_free(data);
}

static void on_kept(const HeartsSlotOutcome *outcome, gpointer data) {
  const Keeping *keeping = data;
  on_saved(outcome, keeping->saves);
  if (!outcome->error && !outcome->no_empty_slot && keeping->saves->window)
    keeping->then(keeping->saves, NULL, keeping->dialog);
}

void hearts_saves_keep_in_slot(HeartsSaves *self, HeartsKind kind, HeartsKeptFunc then,
                               AdwMessageDialog *dialog) {
  const HeartsRecord *record = hearts_autosaver_get_game(self->autosaver, kind);
  Keeping *keeping = g_memdup2(&(Keeping){self, then, g_object_ref(dialog)}, sizeof *keeping);
  hearts_slots_add(self->slots, hearts_save_new(record, NULL, g_get_real_time()),
                   (HeartsSlotCallback){on_kept, keeping, keeping_free});
}

/* The slot that an action names. NULL if there is none, or if it is still being written. */
static HeartsSlot *slot_named(HeartsSaves *self, GVariant *parameter) {
  HeartsSlot *slot = hearts_slots_get(self->slots, g_variant_get_int32(parameter));
  return slot && !hearts_slot_is_busy(slot) ? slot : NULL;
}

static const HeartsSave *save_named(HeartsSaves *self, GVariant *parameter) {
  HeartsSlot *slot = slot_named(self, parameter);
  return slot ? hearts_slot_get_save(slot) : NULL;
}

/* The dialog closes if the slot turns out to hold something other than what it asks about. */
static AdwMessageDialog *slot_dialog_new(HeartsSaves *self, HeartsSlot *slot, const char *heading,
                                         const char *body) {
  AdwMessageDialog *dialog = hearts_dialog_new(self->window, heading, body);
  g_object_set_data(G_OBJECT(dialog), "slot", slot);
  g_signal_connect_object(slot, "notify::save", G_CALLBACK(gtk_window_close), dialog,
                          G_CONNECT_SWAPPED);
  return dialog;
}

static HeartsSlot *slot_of(AdwMessageDialog *dialog) {
  return g_object_get_data(G_OBJECT(dialog), "slot");
}

static void ask_for_name(AdwMessageDialog *dialog) {
  const HeartsSave *save = hearts_slot_get_save(slot_of(dialog));
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", save ? save->name : "",
                                  "placeholder-text", _("Name"), "activates-default", TRUE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Name"),
                                 -1);
  adw_message_dialog_set_extra_child(dialog, entry);
  hearts_dialog_present(dialog);
  gtk_widget_grab_focus(entry);
}

static const char *name_in(AdwMessageDialog *dialog) {
  return gtk_editable_get_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog)));
}

static void on_save_agreed(HeartsSaves *self, const char *response, AdwMessageDialog *dialog) {
  const HeartsRecord *live = hearts_autosaver_get_live(self->autosaver);
  if (live)
    hearts_slots_replace(self->slots, slot_of(dialog),
                         hearts_save_new(live, name_in(dialog), g_get_real_time()),
                         (HeartsSlotCallback){on_saved, self});
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self) {
  HeartsSlot *slot = slot_named(self, parameter);
  if (!slot)
    return;
  gboolean taken = hearts_slot_get_save(slot) != NULL;
  g_autofree char *title = hearts_slot_title(slot);
  /* Translators: %s is the name of a saved game. */
  g_autofree char *warning = g_strdup_printf(_("This takes the place of “%s”."), title);
  AdwMessageDialog *dialog =
      slot_dialog_new(self, slot, _("Save the Current Game"), taken ? warning : NULL);
  hearts_dialog_add(dialog, taken ? _("_Replace") : _("_Save"),
                    taken ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED,
                    G_CALLBACK(on_save_agreed), self);
  /* Enter after typing a name must not throw the name away. */
  if (taken)
    adw_message_dialog_set_default_response(dialog, "discard");
  ask_for_name(dialog);
}

static void on_rename_agreed(HeartsSaves *self, const char *response, AdwMessageDialog *dialog) {
  const HeartsSave *save = hearts_slot_get_save(slot_of(dialog));
  if (save)
    hearts_slots_replace(self->slots, slot_of(dialog),
                         hearts_save_new(save->record, name_in(dialog), save->time),
                         (HeartsSlotCallback){on_slot_changed, self});
}

static void on_rename(GSimpleAction *action, GVariant *parameter, gpointer self) {
  if (!save_named(self, parameter))
    return;
  AdwMessageDialog *dialog =
      slot_dialog_new(self, slot_named(self, parameter), _("Rename the Saved Game"), NULL);
  hearts_dialog_add(dialog, _("_Save"), ADW_RESPONSE_SUGGESTED, G_CALLBACK(on_rename_agreed), self);
  ask_for_name(dialog);
}

static void on_delete_agreed(HeartsSaves *self, const char *response, AdwMessageDialog *dialog) {
  hearts_slots_replace(self->slots, slot_of(dialog), NULL,
                       (HeartsSlotCallback){on_slot_changed, self});
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer self) {
  HeartsSlot *slot = slot_named(self, parameter);
  if (!slot)
    return;
  g_autofree char *title = hearts_slot_title(slot);
  /* Translators: %s is the name of a saved game. */
  g_autofree char *body = g_strdup_printf(_("“%s” will be gone for good."), title);
  AdwMessageDialog *dialog = slot_dialog_new(self, slot, _("Delete the Saved Game?"), body);
  hearts_dialog_add(dialog, _("_Delete"), ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(on_delete_agreed),
                    self);
  hearts_dialog_present(dialog);
}

static void on_load(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const HeartsSave *save = save_named(self, parameter);
  if (save)
    hearts_saves_load(self, save->record);
}

static void on_export(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const HeartsSave *save = save_named(self, parameter);
  if (save)
    hearts_saves_export(self, hearts_save_new(save->record, save->name, save->time));
}

/* Another copy may have deleted the slot that made it safe to give up the match without asking. */
static void on_window_active(HeartsSaves *self) {
  if (self->window && gtk_window_is_active(GTK_WINDOW(self->window)) && !self->page)
    hearts_slots_refresh(self->slots);
}

void hearts_saves_add_slot_actions(HeartsSaves *self) {
  static const GActionEntry entries[] = {
      {"save", on_save, "i"}, {"rename", on_rename, "i"}, {"delete", on_delete, "i"},
      {"load", on_load, "i"}, {"export", on_export, "i"},
  };
  g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
  hearts_window_add_action(self->window, "tables", NULL, G_CALLBACK(hearts_saves_show_slots), self);
  g_signal_connect_object(self->window, "notify::is-active", G_CALLBACK(on_window_active), self,
                          G_CONNECT_SWAPPED);
}
