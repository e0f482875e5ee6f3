/* An online game in words, for the window and the web page alike. All of it is plain text. */
#pragma once

#include "guest/guest.h"

/* Decides the icon and the colour. Only GOOD may get a tick. */
typedef enum {
  HEARTS_TONE_NEUTRAL,
  HEARTS_TONE_WAITING,
  HEARTS_TONE_GOOD,
  HEARTS_TONE_WARNING,
  HEARTS_TONE_ERROR,
} HeartsTone;

/* The button that goes with a status. */
typedef enum {
  HEARTS_OFFER_NONE,
  HEARTS_OFFER_SIT,       /* "Take the Seat": hearts_guest_sit(), then hearts_guest_ready() */
  HEARTS_OFFER_DEAL,      /* "Deal": hearts_guest_ready() */
  HEARTS_OFFER_REPLACE,   /* "Let the Computer Play": hearts_guest_replace() */
  HEARTS_OFFER_RETRY,     /* "Try Again": hearts_guest_retry() */
  HEARTS_OFFER_PLAY_HERE, /* "Play Here": a new guest from the stored text */
} HeartsOffer;

typedef struct {
  HeartsTone tone;
  char *title;
  char *detail; /* lines, or NULL */
  HeartsOffer offer;
  gboolean quiet; /* play is going on, so it need not be shown over the cards */
} HeartsStatus;

/* A status with copies of the texts. */
HeartsStatus hearts_status_new(HeartsTone tone, const char *title, const char *detail);

void hearts_status_clear(HeartsStatus *status);

/* What matters most now. After a hand that is its verdict, with no offer: the score sheet has the
 * button for hearts_guest_ready(). */
HeartsStatus hearts_guest_describe(const HeartsGuest *guest);

/* Whom the game is waiting for, such as "Waiting for Ann and Ben to pass". NULL if that is only
 * this player, or nobody in particular. */
char *hearts_guest_describe_waiting(const HeartsGuest *guest);

/* A deal's verdict, with all that was and was not checked as its detail. */
HeartsStatus hearts_deal_report_describe(const HeartsDealReport *report);

/* Why a connection failed before its handshake was done. */
const char *hearts_break_describe(HeartsBreak why);
