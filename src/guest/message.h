/* The lines that devices exchange and store. docs/online-protocol.md defines them. */
#pragma once

#include "game/news.h"
#include "rules/deal.h"
#include "rules/setup.h"

enum {
  HEARTS_MAX_MESSAGE = 512, /* bytes */
  HEARTS_MAX_EVENTS = 65536,
  HEARTS_MAX_NAME = 24, /* characters */
  HEARTS_NAME_SIZE = 4 * HEARTS_MAX_NAME + 1,
  HEARTS_EXTRAS_VERSION = 1,
  HEARTS_N_PORTRAITS = 8, /* numbered from 1, as are the phrases */
  HEARTS_N_PHRASES = 8,
};

typedef enum {
  /* Events: the history of a game, as one seat is told it. The first four are HeartsNewsKind. */
  HEARTS_MESSAGE_DEALT,
  HEARTS_MESSAGE_PASSED,
  HEARTS_MESSAGE_OPENED,
  HEARTS_MESSAGE_PLAYED,
  HEARTS_MESSAGE_SETUP, /* `table` on the wire */
  HEARTS_MESSAGE_PLAYERS,
  HEARTS_MESSAGE_SEATED,
  HEARTS_MESSAGE_REPLACED,
  HEARTS_MESSAGE_LEFT,
  HEARTS_MESSAGE_LIST,
  HEARTS_MESSAGE_VOID,
  HEARTS_MESSAGE_FORGED,
  HEARTS_MESSAGE_SHOWN,
  /* From a guest. */
  HEARTS_MESSAGE_HELLO,
  HEARTS_MESSAGE_SIT,
  HEARTS_MESSAGE_COMMIT,
  HEARTS_MESSAGE_REVEAL,
  HEARTS_MESSAGE_MOVE,
  HEARTS_MESSAGE_REPLACE,
  /* From the host. */
  HEARTS_MESSAGE_WELCOME,
  HEARTS_MESSAGE_STATUS,
  /* From either. */
  HEARTS_MESSAGE_REFUSED,
  HEARTS_MESSAGE_BYE,
  /* The extras, which the host sends only to a guest that has sent `extras`. */
  HEARTS_MESSAGE_EXTRAS,
  HEARTS_MESSAGE_PORTRAIT,
  HEARTS_MESSAGE_SAY,
  HEARTS_MESSAGE_STALLED,
  /* Only ever stored, by the host. */
  HEARTS_MESSAGE_SECRETS,
  HEARTS_N_MESSAGE_TYPES,
} HeartsMessageType;

typedef enum {
  HEARTS_REFUSAL_MALFORMED,
  HEARTS_REFUSAL_OUT_OF_TURN,
  HEARTS_REFUSAL_ILLEGAL,
  HEARTS_REFUSAL_TOO_FAST,
  HEARTS_REFUSAL_TAKEN,     /* the link belongs to another device */
  HEARTS_REFUSAL_WITHDRAWN, /* the host has cancelled the link */
  HEARTS_REFUSAL_MISMATCH,  /* a check of the deal or the play failed */
  HEARTS_REFUSAL_DISPLACED, /* an extra: another copy of the device has connected */
} HeartsRefusal;

/* Fields that a type lacks are zero. Those of one kind are filled in order. */
typedef struct {
  HeartsMessageType type;
  HeartsSeat seat;
  guint32 numbers[2];
  int n_seats; /* the length of the lists in `list`, `shown` and `secrets` */
  HeartsCards cards[HEARTS_MAX_SEATS];
  HeartsKey keys[HEARTS_MAX_SEATS];
  HeartsRefusal refusal;
  HeartsSetup setup;
  char name[HEARTS_NAME_SIZE];
} HeartsMessage;

/* Reads untrusted bytes. FALSE unless all of them are one well-formed message. Whether its seats
 * exist at the table, and whether its rules go together, is for the reader to check. */
gboolean hearts_message_parse(HeartsMessage *message, const char *text, gsize length);

char *hearts_message_format(const HeartsMessage *message);

/* The first word of a message, which gives nothing private away. */
const char *hearts_message_word(const HeartsMessage *message);

/* Whether a table of this shape has the message's seat, and as many seats as its lists. */
static inline gboolean hearts_message_fits(const HeartsMessage *message, const HeartsShape *shape) {
  return message->seat < shape->n_seats &&
         (!message->n_seats || message->n_seats == shape->n_seats);
}

static inline gboolean hearts_message_is_event(const HeartsMessage *message) {
  return message->type <= HEARTS_MESSAGE_SHOWN;
}

/* Numbers a seat's moves within a hand: 0 for the pass, then from 1 by the card's place. */
static inline guint32 hearts_message_turn(const HeartsView *view) {
  return view->phase == HEARTS_PHASE_PASSING ? 0 : view->tricks.count + 1;
}

/* The word for a seat in messages and stored games. It goes by number, at any table. */
const char *hearts_seat_word(HeartsSeat seat);

/* Any bytes as a name: one trimmed line of at most HEARTS_MAX_NAME characters, perhaps empty. */
void hearts_name_clean(char name[HEARTS_NAME_SIZE], const char *text);

/* Reads decimal digits, up to HEARTS_MAX_EVENTS. */
gboolean hearts_number_parse(const char *text, guint32 *number);

/* Cuts the next piece off `*text`, in place, and returns it. After the last, `*text` is NULL. */
char *hearts_text_split(char **text, char separator);
