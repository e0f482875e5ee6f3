#include "config.h"

#include "guest/link.h"

#include "guest/joint-deal.h"
#include "rules/error.h"

#include <glib/gi18n.h>
#include <sodium.h>

#define PREFIX HEARTS_LINK_SCHEME "://join/"

static const char alphabet[] = "abcdefghijklmnopqrstuvwxyz234567";

enum {
  VERSION = 1,
  HEAD_SIZE = 3, /* the version and the size of the whole */
  ROUTES_OFFSET = HEAD_SIZE + sizeof(HeartsKey),
  CHECK_SIZE = 4,
};

static HeartsKey checksum(const char *bytes, gsize size) {
  HeartsKey digest;
  hearts_crypto_init();
  crypto_hash_sha256(digest.bytes, (const guint8 *)bytes, size);
  return digest;
}

static char *encode(const guint8 *bytes, gsize size) {
  GString *text = g_string_new(PREFIX);
  for (gsize bit = 0; bit < 8 * size; bit += 5) {
    guint next = bit / 8 + 1 < size ? bytes[bit / 8 + 1] : 0;
    guint window = (guint)bytes[bit / 8] << 8 | next;
    g_string_append_c(text, alphabet[(window >> (11 - bit % 8)) & 31]);
  }
  return g_string_free(text, FALSE);
}

char *hearts_link_format(const HeartsKey *key, const GString *routes) {
  gsize size = ROUTES_OFFSET + routes->len + CHECK_SIZE;
  const guint8 head[HEAD_SIZE] = {VERSION, size >> 8, size & 0xff};
  g_autoptr(GString) bytes = g_string_new(NULL);
  g_string_append_len(bytes, (const char *)head, sizeof head);
  g_string_append_len(bytes, (const char *)key->bytes, sizeof key->bytes);
  g_string_append_len(bytes, routes->str, (gssize)routes->len);
  HeartsKey check = checksum(bytes->str, bytes->len);
  g_string_append_len(bytes, (const char *)check.bytes, CHECK_SIZE);
  return encode((const guint8 *)bytes->str, bytes->len);
}

/* Some programs escape the colon and the slashes after a web link's "#". */
static void unescape_end(GString *text) {
  const char *end = text->str + (text->len < 3 ? 0 : text->len - 3);
  char plain = strcmp(end, "%3a") == 0 ? ':' : strcmp(end, "%2f") == 0 ? '/' : '\0';
  if (plain) {
    g_string_truncate(text, text->len - 3);
    g_string_append_c(text, plain);
  }
}

/* Lower case, without blanks, the quoting marks of mail, or anything beyond ASCII. */
static char *squeeze(const char *text) {
  GString *kept = g_string_new(NULL);
  for (; *text && kept->len < HEARTS_MAX_LINK_TEXT; text++) {
    if (*text > ' ' && *text <= '~' && *text != '>')
      g_string_append_c(kept, g_ascii_tolower(*text));
    unescape_end(kept);
  }
  return g_string_free(kept, FALSE);
}

gboolean hearts_link_is_in(const char *text) {
  g_autofree char *squeezed = squeeze(text);
  return strstr(squeezed, HEARTS_LINK_SCHEME "://") != NULL;
}

/* Reads as far as the alphabet goes. Words that follow the link only add bytes past its size. */
static GString *decode(const char *text) {
  GString *bytes = g_string_new(NULL);
  guint window = 0;
  int bits = 0;
  for (const char *digit; *text && (digit = strchr(alphabet, *text)); text++) {
    window = (window & 0xff) << 5 | (guint)(digit - alphabet);
    bits += 5;
    if (bits >= 8) {
      bits -= 8;
      g_string_append_c(bytes, (char)(window >> bits));
    }
  }
  return bytes;
}

/* The size of the bytes before the check, or 0 if they are cut short or do not match it. */
static gsize checked_size(const GString *bytes) {
  gsize size = bytes->len < HEAD_SIZE ? 0 : (guint8)bytes->str[1] << 8 | (guint8)bytes->str[2];
  if (size > bytes->len || size < HEAD_SIZE + CHECK_SIZE)
    return 0;
  size -= CHECK_SIZE;
  HeartsKey check = checksum(bytes->str, size);
  return memcmp(check.bytes, bytes->str + size, CHECK_SIZE) == 0 ? size : 0;
}

gboolean hearts_link_refuse(GError **error) {
  return hearts_refuse(error, HEARTS_ERROR_SYNTAX, _("This is not a whole link. Copy all of it."));
}

gboolean hearts_link_parse(const char *text, HeartsKey *key, GString *routes, GError **error) {
  g_autofree char *squeezed = squeeze(text);
  const char *start = strstr(squeezed, PREFIX);
  g_autoptr(GString) bytes = decode(start ? start + strlen(PREFIX) : "");
  gsize size = checked_size(bytes);
  if (size && (guint8)bytes->str[0] > VERSION)
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX,
                         _("This link needs a newer version of Harbor Hearts."));
  if (size < ROUTES_OFFSET || bytes->str[0] != VERSION)
    return hearts_link_refuse(error);
  memcpy(key->bytes, bytes->str + HEAD_SIZE, sizeof key->bytes);
  if (routes)
    g_string_append_len(routes, bytes->str + ROUTES_OFFSET, (gssize)(size - ROUTES_OFFSET));
  return TRUE;
}
