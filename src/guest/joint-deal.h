/* Keys, and the arithmetic of the joint deal. Frozen: docs/online-protocol.md defines it. */
#pragma once

#include "rules/deal.h"

/* Starts libsodium. Every function that may be the first to use that library calls this. */
void hearts_crypto_init(void);

/* 256 bits from the system. */
HeartsKey hearts_key_draw(void);

/* Compares in constant time. */
gboolean hearts_key_equal(const HeartsKey *one, const HeartsKey *other);

/* A key of all zeros stands for none. */
gboolean hearts_key_is_set(const HeartsKey *key);

/* The seats that have a key in a list. */
HeartsSeats hearts_keys_seats(const HeartsKey keys[HEARTS_MAX_SEATS]);

/* What `seat` publishes to bind itself to `secret` for one deal of one game. */
HeartsKey hearts_joint_commit(const HeartsKey *game_id, guint32 deal, HeartsSeat seat,
                              const HeartsKey *secret);

/* Whether `secret` is the one behind `commitment`. */
gboolean hearts_joint_opens(const HeartsKey *commitment, const HeartsKey *game_id, guint32 deal,
                            HeartsSeat seat, const HeartsKey *secret);

/* The key that deals the hand. A seat without a device has no secret. */
HeartsKey hearts_joint_key(const HeartsKey *game_id, guint32 deal, const HeartsKey *secrets,
                           int n_seats);
