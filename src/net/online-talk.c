#include "config.h"

#include "net/joint-deal.h"
#include "net/online-private.h"

#include <glib/gi18n.h>

static void set_trouble(HeartsOnline *self, const char *trouble) {
  g_free(self->trouble);
  self->trouble = g_strdup(trouble);
}

static void forget_connection(HeartsOnline *self) {
  self->channel = NULL;
  self->welcomed = FALSE;
  g_clear_pointer(&self->said, g_free);
}

void hearts_online_finish(HeartsOnline *self, HeartsOnlineState state, const char *trouble) {
  forget_connection(self);
  g_clear_pointer(&self->dialer, hearts_dialer_free);
  g_clear_pointer(&self->host, hearts_host_free);
  if (state == HEARTS_ONLINE_ENDED)
    hearts_vault_erase(self->vault);
  self->state = state;
  set_trouble(self, trouble);
  hearts_online_step(self);
}

static void stop(HeartsOnline *self, const char *reason) {
  if (self->channel)
    hearts_channel_refuse(self->channel, HEARTS_REFUSAL_MISMATCH);
  hearts_online_finish(self, HEARTS_ONLINE_STOPPED, reason);
}

static void on_rerun(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  hearts_audit_rerun_finish(result, &error);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  HeartsOnline *self = data;
  HeartsReport *report = hearts_witness_find_unchecked(self->witness);
  g_clear_object(&self->rerun);
  if (error) {
    report->verdict = HEARTS_VERDICT_FAILED;
    stop(self, error->message);
    return;
  }
  hearts_report_pass(report);
  if (self->state != HEARTS_ONLINE_STOPPED)
    hearts_vault_set_number(self->vault, "rerun", (int)report->evidence.deal + 1);
  hearts_online_step(self);
}

/* One hand at a time, and none twice. The host's own computer players need no second opinion. */
static void audit(HeartsOnline *self) {
  HeartsReport *report = NULL;
  while (!self->rerun && (report = hearts_witness_find_unchecked(self->witness))) {
    if (self->witness->seat == HEARTS_SOUTH || !report->same_players ||
        (int)report->evidence.deal < hearts_vault_get_number(self->vault, "rerun")) {
      hearts_report_pass(report);
    } else {
      self->rerun = g_cancellable_new();
      hearts_audit_rerun(&report->evidence, self->rerun, on_rerun, self);
    }
  }
}

/* The one thing that the table is waiting for from this device, if there is any. */
static gboolean find_request(HeartsOnline *self, HeartsMessage *request) {
  const HeartsWitness *witness = self->witness;
  const HeartsEvidence *evidence = &witness->current.evidence;
  *request = (HeartsMessage){HEARTS_MESSAGE_REVEAL, 0, {evidence->deal}, .keys = {witness->secret}};
  if (!witness->seated) {
    g_autofree char *name = hearts_vault_get_text(self->vault, "name");
    *request = (HeartsMessage){HEARTS_MESSAGE_SIT};
    hearts_name_clean(request->name, name ? name : "");
    return *request->name != '\0';
  }
  if (witness->stage == HEARTS_STAGE_BETWEEN) {
    request->type = HEARTS_MESSAGE_COMMIT;
    request->keys[0] =
        hearts_joint_commit(&evidence->table, evidence->deal, witness->seat, &witness->secret);
    return hearts_key_is_set(&witness->secret);
  }
  if (witness->stage == HEARTS_STAGE_LISTED)
    return witness->current.took_part;
  *request = witness->move;
  return request->cards[0] != 0;
}

/* A secret, a list or a move is on the disk before anything that follows from it is sent. */
static gboolean speak(HeartsOnline *self) {
  HeartsMessage request;
  if (self->state != HEARTS_ONLINE_CONNECTED || !find_request(self, &request))
    return TRUE;
  g_autofree char *line = hearts_message_format(&request);
  if (g_strcmp0(line, self->said) == 0)
    return TRUE;
  if (!hearts_vault_save(self->vault))
    return FALSE;
  hearts_channel_send_text(self->channel, line);
  g_free(self->said);
  self->said = g_steal_pointer(&line);
  return TRUE;
}

static void take_step(gpointer data) {
  g_autoptr(HeartsOnline) self = g_object_ref(data);
  self->step = 0;
  if (self->witness)
    audit(self);
  gboolean behind = self->welcomed && self->state == HEARTS_ONLINE_CONNECTING;
  if (self->witness && !behind && !self->left && hearts_online_has_sat(self))
    hearts_feed_update(&self->feed, self->witness);
  gboolean was_stuck = hearts_online_get_fault(self) != NULL;
  g_signal_emit_by_name(self, "changed");
  gboolean stuck = !speak(self);
  if (stuck && !self->step)
    self->step = g_timeout_add_once(self->beat, take_step, self);
  if (was_stuck != (hearts_online_get_fault(self) != NULL))
    g_signal_emit_by_name(self, "changed");
}

void hearts_online_step(gpointer online) {
  HeartsOnline *self = online;
  if (!self->step)
    self->step = g_timeout_add_once(0, take_step, self);
}

void hearts_online_note(HeartsOnline *self, const HeartsMessage *message) {
  if (hearts_witness_hear(self->witness, message, TRUE, NULL))
    hearts_vault_append(self->vault, HEARTS_JOURNAL_SEAT, message);
  hearts_online_step(self);
}

static gboolean recall_line(gpointer witness, const HeartsMessage *message) {
  return hearts_witness_hear(witness, message, FALSE, NULL);
}

gboolean hearts_online_recall(HeartsOnline *self, GError **error) {
  HeartsKey device = hearts_identity_device(&self->identity);
  HeartsSeat seat = (guint)hearts_vault_get_number(self->vault, "seat") % HEARTS_N_SEATS;
  self->witness = hearts_witness_new(seat, &device, (const char *const *)self->feed.names);
  return hearts_vault_replay(self->vault, HEARTS_JOURNAL_SEAT, recall_line, self->witness, error);
}

static void on_opened(HeartsChannel *channel, gpointer data) {
  HeartsOnline *self = data;
  self->channel = channel;
  HeartsMessage hello = {HEARTS_MESSAGE_HELLO, 0, {self->witness ? self->witness->length : 0}};
  hearts_cipher_prove(hearts_channel_get_cipher(channel), &self->identity, hello.keys);
  /* The link is about to belong to this identity, which must therefore outlive a restart. */
  if (hearts_vault_save(self->vault))
    hearts_channel_send(channel, &hello);
  else
    hearts_online_step(self);
}

/* The first host to answer is the host for good, and only it may be at South. */
static gboolean is_the_host(HeartsOnline *self, const HeartsMessage *welcome) {
  if (!hearts_cipher_check(hearts_channel_get_cipher(self->channel), welcome->keys) ||
      (welcome->seat == HEARTS_SOUTH) != (self->host != NULL))
    return FALSE;
  if (!self->witness) {
    hearts_vault_set_key(self->vault, "host", &welcome->keys[0]);
    hearts_vault_set_number(self->vault, "seat", welcome->seat);
    return hearts_online_recall(self, NULL);
  }
  HeartsKey known = hearts_vault_get_key(self->vault, "host");
  return hearts_key_equal(&known, &welcome->keys[0]) && welcome->seat == self->witness->seat;
}

static void hear_welcome(HeartsOnline *self, const HeartsMessage *welcome) {
  if (!is_the_host(self, welcome)) {
    stop(self, _("The device that answered is not the host of this game."));
  } else if (welcome->numbers[0] < self->witness->length) {
    stop(self, _("The host has lost or taken back part of the game that it had already told you."));
  } else {
    self->welcomed = TRUE;
    self->backlog = welcome->numbers[0];
  }
}

static void announce(HeartsOnline *self, const char *notes) {
  g_autofree char *text = g_strchomp(g_strdup(notes));
  if (*text)
    g_signal_emit_by_name(self, "notice", text);
}

static void hear_event(HeartsOnline *self, const HeartsMessage *event) {
  HeartsWitness *witness = self->witness;
  gboolean live = witness->length >= self->backlog;
  gsize noted = witness->notes->len;
  guint reported = witness->reports->len;
  g_autoptr(GError) error = NULL;
  if (!hearts_witness_hear(witness, event, live, &error)) {
    stop(self, error->message);
    return;
  }
  hearts_vault_append(self->vault, HEARTS_JOURNAL_SEAT, event);
  gboolean closed = witness->reports->len > reported;
  const char *notes =
      closed ? g_array_index(witness->reports, HeartsReport, reported).notes : witness->notes->str;
  if (closed)
    self->ready = 0;
  if (live || (closed && witness->ever_seated && event->type != HEARTS_MESSAGE_SHOWN))
    announce(self, notes + noted);
}

/* It follows the backlog. */
static void hear_status(HeartsOnline *self, const HeartsMessage *status) {
  self->present = status->numbers[0] & HEARTS_ALL_SEATS;
  self->ready = status->numbers[1] & HEARTS_ALL_SEATS;
  self->backlog = self->witness->length;
  self->state = HEARTS_ONLINE_CONNECTED;
  set_trouble(self, NULL);
}

/* Any other refusal answers a request that events had overtaken. */
static void hear_refusal(HeartsOnline *self, HeartsRefusal refusal) {
  if (refusal == HEARTS_REFUSAL_TAKEN)
    hearts_online_finish(self, HEARTS_ONLINE_ENDED,
                         _("Another device has used this link. Ask the host for a new one."));
  else if (refusal == HEARTS_REFUSAL_WITHDRAWN || refusal == HEARTS_REFUSAL_MISMATCH)
    hearts_online_finish(self, HEARTS_ONLINE_ENDED,
                         _("The host no longer accepts this link. Ask for a new one."));
}

static void on_heard(const HeartsMessage *message, gpointer data) {
  g_autoptr(HeartsOnline) self = g_object_ref(data);
  HeartsMessageType type = message ? message->type : HEARTS_N_MESSAGE_TYPES;
  if (type == HEARTS_MESSAGE_REFUSED)
    hear_refusal(self, message->refusal);
  else if (type == HEARTS_MESSAGE_WELCOME && !self->welcomed)
    hear_welcome(self, message);
  else if (type == HEARTS_MESSAGE_BYE && self->welcomed)
    hearts_online_finish(self, HEARTS_ONLINE_ENDED, _("The host has closed the table."));
  else if (type == HEARTS_MESSAGE_STATUS && self->welcomed && self->witness->length)
    hear_status(self, message);
  else if (message && hearts_message_is_event(message) && self->welcomed)
    hear_event(self, message);
  else
    stop(self, _("The host sent a message that makes no sense."));
  hearts_online_step(self);
}

static void on_lost(const char *report, gpointer data) {
  HeartsOnline *self = data;
  forget_connection(self);
  if (report && !self->witness && !self->host) {
    hearts_online_finish(self, HEARTS_ONLINE_UNREACHED, report);
    return;
  }
  self->state = HEARTS_ONLINE_CONNECTING;
  set_trouble(self, report);
  hearts_online_step(self);
}

static GSocketConnection *connect_locally(gpointer data) {
  return hearts_host_connect(((HeartsOnline *)data)->host);
}

void hearts_online_dial(HeartsOnline *self, const HeartsInvitation *invitation) {
  static const HeartsDialerHandlers handlers = {on_opened, on_heard, on_lost, connect_locally};
  self->dialer = hearts_dialer_new(invitation, self->beat, &handlers, self);
  hearts_online_step(self);
}
