#include "config.h"

#include "guest/guest-private.h"
#include "guest/joint-deal.h"
#include "guest/status.h"

#include <glib/gi18n.h>

enum {
  MAX_QUICK_DROPS = 5
};

void hearts_guest_stop(HeartsGuest *self, const char *reason) {
  if (self->session_state == HEARTS_SESSION_DISPLACED)
    return;
  if (self->conversation.said_hello)
    hearts_framing_refuse(self->conversation.framing, HEARTS_REFUSAL_MISMATCH);
  hearts_guest_finish(self, HEARTS_SESSION_STOPPED, reason);
}

/* The one thing that the game is waiting for from this device, if there is any. */
static gboolean find_request(const HeartsGuest *self, HeartsMessage *request) {
  const HeartsGuestState *state = self->state;
  const HeartsEvidence *evidence = &state->current.evidence;
  *request = (HeartsMessage){HEARTS_MESSAGE_REVEAL, 0, {evidence->deal}, .keys = {state->secret}};
  if (!state->seated) {
    *request = (HeartsMessage){HEARTS_MESSAGE_SIT};
    memcpy(request->name, self->name, sizeof request->name);
    return hearts_guest_has_sat(self);
  }
  if (state->stage == HEARTS_STAGE_BETWEEN) {
    request->type = HEARTS_MESSAGE_COMMIT;
    request->keys[0] =
        hearts_joint_commit(&evidence->game_id, evidence->deal, state->seat, &state->secret);
    return hearts_key_is_set(&state->secret);
  }
  if (state->stage == HEARTS_STAGE_LISTED)
    return state->current.took_part;
  *request = state->move;
  return request->cards[0] != 0;
}

/* That request as a line, unless it has been sent on this connection. */
static char *dup_new_request(const HeartsGuest *self) {
  HeartsMessage request;
  if (self->session_state != HEARTS_SESSION_CONNECTED || !find_request(self, &request))
    return NULL;
  char *line = hearts_message_format(&request);
  if (!self->conversation.request || !g_str_equal(line, self->conversation.request))
    return line;
  g_free(line);
  return NULL;
}

static gboolean portrait_is_due(const HeartsGuest *self) {
  return self->conversation.extras && self->conversation.portrait != self->portrait;
}

static gboolean can_send(const HeartsGuest *self) {
  return self->conversation.framing && !self->conversation.framing->broken;
}

/* Even the hello waits: it binds the link to this identity, which must outlive a restart. A move
 * or a secret is stored while the link is down too. */
gboolean hearts_guest_must_store(const HeartsGuest *self) {
  HeartsMessage request;
  if (self->stored_revision == self->revision || !hearts_guest_is_active(self))
    return FALSE;
  if (can_send(self) && (!self->conversation.said_hello || portrait_is_due(self)))
    return TRUE;
  if (self->session_state != HEARTS_SESSION_CONNECTED)
    return hearts_guest_get_state(self) && find_request(self, &request);
  g_autofree char *line = dup_new_request(self);
  return line != NULL;
}

static void say_hello(HeartsGuest *self) {
  HeartsFraming *framing = self->conversation.framing;
  HeartsMessage hello = {HEARTS_MESSAGE_HELLO, 0, {self->state ? self->state->length : 0}};
  hearts_cipher_prove(&framing->cipher, &self->identity, hello.keys);
  hearts_framing_send(framing, &hello);
  hearts_framing_send(framing, &(HeartsMessage){HEARTS_MESSAGE_EXTRAS, 0, {HEARTS_EXTRAS_VERSION}});
  self->conversation.said_hello = TRUE;
}

void hearts_guest_send_due(HeartsGuest *self) {
  HeartsConversation *conversation = &self->conversation;
  if (!can_send(self) || self->stored_revision != self->revision)
    return;
  if (!conversation->said_hello)
    say_hello(self);
  if (portrait_is_due(self)) {
    hearts_framing_send(conversation->framing,
                        &(HeartsMessage){HEARTS_MESSAGE_PORTRAIT, self->seat, {self->portrait}});
    conversation->portrait = self->portrait;
  }
  char *line = dup_new_request(self);
  if (line) {
    hearts_framing_send_text(conversation->framing, line);
    g_free(conversation->request);
    conversation->request = line;
  }
}

/* The first host to answer is the host for good, and only it may be at South. */
static gboolean is_the_host(HeartsGuest *self, const HeartsMessage *welcome) {
  if (!hearts_cipher_check(&self->conversation.framing->cipher, welcome->keys) ||
      (welcome->seat == HEARTS_SOUTH) != (self->hosting != FALSE))
    return FALSE;
  if (!self->state) {
    self->host = welcome->keys[0];
    self->seat = welcome->seat;
    self->revision++;
    hearts_guest_begin_state(self);
  }
  return hearts_key_equal(&self->host, &welcome->keys[0]) && welcome->seat == self->seat;
}

static void hear_welcome(HeartsGuest *self, const HeartsMessage *welcome) {
  if (!is_the_host(self, welcome)) {
    hearts_guest_stop(self, _("The device that answered is not the host of this game."));
  } else if (welcome->numbers[0] < self->state->length) {
    hearts_guest_stop(
        self, _("The host has lost or taken back part of the game that it had already told you."));
  } else {
    self->conversation.welcomed = TRUE;
    self->conversation.backlog = welcome->numbers[0];
  }
}

/* Of what happened while it was away, a player who returns is told of void deals and departures. */
static gboolean deserves_notice(const HeartsGuest *self, const HeartsMessage *event) {
  return self->state->ever_seated &&
         (event->type == HEARTS_MESSAGE_LEFT || event->type == HEARTS_MESSAGE_VOID ||
          event->type == HEARTS_MESSAGE_FORGED);
}

static void hear_event(HeartsGuest *self, const HeartsMessage *event) {
  const HeartsGuestState *state = self->state;
  gboolean live = state->length >= self->conversation.backlog;
  gsize noted = state->notes->len;
  int reported = state->n_reports;
  g_autoptr(GError) error = NULL;
  if (!hearts_guest_record(self, event, live, &error)) {
    hearts_guest_stop(self, error->message);
    return;
  }
  const char *notes = state->notes->str;
  if (state->n_reports > reported) {
    notes = state->reports[reported].notes;
    self->ready = 0;
    hearts_guest_settle_deals(self);
  }
  if (live || deserves_notice(self, event))
    g_string_append(self->notices, notes + noted);
  self->quick_drops = 0;
}

/* The host sends the status after the events that this device missed. */
static void hear_status(HeartsGuest *self, const HeartsMessage *status) {
  self->present = status->numbers[0] & hearts_shape_seats(self->state->shape);
  self->ready = status->numbers[1] & hearts_shape_seats(self->state->shape);
  self->conversation.backlog = self->state->length;
  self->session_state = HEARTS_SESSION_CONNECTED;
  hearts_guest_set_trouble(self, NULL);
}

static void give_way(HeartsGuest *self) {
  hearts_guest_finish(self, HEARTS_SESSION_DISPLACED,
                      _("Another window or tab has taken this seat. The game goes on there."));
}

static void hear_refusal(HeartsGuest *self, HeartsRefusal refusal) {
  switch (refusal) {
  case HEARTS_REFUSAL_TAKEN:
    hearts_guest_finish(self, HEARTS_SESSION_ENDED,
                        _("Another device has used this link. Ask the host for a new one."));
    break;
  case HEARTS_REFUSAL_WITHDRAWN:
  case HEARTS_REFUSAL_MISMATCH:
    hearts_guest_finish(self, HEARTS_SESSION_ENDED,
                        hearts_break_describe(HEARTS_BREAK_UNKNOWN_LINK));
    break;
  case HEARTS_REFUSAL_DISPLACED:
    give_way(self);
    break;
  case HEARTS_REFUSAL_MALFORMED:
    self->conversation.old_host = !self->conversation.extras;
    break;
  case HEARTS_REFUSAL_TOO_FAST:
    if (self->conversation.said_phrase)
      g_string_append_printf(self->notices, "%s\n", _("Wait a moment before you say more."));
    break;
  default: /* The game had moved on before the request arrived. */
    break;
  }
}

/* A portrait or a phrase from a later version counts as none. */
static gboolean hear_extra(HeartsGuest *self, const HeartsMessage *message) {
  guint32 number = message->numbers[0];
  if (message->type == HEARTS_MESSAGE_EXTRAS)
    self->conversation.extras = TRUE;
  else if (message->type == HEARTS_MESSAGE_STALLED)
    self->conversation.host_stalled = number != 0;
  else if (message->type == HEARTS_MESSAGE_PORTRAIT)
    self->portraits[message->seat] = number <= HEARTS_N_PORTRAITS ? (int)number : 0;
  else if (message->type == HEARTS_MESSAGE_SAY)
    self->phrases[message->seat] = number <= HEARTS_N_PHRASES ? (int)number : 0;
  else
    return FALSE;
  return TRUE;
}

/* FALSE for a message that no host sends at this point. */
static gboolean hear(HeartsGuest *self, const HeartsMessage *message) {
  gboolean welcomed = self->conversation.welcomed;
  if (message->type == HEARTS_MESSAGE_REFUSED)
    hear_refusal(self, message->refusal);
  else if (message->type == HEARTS_MESSAGE_WELCOME && self->conversation.said_hello && !welcomed)
    hear_welcome(self, message);
  else if (message->type == HEARTS_MESSAGE_BYE && welcomed)
    hearts_guest_finish(self, HEARTS_SESSION_ENDED, _("The host has closed the table."));
  else if (message->type == HEARTS_MESSAGE_STATUS && welcomed && self->state->length)
    hear_status(self, message);
  else if (hearts_message_is_event(message) && welcomed)
    hear_event(self, message);
  else
    return welcomed && hear_extra(self, message);
  return TRUE;
}

HeartsFraming *hearts_guest_connect(HeartsGuest *self) {
  return hearts_framing_new_for_guest(&self->link);
}

HeartsBreak hearts_guest_receive(HeartsGuest *self, HeartsFraming *connection, const void *bytes,
                                 gsize size) {
  HeartsMessage message;
  g_return_val_if_fail(connection, HEARTS_BREAK_CLOSED);
  if (!hearts_guest_is_active(self))
    return HEARTS_BREAK_CLOSED;
  hearts_framing_receive(connection, bytes, size);
  for (HeartsInput input; (input = hearts_framing_next(connection, &message));) {
    if (input == HEARTS_INPUT_OPENED && self->conversation.framing)
      connection->broken = HEARTS_BREAK_CLOSED;
    else if (input == HEARTS_INPUT_OPENED)
      self->conversation = (HeartsConversation){connection, .portrait = -1};
    else if (input == HEARTS_INPUT_MALFORMED || !hear(self, &message))
      hearts_guest_stop(self, _("The host sent a message that makes no sense."));
  }
  hearts_guest_send_due(self);
  return connection->broken;
}

HeartsBreak hearts_guest_beat(HeartsGuest *self, HeartsFraming *connection) {
  g_return_val_if_fail(connection, HEARTS_BREAK_CLOSED);
  if (connection == self->conversation.framing)
    self->quick_drops = 0;
  hearts_framing_beat(connection);
  return connection->broken;
}

/* A host without the extras closes the connection of a displaced copy and says nothing. That shows
 * as one connection after another ending within a beat, while nothing happens in the game. */
static void end_conversation(HeartsGuest *self) {
  self->quick_drops = self->conversation.old_host ? self->quick_drops + 1 : 0;
  g_free(self->conversation.request);
  self->conversation = (HeartsConversation){0};
  if (!hearts_guest_is_active(self))
    return;
  self->session_state = HEARTS_SESSION_CONNECTING;
  hearts_guest_set_trouble(self, NULL);
  if (self->quick_drops >= MAX_QUICK_DROPS)
    give_way(self);
}

void hearts_guest_disconnect(HeartsGuest *self, HeartsFraming *connection) {
  if (connection == self->conversation.framing)
    end_conversation(self);
  hearts_framing_free(connection);
}
