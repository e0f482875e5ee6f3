/* The rule of thumb that speaks for a pass or a play: a fact about the position that the seat can
 * check for itself. The coach falls back on it when the play-outs show no cause. */
#pragma once

#include "coach/topic.h"
#include "rules/view.h"

/* Each comment is what the kind asserts. "Out" means in another seat's hand. Unless a comment says
 * otherwise, a play's `card` is the card played, and `other` is the card winning the trick. */
typedef enum {
  /* No real choice. */
  HEARTS_THUMB_OPENING,      /* the first card of the hand */
  HEARTS_THUMB_LAST_CARD,    /* the only card held */
  HEARTS_THUMB_ONLY_OF_SUIT, /* the only card held of the suit led */
  HEARTS_THUMB_ONLY_LEGAL,   /* the only legal card, for another reason */
  HEARTS_THUMB_NO_POINTS,    /* every card that scores has been taken */

  /* Passes. `card` is one of those passed. */
  HEARTS_THUMB_PASS_MOON,       /* nothing above a ten goes, and half of what stays is higher */
  HEARTS_THUMB_PASS_BARE_QUEEN, /* Q♠ goes, and no smaller spade was dealt */
  HEARTS_THUMB_PASS_THIN_QUEEN, /* Q♠ goes, and `count` smaller spades, 1 to 3, were dealt */
  HEARTS_THUMB_PASS_QUEEN,      /* Q♠ goes, and costs `count` */
  HEARTS_THUMB_PASS_COSTLY,     /* `card` is K♠ or A♠, and costs `count` */
  HEARTS_THUMB_PASS_CATCHER,    /* `card` is K♠ or A♠, and Q♠ was not dealt */
  HEARTS_THUMB_PASS_VOID,       /* nothing of the suit of `card` stays */
  HEARTS_THUMB_PASS_KEEP_QUEEN, /* Q♠ stays with `count` other spades, at least 3 */
  HEARTS_THUMB_PASS_HEART,      /* `card` is a heart, the ten or better */
  HEARTS_THUMB_PASS_HIGH,       /* `card` is a ten or better */
  HEARTS_THUMB_PASS_SHORTEN,    /* `count` cards of the suit of `card` stay */

  /* Moons and J♦. A seat "alone" includes its partner. */
  HEARTS_THUMB_MOON_RUN,     /* sure to win; this seat alone has points */
  HEARTS_THUMB_MOON_KEEP,    /* this seat alone has points, keeps a winner and gives none away */
  HEARTS_THUMB_MOON_STOP,    /* sure to win points, when `seat` alone has any */
  HEARTS_THUMB_MOON_CONTEST, /* goes ahead in a trick with points, when `seat` alone has any */
  HEARTS_THUMB_MOON_SPLIT,   /* a point that `seat`, which alone has any, cannot take */
  HEARTS_THUMB_MOON_GUARD,   /* keeps `other`, which nothing out beats; `seat` alone has points */
  HEARTS_THUMB_JACK_WIN,     /* sure to win a trick with J♦ in it */
  HEARTS_THUMB_JACK_CHASE,   /* goes ahead in a trick with J♦ in it */
  HEARTS_THUMB_JACK_KEEP,    /* J♦ could be played, and is not */

  /* The match. Q♠ may be played, and would take `seat` to the target, counting the cards taken so
   * far. */
  HEARTS_THUMB_MATCH_END,   /* she is played, and this seat has the lowest total alone */
  HEARTS_THUMB_MATCH_SPARE, /* she is kept, and another seat has a lower total */

  /* The partner, which is `seat`, is winning the trick. */
  HEARTS_THUMB_PARTNER_MOON,  /* a point that it is sure to take, while the other side has none */
  HEARTS_THUMB_PARTNER_SPARE, /* costs nothing and loses, where a penalty card would lose too */
  HEARTS_THUMB_PARTNER_TAKES, /* loses a trick with points in it */
  HEARTS_THUMB_PARTNER_OVERTAKE, /* last to play, and wins a trick with points in it */

  /* Leads. */
  HEARTS_THUMB_LEAD_QUEEN,  /* Q♠, and every spade out is higher */
  HEARTS_THUMB_LEAD_FLUSH,  /* a spade under Q♠, which is out */
  HEARTS_THUMB_LEAD_EXIT,   /* sure to lose */
  HEARTS_THUMB_LEAD_VOID,   /* the last card held of its suit, some of which is out */
  HEARTS_THUMB_LEAD_LOW,    /* `count` cards out beat it, and fewer do not */
  HEARTS_THUMB_LEAD_STUCK,  /* no legal lead can be beaten */
  HEARTS_THUMB_LEAD_LOWEST, /* as low in effect as any held in its suit; `count` cards beat it */

  /* Following suit. */
  HEARTS_THUMB_QUEEN_UNDER,   /* Q♠ under a higher spade */
  HEARTS_THUMB_DUCK_QUEEN_TO, /* loses a trick with Q♠ in it, which `seat` is sure to win */
  HEARTS_THUMB_DUCK_QUEEN,    /* loses a trick with Q♠ in it */
  HEARTS_THUMB_DUCK_POINTS,   /* loses a trick with `count` points in it */
  HEARTS_THUMB_DUCK_HIGH,     /* the highest of several cards that lose */
  HEARTS_THUMB_DUCK,          /* loses */
  HEARTS_THUMB_FIRST_TRICK,   /* not the lowest club held, on a first trick that bars points */
  HEARTS_THUMB_WIN_CLEAN,     /* last to play, and wins no points */
  HEARTS_THUMB_SPARE_QUEEN, /* Q♠ could be played and would be winning; this is played instead */
  HEARTS_THUMB_BELOW_QUEEN, /* a spade under Q♠, which a seat still to play may hold */
  HEARTS_THUMB_WIN_ANYWAY,  /* every legal card is sure to win, and this is the highest */
  HEARTS_THUMB_WIN_CHEAPLY, /* last to play, and wins `count` points, but no high spade */
  HEARTS_THUMB_OVERTAKE_ME, /* the lowest legal card goes ahead, but may be beaten */

  /* Leading or following. */
  HEARTS_THUMB_SHED_EARLY, /* above a lower card held; `count` of its suit are out, at least two
                              more than there are seats, and no seat still to play is known to have
                              none */

  /* Discards. */
  HEARTS_THUMB_DROP_QUEEN_ON, /* Q♠, on a trick that `seat` is sure to win */
  HEARTS_THUMB_DROP_QUEEN,    /* Q♠ */
  HEARTS_THUMB_DROP_CATCHER,  /* K♠ or A♠, while Q♠ is out */
  HEARTS_THUMB_DROP_HEART,    /* a heart that costs one point */
  HEARTS_THUMB_DROP_COSTLY,   /* another card that costs points: `count` */
  HEARTS_THUMB_DROP_VOID,     /* the last card held of its suit, some of which is out */
  HEARTS_THUMB_DROP_HIGH,     /* it beats `count` cards that are out, at least 1 */
  HEARTS_THUMB_DROP_FREE,     /* any discard */

  /* When nothing above applies. */
  HEARTS_THUMB_SAVE_LOW, /* keeps `other`, the lowest card held of its suit */
  HEARTS_THUMB_SURE_WIN, /* sure to win */
  HEARTS_N_THUMBS,
} HeartsThumbKind;

typedef struct {
  HeartsThumbKind kind;
  HeartsCard card;
  HeartsCard other; /* or HEARTS_NO_CARD */
  HeartsSeat seat;  /* another seat, or HEARTS_NO_SEAT */
  int count;
  gboolean partnered; /* the seat has a partner */
} HeartsRuleOfThumb;

/* The most telling thing to be said for any legal pass or play by a seat that must act. */
HeartsRuleOfThumb hearts_rule_of_thumb_find(const HeartsView *view, HeartsCards cards);

/* The rule as one short translated sentence, calling the seats by `names`. */
char *hearts_rule_of_thumb_text(const HeartsRuleOfThumb *thumb,
                                const char *const names[HEARTS_MAX_SEATS]);

/* The part of Strategy that teaches it, or none. */
HeartsTopic hearts_rule_of_thumb_topic(HeartsThumbKind kind);
