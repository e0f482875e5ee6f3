/* What one seat knows of an online table, built from the events that the host tells it and from
 * its own secrets and moves. It believes nothing that an honest host could not have said. */
#pragma once

#include "game/game.h"
#include "net/audit.h"

typedef enum {
  HEARTS_STAGE_UNKNOWN, /* nothing has been told */
  HEARTS_STAGE_BETWEEN, /* collecting commitments */
  HEARTS_STAGE_LISTED,  /* collecting secrets */
  HEARTS_STAGE_PLAYING,
  HEARTS_STAGE_PLAYED, /* the secrets are due */
} HeartsStage;

typedef enum {
  HEARTS_VERDICT_CHECKING, /* all is well so far; the computer's choices are still to be rerun */
  HEARTS_VERDICT_VERIFIED,
  HEARTS_VERDICT_PARTLY,
  HEARTS_VERDICT_VOID,
  HEARTS_VERDICT_FAILED,
} HeartsVerdict;

/* How one deal ended. */
typedef struct {
  int hand; /* in its match, counted from 1 */
  HeartsVerdict verdict;
  gboolean took_part;    /* this device's secret went into the deal */
  gboolean same_players; /* the host's computer players were the same as this device's */
  char *notes;           /* who came and went, a sentence a line */
  HeartsEvidence evidence;
} HeartsReport;

/* Read it freely; only the functions below change it. */
typedef struct {
  HeartsSeat seat;
  HeartsKey device;
  HeartsSetup setup;
  HeartsKey players; /* the fingerprint of the host's computer players */
  HeartsStage stage;
  guint32 length; /* events so far */
  HeartsSeats humans, passed;
  gboolean seated, ever_seated; /* this device */
  HeartsKey secret;             /* drawn for the current deal */
  HeartsMessage move;           /* made and not yet confirmed, if it has cards */
  HeartsReport current;         /* its evidence holds the table, the deal's number and the names */
  GArray *reports;
  GString *notes;
  char regulars[HEARTS_N_SEATS][HEARTS_NAME_SIZE];
  HeartsGame *game; /* private to the witness, to check the news */
  int match;        /* counted from 1; 0 before the first deal */
  GArray *news;     /* of that match */
} HeartsWitness;

/* `regulars` are what to call the seats while nobody sits there. */
HeartsWitness *hearts_witness_new(HeartsSeat seat, const HeartsKey *device,
                                  const char *const *regulars);

void hearts_witness_free(HeartsWitness *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsWitness, hearts_witness_free)

/* Takes an event, or this device's own `reveal` or `move`, noted before it is sent. `live` says
 * that the event happened while this device was connected. After a refusal, tell it no more. */
gboolean hearts_witness_hear(HeartsWitness *self, const HeartsMessage *message, gboolean live,
                             GError **error);

/* Whether this device's computer players are the same as the host's. */
gboolean hearts_witness_same_players(const HeartsWitness *self);

/* Whether the latest match has been won. */
gboolean hearts_witness_match_is_over(const HeartsWitness *self);

/* The first report that is still CHECKING, or NULL. */
HeartsReport *hearts_witness_find_unchecked(const HeartsWitness *self);

/* Gives a CHECKING report its verdict, once nothing more has been found against it. */
void hearts_report_pass(HeartsReport *report);
