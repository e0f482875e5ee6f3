/* The handshake and the sealing of one connection, without any I/O. */
#pragma once

#include "guest/joint-deal.h"

#define HEARTS_GREETING_MAGIC "HHRT"

enum {
  HEARTS_FIRST_PROTOCOL = 1,  /* a guest always greets with this */
  HEARTS_NEWEST_PROTOCOL = 3, /* a host answers with the oldest that has its table */
  HEARTS_SEAL_SIZE = 16,
  HEARTS_PROOF_KEYS = 3,
};

/* Why a connection ended, or never began. */
typedef enum {
  HEARTS_BREAK_NONE,
  HEARTS_BREAK_CLOSED,
  HEARTS_BREAK_SILENT,
  HEARTS_BREAK_STRANGER, /* not this program */
  HEARTS_BREAK_VERSION,
  HEARTS_BREAK_UNKNOWN_LINK,
  HEARTS_BREAK_GARBLED, /* altered, replayed or too long */
  HEARTS_BREAK_TOO_FAST,
} HeartsBreak;

/* A word for the log. */
const char *hearts_break_code(HeartsBreak why);

/* The first bytes from each side. Every version of the protocol keeps this size and beginning. */
typedef struct {
  char magic[4];
  guint8 version;
  guint8 public_key[32];
  guint8 tag[32];
} HeartsGreeting;

typedef struct {
  gboolean hosting;
  HeartsGreeting greeting; /* to send */
  guint8 private_key[32];
  HeartsKey sending, receiving, session;
  guint64 sent, received;
} HeartsCipher;

/* A guest's first step. */
void hearts_cipher_greet(HeartsCipher *cipher, const HeartsKey *link);

/* The host's only step: finds the seat whose link was used. Its greeting is sent even after a
 * refusal, to tell the guest why. A guest that does not know `version` gives up. */
HeartsBreak hearts_cipher_answer(HeartsCipher *cipher, const HeartsKey links[HEARTS_MAX_SEATS],
                                 int version, const HeartsGreeting *heard, HeartsSeat *seat);

/* A guest's second step. */
HeartsBreak hearts_cipher_finish(HeartsCipher *cipher, const HeartsKey *link,
                                 const HeartsGreeting *heard);

/* Writes `size` + HEARTS_SEAL_SIZE bytes. */
void hearts_cipher_seal(HeartsCipher *cipher, const void *plain, gsize size, guint8 *sealed);

/* Opens the next sealed message, and no other. */
gboolean hearts_cipher_open(HeartsCipher *cipher, const guint8 *sealed, gsize size, void *plain);

/* The public name of the device whose private seed is `identity`. */
HeartsKey hearts_identity_device(const HeartsKey *identity);

/* That name, then its signature of this side of this connection. */
void hearts_cipher_prove(const HeartsCipher *cipher, const HeartsKey *identity,
                         HeartsKey proof[HEARTS_PROOF_KEYS]);

/* Whether the other side of this connection made `proof`. */
gboolean hearts_cipher_check(const HeartsCipher *cipher, const HeartsKey proof[HEARTS_PROOF_KEYS]);

/* What the two ends of a link call themselves at a relay. It gives nothing of the key away. */
HeartsKey hearts_link_token(const HeartsKey *link);
