#include "net/upnp.h"

#include "net/route-connect.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

enum {
  SEARCH_MS = 1500,
  RENEW_SECONDS = 120, /* often, since a router may restart and a laptop sleep */
  PORTS_TO_TRY = 4,
  UPNP_PORT_TAKEN = 718,
  UPNP_ONLY_PERMANENT = 725,
};

/* The lease lets the router forget a host that crashed. */
#define LEASE_SECONDS "3600"

typedef struct {
  HeartsUpnpState state;
  HeartsRoute route;
} Answer;

typedef struct {
  struct UPNPUrls urls;
  struct IGDdatas description;
  char local[64];
} Gateway;

/* An atomically counted box, shared with the worker. */
struct HeartsUpnp {
  guint16 port;
  void (*notify)(gpointer data);
  gpointer data;
  GCancellable *cancellable;
  guint timer;
  Answer answer;
  GMutex mutex; /* held while the forwarding changes, and for the rest */
  Gateway gateway;
  guint16 forwarded;
};

gboolean hearts_address_is_public(const char *host) {
  g_autoptr(GInetAddress) address = g_inet_address_new_from_string(host);
  if (!address || g_inet_address_get_is_any(address) || g_inet_address_get_is_loopback(address) ||
      g_inet_address_get_is_link_local(address) || g_inet_address_get_is_site_local(address))
    return FALSE;
  const guint8 *bytes = g_inet_address_to_bytes(address);
  if (g_inet_address_get_family(address) == G_SOCKET_FAMILY_IPV6)
    return (bytes[0] & 0xe0) == 0x20;
  /* Providers and VPNs share out 100.64.0.0/10, and DS-Lite uses 192.0.0.0/24. */
  return !(bytes[0] == 100 && (bytes[1] & 0xc0) == 64) &&
         !(bytes[0] == 192 && !bytes[1] && !bytes[2]);
}

static gboolean find_gateway(Gateway *gateway, char outside[HEARTS_HOST_SIZE]) {
  static const char *const types[] = {"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                      "urn:schemas-upnp-org:device:InternetGatewayDevice:2", NULL};
  /* The empty path keeps the search on the network, away from any local daemon. */
  struct UPNPDev *devices =
      upnpDiscoverDevices(types, SEARCH_MS, NULL, "", UPNP_LOCAL_PORT_ANY, 0, 2, NULL, TRUE);
  int found = UPNP_GetValidIGD(devices, &gateway->urls, &gateway->description, gateway->local,
                               sizeof gateway->local
#if MINIUPNPC_API_VERSION >= 18
                               ,
                               NULL, 0
#endif
  );
  freeUPNPDevlist(devices);
  return found > 0 &&
         UPNP_GetExternalIPAddress(gateway->urls.controlURL, gateway->description.first.servicetype,
                                   outside) == UPNPCOMMAND_SUCCESS;
}

static int request(const HeartsUpnp *self, guint16 outer, const char *lease) {
  g_autofree char *from = g_strdup_printf("%u", outer);
  g_autofree char *to = g_strdup_printf("%u", self->port);
  const Gateway *gateway = &self->gateway;
  return UPNP_AddPortMapping(gateway->urls.controlURL, gateway->description.first.servicetype, from,
                             to, gateway->local, "Harbor Hearts", "TCP", NULL, lease);
}

/* The ports are tried in a fixed order, so that a restart finds the one in the links again. */
static gboolean forward(HeartsUpnp *self) {
  int first = self->forwarded ? self->forwarded : self->port;
  int status = UPNP_PORT_TAKEN;
  for (int outer = first;
       status == UPNP_PORT_TAKEN && outer < first + PORTS_TO_TRY && outer <= G_MAXUINT16; outer++) {
    status = request(self, outer, LEASE_SECONDS);
    if (status == UPNP_ONLY_PERMANENT)
      status = request(self, outer, "0");
    if (status == UPNPCOMMAND_SUCCESS)
      self->forwarded = outer;
  }
  return status == UPNPCOMMAND_SUCCESS;
}

static void ask(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  HeartsUpnp *self = data;
  Answer answer = {HEARTS_UPNP_ABSENT};
  Gateway gateway = {0};
  if (find_gateway(&gateway, answer.route.host)) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
    if (!hearts_address_is_public(answer.route.host)) {
      answer.state = HEARTS_UPNP_NOT_PUBLIC;
    } else if (!g_cancellable_is_cancelled(cancellable)) {
      FreeUPNPUrls(&self->gateway.urls);
      self->gateway = gateway;
      gateway = (Gateway){0};
      answer.state = forward(self) ? HEARTS_UPNP_FORWARDING : HEARTS_UPNP_ABSENT;
      answer.route.port = self->forwarded;
    }
  }
  FreeUPNPUrls(&gateway.urls);
  g_task_return_pointer(task, g_memdup2(&answer, sizeof answer), g_free);
}

static void on_answer(GObject *source, GAsyncResult *result, gpointer data) {
  g_autofree Answer *answer = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!answer)
    return;
  HeartsUpnp *self = data;
  self->answer = *answer;
  self->notify(self->data);
}

static void clear(gpointer data) {
  HeartsUpnp *self = data;
  FreeUPNPUrls(&self->gateway.urls);
  g_mutex_clear(&self->mutex);
}

static void release(gpointer self) {
  g_atomic_rc_box_release_full(self, clear);
}

static gboolean renew(gpointer data) {
  HeartsUpnp *self = data;
  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_answer, self);
  g_task_set_task_data(task, g_atomic_rc_box_acquire(self), release);
  g_task_run_in_thread(task, ask);
  return G_SOURCE_CONTINUE;
}

HeartsUpnp *hearts_upnp_new(guint16 port, void (*notify)(gpointer data), gpointer data) {
  HeartsUpnp *self = g_atomic_rc_box_new0(HeartsUpnp);
  *self = (HeartsUpnp){port, notify, data, g_cancellable_new(), .answer.state = HEARTS_UPNP_ASKING};
  g_mutex_init(&self->mutex);
  self->timer = g_timeout_add_seconds(RENEW_SECONDS, renew, self);
  renew(self);
  return self;
}

void hearts_upnp_free(HeartsUpnp *self) {
  g_source_remove(self->timer);
  hearts_cancel(self->cancellable);
  g_mutex_lock(&self->mutex);
  if (self->forwarded) {
    g_autofree char *outer = g_strdup_printf("%u", self->forwarded);
    UPNP_DeletePortMapping(self->gateway.urls.controlURL,
                           self->gateway.description.first.servicetype, outer, "TCP", NULL);
  }
  g_mutex_unlock(&self->mutex);
  release(self);
}

HeartsUpnpState hearts_upnp_get_state(const HeartsUpnp *self, HeartsRoute *route) {
  *route = self->answer.route;
  return self->answer.state;
}
