#include "net/upnp.h"

#include <gio/gio.h>

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

enum {
  SEARCH_MS = 1500,
  RENEW_BEATS = 24, /* often, since a router may restart and a laptop sleep */
  PORTS_TO_TRY = 4,
  LEASE_SECONDS = 3600,         /* lets the router forget a host that crashed */
  UPNP_INVALID_ARGUMENTS = 402, /* some routers say this for ONLY_PERMANENT */
  UPNP_PORT_TAKEN = 718,
  UPNP_ONLY_PERMANENT = 725,
};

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
  gboolean asking;
  /* The worker's own. */
  Gateway gateway;
  HeartsRoute outside; /* without a port until one is forwarded */
  gint64 lease_end;    /* by the wall clock, which also runs while a laptop sleeps */
};

/* One thread, so that a port is given back before the next host asks for it. */
static GThreadPool *worker;
static int n_forwarded;

gboolean hearts_address_is_public(const char *host) {
  g_autoptr(GInetAddress) address = g_inet_address_new_from_string(host);
  if (!address || g_inet_address_get_is_any(address) || g_inet_address_get_is_loopback(address) ||
      g_inet_address_get_is_link_local(address) || g_inet_address_get_is_site_local(address))
    return FALSE;
  const guint8 *bytes = g_inet_address_to_bytes(address);
  if (g_inet_address_get_family(address) == G_SOCKET_FAMILY_IPV6)
    return (bytes[0] & 0xe0) == 0x20;
  /* Providers, VPNs and proxies use 100.64.0.0/10, 192.0.0.0/24 and 198.18.0.0/15. From 224.0.0.0
   * on, all is multicast or reserved. */
  return !(bytes[0] == 100 && (bytes[1] & 0xc0) == 64) &&
         !(bytes[0] == 192 && !bytes[1] && !bytes[2]) &&
         !(bytes[0] == 198 && (bytes[1] & 0xfe) == 18) && bytes[0] && bytes[0] < 224;
}

static gboolean find_gateway(Gateway *gateway) {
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
  if (found <= 0)
    FreeUPNPUrls(&gateway->urls);
  return found > 0;
}

static int request(const HeartsUpnp *self, guint16 outer, int seconds) {
  g_autofree char *from = g_strdup_printf("%u", outer);
  g_autofree char *to = g_strdup_printf("%u", self->port);
  g_autofree char *lease = g_strdup_printf("%d", seconds);
  const Gateway *gateway = &self->gateway;
  return UPNP_AddPortMapping(gateway->urls.controlURL, gateway->description.first.servicetype, from,
                             to, gateway->local, "Harbor Hearts", "TCP", NULL, lease);
}

/* The ports are tried in a fixed order, so that a restart finds the one in the links again. */
static int forward(HeartsUpnp *self) {
  int first = self->outside.port ? self->outside.port : self->port;
  int status = UPNP_PORT_TAKEN;
  for (int outer = first;
       status == UPNP_PORT_TAKEN && outer < first + PORTS_TO_TRY && outer <= G_MAXUINT16; outer++) {
    status = request(self, outer, LEASE_SECONDS);
    if (status == UPNP_ONLY_PERMANENT || status == UPNP_INVALID_ARGUMENTS)
      status = request(self, outer, 0);
    if (status == UPNPCOMMAND_SUCCESS) {
      g_atomic_int_add(&n_forwarded, !self->outside.port);
      self->outside.port = outer;
    }
  }
  return status;
}

/* Asks the router that is known. Only an answer changes when the lease ends. */
static HeartsUpnpState ask_gateway(HeartsUpnp *self) {
  char address[HEARTS_HOST_SIZE] = "";
  const Gateway *gateway = &self->gateway;
  if (!gateway->urls.controlURL || g_cancellable_is_cancelled(self->cancellable) ||
      UPNP_GetExternalIPAddress(gateway->urls.controlURL, gateway->description.first.servicetype,
                                address) != UPNPCOMMAND_SUCCESS)
    return HEARTS_UPNP_ABSENT;
  if (!hearts_address_is_public(address)) {
    self->lease_end = 0;
    return HEARTS_UPNP_NOT_PUBLIC;
  }
  g_strlcpy(self->outside.host, address, sizeof self->outside.host);
  int status = forward(self);
  if (status >= 0) /* miniupnpc's own errors, such as a lost packet, are negative */
    self->lease_end = status ? 0 : g_get_real_time() + LEASE_SECONDS * G_TIME_SPAN_SECOND;
  return status == UPNPCOMMAND_SUCCESS ? HEARTS_UPNP_FORWARDING : HEARTS_UPNP_ABSENT;
}

static Answer ask(HeartsUpnp *self) {
  HeartsUpnpState state = ask_gateway(self);
  Gateway found = {0};
  if (state != HEARTS_UPNP_FORWARDING && !g_cancellable_is_cancelled(self->cancellable) &&
      find_gateway(&found)) {
    FreeUPNPUrls(&self->gateway.urls);
    self->gateway = found;
    state = ask_gateway(self);
  }
  return (Answer){g_get_real_time() < self->lease_end ? HEARTS_UPNP_FORWARDING : state,
                  self->outside};
}

static void give_back(HeartsUpnp *self) {
  g_autofree char *outer = g_strdup_printf("%u", self->outside.port);
  UPNP_DeletePortMapping(self->gateway.urls.controlURL, self->gateway.description.first.servicetype,
                         outer, "TCP", NULL);
  self->outside.port = 0;
  g_atomic_int_add(&n_forwarded, -1);
}

static void work(gpointer data, gpointer unused) {
  g_autoptr(GTask) task = data;
  HeartsUpnp *self = g_task_get_task_data(task);
  Answer answer = ask(self);
  if (g_cancellable_is_cancelled(self->cancellable) && self->outside.port)
    give_back(self);
  g_task_return_pointer(task, g_memdup2(&answer, sizeof answer), g_free);
}

static void finish_work(void) {
  if (g_atomic_int_get(&n_forwarded))
    g_thread_pool_free(worker, FALSE, TRUE);
}

static void on_answer(GObject *source, GAsyncResult *result, gpointer data) {
  g_autofree Answer *answer = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!answer)
    return;
  HeartsUpnp *self = data;
  g_debug("Host: the router %s the port",
          answer->state == HEARTS_UPNP_FORWARDING ? "forwards" : "does not forward");
  self->answer = *answer;
  self->asking = FALSE;
  self->notify(self->data);
}

static void clear(gpointer data) {
  HeartsUpnp *self = data;
  FreeUPNPUrls(&self->gateway.urls);
  g_object_unref(self->cancellable);
}

static void release(gpointer self) {
  g_atomic_rc_box_release_full(self, clear);
}

static void queue_work(HeartsUpnp *self, GAsyncReadyCallback done) {
  if (!worker) {
    worker = g_thread_pool_new(work, NULL, 1, FALSE, NULL);
    g_warn_if_fail(atexit(finish_work) == 0);
  }
  GTask *task = g_task_new(NULL, self->cancellable, done, self);
  g_task_set_task_data(task, g_atomic_rc_box_acquire(self), release);
  g_thread_pool_push(worker, task, NULL);
}

static gboolean renew(gpointer data) {
  HeartsUpnp *self = data;
  if (!self->asking)
    queue_work(self, on_answer);
  self->asking = TRUE;
  return G_SOURCE_CONTINUE;
}

HeartsUpnp *hearts_upnp_new(guint16 port, int beat, void (*notify)(gpointer data), gpointer data) {
  HeartsUpnp *self = g_atomic_rc_box_new0(HeartsUpnp);
  *self = (HeartsUpnp){port, notify, data, g_cancellable_new(), .answer.state = HEARTS_UPNP_ASKING};
  self->timer = g_timeout_add(RENEW_BEATS * beat, renew, self);
  renew(self);
  return self;
}

void hearts_upnp_free(HeartsUpnp *self) {
  g_source_remove(self->timer);
  g_cancellable_cancel(self->cancellable);
  queue_work(self, NULL);
  release(self);
}

HeartsUpnpState hearts_upnp_get_state(const HeartsUpnp *self, HeartsRoute *route) {
  *route = self->answer.route;
  return self->answer.state;
}
