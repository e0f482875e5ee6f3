/* The record of a match or a practice hand: its setup, each hand's key and every action. It only
 * ever holds what the rules allow, so saving is writing it down and loading is playing it again. */
#pragma once

#include "rules/deal.h"
#include "rules/hand.h"
#include "rules/setup.h"

enum {
  HEARTS_MAX_SEED_BYTES = 256
};

/* A set of one seat's turns in a hand. Bit 0 is its pass, and bit n its card in trick n. */
typedef guint32 HeartsTurns;

/* Every turn, in a game whose save says that there was help but not where. */
#define HEARTS_TURNS_UNKNOWN G_MAXUINT32

/* The turn that the seat takes next. It is past the last once the seat has no cards. */
int hearts_turn_of(const HeartsView *view);

/* One hand of a record. It never changes once a later hand is dealt. */
typedef struct {
  HeartsKey key;
  HeartsHand hand;
  int given;    /* how many of the first actions came with a position; see hearts_record_new_at() */
  int unchosen; /* how many of the last cards Finish Hand played */
  HeartsCards picked;   /* see hearts_record_set_picked() */
  HeartsTurns assisted; /* those in which the player did not choose alone */
} HeartsRecordedHand;

/* The help that the player has had. */
typedef enum {
  HEARTS_HELP_UNDO = 1 << 0,
  HEARTS_HELP_HINT = 1 << 1,
  HEARTS_HELP_TUTOR = 1 << 2,
} HeartsHelp;

typedef struct HeartsRecord HeartsRecord;

/* Whether `seed` can be a record's seed: 1 to 256 bytes of UTF-8 without control characters. */
gboolean hearts_seed_check(const char *seed, GError **error);

/* A record with no hand dealt yet. `id` tells this match from every other. */
HeartsRecord *hearts_record_new(const HeartsSetup *setup, const char *id, const char *seed);

/* A record whose first hand goes on from `position`, with the totals and the pass of its stakes, as
 * in a lesson. That hand has no key, so the record cannot be saved or given a deal code. */
HeartsRecord *hearts_record_new_at(const HeartsHand *position, HeartsLevel level, const char *id,
                                   const char *seed);

/* Whether the record was made by hearts_record_new_at(). */
gboolean hearts_record_began_at_position(const HeartsRecord *record);

/* An independent copy, which may go to another thread. Its cost does not grow with the match. */
HeartsRecord *hearts_record_copy(const HeartsRecord *record);

void hearts_record_free(HeartsRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HeartsRecord, hearts_record_free)

const HeartsSetup *hearts_record_get_setup(const HeartsRecord *record);
const char *hearts_record_get_id(const HeartsRecord *record);
const char *hearts_record_get_seed(const HeartsRecord *record);

/* How many hands have been dealt. */
int hearts_record_get_n_hands(const HeartsRecord *record);

/* A dealt hand, counted from 0. Valid until the record changes. */
const HeartsRecordedHand *hearts_record_get_hand(const HeartsRecord *record, int index);

/* The latest hand, or NULL before the first deal. Valid until the record changes. */
const HeartsHand *hearts_record_get_current(const HeartsRecord *record);

/* The totals of the finished hands. */
void hearts_record_get_totals(const HeartsRecord *record, int totals[HEARTS_MAX_SEATS]);

/* Who has won; nobody while the game goes on. */
HeartsSeats hearts_record_get_winners(const HeartsRecord *record);

/* Whether this is an unfinished match in which `seat` has passed or played: something to lose. */
gboolean hearts_record_is_under_way(const HeartsRecord *record, HeartsSeat seat);

/* Deals the next hand from `key`, or from the seed if that is NULL. Refused while a hand is being
 * played and once the game is over. */
gboolean hearts_record_deal(HeartsRecord *record, const HeartsKey *key, GError **error);

/* Adds an action to the latest hand, or refuses it and changes nothing. */
gboolean hearts_record_act(HeartsRecord *record, const HeartsAction *action, GError **error);

/* Keeps only the first `count` actions of the latest hand, in the order of rules/history.h.
 * Those that came with a position always stay. */
void hearts_record_rewind(HeartsRecord *record, int count);

/* Notes that the last `count` cards of the latest hand are nobody's choice. */
void hearts_record_set_unchosen(HeartsRecord *record, int count);

/* The cards that South has picked for the pass and not yet given: at most three of those dealt.
 * Any others are refused. They are forgotten at South's pass, a deal or a rewind. */
gboolean hearts_record_set_picked(HeartsRecord *record, HeartsCards picked, GError **error);
HeartsCards hearts_record_get_picked(const HeartsRecord *record);

/* The turns of the latest hand in which South had help, or knew the deal. A rewind keeps them. */
void hearts_record_set_assisted(HeartsRecord *record, HeartsTurns turns);
HeartsTurns hearts_record_get_assisted(const HeartsRecord *record);

/* Help is noted for the whole game, and for good. */
void hearts_record_add_help(HeartsRecord *record, HeartsHelp help);
HeartsHelp hearts_record_get_help(const HeartsRecord *record);
