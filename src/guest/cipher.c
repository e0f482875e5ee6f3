#include "guest/cipher.h"

#include <sodium.h>

G_STATIC_ASSERT(sizeof(HeartsGreeting) == 69);
G_STATIC_ASSERT(HEARTS_SEAL_SIZE == crypto_aead_chacha20poly1305_ietf_ABYTES);

/* BLAKE2b, keyed with the link, of a label and its NUL, the greetings so far without their tags,
 * and the shared point. Any of the last three may be NULL. */
static HeartsKey derive(const HeartsKey *link, const char *label, const HeartsGreeting *guest,
                        const HeartsGreeting *host, const HeartsKey *shared) {
  HeartsKey key;
  crypto_generichash_state state;
  hearts_crypto_init();
  crypto_generichash_init(&state, link->bytes, sizeof link->bytes, sizeof key.bytes);
  crypto_generichash_update(&state, (const guint8 *)label, strlen(label) + 1);
  if (guest)
    crypto_generichash_update(&state, (const guint8 *)guest, offsetof(HeartsGreeting, tag));
  if (host)
    crypto_generichash_update(&state, (const guint8 *)host, offsetof(HeartsGreeting, tag));
  if (shared)
    crypto_generichash_update(&state, shared->bytes, sizeof shared->bytes);
  crypto_generichash_final(&state, key.bytes, sizeof key.bytes);
  return key;
}

static void begin(HeartsCipher *cipher, gboolean hosting, int version) {
  *cipher = (HeartsCipher){.hosting = hosting, .greeting.version = version};
  memcpy(cipher->greeting.magic, HEARTS_GREETING_MAGIC, sizeof cipher->greeting.magic);
  memcpy(cipher->private_key, hearts_key_draw().bytes, sizeof cipher->private_key);
  crypto_scalarmult_base(cipher->greeting.public_key, cipher->private_key);
}

static HeartsBreak check_head(const HeartsGreeting *heard, int newest) {
  if (memcmp(heard->magic, HEARTS_GREETING_MAGIC, sizeof heard->magic) != 0)
    return HEARTS_BREAK_STRANGER;
  gboolean known = heard->version >= HEARTS_FIRST_PROTOCOL && heard->version <= newest;
  return known ? HEARTS_BREAK_NONE : HEARTS_BREAK_VERSION;
}

static gboolean has_tag(const HeartsGreeting *greeting, HeartsKey tag) {
  return sodium_memcmp(greeting->tag, tag.bytes, sizeof tag.bytes) == 0;
}

static HeartsBreak agree(HeartsCipher *cipher, const HeartsKey *link, const HeartsGreeting *heard) {
  const HeartsGreeting *guest = cipher->hosting ? heard : &cipher->greeting;
  const HeartsGreeting *host = cipher->hosting ? &cipher->greeting : heard;
  HeartsKey shared;
  if (crypto_scalarmult(shared.bytes, cipher->private_key, heard->public_key) != 0)
    return HEARTS_BREAK_GARBLED;
  HeartsKey up = derive(link, "to host", guest, host, &shared);
  HeartsKey down = derive(link, "to guest", guest, host, &shared);
  cipher->sending = cipher->hosting ? down : up;
  cipher->receiving = cipher->hosting ? up : down;
  cipher->session = derive(link, "session", guest, host, &shared);
  sodium_memzero(cipher->private_key, sizeof cipher->private_key);
  sodium_memzero(&shared, sizeof shared);
  return HEARTS_BREAK_NONE;
}

void hearts_cipher_greet(HeartsCipher *cipher, const HeartsKey *link) {
  begin(cipher, FALSE, HEARTS_FIRST_PROTOCOL);
  HeartsKey tag = derive(link, "guest", &cipher->greeting, NULL, NULL);
  memcpy(cipher->greeting.tag, tag.bytes, sizeof tag.bytes);
}

HeartsBreak hearts_cipher_answer(HeartsCipher *cipher, const HeartsKey links[HEARTS_MAX_SEATS],
                                 int version, const HeartsGreeting *heard, HeartsSeat *seat) {
  begin(cipher, TRUE, version);
  HeartsBreak why = check_head(heard, HEARTS_FIRST_PROTOCOL);
  if (why)
    return why;
  for (HeartsSeat each = 0; each < HEARTS_MAX_SEATS; each++) {
    const HeartsKey *link = &links[each];
    if (hearts_key_is_set(link) && has_tag(heard, derive(link, "guest", heard, NULL, NULL))) {
      HeartsKey tag = derive(link, "host", heard, &cipher->greeting, NULL);
      memcpy(cipher->greeting.tag, tag.bytes, sizeof tag.bytes);
      *seat = each;
      return agree(cipher, link, heard);
    }
  }
  return HEARTS_BREAK_UNKNOWN_LINK;
}

HeartsBreak hearts_cipher_finish(HeartsCipher *cipher, const HeartsKey *link,
                                 const HeartsGreeting *heard) {
  HeartsBreak why = check_head(heard, HEARTS_NEWEST_PROTOCOL);
  if (why)
    return why;
  if (!has_tag(heard, derive(link, "host", &cipher->greeting, heard, NULL)))
    return HEARTS_BREAK_UNKNOWN_LINK;
  return agree(cipher, link, heard);
}

typedef struct {
  guint8 bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce nonce_for(guint64 count) {
  Nonce nonce = {0};
  for (size_t i = 0; i < sizeof count; i++)
    nonce.bytes[sizeof nonce.bytes - 1 - i] = count >> (8 * i);
  return nonce;
}

void hearts_cipher_seal(HeartsCipher *cipher, const void *plain, gsize size, guint8 *sealed) {
  Nonce nonce = nonce_for(cipher->sent++);
  crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, plain, size, NULL, 0, NULL, nonce.bytes,
                                            cipher->sending.bytes);
}

gboolean hearts_cipher_open(HeartsCipher *cipher, const guint8 *sealed, gsize size, void *plain) {
  Nonce nonce = nonce_for(cipher->received++);
  return crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, sealed, size, NULL, 0,
                                                   nonce.bytes, cipher->receiving.bytes) == 0;
}

HeartsKey hearts_identity_device(const HeartsKey *identity) {
  HeartsKey device;
  guint8 signing[crypto_sign_SECRETKEYBYTES];
  hearts_crypto_init();
  crypto_sign_seed_keypair(device.bytes, signing, identity->bytes);
  return device;
}

static HeartsKey to_sign(const HeartsCipher *cipher, gboolean hosting) {
  return derive(&cipher->session, hosting ? "host device" : "guest device", NULL, NULL, NULL);
}

void hearts_cipher_prove(const HeartsCipher *cipher, const HeartsKey *identity,
                         HeartsKey proof[HEARTS_PROOF_KEYS]) {
  guint8 signing[crypto_sign_SECRETKEYBYTES];
  crypto_sign_seed_keypair(proof[0].bytes, signing, identity->bytes);
  HeartsKey text = to_sign(cipher, cipher->hosting);
  crypto_sign_detached((guint8 *)&proof[1], NULL, text.bytes, sizeof text.bytes, signing);
}

gboolean hearts_cipher_check(const HeartsCipher *cipher, const HeartsKey proof[HEARTS_PROOF_KEYS]) {
  HeartsKey text = to_sign(cipher, !cipher->hosting);
  return crypto_sign_verify_detached((const guint8 *)&proof[1], text.bytes, sizeof text.bytes,
                                     proof[0].bytes) == 0;
}

HeartsKey hearts_link_token(const HeartsKey *link) {
  return derive(link, "relay", NULL, NULL, NULL);
}

const char *hearts_break_code(HeartsBreak why) {
  static const char *const codes[] = {"none",    "closed",       "silent",  "stranger",
                                      "version", "unknown-link", "garbled", "too-fast"};
  return codes[why];
}
