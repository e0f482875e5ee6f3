#include "net/route-connect.h"
#include "net/session-private.h"

G_DEFINE_FINAL_TYPE(HeartsSession, hearts_session, G_TYPE_OBJECT)

/* If the cards held differ, the computer has taken this turn, and the window is about to show it.
 */
static void on_requested(HeartsSession *self, const HeartsAction *action) {
  const HeartsGuestState *state = hearts_guest_get_state(self->guest);
  g_autoptr(GError) error = NULL;
  if (!state || state->view.held != hearts_game_get_view(self->sync.game)->held ||
      action->cards == hearts_guest_get_pending_move(self->guest))
    return;
  if (!hearts_guest_move(self->guest, action->cards, &error))
    g_signal_emit_by_name(self, "notice", error->message);
  hearts_session_queue_update(self);
}

static HeartsSession *open_file(HeartsGame *game, const char *path,
                                const HeartsSessionOptions *options, GError **error) {
  g_autoptr(HeartsSession) self = g_object_new(HEARTS_TYPE_SESSION, NULL);
  hearts_game_sync_init(&self->sync, game);
  self->beat = options->beat ? options->beat : HEARTS_HEARTBEAT_MS;
  self->file = hearts_session_file_open(path, error);
  return self->file ? g_steal_pointer(&self) : NULL;
}

static gboolean start_guest(HeartsSession *self, const HeartsInvitation *invitation,
                            GError **error) {
  g_autofree char *text = hearts_session_file_dup_guest(self->file);
  self->invitation = *invitation;
  self->guest = hearts_guest_new(&invitation->key, text, (const char *const *)self->sync.names,
                                 invitation->n_routes == 0);
  if (!self->guest)
    return hearts_session_file_set_aside(self->file, error);
  HeartsGame *game = self->sync.game;
  g_signal_connect_object(game, "requested", G_CALLBACK(on_requested), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(game, "ready", G_CALLBACK(hearts_session_ready), self, G_CONNECT_SWAPPED);
  hearts_session_connect(self);
  return TRUE;
}

static void on_host_changed(gpointer data) {
  HeartsSession *self = data;
  self->link_changes++;
  hearts_session_queue_update(self);
}

static gboolean start_host(HeartsSession *self, const HeartsKey *own, const HeartsSetup *setup,
                           const HeartsSessionOptions *options, GError **error) {
  if (!start_guest(self, &(HeartsInvitation){*own}, error))
    return FALSE;
  /* The host signs with the identity of its own seat, which it reads from the file. */
  g_autofree char *text = hearts_guest_dup_text(self->guest);
  hearts_session_file_set_guest(self->file, text);
  self->host = hearts_host_new(self->file, own, setup, &options->reach, self->beat, on_host_changed,
                               self, error);
  return self->host != NULL;
}

HeartsSession *hearts_session_host(HeartsGame *game, const HeartsSetup *setup,
                                   const HeartsSessionOptions *options, GError **error) {
  if (!hearts_rules_check(&setup->rules, error))
    return NULL;
  HeartsKey own = hearts_key_draw();
  g_autofree char *path = hearts_session_file_path(options->folder, &own);
  g_autoptr(HeartsSession) self = open_file(game, path, options, error);
  if (!self)
    return NULL;
  hearts_session_file_set_key(self->file, "link-south", &own);
  hearts_host_store_first_links(&options->kept, hearts_rules_shape(&setup->rules), self->file);
  return start_host(self, &own, setup, options, error) ? g_steal_pointer(&self) : NULL;
}

HeartsSession *hearts_session_join(HeartsGame *game, const HeartsInvitation *invitation,
                                   const HeartsSessionOptions *options, GError **error) {
  g_return_val_if_fail(invitation->n_routes > 0, NULL);
  g_autofree char *path = hearts_session_file_path(options->folder, &invitation->key);
  g_autoptr(HeartsSession) self = open_file(game, path, options, error);
  if (!self || !start_guest(self, invitation, error))
    return NULL;
  g_autofree char *link = hearts_invitation_format(invitation);
  hearts_session_file_set_text(self->file, "link", link);
  return g_steal_pointer(&self);
}

static gboolean start_stored_guest(HeartsSession *self, GError **error) {
  g_autofree char *link = hearts_session_file_get_text(self->file, "link");
  HeartsInvitation invitation;
  if (!link || !hearts_invitation_parse(&invitation, link, NULL))
    return hearts_session_file_set_aside(self->file, error);
  return start_guest(self, &invitation, error);
}

HeartsSession *hearts_session_resume(HeartsGame *game, const char *path,
                                     const HeartsSessionOptions *options, GError **error) {
  g_autoptr(HeartsSession) self = open_file(game, path, options, error);
  if (!self)
    return NULL;
  HeartsKey own = hearts_session_file_get_key(self->file, "link-south");
  HeartsSetup fallback = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR)};
  gboolean started = hearts_key_is_set(&own) ? start_host(self, &own, &fallback, options, error)
                                             : start_stored_guest(self, error);
  return started ? g_steal_pointer(&self) : NULL;
}

void hearts_session_retry(HeartsSession *self) {
  if (hearts_session_get_state(self) == HEARTS_SESSION_UNREACHED) {
    hearts_guest_retry(self->guest);
    hearts_session_connect(self);
  }
}

void hearts_session_sit(HeartsSession *self, const char *name) {
  hearts_guest_sit(self->guest, name);
  hearts_session_queue_update(self);
}

void hearts_session_set_portrait(HeartsSession *self, int portrait) {
  hearts_guest_set_portrait(self->guest, portrait);
  hearts_session_queue_update(self);
}

void hearts_session_ready(HeartsSession *self) {
  hearts_guest_ready(self->guest);
  hearts_session_queue_update(self);
}

void hearts_session_say(HeartsSession *self, int phrase) {
  hearts_guest_say(self->guest, phrase);
  hearts_session_queue_update(self);
}

void hearts_session_replace(HeartsSession *self, HeartsSeats seats) {
  hearts_guest_replace(self->guest, seats);
  hearts_session_queue_update(self);
}

HeartsHost *hearts_session_leave(HeartsSession *self) {
  HeartsHost *host = g_steal_pointer(&self->host);
  if (host)
    hearts_host_end_game(host);
  self->link_changes += host != NULL;
  hearts_guest_leave(self->guest);
  self->left = TRUE;
  hearts_session_close(self);
  hearts_session_queue_update(self);
  return host;
}

const HeartsGuest *hearts_session_get_guest(HeartsSession *self) {
  return self->guest;
}

HeartsSessionState hearts_session_get_state(HeartsSession *self) {
  return hearts_guest_get_session_state(self->guest);
}

const HeartsGuestState *hearts_session_get_guest_state(HeartsSession *self) {
  return hearts_guest_get_state(self->guest);
}

const char *hearts_session_get_path(HeartsSession *self) {
  return hearts_session_file_get_path(self->file);
}

HeartsHost *hearts_session_get_host(HeartsSession *self) {
  return self->host;
}

static void hearts_session_finalize(GObject *object) {
  HeartsSession *self = HEARTS_SESSION(object);
  hearts_session_close(self);
  g_clear_pointer(&self->rerun, hearts_cancel);
  g_clear_handle_id(&self->update, g_source_remove);
  g_clear_handle_id(&self->store_retry, g_source_remove);
  /* After a displacement the file belongs to the other copy, which has moved on. */
  if (self->guest && hearts_guest_get_state(self->guest) &&
      hearts_session_get_state(self) != HEARTS_SESSION_DISPLACED)
    hearts_session_store(self);
  g_clear_pointer(&self->guest, hearts_guest_free);
  g_clear_pointer(&self->file, hearts_session_file_unref);
  hearts_game_sync_clear(&self->sync);
  g_array_unref(self->notified);
  G_OBJECT_CLASS(hearts_session_parent_class)->finalize(object);
}

static void hearts_session_class_init(HeartsSessionClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_session_finalize;
  hearts_session_install_properties(G_OBJECT_CLASS(class));
  g_signal_new("notice", HEARTS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_STRING);
  g_signal_new("said", HEARTS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               G_TYPE_INT, G_TYPE_INT);
}

static void hearts_session_init(HeartsSession *self) {
  self->notified = g_array_new(FALSE, TRUE, sizeof(GValue));
  g_array_set_clear_func(self->notified, (GDestroyNotify)g_value_unset);
}
