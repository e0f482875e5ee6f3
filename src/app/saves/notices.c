#include "app/saves/private.h"

#include "app/saves/quit-check.h"

/* Play is not interrupted: the details wait behind the toast's button. */
static void notify(HeartsSaves *self, const char *heading, const char *body) {
  AdwToast *toast = adw_toast_new(heading);
  adw_toast_set_button_label(toast, _("Details"));
  adw_toast_set_action_name(toast, "tables.details");
  adw_toast_set_action_target(toast, "(ss)", heading, body);
  adw_toast_set_timeout(toast, 0);
  hearts_window_add_toast(self->window, toast);
}

static void on_details(GSimpleAction *action, GVariant *parameter, gpointer self) {
  const char *heading = NULL;
  const char *body = NULL;
  g_variant_get(parameter, "(&s&s)", &heading, &body);
  hearts_dialog_tell(HEARTS_SAVES(self)->window, heading, body);
}

static void on_new_game(HeartsSaves *self) {
  g_action_group_activate_action(G_ACTION_GROUP(self->window), "new-game", NULL);
}

static void offer_last_good(HeartsSaves *self, const char *heading, const char *account) {
  g_autofree char *body =
      g_strconcat(account, "\n\n", _("You can go on from the last good save."), NULL);
  AdwMessageDialog *dialog = hearts_dialog_new(self->window, heading, body);
  adw_message_dialog_set_response_label(dialog, "close", _("_Continue"));
  adw_message_dialog_set_response_appearance(dialog, "close", ADW_RESPONSE_SUGGESTED);
  hearts_dialog_add(dialog, _("_New Game"), ADW_RESPONSE_DEFAULT, G_CALLBACK(on_new_game), self);
  hearts_dialog_present(dialog);
}

void hearts_saves_report_damage(HeartsSaves *self, const HeartsDamage *damage, gboolean recovered) {
  if (!self->window)
    return;
  const char *heading = _("Damaged Save");
  g_autofree char *path = g_filename_display_name(damage->path);
  /* Translators: what is wrong with a file, then its path. */
  g_autofree char *body = g_strdup_printf(_("%s.\n\nThe file is kept as %s"), damage->cause, path);
  if (recovered)
    offer_last_good(self, heading, body);
  else if (gtk_widget_get_visible(GTK_WIDGET(self->window)))
    notify(self, heading, body);
  else
    hearts_dialog_tell(self->window, heading, body);
}

static void on_unreadable(HeartsSaves *self, const char *cause) {
  g_autofree char *folder = g_filename_display_name(self->folder);
  /* Translators: why a file cannot be read, then its folder. */
  g_autofree char *body = g_strdup_printf(_("%s.\n\nThe file is left alone in %s"), cause, folder);
  if (self->window)
    notify(self, _("Could Not Load the Game"), body);
}

static HeartsKind kind_of_dialog(AdwMessageDialog *dialog) {
  return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(dialog), "kind"));
}

static void on_take_newer(HeartsSaves *self, const char *response, AdwMessageDialog *dialog) {
  hearts_autosaver_take_newer(self->autosaver, kind_of_dialog(dialog));
}

static void on_keep_own(HeartsSaves *self, const char *response, AdwMessageDialog *dialog) {
  hearts_saves_keep_in_slot(self, kind_of_dialog(dialog), on_take_newer, dialog);
}

static void explain_stale(HeartsSaves *self, HeartsKind kind) {
  AdwMessageDialog *dialog = hearts_dialog_new(
      self->window, _("Not Being Saved"),
      _("Another copy of Harbor Hearts has saved a newer game. You can keep your own in Saved "
        "Games before the newer one is loaded."));
  g_object_set_data(G_OBJECT(dialog), "kind", GINT_TO_POINTER(kind));
  hearts_dialog_add(dialog, _("_Load"), ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(on_take_newer), self);
  hearts_dialog_add(dialog, _("_Keep and Load"), ADW_RESPONSE_SUGGESTED, G_CALLBACK(on_keep_own),
                    self);
  hearts_dialog_present(dialog);
}

static void explain_blocked(HeartsSaves *self, const GError *fault) {
  g_autofree char *folder = g_filename_display_name(self->folder);
  g_autofree char *body = g_strdup_printf(
      /* Translators: a folder, then the system's reason, such as “No space left on device”. */
      _("Writing to %s failed: %s.\n\nYou can play on. Your earlier saves are whole, and this game "
        "will be saved as soon as that is possible."),
      folder, fault->message);
  hearts_dialog_tell(self->window, _("Not Being Saved"), body);
}

static void on_explain(GSimpleAction *action, GVariant *parameter, gpointer data) {
  HeartsSaves *self = data;
  HeartsKind kind = HEARTS_KIND_MATCH;
  g_autoptr(GError) fault = hearts_autosaver_dup_fault(self->autosaver, &kind);
  /* A newer format that appears during play is another copy's work too. */
  if (fault && fault->domain == HEARTS_STORE_ERROR)
    explain_stale(self, kind);
  else if (fault)
    explain_blocked(self, fault);
}

static void forget_toast(HeartsSaves *self) {
  g_clear_weak_pointer(&self->warning_toast);
}

static void warn_once(HeartsSaves *self) {
  g_set_weak_pointer(&self->warning_toast, adw_toast_new(_("Not Being Saved")));
  adw_toast_set_button_label(self->warning_toast, _("Details"));
  adw_toast_set_action_name(self->warning_toast, "tables.explain");
  adw_toast_set_timeout(self->warning_toast, 10);
  g_signal_connect_object(self->warning_toast, "dismissed", G_CALLBACK(forget_toast), self,
                          G_CONNECT_SWAPPED);
  hearts_window_add_toast(self->window, self->warning_toast);
}

static void on_failing_changed(HeartsSaves *self) {
  gboolean failing = FALSE;
  g_object_get(self->autosaver, "failing", &failing, NULL);
  if (failing && self->window)
    warn_once(self);
  else if (self->warning_toast)
    adw_toast_dismiss(self->warning_toast);
}

static char *describe_unsaved(gpointer data) {
  HeartsSaves *self = data;
  HeartsKind kind = HEARTS_KIND_MATCH;
  hearts_autosaver_flush(self->autosaver);
  g_autoptr(GError) fault = hearts_autosaver_dup_fault(self->autosaver, &kind);
  if (!fault)
    return NULL;
  if (fault->domain == HEARTS_STORE_ERROR)
    return g_strdup(_("Another copy of Harbor Hearts has saved a newer game. Your own will be left "
                      "in the save folder, as a file that you can import."));
  /* Translators: %s is the system's reason, such as “No space left on device”. */
  return g_strdup_printf(_("Your latest moves could not be saved: %s. To keep them, cancel and "
                           "export the game from Saved Games."),
                         fault->message);
}

void hearts_saves_add_notices(HeartsSaves *self) {
  static const GActionEntry entries[] = {{"details", on_details, "(ss)"}, {"explain", on_explain}};
  g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);

  GtkWidget *warning = g_object_new(GTK_TYPE_BUTTON, "icon-name", "dialog-warning-symbolic",
                                    "action-name", "tables.explain", NULL);
  gtk_widget_add_css_class(warning, "warning");
  hearts_saves_name_button(warning, _("Not Being Saved"));
  g_object_bind_property(self->autosaver, "failing", warning, "visible", G_BINDING_SYNC_CREATE);
  hearts_window_add_header_widget(self->window, warning);
  hearts_quit_check_add(GTK_WINDOW(self->window), describe_unsaved, self);

  g_object_connect(self->autosaver, "swapped-object-signal::notify::failing", on_failing_changed,
                   self, "swapped-object-signal::damaged", hearts_saves_report_damage, self,
                   "swapped-object-signal::unreadable", on_unreadable, self, NULL);
}
