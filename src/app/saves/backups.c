#include "app/saves/private.h"

#include "store/file.h"

/* The local path of a file. One that has none, such as a web address, is refused. */
static char *path_of(GFile *file, GError **error) {
  char *path = g_file_get_path(file);
  if (!path)
    hearts_store_damaged(error, _("This is not a regular file"));
  return path;
}

/* An import or an export. The queue's thread does not use `saves`. */
typedef struct {
  HeartsSaves *saves;
  GFile *file;
  HeartsSave *save;
  GError *error;
} Job;

static void job_free(gpointer data) {
  Job *job = data;
  g_object_unref(job->file);
  g_clear_pointer(&job->save, hearts_save_free);
  g_clear_error(&job->error);
  g_free(job);
}

static void push(HeartsSaves *self, HeartsJobFunc work, HeartsJobFunc done, GFile *file,
                 HeartsSave *save) {
  Job *job = g_memdup2(&(Job){self, g_object_ref(file), save}, sizeof *job);
  hearts_job_queue_push(self->backup_jobs, work, done, job, job_free);
}

static void tell_failure(const Job *job, const char *heading) {
  g_autofree char *name = g_file_get_parse_name(job->file);
  g_autofree char *body = g_strdup_printf("%s\n\n%s", name, job->error->message);
  hearts_dialog_tell(job->saves->window, heading, body);
}

static void read_backup(gpointer data) {
  Job *job = data;
  g_autofree char *path = path_of(job->file, &job->error);
  job->save = path ? hearts_save_read(path, &job->error) : NULL;
}

static void on_backup_read(gpointer data) {
  const Job *job = data;
  if (!job->saves->window)
    return;
  if (job->save)
    hearts_saves_load(job->saves, job->save->record);
  else
    tell_failure(job, _("Could Not Load the Game"));
}

void hearts_saves_open_file(HeartsSaves *self, GFile *file) {
  push(self, read_backup, on_backup_read, file, NULL);
}

static void write_backup(gpointer data) {
  Job *job = data;
  g_autofree char *path = path_of(job->file, &job->error);
  g_autoptr(GBytes) bytes = hearts_save_write(job->save);
  if (path)
    hearts_file_export(path, bytes, &job->error);
}

static void on_backup_written(gpointer data) {
  const Job *job = data;
  if (!job->saves->window)
    return;
  if (job->error)
    tell_failure(job, _("Could Not Export the Game"));
  else
    hearts_window_add_toast(job->saves->window, adw_toast_new(_("Game exported")));
}

static void on_chosen(HeartsSaves *self, int response) {
  g_autoptr(GtkFileChooserNative) native = g_steal_pointer(&self->chooser);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
  if (!file || !self->window)
    return;
  if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
    push(self, write_backup, on_backup_written, file, g_steal_pointer(&self->exporting));
  else
    hearts_saves_open_file(self, file);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *pattern) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, name);
  gtk_file_filter_add_pattern(filter, pattern);
  gtk_file_chooser_add_filter(chooser, filter);
}

static void choose_file(HeartsSaves *self, GtkFileChooserAction action) {
  if (self->chooser)
    return;
  self->chooser =
      gtk_file_chooser_native_new(_("Backups"), GTK_WINDOW(self->window), action, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(self->chooser);
  add_filter(chooser, _("Harbor Hearts Games"), "*.[hH][eE][aA][rR][tT][sS]");
  add_filter(chooser, _("All Files"), "*");
  if (action == GTK_FILE_CHOOSER_ACTION_SAVE) {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "harbor-hearts-%F-%H%M" HEARTS_SAVE_SUFFIX);
    gtk_file_chooser_set_current_name(chooser, name);
  }
  g_signal_connect_object(chooser, "response", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void on_export_agreed(HeartsSaves *self) {
  choose_file(self, GTK_FILE_CHOOSER_ACTION_SAVE);
}

void hearts_saves_export(HeartsSaves *self, HeartsSave *save) {
  g_clear_pointer(&self->exporting, hearts_save_free);
  self->exporting = save;
  AdwMessageDialog *dialog = hearts_dialog_new(
      self->window, _("Export the Game?"),
      _("The file reveals every hand, also those still to be dealt. Anyone can edit it, so it "
        "proves no score."));
  hearts_dialog_add(dialog, _("Export…"), ADW_RESPONSE_SUGGESTED, G_CALLBACK(on_export_agreed),
                    self);
  hearts_dialog_present(dialog);
}

static void on_export_current(GSimpleAction *action, GVariant *parameter, gpointer data) {
  HeartsSaves *self = data;
  const HeartsRecord *live = hearts_autosaver_get_live(self->autosaver);
  if (live)
    hearts_saves_export(self, hearts_save_new(live, NULL, g_get_real_time()));
}

static void on_import(GSimpleAction *action, GVariant *parameter, gpointer self) {
  choose_file(self, GTK_FILE_CHOOSER_ACTION_OPEN);
}

static gboolean on_drop(HeartsSaves *self, const GValue *value) {
  GFile *file = g_value_get_object(value);
  if (file)
    hearts_saves_open_file(self, file);
  return file != NULL;
}

void hearts_saves_add_backups(HeartsSaves *self) {
  static const GActionEntry entries[] = {{"export-current", on_export_current},
                                         {"import", on_import}};
  g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);

  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
  g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(GTK_WIDGET(self->window), GTK_EVENT_CONTROLLER(target));
}
