#include "guest/joint-deal.h"

#include <sodium.h>

void hearts_crypto_init(void) {
  if (sodium_init() < 0)
    g_error("libsodium cannot start");
}

HeartsKey hearts_key_draw(void) {
  hearts_crypto_init();
  HeartsKey key;
  randombytes_buf(key.bytes, sizeof key.bytes);
  return key;
}

gboolean hearts_key_equal(const HeartsKey *one, const HeartsKey *other) {
  hearts_crypto_init();
  return sodium_memcmp(one->bytes, other->bytes, sizeof one->bytes) == 0;
}

gboolean hearts_key_is_set(const HeartsKey *key) {
  hearts_crypto_init();
  return !sodium_is_zero(key->bytes, sizeof key->bytes);
}

HeartsSeats hearts_keys_seats(const HeartsKey keys[HEARTS_MAX_SEATS]) {
  HeartsSeats seats = 0;
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    if (hearts_key_is_set(&keys[seat]))
      seats |= HEARTS_SEAT(seat);
  return seats;
}

static HeartsKey hash_for_deal(const char *label, const HeartsKey *game_id, guint32 deal,
                               const void *rest, size_t size) {
  const guint8 number[] = {deal >> 24, deal >> 16, deal >> 8, deal};
  hearts_crypto_init();
  crypto_hash_sha256_state state;
  crypto_hash_sha256_init(&state);
  crypto_hash_sha256_update(&state, (const guint8 *)label, strlen(label));
  crypto_hash_sha256_update(&state, game_id->bytes, sizeof game_id->bytes);
  crypto_hash_sha256_update(&state, number, sizeof number);
  crypto_hash_sha256_update(&state, rest, size);
  HeartsKey digest;
  crypto_hash_sha256_final(&state, digest.bytes);
  return digest;
}

HeartsKey hearts_joint_commit(const HeartsKey *game_id, guint32 deal, HeartsSeat seat,
                              const HeartsKey *secret) {
  guint8 rest[1 + sizeof secret->bytes] = {seat};
  memcpy(rest + 1, secret->bytes, sizeof secret->bytes);
  return hash_for_deal("harbor-hearts commit:", game_id, deal, rest, sizeof rest);
}

gboolean hearts_joint_opens(const HeartsKey *commitment, const HeartsKey *game_id, guint32 deal,
                            HeartsSeat seat, const HeartsKey *secret) {
  HeartsKey expected = hearts_joint_commit(game_id, deal, seat, secret);
  return hearts_key_is_set(secret) && hearts_key_equal(commitment, &expected);
}

HeartsKey hearts_joint_key(const HeartsKey *game_id, guint32 deal, const HeartsKey *secrets,
                           int n_seats) {
  return hash_for_deal("harbor-hearts deal:", game_id, deal, secrets, n_seats * sizeof *secrets);
}
