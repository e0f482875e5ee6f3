#include "app/saves/private.h"

#include "ui/saves/slot-card.h"
#include "ui/saves/tables-page.h"

static void update_page(HeartsSaves *self) {
  if (self->page)
    hearts_tables_page_show(HEARTS_TABLES_PAGE(self->page), self->slots,
                            hearts_game_get_names(self->game));
}

static void read_slots(HeartsSaves *self) {
  g_clear_pointer(&self->slots, hearts_slots_free);
  self->slots = hearts_slots_new(self->folder);
}

void hearts_saves_show_tables(HeartsSaves *self) {
  read_slots(self);
  g_set_weak_pointer(&self->page, hearts_tables_page_new(self->folder));
  update_page(self);
  hearts_window_show_page(self->window, self->page, _("Saved Tables"));
}

/* After a change to a slot, whether or not it worked. */
static void report(HeartsSaves *self, HeartsSlot *slot, const GError *error, const char *done) {
  g_autoptr(HeartsDamage) damage = hearts_save_file_take_damage(slot->file);
  update_page(self);
  if (damage)
    hearts_saves_report_damage(self, damage, FALSE);
  if (error)
    hearts_dialog_tell(self->window, _("Could Not Change the Table"), error->message);
  else if (done)
    hearts_window_add_toast(self->window, adw_toast_new(done));
}

static gboolean save_in(HeartsSaves *self, HeartsSlot *slot, const HeartsRecord *record,
                        const char *name) {
  g_autoptr(GError) error = NULL;
  gboolean saved = hearts_slot_save(slot, record, name, &error);
  report(self, slot, error, _("Table saved"));
  return saved;
}

gboolean hearts_saves_keep_as_table(HeartsSaves *self, const HeartsRecord *record) {
  read_slots(self);
  HeartsSlot *slot = hearts_slots_find_empty(self->slots);
  if (slot)
    return save_in(self, slot, record, NULL);
  hearts_saves_show_tables(self);
  hearts_dialog_tell(self->window, _("No Empty Table"),
                     _("Delete a table to make room, then try again."));
  return FALSE;
}

/* The slot that an action names, or NULL. */
static HeartsSlot *slot_named(HeartsSaves *self, GVariant *parameter) {
  int index = g_variant_get_int32(parameter);
  return self->slots && index >= 0 && index < HEARTS_N_SLOTS ? &self->slots->slots[index] : NULL;
}

static char *title_of(HeartsSaves *self, const HeartsSlot *slot) {
  return hearts_slot_title(slot, slot - self->slots->slots);
}

/* The dialog keeps a number, which outlasts a fresh reading of the slots. */
static AdwMessageDialog *slot_dialog_new(HeartsSaves *self, const HeartsSlot *slot,
                                         const char *heading, const char *body) {
  AdwMessageDialog *dialog = hearts_dialog_new(self->window, heading, body);
  g_object_set_data(G_OBJECT(dialog), "slot", GINT_TO_POINTER(slot - self->slots->slots));
  return dialog;
}

static HeartsSlot *slot_of(HeartsSaves *self, AdwMessageDialog *dialog) {
  return &self->slots->slots[GPOINTER_TO_INT(g_object_get_data(G_OBJECT(dialog), "slot"))];
}

static void ask_for_name(HeartsSaves *self, AdwMessageDialog *dialog) {
  const HeartsSlot *slot = slot_of(self, dialog);
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", slot->save ? slot->save->name : "",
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
  const HeartsRecord *live = hearts_keeper_get_live(self->keeper);
  if (live)
    save_in(self, slot_of(self, dialog), live, name_in(dialog));
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const HeartsSlot *slot = slot_named(self, parameter);
  if (!slot)
    return;
  g_autofree char *title = title_of(self, slot);
  /* Translators: %s is the name of a saved game. */
  g_autofree char *warning = g_strdup_printf(_("This takes the place of “%s”."), title);
  AdwMessageDialog *dialog =
      slot_dialog_new(self, slot, _("Save the Current Game"), slot->save ? warning : NULL);
  hearts_dialog_add(dialog, slot->save ? _("_Replace") : _("_Save"),
                    slot->save ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED,
                    G_CALLBACK(on_save_agreed), self);
  /* Enter after typing a name must not throw the name away. */
  if (slot->save)
    adw_message_dialog_set_default_response(dialog, "discard");
  ask_for_name(self, dialog);
}

static void on_rename_agreed(HeartsSaves *self, const char *response, AdwMessageDialog *dialog) {
  g_autoptr(GError) error = NULL;
  HeartsSlot *slot = slot_of(self, dialog);
  if (slot->save)
    hearts_slot_rename(slot, name_in(dialog), &error);
  report(self, slot, error, NULL);
}

static void on_rename(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const HeartsSlot *slot = slot_named(self, parameter);
  if (!slot || !slot->save)
    return;
  AdwMessageDialog *dialog = slot_dialog_new(self, slot, _("Rename the Table"), NULL);
  hearts_dialog_add(dialog, _("_Save"), ADW_RESPONSE_SUGGESTED, G_CALLBACK(on_rename_agreed), self);
  ask_for_name(self, dialog);
}

static void on_delete_agreed(HeartsSaves *self, const char *response, AdwMessageDialog *dialog) {
  g_autoptr(GError) error = NULL;
  HeartsSlot *slot = slot_of(self, dialog);
  hearts_slot_delete(slot, &error);
  report(self, slot, error, NULL);
}

static void on_delete(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const HeartsSlot *slot = slot_named(self, parameter);
  if (!slot)
    return;
  g_autofree char *title = title_of(self, slot);
  /* Translators: %s is the name of a saved game. */
  g_autofree char *body = g_strdup_printf(_("“%s” will be gone for good."), title);
  AdwMessageDialog *dialog = slot_dialog_new(self, slot, _("Delete the Table?"), body);
  hearts_dialog_add(dialog, _("_Delete"), ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(on_delete_agreed),
                    self);
  hearts_dialog_present(dialog);
}

static void on_load(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const HeartsSlot *slot = slot_named(self, parameter);
  if (slot && slot->save)
    hearts_saves_load(self, slot->save->record);
}

static void on_export(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const HeartsSlot *slot = slot_named(self, parameter);
  if (slot && slot->save)
    hearts_saves_export(self,
                        hearts_save_new(slot->save->record, slot->save->name, slot->save->time));
}

void hearts_saves_add_tables(HeartsSaves *self) {
  static const GActionEntry entries[] = {
      {"save", on_save, "i"}, {"rename", on_rename, "i"}, {"delete", on_delete, "i"},
      {"load", on_load, "i"}, {"export", on_export, "i"},
  };
  g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
}
