#include "net/reconnector.h"

#include "guest/status.h"
#include "net/route-connect.h"
#include "net/socket-pump.h"

enum {
  FIRST_PAUSE_MS = 10
};

typedef struct {
  HeartsReconnector *reconnector;
  int route;
  HeartsFraming *framing;
  HeartsSocketPump *pump;
  char *failure;
} Attempt;

struct HeartsReconnector {
  HeartsGuest *guest;
  HeartsInvitation invitation;
  int beat;
  const HeartsReconnectorHandlers *handlers;
  gpointer data;
  Attempt attempts[HEARTS_MAX_ROUTES];
  Attempt *winner;
  GCancellable *cancellable;
  guint timer;
  int pause;
};

static void try_routes(gpointer data);

static void close_attempt(Attempt *attempt) {
  g_clear_pointer(&attempt->pump, hearts_socket_pump_free);
  if (attempt->framing)
    hearts_guest_disconnect(attempt->reconnector->guest, g_steal_pointer(&attempt->framing));
}

static void keep_only(HeartsReconnector *self, Attempt *winner) {
  self->winner = winner;
  g_clear_pointer(&self->cancellable, hearts_cancel);
  for (Attempt *attempt = self->attempts; attempt < self->attempts + HEARTS_MAX_ROUTES; attempt++) {
    if (attempt != winner)
      close_attempt(attempt);
    g_clear_pointer(&attempt->failure, g_free);
  }
}

static void start_again(HeartsReconnector *self) {
  keep_only(self, NULL);
  if (hearts_guest_is_active(self->guest)) {
    g_debug("Guest: trying again in %d ms", self->pause);
    self->timer = g_timeout_add_once(self->pause, try_routes, self);
    self->pause = MIN(2 * self->pause, self->beat);
  }
  self->handlers->changed(self->data);
}

static void fail(Attempt *attempt, const char *failure) {
  HeartsReconnector *self = attempt->reconnector;
  g_debug("Guest: route %d failed: %s", attempt->route + 1, failure);
  close_attempt(attempt);
  attempt->failure = g_strdup(failure);
  g_autoptr(GString) report = g_string_new(NULL);
  for (int i = 0; i < self->invitation.n_routes; i++) {
    if (!self->attempts[i].failure)
      return;
    g_autofree char *route = hearts_route_format(&self->invitation.routes[i]);
    g_string_append_printf(report, "%s%s — %s", i ? "\n" : "", route, self->attempts[i].failure);
  }
  hearts_guest_unreachable(self->guest, report->str);
  start_again(self);
}

static void flush_or_close(Attempt *attempt, HeartsBreak why) {
  HeartsReconnector *self = attempt->reconnector;
  if (!why) {
    hearts_socket_pump_flush(attempt->pump);
  } else if (attempt == self->winner) {
    g_debug("Guest: the connection ended (%s)", hearts_break_code(why));
    start_again(self);
  } else {
    fail(attempt, hearts_break_describe(why));
  }
}

static void on_received(const guint8 *bytes, gsize size, gpointer data) {
  Attempt *attempt = data;
  HeartsReconnector *self = attempt->reconnector;
  HeartsBreak why =
      size ? hearts_guest_receive(self->guest, attempt->framing, bytes, size) : HEARTS_BREAK_CLOSED;
  if (attempt->framing->open && !self->winner) {
    g_debug("Guest: handshake done on route %d", attempt->route + 1);
    keep_only(self, attempt);
  }
  if (hearts_guest_is_catching_up(self->guest) ||
      hearts_guest_get_session_state(self->guest) == HEARTS_SESSION_CONNECTED)
    self->pause = FIRST_PAUSE_MS;
  flush_or_close(attempt, why);
  self->handlers->changed(self->data);
}

static void on_beat(gpointer data) {
  Attempt *attempt = data;
  flush_or_close(attempt, hearts_guest_beat(attempt->reconnector->guest, attempt->framing));
}

static void on_connected(GSocketConnection *stream, const GError *error, gpointer data) {
  static const HeartsSocketPumpHandlers handlers = {on_received, on_beat};
  Attempt *attempt = data;
  HeartsReconnector *self = attempt->reconnector;
  if (stream) {
    attempt->framing = hearts_guest_connect(self->guest);
    attempt->pump =
        hearts_socket_pump_new(stream, attempt->framing->output, self->beat, &handlers, attempt);
  } else if (!error || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT) ||
             g_error_matches(error, G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE) ||
             g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED)) {
    fail(attempt, hearts_break_describe(HEARTS_BREAK_SILENT));
  } else {
    fail(attempt, error->message);
  }
}

static void try_routes(gpointer data) {
  HeartsReconnector *self = data;
  self->timer = 0;
  self->cancellable = g_cancellable_new();
  g_debug("Guest: connecting, routes: %d", self->invitation.n_routes);
  guint seconds = MAX(1, HEARTS_HANDSHAKE_BEATS * self->beat / 1000);
  for (int i = 0; i < self->invitation.n_routes; i++)
    hearts_route_connect(&self->invitation.routes[i], &self->invitation.key, FALSE, seconds,
                         self->cancellable, on_connected, &self->attempts[i]);
  if (!self->invitation.n_routes) {
    g_autoptr(GSocketConnection) stream = self->handlers->connect_locally(self->data);
    on_connected(stream, NULL, &self->attempts[0]);
  }
}

HeartsReconnector *hearts_reconnector_new(HeartsGuest *guest, const HeartsInvitation *invitation,
                                          int beat, const HeartsReconnectorHandlers *handlers,
                                          gpointer data) {
  HeartsReconnector *self = g_new(HeartsReconnector, 1);
  *self = (HeartsReconnector){guest, *invitation, beat, handlers, data, .pause = FIRST_PAUSE_MS};
  for (int i = 0; i < HEARTS_MAX_ROUTES; i++)
    self->attempts[i] = (Attempt){self, i};
  self->timer = g_timeout_add_once(0, try_routes, self);
  return self;
}

void hearts_reconnector_flush(HeartsReconnector *self) {
  if (self->winner)
    hearts_socket_pump_flush(self->winner->pump);
}

void hearts_reconnector_free(HeartsReconnector *self) {
  keep_only(self, NULL);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_free(self);
}
