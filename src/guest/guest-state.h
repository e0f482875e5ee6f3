/* What one seat knows of an online game, built from the host's events and from its own secrets and
 * moves. It refuses any event that an honest host could not have sent. */
#pragma once

#include "guest/audit.h"

typedef enum {
  HEARTS_STAGE_UNKNOWN, /* no event has arrived */
  HEARTS_STAGE_BETWEEN, /* collecting commitments */
  HEARTS_STAGE_LISTED,  /* collecting secrets */
  HEARTS_STAGE_PLAYING,
  HEARTS_STAGE_PLAYED, /* the secrets are due */
} HeartsStage;

typedef enum {
  HEARTS_DEAL_CHECKING, /* all is well so far; the computer's choices are still to be rerun */
  HEARTS_DEAL_VERIFIED,
  HEARTS_DEAL_PARTLY,    /* all checks hold, but this device added no secret */
  HEARTS_DEAL_UNCHECKED, /* the host could have steered the computer players unnoticed */
  HEARTS_DEAL_VOID,
  HEARTS_DEAL_FAILED,
} HeartsDealVerdict;

/* How one deal ended. */
typedef struct {
  int hand; /* in its match, counted from 1 */
  HeartsDealVerdict verdict;
  gboolean took_part;    /* this device's secret went into the deal */
  gboolean same_players; /* the host's computer players were the same as this device's */
  char *notes;           /* who came and went, a sentence a line */
  HeartsEvidence evidence;
} HeartsDealReport;

/* Read it freely; only the functions below change it. */
typedef struct {
  HeartsSeat seat;
  HeartsKey device;
  HeartsSetup setup;
  const HeartsShape *shape; /* of its rules */
  HeartsKey players;        /* the fingerprint of the host's computer players */
  HeartsStage stage;
  guint32 length;     /* events so far */
  HeartsSeats humans; /* the seats that people play now */
  HeartsSeats owned;  /* those, and the seats that the computer plays until a friend is back */
  HeartsSeats passed;
  guint seat_changes;           /* how often someone has come or gone */
  gboolean seated, ever_seated; /* this device */
  HeartsKey secret;             /* drawn for the current deal */
  HeartsMessage move;           /* made and not yet confirmed, if it has cards */
  HeartsDealReport current;  /* its evidence holds the game's id, the deal's number and the names */
  HeartsDealReport *reports; /* of every deal so far */
  int n_reports;
  GString *notes; /* for the next report */
  char computer_names[HEARTS_MAX_SEATS][HEARTS_NAME_SIZE];
  /* The latest match. */
  int match;             /* counted from 1; 0 before the first deal */
  int hand;              /* likewise */
  int first_report;      /* the place in `reports` of its first hand */
  HeartsView view;       /* of that hand */
  HeartsResult *results; /* the score sheet: one for each finished hand */
  int n_results;
  HeartsNews *news; /* every deal, pass and play, in order */
  int n_news;
} HeartsGuestState;

/* `computer_names` are what to call HEARTS_MAX_SEATS seats while nobody sits there. */
HeartsGuestState *hearts_guest_state_new(HeartsSeat seat, const HeartsKey *device,
                                         const char *const *computer_names);

void hearts_guest_state_free(HeartsGuestState *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsGuestState, hearts_guest_state_free)

/* Takes an event, or this device's own `reveal` or `move`, noted before it is sent. `live` says
 * that the event happened while this device was connected. After a refusal, tell it no more. */
gboolean hearts_guest_state_hear(HeartsGuestState *self, const HeartsMessage *message,
                                 gboolean live, GError **error);

/* Whether this device's computer players are the same as the host's. */
gboolean hearts_guest_state_same_players(const HeartsGuestState *self);

/* Whether the latest match has been won. */
gboolean hearts_guest_state_match_is_over(const HeartsGuestState *self);

/* The first report that is still CHECKING, or NULL. */
HeartsDealReport *hearts_guest_state_find_unchecked(const HeartsGuestState *self);

/* Gives a CHECKING report its verdict, once nothing more has been found against it. */
void hearts_deal_report_settle(HeartsDealReport *report, gboolean computers_checked);
