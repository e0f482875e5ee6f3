#include "app/coach/private.h"

#include "store/file.h"

static void on_hand_scored(HeartsCoach *self) {
  const HeartsRecord *record = hearts_game_get_record(self->game);
  if (!record || hearts_record_get_setup(record)->practice)
    return;
  GPtrArray *changes = hearts_entries_new();
  hearts_changes_add_hand(changes, record, hearts_game_get_names(self->game),
                          g_get_real_time() / G_USEC_PER_SEC);
  hearts_ledger_update(self->ledger, changes);
}

static void on_read(HeartsCoach *self, GPtrArray *entries) {
  self->failing = FALSE;
  if (!self->statistics_page)
    return;
  g_clear_pointer(&self->entries, g_ptr_array_unref);
  self->entries = g_ptr_array_ref(entries);
  hearts_statistics_page_show(self->statistics_page, entries);
}

static void tell(HeartsCoach *self, const char *heading, const char *body) {
  gtk_window_present(GTK_WINDOW(hearts_coach_dialog_new(self, heading, body, NULL)));
}

static void on_details(HeartsCoach *self, GVariant *body) {
  tell(self, _("Trouble With the Statistics"), g_variant_get_string(body, NULL));
}

/* Play is not interrupted: the details wait behind the toast's button. */
static void report_trouble(HeartsCoach *self, const char *body) {
  if (!self->window)
    return;
  AdwToast *toast = g_object_new(
      ADW_TYPE_TOAST, "title", _("Trouble With the Statistics"), "button-label", _("Details"),
      "action-name", "win.statistics-details", "action-target", g_variant_new_string(body), NULL);
  hearts_window_add_toast(self->window, toast);
}

static void on_damaged(HeartsCoach *self, const HeartsDamage *damage) {
  g_autofree char *path = g_filename_display_name(damage->path);
  g_autofree char *body = g_strdup_printf(_("%s.\n\nThe file is kept as %s"), damage->cause, path);
  report_trouble(self, body);
}

static void on_failed(HeartsCoach *self, const char *cause) {
  if (!self->failing || self->statistics_page)
    report_trouble(self, cause);
  self->failing = TRUE;
}

static void on_statistics(HeartsCoach *self) {
  HeartsStatisticsPage *page = g_object_new(HEARTS_TYPE_STATISTICS_PAGE, NULL);
  g_set_weak_pointer(&self->statistics_page, page);
  hearts_ledger_update(self->ledger, hearts_entries_new());
  hearts_window_show_page(self->window, GTK_WIDGET(page), _("Statistics"));
}

static void on_file_chosen(HeartsCoach *self, int response) {
  g_autoptr(GtkFileChooserNative) chooser = g_steal_pointer(&self->chooser);
  if (response != GTK_RESPONSE_ACCEPT || !self->window)
    return;
  g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser));
  const char *path = file ? g_file_peek_path(file) : NULL;
  g_autoptr(GBytes) csv = hearts_statistics_csv(self->entries);
  g_autoptr(GError) error = NULL;
  if (path && hearts_file_export(path, csv, &error))
    hearts_window_add_toast(self->window, adw_toast_new(_("Statistics exported")));
  else
    tell(self, _("Trouble With the Statistics"),
         error ? error->message : _("This is not a regular file"));
}

static void on_export(HeartsCoach *self) {
  if (self->chooser || !self->entries)
    return;
  self->chooser = gtk_file_chooser_native_new(_("Statistics"), GTK_WINDOW(self->window),
                                              GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(self->chooser),
                                    "harbor-hearts-statistics.csv");
  hearts_coach_follow(self, self->chooser, "response", G_CALLBACK(on_file_chosen));
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(self->chooser), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}

static void on_reset(HeartsCoach *self) {
  AdwMessageDialog *dialog = hearts_coach_dialog_new(
      self, _("Reset the Statistics?"),
      _("Your results at every strength will be gone for good. Saved games stay."), _("_Delete"));
  adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object(dialog, "response::accept", G_CALLBACK(hearts_ledger_reset), self->ledger,
                          G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
}

void hearts_coach_add_statistics(HeartsCoach *self) {
  hearts_coach_add_action(self, "statistics", NULL, G_CALLBACK(on_statistics));
  hearts_coach_add_action(self, "export-statistics", NULL, G_CALLBACK(on_export));
  hearts_coach_add_action(self, "reset-statistics", NULL, G_CALLBACK(on_reset));
  hearts_coach_add_action(self, "statistics-details", G_VARIANT_TYPE_STRING,
                          G_CALLBACK(on_details));
  hearts_coach_follow(self, self->game, "hand-scored", G_CALLBACK(on_hand_scored));
  hearts_coach_follow(self, self->ledger, "read", G_CALLBACK(on_read));
  hearts_coach_follow(self, self->ledger, "damaged", G_CALLBACK(on_damaged));
  hearts_coach_follow(self, self->ledger, "failed", G_CALLBACK(on_failed));
}
