#include "config.h"

#include "app/statistics/controller.h"

#include "app/saves/quit-check.h"
#include "store/file.h"
#include "ui/dialog.h"
#include "ui/statistics/statistics-page.h"

#include <glib/gi18n.h>

struct _HeartsStatisticsController {
  GObject parent_instance;
  HeartsWindow *window; /* weak */
  HeartsGame *game;
  HeartsStatisticsModel *model;
  GtkFileChooserNative *chooser;
};

G_DEFINE_FINAL_TYPE(HeartsStatisticsController, hearts_statistics_controller, G_TYPE_OBJECT)

void hearts_statistics_controller_add_grade(HeartsStatisticsController *self, const char *match,
                                            const HeartsHandGrade *grade) {
  GPtrArray *changes = hearts_entries_new();
  hearts_changes_add_grade(changes, match, grade);
  hearts_statistics_model_count(self->model, changes);
}

HeartsStatisticsModel *hearts_statistics_controller_get_model(HeartsStatisticsController *self) {
  return self->model;
}

/* Also after a "reset": the hand may have ended while the link was down. */
static void count_online_hand(HeartsStatisticsController *self) {
  int count = 0;
  const HeartsResult *results = hearts_game_get_results(self->game, &count);
  const char *id = hearts_game_get_match_id(self->game);
  if (!hearts_game_is_online(self->game) || !count || !id)
    return;
  HeartsOnlineHand hand = {id,
                           count,
                           hearts_game_get_setup(self->game)->lineup,
                           hearts_game_get_view(self->game)->seat,
                           results[count - 1],
                           hearts_game_get_setup(self->game)->rules};
  GPtrArray *changes = hearts_entries_new();
  hearts_changes_add_online_hand(changes, &hand, hearts_game_get_names(self->game),
                                 g_get_real_time() / G_USEC_PER_SEC);
  hearts_statistics_model_count(self->model, changes);
}

static void on_hand_scored(HeartsStatisticsController *self) {
  count_online_hand(self);
  const HeartsRecord *record = hearts_game_get_record(self->game);
  if (!record || hearts_record_get_setup(record)->practice)
    return;
  GPtrArray *changes = hearts_entries_new();
  hearts_changes_add_hand(changes, record, hearts_game_get_names(self->game),
                          g_get_real_time() / G_USEC_PER_SEC);
  hearts_statistics_model_count(self->model, changes);
}

static void on_details(HeartsStatisticsController *self, GVariant *body) {
  hearts_dialog_tell(self->window, _("Trouble With the Statistics"),
                     g_variant_get_string(body, NULL));
}

/* Play is not interrupted: the details wait behind the toast's button. */
static void report_trouble(HeartsStatisticsController *self, const char *body) {
  if (!self->window)
    return;
  AdwToast *toast = g_object_new(
      ADW_TYPE_TOAST, "title", _("Trouble With the Statistics"), "button-label", _("Details"),
      "action-name", "win.statistics-details", "action-target", g_variant_new_string(body), NULL);
  hearts_window_add_toast(self->window, toast);
}

static void on_damaged(HeartsStatisticsController *self, const HeartsDamage *damage) {
  g_autofree char *path = g_filename_display_name(damage->path);
  g_autofree char *body = g_strdup_printf(_("%s.\n\nThe file is kept as %s"), damage->cause, path);
  report_trouble(self, body);
}

static void on_error_changed(HeartsStatisticsController *self) {
  const char *cause = hearts_statistics_model_get_error(self->model);
  if (cause)
    report_trouble(self, cause);
}

static char *describe_unsaved(gpointer data) {
  HeartsStatisticsController *self = data;
  if (hearts_statistics_model_flush(self->model))
    return NULL;
  /* Translators: %s is the reason, such as “No space left on device”. */
  return g_strdup_printf(_("Your latest results could not be added to the statistics: %s."),
                         hearts_statistics_model_get_error(self->model));
}

static void on_statistics(HeartsStatisticsController *self) {
  hearts_statistics_model_refresh(self->model);
  GtkWidget *page = hearts_statistics_page_new(
      self->model, hearts_variant_of(&hearts_game_get_setup(self->game)->rules),
      hearts_game_is_online(self->game));
  hearts_window_show_page(self->window, page, _("Statistics"));
}

static void on_exported(HeartsStatisticsController *self, const char *cause) {
  if (!self->window)
    return;
  if (cause)
    hearts_dialog_tell(self->window, _("Trouble With the Statistics"), cause);
  else
    hearts_window_add_toast(self->window, adw_toast_new(_("Statistics exported")));
}

static void on_file_chosen(HeartsStatisticsController *self, int response) {
  g_autoptr(GtkFileChooserNative) chooser = g_steal_pointer(&self->chooser);
  if (response != GTK_RESPONSE_ACCEPT || !self->window)
    return;
  g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser));
  const char *path = file ? g_file_peek_path(file) : NULL;
  if (path)
    hearts_statistics_model_export(self->model, path);
  else
    on_exported(self, _("This is not a regular file"));
}

static void on_export(HeartsStatisticsController *self) {
  if (self->chooser)
    return;
  self->chooser = gtk_file_chooser_native_new(_("Statistics"), GTK_WINDOW(self->window),
                                              GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(self->chooser),
                                    "harbor-hearts-statistics.csv");
  g_signal_connect_object(self->chooser, "response", G_CALLBACK(on_file_chosen), self,
                          G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(self->chooser), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}

static void on_reset(HeartsStatisticsController *self) {
  AdwMessageDialog *dialog = hearts_dialog_new(self->window, _("Reset the Statistics?"),
                                               _("Your rating, and your results at every table and "
                                                 "strength and online, will be gone for good. "
                                                 "Saved games and finished matches stay."));
  hearts_dialog_add(dialog, _("_Delete"), ADW_RESPONSE_DESTRUCTIVE,
                    G_CALLBACK(hearts_statistics_model_reset), self->model);
  hearts_dialog_present(dialog);
}

static void hearts_statistics_controller_finalize(GObject *object) {
  HeartsStatisticsController *self = HEARTS_STATISTICS_CONTROLLER(object);
  if (self->chooser)
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(self->chooser));
  g_clear_object(&self->chooser);
  g_clear_weak_pointer(&self->window);
  g_object_unref(self->model);
  g_object_unref(self->game);
  G_OBJECT_CLASS(hearts_statistics_controller_parent_class)->finalize(object);
}

static void hearts_statistics_controller_class_init(HeartsStatisticsControllerClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_statistics_controller_finalize;
}

static void hearts_statistics_controller_init(HeartsStatisticsController *self) {
  g_autofree char *folder = hearts_store_folder();
  self->model = hearts_statistics_model_new(folder);
}

HeartsStatisticsController *hearts_statistics_controller_new(HeartsWindow *window,
                                                             HeartsGame *game) {
  HeartsStatisticsController *self = g_object_new(HEARTS_TYPE_STATISTICS_CONTROLLER, NULL);
  g_set_weak_pointer(&self->window, window);
  self->game = g_object_ref(game);
  hearts_window_add_action(self->window, "statistics", NULL, G_CALLBACK(on_statistics), self);
  hearts_window_add_action(self->window, "export-statistics", NULL, G_CALLBACK(on_export), self);
  hearts_window_add_action(self->window, "reset-statistics", NULL, G_CALLBACK(on_reset), self);
  hearts_window_add_action(self->window, "statistics-details", G_VARIANT_TYPE_STRING,
                           G_CALLBACK(on_details), self);
  g_signal_connect_object(self->game, "hand-scored", G_CALLBACK(on_hand_scored), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->game, "reset", G_CALLBACK(count_online_hand), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->model, "exported", G_CALLBACK(on_exported), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->model, "damaged", G_CALLBACK(on_damaged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->model, "notify::error", G_CALLBACK(on_error_changed), self,
                          G_CONNECT_SWAPPED);
  hearts_quit_check_add(GTK_WINDOW(window), describe_unsaved, self);
  return self;
}
