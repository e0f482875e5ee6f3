#include "config.h"

#include "guest/joint-deal.h"
#include "net/session-private.h"

#include <glib/gi18n.h>

static void set_trouble(HeartsSession *self, const char *trouble) {
  g_free(self->trouble);
  self->trouble = g_strdup(trouble);
}

static void forget_connection(HeartsSession *self) {
  self->connection = NULL;
  self->welcomed = FALSE;
  g_clear_pointer(&self->said, g_free);
}

void hearts_session_finish(HeartsSession *self, HeartsSessionState state, const char *trouble) {
  forget_connection(self);
  g_clear_pointer(&self->reconnector, hearts_reconnector_free);
  g_clear_pointer(&self->host, hearts_host_free);
  if (state == HEARTS_SESSION_ENDED)
    hearts_session_file_erase(self->file);
  self->state = state;
  set_trouble(self, trouble);
  hearts_session_step(self);
}

static void stop(HeartsSession *self, const char *reason) {
  if (self->connection)
    hearts_connection_refuse(self->connection, HEARTS_REFUSAL_MISMATCH);
  hearts_session_finish(self, HEARTS_SESSION_STOPPED, reason);
}

static void on_rerun(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  hearts_audit_rerun_finish(result, &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  HeartsSession *self = data;
  HeartsDealReport *report = hearts_guest_state_find_unchecked(self->guest_state);
  g_clear_object(&self->rerun);
  if (error) {
    report->verdict = HEARTS_DEAL_FAILED;
    stop(self, error->message);
    return;
  }
  hearts_deal_report_pass(report);
  if (self->state != HEARTS_SESSION_STOPPED)
    hearts_session_file_set_number(self->file, "rerun", (int)report->evidence.deal + 1);
  hearts_session_step(self);
}

/* One hand at a time, and none twice. The host's own computer players need no second opinion. */
static void audit(HeartsSession *self) {
  HeartsDealReport *report = NULL;
  while (!self->rerun && (report = hearts_guest_state_find_unchecked(self->guest_state))) {
    if (self->guest_state->seat == HEARTS_SOUTH || !report->same_players ||
        (int)report->evidence.deal < hearts_session_file_get_number(self->file, "rerun")) {
      hearts_deal_report_pass(report);
    } else {
      self->rerun = g_cancellable_new();
      hearts_audit_rerun(&report->evidence, self->rerun, on_rerun, self);
    }
  }
}

/* The one thing that the table is waiting for from this device, if there is any. */
static gboolean find_request(HeartsSession *self, HeartsMessage *request) {
  const HeartsGuestState *guest_state = self->guest_state;
  const HeartsEvidence *evidence = &guest_state->current.evidence;
  *request =
      (HeartsMessage){HEARTS_MESSAGE_REVEAL, 0, {evidence->deal}, .keys = {guest_state->secret}};
  if (!guest_state->seated) {
    g_autofree char *name = hearts_session_file_get_text(self->file, "name");
    *request = (HeartsMessage){HEARTS_MESSAGE_SIT};
    hearts_name_clean(request->name, name ? name : "");
    return *request->name != '\0';
  }
  if (guest_state->stage == HEARTS_STAGE_BETWEEN) {
    request->type = HEARTS_MESSAGE_COMMIT;
    request->keys[0] = hearts_joint_commit(&evidence->game_id, evidence->deal, guest_state->seat,
                                           &guest_state->secret);
    return hearts_key_is_set(&guest_state->secret);
  }
  if (guest_state->stage == HEARTS_STAGE_LISTED)
    return guest_state->current.took_part;
  *request = guest_state->move;
  return request->cards[0] != 0;
}

/* A secret, a list or a move is on the disk before anything that follows from it is sent. */
static gboolean speak(HeartsSession *self) {
  HeartsMessage request;
  if (self->state != HEARTS_SESSION_CONNECTED || !find_request(self, &request))
    return TRUE;
  g_autofree char *line = hearts_message_format(&request);
  if (g_strcmp0(line, self->said) == 0)
    return TRUE;
  if (!hearts_session_file_save(self->file))
    return FALSE;
  hearts_connection_send_text(self->connection, line);
  g_free(self->said);
  self->said = g_steal_pointer(&line);
  return TRUE;
}

static void take_step(gpointer data) {
  g_autoptr(HeartsSession) self = g_object_ref(data);
  self->step = 0;
  if (self->guest_state)
    audit(self);
  gboolean behind = self->welcomed && self->state == HEARTS_SESSION_CONNECTING;
  if (self->guest_state && !behind && !self->left && hearts_session_has_sat(self))
    hearts_game_sync_update(&self->sync, self->guest_state);
  gboolean was_stuck = hearts_session_get_fault(self) != NULL;
  g_signal_emit_by_name(self, "changed");
  gboolean stuck = !speak(self);
  if (stuck && !self->step)
    self->step = g_timeout_add_once(self->beat, take_step, self);
  if (was_stuck != (hearts_session_get_fault(self) != NULL))
    g_signal_emit_by_name(self, "changed");
}

void hearts_session_step(gpointer session) {
  HeartsSession *self = session;
  if (!self->step)
    self->step = g_timeout_add_once(0, take_step, self);
}

void hearts_session_note(HeartsSession *self, const HeartsMessage *message) {
  if (hearts_guest_state_hear(self->guest_state, message, TRUE, NULL))
    hearts_session_file_append(self->file, HEARTS_JOURNAL_SEAT, message);
  hearts_session_step(self);
}

static gboolean recall_line(gpointer guest_state, const HeartsMessage *message) {
  return hearts_guest_state_hear(guest_state, message, FALSE, NULL);
}

gboolean hearts_session_recall(HeartsSession *self, GError **error) {
  HeartsKey device = hearts_identity_device(&self->identity);
  HeartsSeat seat = (guint)hearts_session_file_get_number(self->file, "seat") % HEARTS_N_SEATS;
  self->guest_state = hearts_guest_state_new(seat, &device, (const char *const *)self->sync.names);
  return hearts_session_file_replay(self->file, HEARTS_JOURNAL_SEAT, recall_line, self->guest_state,
                                    error);
}

static void on_opened(HeartsConnection *connection, gpointer data) {
  HeartsSession *self = data;
  self->connection = connection;
  HeartsMessage hello = {
      HEARTS_MESSAGE_HELLO, 0, {self->guest_state ? self->guest_state->length : 0}};
  hearts_cipher_prove(hearts_connection_get_cipher(connection), &self->identity, hello.keys);
  /* The link is about to belong to this identity, which must therefore outlive a restart. */
  if (hearts_session_file_save(self->file))
    hearts_connection_send(connection, &hello);
  else
    hearts_session_step(self);
}

/* The first host to answer is the host for good, and only it may be at South. */
static gboolean is_the_host(HeartsSession *self, const HeartsMessage *welcome) {
  if (!hearts_cipher_check(hearts_connection_get_cipher(self->connection), welcome->keys) ||
      (welcome->seat == HEARTS_SOUTH) != (self->host != NULL))
    return FALSE;
  if (!self->guest_state) {
    hearts_session_file_set_key(self->file, "host", &welcome->keys[0]);
    hearts_session_file_set_number(self->file, "seat", welcome->seat);
    return hearts_session_recall(self, NULL);
  }
  HeartsKey known = hearts_session_file_get_key(self->file, "host");
  return hearts_key_equal(&known, &welcome->keys[0]) && welcome->seat == self->guest_state->seat;
}

static void hear_welcome(HeartsSession *self, const HeartsMessage *welcome) {
  if (!is_the_host(self, welcome)) {
    stop(self, _("The device that answered is not the host of this game."));
  } else if (welcome->numbers[0] < self->guest_state->length) {
    stop(self, _("The host has lost or taken back part of the game that it had already told you."));
  } else {
    self->welcomed = TRUE;
    self->backlog = welcome->numbers[0];
  }
}

static void announce(HeartsSession *self, const char *notes) {
  g_autofree char *text = g_strchomp(g_strdup(notes));
  if (*text)
    g_signal_emit_by_name(self, "notice", text);
}

static void hear_event(HeartsSession *self, const HeartsMessage *event) {
  HeartsGuestState *guest_state = self->guest_state;
  gboolean live = guest_state->length >= self->backlog;
  gsize noted = guest_state->notes->len;
  guint reported = guest_state->reports->len;
  g_autoptr(GError) error = NULL;
  if (!hearts_guest_state_hear(guest_state, event, live, &error)) {
    stop(self, error->message);
    return;
  }
  hearts_session_file_append(self->file, HEARTS_JOURNAL_SEAT, event);
  gboolean closed = guest_state->reports->len > reported;
  const char *notes = closed ? g_array_index(guest_state->reports, HeartsDealReport, reported).notes
                             : guest_state->notes->str;
  if (closed)
    self->ready = 0;
  if (live || (closed && guest_state->ever_seated && event->type != HEARTS_MESSAGE_SHOWN))
    announce(self, notes + noted);
}

/* It follows the backlog. */
static void hear_status(HeartsSession *self, const HeartsMessage *status) {
  self->present = status->numbers[0] & HEARTS_ALL_SEATS;
  self->ready = status->numbers[1] & HEARTS_ALL_SEATS;
  self->backlog = self->guest_state->length;
  self->state = HEARTS_SESSION_CONNECTED;
  set_trouble(self, NULL);
}

/* Any other refusal answers a request that events had overtaken. */
static void hear_refusal(HeartsSession *self, HeartsRefusal refusal) {
  if (refusal == HEARTS_REFUSAL_TAKEN)
    hearts_session_finish(self, HEARTS_SESSION_ENDED,
                          _("Another device has used this link. Ask the host for a new one."));
  else if (refusal == HEARTS_REFUSAL_WITHDRAWN || refusal == HEARTS_REFUSAL_MISMATCH)
    hearts_session_finish(self, HEARTS_SESSION_ENDED,
                          _("The host no longer accepts this link. Ask for a new one."));
}

static void on_heard(const HeartsMessage *message, gpointer data) {
  g_autoptr(HeartsSession) self = g_object_ref(data);
  HeartsMessageType type = message ? message->type : HEARTS_N_MESSAGE_TYPES;
  if (type == HEARTS_MESSAGE_REFUSED)
    hear_refusal(self, message->refusal);
  else if (type == HEARTS_MESSAGE_WELCOME && !self->welcomed)
    hear_welcome(self, message);
  else if (type == HEARTS_MESSAGE_BYE && self->welcomed)
    hearts_session_finish(self, HEARTS_SESSION_ENDED, _("The host has closed the table."));
  else if (type == HEARTS_MESSAGE_STATUS && self->welcomed && self->guest_state->length)
    hear_status(self, message);
  else if (message && hearts_message_is_event(message) && self->welcomed)
    hear_event(self, message);
  else
    stop(self, _("The host sent a message that makes no sense."));
  hearts_session_step(self);
}

static void on_lost(const char *report, gpointer data) {
  HeartsSession *self = data;
  forget_connection(self);
  if (report && !self->guest_state && !self->host) {
    hearts_session_finish(self, HEARTS_SESSION_UNREACHED, report);
    return;
  }
  self->state = HEARTS_SESSION_CONNECTING;
  set_trouble(self, report);
  hearts_session_step(self);
}

static GSocketConnection *connect_locally(gpointer data) {
  return hearts_host_connect(((HeartsSession *)data)->host);
}

void hearts_session_dial(HeartsSession *self, const HeartsInvitation *invitation) {
  static const HeartsReconnectorHandlers handlers = {on_opened, on_heard, on_lost, connect_locally};
  self->reconnector = hearts_reconnector_new(invitation, self->beat, &handlers, self);
  hearts_session_step(self);
}
