/* The fact on the table that makes one choice worse than another. The play-outs pick it, and the
 * player can check it from the same view. */
#pragma once

#include "coach/trace.h"

/* Each comment is what the kind asserts. "The card" is the worse choice and "the best" the better.
 * "Out" means in another seat's hand. Where a suit is meant, it is that of `key`. */
typedef enum {
  HEARTS_CAUSE_NONE,

  /* In this trick. `key` is the card, unless a comment says otherwise. */
  HEARTS_CAUSE_FORCES_QUEEN, /* `key`, the best, leads a spade under Q♠, the only spade out */
  HEARTS_CAUSE_QUEEN_WINS,   /* the card is Q♠, and would be winning; `count` may still beat it */
  HEARTS_CAUSE_COSTLY_WINS,  /* the card is K♠ or A♠, costs `count`, and would be winning */
  HEARTS_CAUSE_POINTS_IN_TRICK, /* `count` points lie in it; the card beats `key`, the best not */
  HEARTS_CAUSE_HARDER_TO_BEAT,  /* `count` points lie in it, and the card is above the best */
  HEARTS_CAUSE_ABOVE_QUEEN,     /* K♠ or A♠, and a later seat may hold Q♠: `seat`, if known */
  HEARTS_CAUSE_SUIT_GONE,       /* none of the card's suit is out */
  HEARTS_CAUSE_VOID_BEHIND,     /* `seat` plays later and has none of the suit */
  HEARTS_CAUSE_HIGH_HEART,      /* a heart that beats `count` of the `total` out */
  HEARTS_CAUSE_SUIT_SHORT,      /* only `count` of the suit are out */
  HEARTS_CAUSE_MAY_WIN,         /* the card would be winning */

  /* Later in the hand. */
  HEARTS_CAUSE_KEEPS_QUEEN,   /* the best is Q♠; `count` other spades stay after the card */
  HEARTS_CAUSE_KEEPS_COSTLY,  /* `key` is K♠ or A♠, costs `count`, and stays */
  HEARTS_CAUSE_LEADS_QUEEN,   /* the best leads Q♠, and every spade out is higher */
  HEARTS_CAUSE_DRAWS_SPADES,  /* the best leads a spade; Q♠ is held, and `count` spades are out */
  HEARTS_CAUSE_DEAD_SUIT,     /* the card is a discard of a suit of which none is out */
  HEARTS_CAUSE_KEEPS_CATCHER, /* `key` is K♠ or A♠ and stays, with `count` spades under Q♠ */
  HEARTS_CAUSE_SPENDS_GUARD,  /* a spade goes and leaves `key`, a high spade, `count` guards */
  HEARTS_CAUSE_STUCK_ON_LEAD, /* the card would be winning, and no card left is sure to lose */
  HEARTS_CAUSE_TAKES_LEAD,    /* the card would be winning, and `key` is still to be played */
  HEARTS_CAUSE_KEEPS_LEAD,    /* the card leads a suit of which none is out */
  HEARTS_CAUSE_SURE_EXIT,     /* the best is led, and is under every card out in its suit */
  HEARTS_CAUSE_SPENDS_EXIT,   /* the card is under every one out in its suit, and the best is not */
  HEARTS_CAUSE_EXIT_LAST,     /* the same, and the best is of that suit */
  HEARTS_CAUSE_HIGH_FIRST,    /* the best is above the card in one suit */
  HEARTS_CAUSE_SAFE_TO_SHED,  /* `key` is the best, and beats `count` of the `total` out */
  HEARTS_CAUSE_KEEPS_HIGH,    /* the same, when the trick is no reason */
  HEARTS_CAUSE_SPENDS_LOW,    /* the card is under `key`, which stays, in one suit */
  HEARTS_CAUSE_EMPTIES_SUIT,  /* the best is the last held of its suit; `key` stays */
  HEARTS_CAUSE_SHORTENS_SUIT, /* the best leaves one card of its suit; `key` stays */
  HEARTS_CAUSE_FLUSHES_QUEEN, /* the best leads a spade under Q♠, which is out */
  HEARTS_CAUSE_BREAKS_HEARTS, /* the card does, and `key` is a heart that stays */
  HEARTS_CAUSE_GAINS_LEAD, /* the best would be winning; `key` is a high spade with `count` guards
                            */
  HEARTS_CAUSE_STUCK_WITH_QUEEN, /* Q♠ stays */
  HEARTS_CAUSE_WINS_LATER,       /* `key` stays */

  /* In the tricks of the partner, which is `seat`. */
  HEARTS_CAUSE_FEEDS_PARTNER,    /* the card costs points, and would not be winning */
  HEARTS_CAUSE_LEADS_AT_PARTNER, /* the card leads a spade, and the partner holds Q♠ */
  HEARTS_CAUSE_PARTNER_WINS_NOW, /* the partner is winning this trick or has yet to play */
  HEARTS_CAUSE_QUEEN_TO_PARTNER, /* Q♠ stays */
  HEARTS_CAUSE_PARTNER_WINS_LATER,

  /* An opponent's moon. No side but that of `seat` has points, and it has `count`. */
  HEARTS_CAUSE_STOPS_MOON,     /* the best would be winning */
  HEARTS_CAUSE_SPLITS_POINTS,  /* the best is a point, and the card is not */
  HEARTS_CAUSE_SPENDS_STOPPER, /* `key` is the card */
  HEARTS_CAUSE_FEEDS_MOON,     /* the card is a point, and the best is not */
  HEARTS_CAUSE_LATER_STOPPER,  /* `key` stays after the best */

  /* The seat's own moon. No other side has points. */
  HEARTS_CAUSE_GIVES_POINT,      /* the trick will hold a point, and the card may lose it */
  HEARTS_CAUSE_POINT_TO_PARTNER, /* the best is a point, and would not be winning */
  HEARTS_CAUSE_SPENDS_WINNER,    /* the card is higher than the best, and does not win */
  HEARTS_CAUSE_SHEDS_LOSER,      /* `count` cards out beat the best, and the trick has no point */
  HEARTS_CAUSE_KEEPS_CONTROL,    /* the best would be winning; the card is easier to beat */

  /* J♦, when it scores. */
  HEARTS_CAUSE_JACK_IN_TRICK, /* it lies in the trick, or is the best; the best would be winning */
  HEARTS_CAUSE_GIVES_JACK,    /* the card is J♦ */
  HEARTS_CAUSE_JACK_CATCHER,  /* the card is a diamond above J♦, which is unplayed */

  /* The match. Totals are those before this hand. */
  HEARTS_CAUSE_NEAR_TARGET, /* `seat` has `count`, and `total` is the target */
  HEARTS_CAUSE_RIVAL,       /* `seat` has `count`, and the choosing seat `total` */

  /* Passes. "Kept" is by the worse pass alone, and "given" likewise. */
  HEARTS_CAUSE_PASS_KEEPS_QUEEN,   /* Q♠ is kept, with `count` other spades */
  HEARTS_CAUSE_PASS_GIVES_QUEEN,   /* Q♠ is given; the better pass leaves her `count` guards */
  HEARTS_CAUSE_PASS_KEEPS_CATCHER, /* `key`, K♠ or A♠, is kept with `count` spades under Q♠ */
  HEARTS_CAUSE_PASS_GIVES_GUARD,   /* `key`, a spade under Q♠, is given; `count` such stay */
  HEARTS_CAUSE_PASS_KEEPS_HIGH,    /* `key` is kept, with `count` cards under a seven below it */
  HEARTS_CAUSE_PASS_GIVES_LOW,     /* `key` is given, and a higher card of its suit stays */
  HEARTS_CAUSE_PASS_KEEPS_SUIT,    /* only the better pass empties the suit of `key` */
  HEARTS_CAUSE_PASS_STAYS_LONG, /* `count` stay in the suit of `key`; the better pass leaves one */
  HEARTS_CAUSE_PASS_GIVES_WINNER,  /* `key`, a queen or better, is given */
  HEARTS_CAUSE_PASS_BREAKS_SUIT,   /* `key` is given, from a long suit of `count` cards */
  HEARTS_CAUSE_PASS_GIVES_STOPPER, /* `key`, a queen or better, is given */
  HEARTS_CAUSE_PASS_KEEPS_LOSER,   /* `key` is kept */
  HEARTS_N_CAUSES,
} HeartsCauseKind;

typedef struct {
  HeartsCauseKind kind;
  HeartsCard key;  /* the card that the cause is about, or HEARTS_NO_CARD */
  HeartsSeat seat; /* or HEARTS_NO_SEAT */
  int count, total;
} HeartsCause;

/* Why playing `card` leads to `difference` against playing `best`. */
HeartsCause hearts_cause_of_play(const HeartsView *view, HeartsCard card, HeartsCard best,
                                 const HeartsDifference *difference, const HeartsTrace *trace);

/* The same for two passes. */
HeartsCause hearts_cause_of_pass(const HeartsView *view, HeartsCards pass, HeartsCards best,
                                 const HeartsDifference *difference, const HeartsTrace *trace);
