#include "config.h"

#include "rules/deal.h"

#include "rules/error.h"

#include <glib/gi18n.h>

/* SHA-256 of `data` followed by `number` in four bytes, the highest first. */
static HeartsKey hash_numbered(const void *data, size_t size, guint32 number) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  guint32 suffix = GUINT32_TO_BE(number);
  g_checksum_update(checksum, data, size);
  g_checksum_update(checksum, (const guchar *)&suffix, sizeof suffix);

  HeartsKey digest;
  gsize length = sizeof digest.bytes;
  g_checksum_get_digest(checksum, digest.bytes, &length);
  return digest;
}

HeartsKey hearts_key_for_hand(const char *seed, int hand) {
  g_autofree char *text = g_strconcat("harbor-hearts seed:", seed, NULL);
  return hash_numbered(text, strlen(text), hand);
}

guint64 hearts_key_abridge(const HeartsKey *key) {
  guint64 bits = 0;
  for (size_t i = 0; i < sizeof bits; i++)
    bits = bits << 8 | key->bytes[i];
  return bits;
}

char *hearts_key_format(const HeartsKey *key) {
  static const char digits[] = "0123456789abcdef";
  char *text = g_malloc0(2 * sizeof key->bytes + 1);
  for (size_t i = 0; i < sizeof key->bytes; i++) {
    text[2 * i] = digits[key->bytes[i] >> 4];
    text[2 * i + 1] = digits[key->bytes[i] & 15];
  }
  return text;
}

gboolean hearts_key_parse(const char *text, HeartsKey *key, GError **error) {
  size_t digits = strspn(text, "0123456789abcdefABCDEF");
  if (digits != 2 * sizeof key->bytes || text[digits])
    return hearts_refuse(error, HEARTS_ERROR_SYNTAX, _("A deal’s key has 64 hexadecimal digits"));
  for (size_t i = 0; i < sizeof key->bytes; i++)
    key->bytes[i] = 16 * g_ascii_xdigit_value(text[2 * i]) + g_ascii_xdigit_value(text[2 * i + 1]);
  return TRUE;
}

typedef struct {
  const HeartsKey *key;
  HeartsKey block;
  guint32 used;
} Stream;

static guint next_byte(Stream *stream) {
  const size_t size = sizeof stream->block.bytes;
  if (stream->used % size == 0)
    stream->block = hash_numbered(stream->key->bytes, size, stream->used / size);
  return stream->block.bytes[stream->used++ % size];
}

static guint next_below(Stream *stream, guint bound) {
  /* Bytes past the last whole multiple of the bound would favour small numbers. */
  guint byte = next_byte(stream);
  while (byte >= 256 - 256 % bound)
    byte = next_byte(stream);
  return byte % bound;
}

void hearts_deal(const HeartsShape *shape, const HeartsKey *key,
                 HeartsCards dealt[HEARTS_MAX_SEATS]) {
  HeartsCard deck[HEARTS_N_CARDS];
  int size = 0;
  HEARTS_FOR_EACH_CARD (card, shape->deck)
    deck[size++] = card;

  Stream stream = {.key = key};
  for (int i = size - 1; i > 0; i--) {
    guint other = next_below(&stream, i + 1);
    HeartsCard card = deck[other];
    deck[other] = deck[i];
    deck[i] = card;
  }

  memset(dealt, 0, HEARTS_MAX_SEATS * sizeof *dealt);
  for (int i = 0; i < size; i++)
    dealt[i / shape->hand_size] |= HEARTS_CARD(deck[i]);
}
