#include "config.h"

#include "net/session-private.h"

#include <glib/gi18n.h>

static gboolean is_cancelled(gpointer cancellable) {
  return g_cancellable_is_cancelled(cancellable);
}

static void rerun(GTask *task, gpointer source, gpointer evidence, GCancellable *cancellable) {
  GError *error = NULL;
  if (hearts_audit_rerun(evidence, is_cancelled, cancellable, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void on_rerun(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_task_propagate_boolean(G_TASK(result), &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  HeartsSession *self = data;
  g_debug("Guest: the rerun of the computer players %s", error ? "differs" : "agrees");
  g_clear_object(&self->rerun);
  hearts_guest_finish_rerun(self->guest, error ? error->message : NULL);
  hearts_session_queue_update(self);
}

static void start_rerun(HeartsSession *self) {
  const HeartsEvidence *evidence = hearts_guest_get_rerun(self->guest);
  if (self->rerun || !evidence)
    return;
  self->rerun = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->rerun, on_rerun, self);
  g_task_set_task_data(task, g_memdup2(evidence, sizeof *evidence), g_free);
  g_task_run_in_thread(task, rerun);
}

void hearts_session_close(HeartsSession *self) {
  g_clear_pointer(&self->reconnector, hearts_reconnector_free);
  self->link_changes += self->host != NULL;
  g_clear_pointer(&self->host, hearts_host_free);
  if (self->guest && hearts_session_get_state(self) == HEARTS_SESSION_ENDED)
    hearts_session_file_erase(self->file);
}

gboolean hearts_session_store(HeartsSession *self) {
  g_autofree char *text = hearts_guest_dup_text(self->guest);
  hearts_session_file_set_guest(self->file, text);
  return hearts_session_file_save(self->file);
}

static void retry_storing(gpointer data) {
  HeartsSession *self = data;
  self->store_retry = 0;
  hearts_session_queue_update(self);
}

static void store_and_send(HeartsSession *self) {
  if (hearts_guest_must_store(self->guest)) {
    if (hearts_session_store(self))
      hearts_guest_stored(self->guest);
    else if (!self->store_retry)
      self->store_retry = g_timeout_add_once(self->beat, retry_storing, self);
  }
  hearts_guest_set_storage_fault(self->guest, hearts_session_file_get_fault(self->file));
  if (self->reconnector)
    hearts_reconnector_flush(self->reconnector);
}

static void emit_notices(HeartsSession *self) {
  for (char *notice; (notice = hearts_guest_take_notice(self->guest)); g_free(notice))
    g_signal_emit_by_name(self, "notice", notice);
  const HeartsGuestState *state = hearts_guest_get_state(self->guest);
  for (HeartsSeat seat = 0; state && seat < state->shape->n_seats; seat++) {
    int phrase = hearts_guest_take_phrase(self->guest, seat);
    if (phrase)
      g_signal_emit_by_name(self, "said", seat, phrase);
  }
}

static void tell_of_old_programs(HeartsSession *self) {
  HeartsSeats before = self->outdated;
  self->outdated = self->host ? hearts_host_get_outdated(self->host) : 0;
  if (self->outdated & ~before)
    g_signal_emit_by_name(
        self, "notice",
        _("A friend could not join: their Harbor Hearts is too old for this table."));
}

static void sync_game(HeartsSession *self) {
  if (hearts_guest_get_state(self->guest) && !self->left && hearts_guest_has_sat(self->guest))
    hearts_game_sync_update(&self->sync, self->guest);
}

static void update(gpointer data) {
  g_autoptr(HeartsSession) self = g_object_ref(data);
  self->update = 0;
  if (!hearts_guest_is_active(self->guest))
    hearts_session_close(self);
  start_rerun(self);
  sync_game(self);
  emit_notices(self);
  tell_of_old_programs(self);
  hearts_session_notify_changes(self);
  store_and_send(self);
  sync_game(self);
  hearts_session_notify_changes(self);
}

void hearts_session_queue_update(gpointer session) {
  HeartsSession *self = session;
  if (!self->update)
    self->update = g_timeout_add_once(0, update, self);
}

static GSocketConnection *connect_locally(gpointer data) {
  return hearts_host_connect(((HeartsSession *)data)->host);
}

void hearts_session_connect(HeartsSession *self) {
  static const HeartsReconnectorHandlers handlers = {hearts_session_queue_update, connect_locally};
  g_clear_pointer(&self->reconnector, hearts_reconnector_free);
  self->reconnector =
      hearts_reconnector_new(self->guest, &self->invitation, self->beat, &handlers, self);
  hearts_session_queue_update(self);
}
