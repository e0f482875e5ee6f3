#include "config.h"

#include "net/route-connect.h"

#include "guest/cipher.h"

#include <glib/gi18n.h>

typedef struct {
  char *request; /* for a relay */
  char reply[3];
  guint seconds;
  GSocketConnection *connection;
  GCancellable *cancellable;
  HeartsConnected done;
  gpointer data;
} Call;

static void finish(Call *call, const GError *error) {
  if (!g_cancellable_is_cancelled(call->cancellable))
    call->done(error ? NULL : call->connection, error, call->data);
  g_clear_object(&call->connection);
  g_object_unref(call->cancellable);
  g_free(call->request);
  g_free(call);
}

static void on_reply(GObject *stream, GAsyncResult *result, gpointer data) {
  Call *call = data;
  g_autoptr(GError) error = NULL;
  if (g_input_stream_read_all_finish(G_INPUT_STREAM(stream), result, NULL, &error) &&
      memcmp(call->reply, "ok\n", sizeof call->reply) != 0)
    error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_PROXY_FAILED,
                                _("The relay did not put the call through."));
  finish(call, error);
}

static void on_connected(GObject *client, GAsyncResult *result, gpointer data) {
  Call *call = data;
  g_autoptr(GError) error = NULL;
  call->connection = g_socket_client_connect_finish(G_SOCKET_CLIENT(client), result, &error);
  GIOStream *stream = (GIOStream *)call->connection;
  if (stream)
    g_socket_set_timeout(g_socket_connection_get_socket(call->connection), call->seconds);
  else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT))
    error->code = G_IO_ERROR_HOST_UNREACHABLE;
  /* One short line on a fresh socket never waits. */
  if (stream && call->request &&
      g_output_stream_write_all(g_io_stream_get_output_stream(stream), call->request,
                                strlen(call->request), NULL, call->cancellable, &error))
    g_input_stream_read_all_async(g_io_stream_get_input_stream(stream), call->reply,
                                  sizeof call->reply, G_PRIORITY_DEFAULT, call->cancellable,
                                  on_reply, call);
  else
    finish(call, error);
}

/* The sides are fixed, so that the relay never pairs two guests, or a host with its old self. */
static char *relay_request(const HeartsKey *link, gboolean hosting) {
  HeartsKey token = hearts_link_token(link);
  g_autofree char *digits = hearts_key_format(&token);
  return g_strdup_printf("please relay %s for side %016x\n", digits, hosting ? 1 : 2);
}

void hearts_route_connect(const HeartsRoute *route, const HeartsKey *link, gboolean hosting,
                          guint seconds, GCancellable *cancellable, HeartsConnected done,
                          gpointer data) {
  Call *call = g_new(Call, 1);
  *call = (Call){route->relay ? relay_request(link, hosting) : NULL, .seconds = seconds,
                 .cancellable = g_object_ref(cancellable), done, data};
  g_autoptr(GSocketClient) client = g_socket_client_new();
  g_socket_client_set_enable_proxy(client, FALSE);
  g_socket_client_set_timeout(client, MIN(seconds, HEARTS_CONNECT_SECONDS));
  g_autoptr(GSocketConnectable) address = g_network_address_new(route->host, route->port);
  g_socket_client_connect_async(client, address, cancellable, on_connected, call);
}

void hearts_cancel(GCancellable *cancellable) {
  g_cancellable_cancel(cancellable);
  g_object_unref(cancellable);
}
