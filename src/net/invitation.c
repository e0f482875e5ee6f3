#include "config.h"

#include "net/invitation.h"

#include "rules/error.h"

#include <arpa/inet.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <sodium.h>

#define PREFIX HEARTS_LINK_SCHEME "://join/"

static const char alphabet[] = "abcdefghijklmnopqrstuvwxyz234567";

enum {
  VERSION = 1,
  HEAD_SIZE = 3, /* the version and the size of the whole */
  CHECK_SIZE = 4,
  ROUTE_HEAD_SIZE = 4,
  MAX_TEXT = 65536,
};

/* The kind of a route is one of the first three, plus RELAY for a relay. */
enum {
  KIND_NAME,
  KIND_IPV4,
  KIND_IPV6,
  KIND_RELAY = 0x80
};

static gboolean is_name(const char *host, size_t length) {
  for (size_t i = 0; i < length; i++)
    if (!g_ascii_isalnum(host[i]) && host[i] != '-' && host[i] != '.' && host[i] != '_')
      return FALSE;
  return length > 0 && length < HEARTS_HOST_SIZE;
}

gboolean hearts_route_parse(HeartsRoute *route, const char *text, guint16 port, GError **error) {
  g_autofree char *trimmed = g_strstrip(g_utf8_make_valid(text, -1));
  g_autoptr(GSocketConnectable) parsed = g_network_address_parse(trimmed, port, NULL);
  GNetworkAddress *address = (GNetworkAddress *)parsed;
  g_autofree char *host =
      address ? g_hostname_to_ascii(g_network_address_get_hostname(address)) : NULL;
  struct in6_addr bytes;
  if (!host || !g_network_address_get_port(address) ||
      !(is_name(host, strlen(host)) || inet_pton(AF_INET6, host, &bytes) == 1)) {
    g_autofree char *excerpt = hearts_error_excerpt(text, -1);
    /* Translators: %s is what the player typed. Keep “name:port” as a pattern. */
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, _("“%s” is not an address like name:port"),
                         excerpt);
  }
  *route = (HeartsRoute){.port = g_network_address_get_port(address)};
  g_strlcpy(route->host, host, sizeof route->host);
  return TRUE;
}

char *hearts_route_format(const HeartsRoute *route) {
  return g_strdup_printf(strchr(route->host, ':') ? "[%s]:%u" : "%s:%u", route->host, route->port);
}

void hearts_invitation_add(HeartsInvitation *invitation, const HeartsRoute *route) {
  for (int i = 0; i < invitation->n_routes; i++) {
    const HeartsRoute *known = &invitation->routes[i];
    if (g_str_equal(known->host, route->host) && known->port == route->port &&
        known->relay == route->relay)
      return;
  }
  if (invitation->n_routes < HEARTS_MAX_ROUTES)
    invitation->routes[invitation->n_routes++] = *route;
}

static void write_route(GByteArray *bytes, const HeartsRoute *route) {
  guint8 address[16];
  int kind = inet_pton(AF_INET, route->host, address) == 1    ? KIND_IPV4
             : inet_pton(AF_INET6, route->host, address) == 1 ? KIND_IPV6
                                                              : KIND_NAME;
  guint8 size = kind == KIND_IPV4 ? 4 : kind == KIND_IPV6 ? 16 : strlen(route->host);
  guint8 head[ROUTE_HEAD_SIZE] = {kind | (route->relay ? KIND_RELAY : 0), route->port >> 8,
                                  route->port & 0xff, size};
  g_byte_array_append(bytes, head, sizeof head);
  g_byte_array_append(bytes, kind == KIND_NAME ? (const guint8 *)route->host : address, size);
}

static char *encode(const GByteArray *bytes) {
  GString *text = g_string_new(PREFIX);
  for (guint bit = 0; bit < 8 * bytes->len; bit += 5) {
    guint next = bit / 8 + 1 < bytes->len ? bytes->data[bit / 8 + 1] : 0;
    guint window = (guint)bytes->data[bit / 8] << 8 | next;
    g_string_append_c(text, alphabet[(window >> (11 - bit % 8)) & 31]);
  }
  return g_string_free(text, FALSE);
}

char *hearts_invitation_format(const HeartsInvitation *invitation) {
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  g_byte_array_append(bytes, (guint8[HEAD_SIZE]){VERSION}, HEAD_SIZE);
  g_byte_array_append(bytes, invitation->key.bytes, sizeof invitation->key.bytes);
  for (int i = 0; i < invitation->n_routes; i++)
    write_route(bytes, &invitation->routes[i]);
  bytes->data[1] = (bytes->len + CHECK_SIZE) >> 8;
  bytes->data[2] = (bytes->len + CHECK_SIZE) & 0xff;

  guint8 check[crypto_hash_sha256_BYTES];
  crypto_hash_sha256(check, bytes->data, bytes->len);
  g_byte_array_append(bytes, check, CHECK_SIZE);
  return encode(bytes);
}

/* Lower case, without blanks, the quoting marks of mail, or anything invisible beyond ASCII. */
static char *squeeze(const char *text) {
  GString *kept = g_string_new(NULL);
  for (; *text && kept->len < MAX_TEXT; text++)
    if (g_ascii_isgraph(*text) && *text != '>')
      g_string_append_c(kept, g_ascii_tolower(*text));
  return g_string_free(kept, FALSE);
}

gboolean hearts_invitation_is_in(const char *text) {
  g_autofree char *squeezed = squeeze(text);
  return strstr(squeezed, HEARTS_LINK_SCHEME "://") != NULL;
}

/* Reads as far as the alphabet goes. Words that follow the link only add bytes past its size. */
static GByteArray *decode(const char *text) {
  GByteArray *bytes = g_byte_array_new();
  guint window = 0;
  int bits = 0;
  for (const char *digit; *text && (digit = strchr(alphabet, *text)); text++) {
    window = (window & 0xff) << 5 | (guint)(digit - alphabet);
    bits += 5;
    if (bits >= 8) {
      bits -= 8;
      g_byte_array_append(bytes, &(guint8){(window >> bits) & 0xff}, 1);
    }
  }
  return bytes;
}

/* A kind that a later version brought is passed over. */
static void read_route(HeartsInvitation *invitation, const guint8 *head) {
  HeartsRoute route = {.port = head[1] << 8 | head[2], .relay = (head[0] & KIND_RELAY) != 0};
  int kind = head[0] & ~KIND_RELAY;
  const guint8 *body = head + ROUTE_HEAD_SIZE;
  guint8 size = head[3];
  if (kind == KIND_NAME && is_name((const char *)body, size))
    memcpy(route.host, body, size);
  else if ((kind == KIND_IPV4 && size == 4) || (kind == KIND_IPV6 && size == 16))
    inet_ntop(kind == KIND_IPV4 ? AF_INET : AF_INET6, body, route.host, sizeof route.host);
  if (*route.host && route.port)
    hearts_invitation_add(invitation, &route);
}

/* The size of the bytes before the check, or 0 if they are cut short or do not match it. */
static guint checked_size(const GByteArray *bytes) {
  guint size = bytes->len < HEAD_SIZE ? 0 : bytes->data[1] << 8 | bytes->data[2];
  if (size > bytes->len || size < HEAD_SIZE + CHECK_SIZE)
    return 0;
  guint8 check[crypto_hash_sha256_BYTES];
  crypto_hash_sha256(check, bytes->data, size - CHECK_SIZE);
  return memcmp(check, bytes->data + size - CHECK_SIZE, CHECK_SIZE) ? 0 : size - CHECK_SIZE;
}

static gboolean read_body(HeartsInvitation *invitation, const guint8 *data, guint size) {
  guint at = HEAD_SIZE + sizeof invitation->key.bytes;
  if (size < at)
    return FALSE;
  *invitation = (HeartsInvitation){0};
  memcpy(invitation->key.bytes, data + HEAD_SIZE, sizeof invitation->key.bytes);
  while (at + ROUTE_HEAD_SIZE <= size && at + ROUTE_HEAD_SIZE + data[at + 3] <= size) {
    read_route(invitation, data + at);
    at += ROUTE_HEAD_SIZE + data[at + 3];
  }
  return at == size && invitation->n_routes > 0;
}

gboolean hearts_invitation_parse(HeartsInvitation *invitation, const char *text, GError **error) {
  g_autofree char *squeezed = squeeze(text);
  const char *start = strstr(squeezed, PREFIX);
  g_autoptr(GByteArray) bytes = decode(start ? start + strlen(PREFIX) : "");
  guint size = checked_size(bytes);
  if (size && bytes->data[0] > VERSION)
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                         _("This link needs a newer version of Harbor Hearts."));
  if (!size || bytes->data[0] != VERSION || !read_body(invitation, bytes->data, size))
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                         _("This is not a whole link. Copy all of it, from harbor-hearts:// on."));
  return TRUE;
}
