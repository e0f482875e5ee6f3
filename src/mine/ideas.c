#include "mine/ideas.h"

#include "ai/outlook.h"
#include "coach/explanation.h"

#define SPADES HEARTS_SUIT(HEARTS_SPADES)
#define HIGH_SPADES (HEARTS_THE_QUEEN | HEARTS_QUEEN_CATCHERS)

enum {
  /* A moon shows once one seat has this many penalty cards, and no other has any. */
  MOON_SIGN = 3
};

gboolean hearts_is_sure_winner(const HeartsView *view, HeartsCard card) {
  HeartsOutlook outlook = hearts_outlook_of(view);
  return hearts_tricks_beaten_by(&view->tricks, card) &&
         !hearts_outlook_behind(&outlook, hearts_view_unseen(view) & hearts_cards_over(card));
}

static HeartsCards suit_of(HeartsCards answer) {
  return hearts_suit_of(hearts_cards_lowest(answer));
}

/* Every idea but those of the score is shown in a hand that stands alone. */
static gboolean plays(const HeartsView *view, HeartsCards answer) {
  return !view->stakes.in_match;
}

static gboolean leads(const HeartsView *view, HeartsCards answer) {
  return plays(view, answer) && !view->tricks.trick;
}

static gboolean leads_spade(const HeartsView *view, HeartsCards answer) {
  return leads(view, answer) && (answer & SPADES);
}

static gboolean follows(const HeartsView *view, HeartsCards answer) {
  return plays(view, answer) && view->tricks.trick &&
         suit_of(answer) == hearts_suit_of(view->tricks.winning);
}

static gboolean follows_last(const HeartsView *view, HeartsCards answer) {
  return follows(view, answer) && !hearts_tricks_to_come(&view->tricks);
}

static gboolean is_not_last(const HeartsView *view, HeartsCards answer) {
  return plays(view, answer) && hearts_tricks_to_come(&view->tricks);
}

/* The answer is from a suit of one or two cards, and another suit could be played. A high spade has
 * a better reason to go. */
static gboolean shortens(const HeartsView *view, HeartsCards answer) {
  return plays(view, answer) && hearts_cards_count(view->held & suit_of(answer)) <= 2 &&
         (hearts_view_legal(view) & ~suit_of(answer)) && !(answer & HIGH_SPADES);
}

/* South may play a card of a suit that nobody else has. */
static gboolean has_dead_suit(const HeartsView *view, HeartsCards answer) {
  HEARTS_FOR_EACH_CARD (card, hearts_view_legal(view) & ~answer)
    if (!(hearts_view_unseen(view) & hearts_suit_of(card)))
      return plays(view, answer);
  return FALSE;
}

static gboolean holds_high_spade(const HeartsView *view, HeartsCards answer) {
  return plays(view, answer) && !(view->tricks.played & HEARTS_THE_QUEEN) &&
         (view->held & HIGH_SPADES);
}

/* In a discard, keeping the guard would not explain why the high spade stays too. */
static gboolean leads_with_high_spade(const HeartsView *view, HeartsCards answer) {
  return holds_high_spade(view, answer) && leads(view, answer);
}

static gboolean sheds_queen(const HeartsView *view, HeartsCards answer) {
  return holds_high_spade(view, answer) && answer == HEARTS_THE_QUEEN;
}

static gboolean sheds_catcher(const HeartsView *view, HeartsCards answer) {
  return holds_high_spade(view, answer) && (answer & HEARTS_QUEEN_CATCHERS);
}

static gboolean keeps_catcher(const HeartsView *view, HeartsCards answer) {
  return holds_high_spade(view, answer) && follows(view, answer) && is_not_last(view, answer) &&
         (hearts_view_legal(view) & ~answer & HEARTS_QUEEN_CATCHERS);
}

/* South passed Q♠, she is unplayed, and South may play a spade above her before the last seat. */
static gboolean knows_queen(const HeartsView *view, HeartsCards answer) {
  return is_not_last(view, answer) && (view->gave & ~view->tricks.played & HEARTS_THE_QUEEN) &&
         (hearts_view_legal(view) & HEARTS_QUEEN_CATCHERS);
}

/* Her holder has already played to a spade trick, so a high spade is safe. */
static gboolean is_past_queen(const HeartsView *view, HeartsCards answer) {
  HeartsOutlook outlook = hearts_outlook_of(view);
  return knows_queen(view, answer) && follows(view, answer) &&
         !hearts_outlook_behind(&outlook, HEARTS_THE_QUEEN);
}

static gboolean sees_moon(const HeartsView *view, HeartsCards answer) {
  HeartsSeat scorer = hearts_tricks_sole_scorer(&view->tricks);
  HeartsCards penalties = hearts_view_shape(view)->penalty_cards;
  return plays(view, answer) && scorer != HEARTS_NO_SEAT && scorer != view->seat &&
         hearts_cards_count(view->tricks.taken[scorer] & penalties) >= MOON_SIGN;
}

/* South has taken points, and nobody else has. */
static gboolean has_moon(const HeartsView *view, HeartsCards answer) {
  return plays(view, answer) && hearts_tricks_sole_scorer(&view->tricks) == view->seat;
}

/* On lead, a loser would win a trick with points unless the others happened to duck. */
static gboolean has_moon_off_lead(const HeartsView *view, HeartsCards answer) {
  return has_moon(view, answer) && view->tricks.trick;
}

static gboolean has_moon_and_wins(const HeartsView *view, HeartsCards answer) {
  return has_moon(view, answer) && hearts_is_sure_winner(view, hearts_cards_lowest(answer));
}

/* The reason names only the score, so the player must see how the answer steers the points: it is a
 * lead, or no other card both has its points and does the same to the trick. */
static gboolean steers_points(const HeartsView *view, HeartsCards answer) {
  const gint8 *points = hearts_view_shape(view)->points;
  const HeartsTricks *tricks = &view->tricks;
  HeartsCard best = hearts_cards_lowest(answer);
  HEARTS_FOR_EACH_CARD (card, tricks->trick ? hearts_view_legal(view) & ~answer : 0)
    if (points[card] == points[best] &&
        hearts_tricks_beaten_by(tricks, card) == hearts_tricks_beaten_by(tricks, best))
      return FALSE;
  return view->stakes.in_match;
}

/* The first row that fits a reason counts. */
static const HeartsIdea ideas[] = {
    {"passed-queen-behind", HEARTS_THEME_PASSED, HEARTS_CAUSE_ABOVE_QUEEN, knows_queen, 16, TRUE},
    {"passed-queen-gone-by", HEARTS_THEME_PASSED, HEARTS_CAUSE_KEEPS_CATCHER, is_past_queen, 22,
     TRUE},

    {"last-sheds-catcher", HEARTS_THEME_LAST, HEARTS_CAUSE_KEEPS_CATCHER, follows_last, 8},
    {"last-sheds-high", HEARTS_THEME_LAST, HEARTS_CAUSE_SAFE_TO_SHED, follows_last, 14},
    {"last-pays-now", HEARTS_THEME_LAST, HEARTS_CAUSE_HIGH_FIRST, follows_last, 8},
    {"last-keeps-exit", HEARTS_THEME_LAST, HEARTS_CAUSE_EXIT_LAST, follows_last, 10},
    {"last-ducks-points", HEARTS_THEME_LAST, HEARTS_CAUSE_POINTS_IN_TRICK, follows_last, 4},
    {"last-ducks-lead", HEARTS_THEME_LAST, HEARTS_CAUSE_STUCK_ON_LEAD, follows_last, 10},

    {"empties-suit", HEARTS_THEME_VOID, HEARTS_CAUSE_EMPTIES_SUIT, shortens, 32},
    {"shortens-suit", HEARTS_THEME_VOID, HEARTS_CAUSE_SHORTENS_SUIT, shortens, 14},

    {"sheds-queen", HEARTS_THEME_GUARD, HEARTS_CAUSE_KEEPS_QUEEN, sheds_queen, 4},
    {"sheds-catcher", HEARTS_THEME_GUARD, HEARTS_CAUSE_KEEPS_CATCHER, sheds_catcher, 14},
    {"keeps-guard", HEARTS_THEME_GUARD, HEARTS_CAUSE_SPENDS_GUARD, leads_with_high_spade, 14},
    {"stays-under-queen", HEARTS_THEME_GUARD, HEARTS_CAUSE_ABOVE_QUEEN, keeps_catcher, 6},
    {"gains-lead", HEARTS_THEME_GUARD, HEARTS_CAUSE_GAINS_LEAD, holds_high_spade, 8},

    {"flushes-queen", HEARTS_THEME_FLUSH, HEARTS_CAUSE_FLUSHES_QUEEN, leads_spade, 18},
    {"forces-queen", HEARTS_THEME_FLUSH, HEARTS_CAUSE_FORCES_QUEEN, leads_spade, 14},
    {"leads-queen", HEARTS_THEME_FLUSH, HEARTS_CAUSE_LEADS_QUEEN, leads_spade, 10},
    {"draws-spades", HEARTS_THEME_FLUSH, HEARTS_CAUSE_DRAWS_SPADES, leads_spade, 10},

    {"keeps-exit", HEARTS_THEME_LOW, HEARTS_CAUSE_SPENDS_EXIT, plays, 12},
    {"exit-last", HEARTS_THEME_LOW, HEARTS_CAUSE_EXIT_LAST, plays, 12},
    {"takes-exit", HEARTS_THEME_LOW, HEARTS_CAUSE_SURE_EXIT, leads, 8},
    {"high-first", HEARTS_THEME_LOW, HEARTS_CAUSE_HIGH_FIRST, plays, 10},
    {"keeps-low", HEARTS_THEME_LOW, HEARTS_CAUSE_SPENDS_LOW, plays, 8},
    {"ducks-lead", HEARTS_THEME_LOW, HEARTS_CAUSE_STUCK_ON_LEAD, plays, 6},

    {"suit-gone", HEARTS_THEME_COUNT, HEARTS_CAUSE_SUIT_GONE, has_dead_suit, 6},
    {"suit-short", HEARTS_THEME_COUNT, HEARTS_CAUSE_SUIT_SHORT, is_not_last, 14},
    {"void-behind", HEARTS_THEME_COUNT, HEARTS_CAUSE_VOID_BEHIND, is_not_last, 14},
    {"dead-suit", HEARTS_THEME_COUNT, HEARTS_CAUSE_DEAD_SUIT, has_dead_suit, 8},
    {"counts-hearts", HEARTS_THEME_COUNT, HEARTS_CAUSE_HIGH_HEART, is_not_last, 6},

    {"stops-now", HEARTS_THEME_STOP, HEARTS_CAUSE_STOPS_MOON, sees_moon, 16},
    {"keeps-stopper", HEARTS_THEME_STOP, HEARTS_CAUSE_SPENDS_STOPPER, sees_moon, 16},
    {"splits-points", HEARTS_THEME_STOP, HEARTS_CAUSE_SPLITS_POINTS, sees_moon, 10},

    {"takes-every-point", HEARTS_THEME_SHOOT, HEARTS_CAUSE_GIVES_POINT, has_moon, 14},
    {"keeps-control", HEARTS_THEME_SHOOT, HEARTS_CAUSE_KEEPS_CONTROL, has_moon_and_wins, 14},
    {"sheds-loser", HEARTS_THEME_SHOOT, HEARTS_CAUSE_SHEDS_LOSER, has_moon_off_lead, 12},
    {"keeps-winner", HEARTS_THEME_SHOOT, HEARTS_CAUSE_SPENDS_WINNER, has_moon, 8},

    {"near-target", HEARTS_THEME_SCORE, HEARTS_CAUSE_NEAR_TARGET, steers_points, 30},
    {"aims-at-rival", HEARTS_THEME_SCORE, HEARTS_CAUSE_RIVAL, steers_points, 16},
    {NULL},
};

const HeartsIdea *hearts_ideas(void) {
  return ideas;
}

const HeartsIdea *hearts_idea_find(const char *code) {
  for (const HeartsIdea *idea = ideas; idea->code; idea++)
    if (g_str_equal(idea->code, code))
      return idea;
  return NULL;
}

const HeartsIdea *hearts_idea_of(const HeartsAnalysis *analysis) {
  int contrast = hearts_explanation_contrast(analysis);
  for (const HeartsIdea *idea = ideas; contrast && idea->code; idea++)
    if (idea->cause == analysis->options[contrast].reason.cause.kind &&
        idea->fits(&analysis->view, analysis->options[0].equals))
      return idea;
  return NULL;
}
