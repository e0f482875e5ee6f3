#include "config.h"

#include "net/reconnector.h"

#include "net/route-connect.h"

#include <glib/gi18n.h>

enum {
  FIRST_PAUSE_MS = 10
};

typedef struct {
  HeartsReconnector *reconnector;
  HeartsConnection *connection;
  char *failure;
} Attempt;

struct HeartsReconnector {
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

static void dial(gpointer data);

static void drop_attempts(HeartsReconnector *self, const Attempt *kept) {
  g_clear_pointer(&self->cancellable, hearts_cancel);
  for (Attempt *attempt = self->attempts; attempt < self->attempts + HEARTS_MAX_ROUTES; attempt++) {
    if (attempt != kept)
      g_clear_pointer(&attempt->connection, hearts_connection_free);
    g_clear_pointer(&attempt->failure, g_free);
  }
}

static void start_again(HeartsReconnector *self, const char *report) {
  drop_attempts(self, NULL);
  self->winner = NULL;
  self->timer = g_timeout_add_once(self->pause, dial, self);
  self->pause = MIN(2 * self->pause, self->beat);
  self->handlers->lost(report, self->data);
}

static void fail(Attempt *attempt, const char *failure) {
  HeartsReconnector *self = attempt->reconnector;
  attempt->failure = g_strdup(failure);
  g_autoptr(GString) report = g_string_new(NULL);
  for (int i = 0; i < self->invitation.n_routes; i++) {
    if (!self->attempts[i].failure)
      return;
    g_autofree char *route = hearts_route_format(&self->invitation.routes[i]);
    g_string_append_printf(report, "%s%s — %s", i ? "\n" : "", route, self->attempts[i].failure);
  }
  start_again(self, report->str);
}

static const char *describe(HeartsBreak why) {
  switch (why) {
  case HEARTS_BREAK_VERSION:
    return _("The host’s version of Harbor Hearts cannot play with this one. Update both.");
  case HEARTS_BREAK_UNKNOWN_LINK:
    return _("The host no longer accepts this link. Ask for a new one.");
  default:
    return _("No game answered.");
  }
}

static void on_opened(HeartsConnection *connection, gpointer data) {
  Attempt *attempt = data;
  HeartsReconnector *self = attempt->reconnector;
  self->winner = attempt;
  drop_attempts(self, attempt);
  self->handlers->opened(connection, self->data);
}

static void on_heard(HeartsConnection *connection, const HeartsMessage *message, gpointer data) {
  HeartsReconnector *self = ((Attempt *)data)->reconnector;
  if (message && message->type == HEARTS_MESSAGE_WELCOME)
    self->pause = FIRST_PAUSE_MS;
  self->handlers->heard(message, self->data);
}

static void on_broken(HeartsConnection *connection, HeartsBreak why, gpointer data) {
  Attempt *attempt = data;
  if (attempt == attempt->reconnector->winner)
    start_again(attempt->reconnector, NULL);
  else
    fail(attempt, describe(why));
}

static void on_connected(GSocketConnection *stream, const GError *error, gpointer data) {
  static const HeartsConnectionHandlers handlers = {on_opened, on_heard, on_broken};
  Attempt *attempt = data;
  HeartsReconnector *self = attempt->reconnector;
  if (stream)
    attempt->connection =
        hearts_connection_call(stream, &self->invitation.key, self->beat, &handlers, attempt);
  else if (!error || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT) ||
           g_error_matches(error, G_IO_ERROR, G_IO_ERROR_HOST_UNREACHABLE) ||
           g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED))
    fail(attempt, describe(HEARTS_BREAK_SILENT));
  else
    fail(attempt, error->message);
}

static void dial(gpointer data) {
  HeartsReconnector *self = data;
  self->timer = 0;
  self->cancellable = g_cancellable_new();
  guint seconds = MAX(1, HEARTS_HANDSHAKE_BEATS * self->beat / 1000);
  for (int i = 0; i < self->invitation.n_routes; i++)
    hearts_route_connect(&self->invitation.routes[i], &self->invitation.key, FALSE, seconds,
                         self->cancellable, on_connected, &self->attempts[i]);
  if (!self->invitation.n_routes) {
    g_autoptr(GSocketConnection) stream = self->handlers->connect_locally(self->data);
    on_connected(stream, NULL, &self->attempts[0]);
  }
}

HeartsReconnector *hearts_reconnector_new(const HeartsInvitation *invitation, int beat,
                                          const HeartsReconnectorHandlers *handlers,
                                          gpointer data) {
  HeartsReconnector *self = g_new(HeartsReconnector, 1);
  *self = (HeartsReconnector){*invitation, beat, handlers, data, .pause = FIRST_PAUSE_MS};
  for (int i = 0; i < HEARTS_MAX_ROUTES; i++)
    self->attempts[i].reconnector = self;
  self->timer = g_timeout_add_once(0, dial, self);
  return self;
}

void hearts_reconnector_free(HeartsReconnector *self) {
  drop_attempts(self, NULL);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_free(self);
}
