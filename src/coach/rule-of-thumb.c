#include "coach/rule-of-thumb.h"

#include "ai/moon.h"
#include "coach/rule-of-thumb-pass.h"
#include "rules/score.h"

enum {
  /* A moon is worth a mention once one seat has this many points and nobody else has any. */
  MOON_IN_SIGHT = 4,
  FRESH_SUIT = 6,
};

/* A card about to be played, and what follows from it. */
typedef struct {
  const HeartsView *view;
  HeartsOutlook outlook;
  HeartsCard card;
  HeartsCards bit;
  HeartsCards suit;
  HeartsCards legal;
  HeartsCards unseen;
  HeartsCards behind; /* what the seats still to play may hold */
  HeartsCards trick;  /* with the card in it */
  HeartsCards jack;   /* J♦ if it scores */
  gboolean ahead;     /* whether the card would be winning */
  HeartsRuleOfThumb thumb;
} Play;

static gboolean say(Play *play, HeartsThumbKind kind) {
  play->thumb.kind = kind;
  return TRUE;
}

static gboolean say_count(Play *play, HeartsThumbKind kind, int count) {
  play->thumb.count = count;
  return say(play, kind);
}

static gboolean say_seat(Play *play, HeartsThumbKind kind, HeartsSeat seat) {
  play->thumb.seat = seat;
  return say(play, kind);
}

static gboolean say_other(Play *play, HeartsThumbKind kind, HeartsCard other) {
  play->thumb.other = other;
  return say(play, kind);
}

static gboolean can_be_beaten(const Play *play, HeartsCard card) {
  return (play->behind & hearts_cards_over(card)) != 0;
}

static gboolean sure_to_win(const Play *play) {
  return play->ahead && !can_be_beaten(play, play->card);
}

static gboolean is_last_of_live_suit(const Play *play) {
  return (play->view->held & play->suit) == play->bit && (play->unseen & play->suit);
}

static HeartsCards lower_held(const Play *play) {
  return play->view->held & hearts_cards_under(play->card);
}

static gboolean is_as_low_as_any(const Play *play) {
  if (!lower_held(play))
    return TRUE;
  HeartsCards between =
      hearts_cards_over(hearts_cards_lowest(lower_held(play))) & hearts_cards_under(play->card);
  return !(play->unseen & between) && !(play->bit & (HEARTS_THE_QUEEN | play->jack));
}

static gboolean explain_forced(Play *play) {
  const HeartsTricks *tricks = &play->view->tricks;
  if (tricks->count == 0)
    return say(play, HEARTS_THUMB_OPENING);
  if (play->view->held == play->bit)
    return say(play, HEARTS_THUMB_LAST_CARD);
  if (play->legal == play->bit)
    return say(play, tricks->trick && (play->bit & hearts_suit_of(tricks->winning))
                         ? HEARTS_THUMB_ONLY_OF_SUIT
                         : HEARTS_THUMB_ONLY_LEGAL);
  HeartsCards gathered = tricks->played & ~tricks->trick;
  return !((HEARTS_PENALTY_CARDS | play->jack) & ~gathered) && say(play, HEARTS_THUMB_NO_POINTS);
}

/* A card kept after this play that beats all that is out of its suit: a heart if there is one. */
static HeartsCard kept_winner(const Play *play, HeartsCards among) {
  HeartsCard winner = HEARTS_NO_CARD;
  HEARTS_FOR_EACH_CARD (card, among & ~play->bit)
    if (!(play->unseen & hearts_cards_over(card)) && (play->unseen & hearts_cards_under(card)))
      winner = card;
  return winner;
}

static gboolean explain_own_moon(Play *play) {
  const HeartsView *view = play->view;
  if (!hearts_moon_tempts(&view->tricks, view->seat, view->held))
    return FALSE;
  /* Leading from the top, or taking points, is what tells a try from a trick won by chance. */
  if (sure_to_win(play))
    return (!view->tricks.trick || (play->trick & HEARTS_PENALTY_CARDS)) &&
           say(play, HEARTS_THUMB_MOON_RUN);
  HeartsCard winner = kept_winner(play, play->legal);
  return !play->ahead && !(play->trick & HEARTS_PENALTY_CARDS) && winner != HEARTS_NO_CARD &&
         play->card == hearts_moon_play(&play->outlook, view->held) &&
         say_other(play, HEARTS_THUMB_MOON_KEEP, winner);
}

static gboolean explain_defence(Play *play, HeartsSeat shooter) {
  const HeartsTricks *tricks = &play->view->tricks;
  gboolean may_take = hearts_tricks_may_win(tricks, shooter);
  gboolean points = (play->trick & HEARTS_PENALTY_CARDS) != 0;
  if (points && may_take && sure_to_win(play))
    return say_seat(play, HEARTS_THUMB_MOON_STOP, shooter);
  if (points && may_take && play->ahead && tricks->trick && lower_held(play))
    return say_seat(play, HEARTS_THUMB_MOON_CONTEST, shooter);
  if (!may_take && !play->ahead && (play->bit & HEARTS_SUIT(HEARTS_HEARTS)) &&
      !(tricks->trick & HEARTS_PENALTY_CARDS))
    return say_seat(play, HEARTS_THUMB_MOON_SPLIT, shooter);

  HeartsCard stopper = kept_winner(play, play->legal);
  if (play->ahead || !may_take || stopper == HEARTS_NO_CARD || (play->trick & HEARTS_THE_QUEEN) ||
      hearts_card_rank(stopper) <= hearts_card_rank(play->card) ||
      (play->bit & HEARTS_PENALTY_CARDS))
    return FALSE;
  play->thumb.other = stopper;
  return say_seat(play, HEARTS_THUMB_MOON_GUARD, shooter);
}

static gboolean explain_moon(Play *play) {
  const HeartsTricks *tricks = &play->view->tricks;
  HeartsSeat seat = hearts_tricks_sole_scorer(tricks);
  if (seat == HEARTS_NO_SEAT || !hearts_moon_open(tricks, seat))
    return FALSE;
  if (seat == play->view->seat)
    return explain_own_moon(play);
  return hearts_cards_penalty(tricks->taken[seat]) >= MOON_IN_SIGHT && explain_defence(play, seat);
}

static gboolean explain_jack(Play *play) {
  if (play->trick & HEARTS_THE_QUEEN)
    return FALSE;
  if ((play->trick & play->jack) && play->ahead)
    return say(play, sure_to_win(play) ? HEARTS_THUMB_JACK_WIN : HEARTS_THUMB_JACK_CHASE);
  return play->view->tricks.trick && (play->legal & play->jack) && !play->ahead &&
         play->card < HEARTS_JACK_OF_DIAMONDS && (play->suit & play->jack) &&
         say(play, HEARTS_THUMB_JACK_KEEP);
}

static gboolean explain_match(Play *play) {
  const HeartsStakes *stakes = &play->view->stakes;
  const HeartsTricks *tricks = &play->view->tricks;
  if (!stakes->in_match || !(play->legal & HEARTS_THE_QUEEN) || play->ahead ||
      hearts_tricks_beaten_by(tricks, HEARTS_QUEEN_OF_SPADES) ||
      can_be_beaten(play, tricks->winning))
    return FALSE;
  int totals[HEARTS_MAX_SEATS];
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
    HeartsCards trick = seat == tricks->winner ? tricks->trick | HEARTS_THE_QUEEN : 0;
    totals[seat] =
        stakes->totals[seat] + hearts_score_cards(&stakes->rules, tricks->taken[seat] | trick);
  }
  if (totals[tricks->winner] < stakes->rules.target)
    return FALSE;
  HeartsSeats leaders = hearts_score_lowest(HEARTS_ASSUMED_SHAPE, totals),
              self = HEARTS_SEAT(play->view->seat);
  if (play->bit == HEARTS_THE_QUEEN)
    return leaders == self && say_seat(play, HEARTS_THUMB_MATCH_END, tricks->winner);
  return !(leaders & self) && say_seat(play, HEARTS_THUMB_MATCH_SPARE, tricks->winner);
}

static gboolean explain_shedding(Play *play) {
  int out = hearts_cards_count(play->unseen & play->suit);
  gboolean risks_queen = (play->bit & HEARTS_QUEEN_CATCHERS) && (play->behind & HEARTS_THE_QUEEN);
  return lower_held(play) && out >= FRESH_SUIT && !(play->trick & HEARTS_PENALTY_CARDS) &&
         !risks_queen && !hearts_outlook_discards(&play->outlook, play->unseen, play->suit) &&
         say_count(play, HEARTS_THUMB_SHED_EARLY, out);
}

static gboolean is_spade_under_queen(const Play *play) {
  return (play->bit & hearts_cards_under(HEARTS_QUEEN_OF_SPADES)) &&
         (play->behind & HEARTS_THE_QUEEN);
}

static gboolean any_can_be_beaten(const Play *play) {
  HEARTS_FOR_EACH_CARD (card, play->legal)
    if (!hearts_tricks_beaten_by(&play->view->tricks, card) || can_be_beaten(play, card))
      return TRUE;
  return FALSE;
}

static gboolean explain_lead(Play *play) {
  int over = hearts_cards_count(play->unseen & hearts_cards_over(play->card));
  int under = hearts_cards_count(play->unseen & hearts_cards_under(play->card));
  if (is_spade_under_queen(play))
    return say(play, HEARTS_THUMB_LEAD_FLUSH);
  if (over > 0 && under == 0)
    return say(play,
               play->bit == HEARTS_THE_QUEEN ? HEARTS_THUMB_LEAD_QUEEN : HEARTS_THUMB_LEAD_EXIT);
  if (!any_can_be_beaten(play))
    return say(play, HEARTS_THUMB_LEAD_STUCK);
  if (is_last_of_live_suit(play))
    return say(play, HEARTS_THUMB_LEAD_VOID);
  if (over > under)
    return say_count(play, HEARTS_THUMB_LEAD_LOW, over);
  if (over > 0 && is_as_low_as_any(play))
    return say_count(play, HEARTS_THUMB_LEAD_LOWEST, over);
  return explain_shedding(play);
}

static gboolean explain_duck(Play *play) {
  const HeartsTricks *tricks = &play->view->tricks;
  HeartsCards losers = play->legal & hearts_cards_under(tricks->winning);
  if (play->bit == HEARTS_THE_QUEEN)
    return say(play, HEARTS_THUMB_QUEEN_UNDER);
  if (play->trick & HEARTS_THE_QUEEN)
    return can_be_beaten(play, tricks->winning)
               ? say(play, HEARTS_THUMB_DUCK_QUEEN)
               : say_seat(play, HEARTS_THUMB_DUCK_QUEEN_TO, tricks->winner);
  if (play->trick & HEARTS_PENALTY_CARDS)
    return say_count(play, HEARTS_THUMB_DUCK_POINTS, hearts_cards_penalty(play->trick));
  gboolean highest = losers != play->bit && hearts_cards_highest(losers) == play->card;
  return say(play, highest ? HEARTS_THUMB_DUCK_HIGH : HEARTS_THUMB_DUCK);
}

static gboolean explain_overtaking(Play *play) {
  const HeartsTricks *tricks = &play->view->tricks;
  gboolean last = hearts_tricks_position(tricks) == HEARTS_N_SEATS - 1;
  int points = hearts_cards_penalty(play->trick);
  if (tricks->count < HEARTS_N_SEATS && !play->view->stakes.rules.first_trick_points && !points &&
      lower_held(play))
    return say(play, HEARTS_THUMB_FIRST_TRICK);
  if (play->legal & ~play->bit & hearts_cards_over(tricks->winning) & HEARTS_THE_QUEEN)
    return say(play, HEARTS_THUMB_SPARE_QUEEN);
  if (last && !points)
    return say(play, HEARTS_THUMB_WIN_CLEAN);
  if (is_spade_under_queen(play))
    return say(play, HEARTS_THUMB_BELOW_QUEEN);
  if (!any_can_be_beaten(play) && play->card == hearts_cards_highest(play->legal))
    return say(play, HEARTS_THUMB_WIN_ANYWAY);
  if (last && !(play->trick & HEARTS_THE_QUEEN) && lower_held(play))
    return say_count(play, HEARTS_THUMB_WIN_CHEAPLY, points);
  if (!lower_held(play) && !sure_to_win(play))
    return say(play, HEARTS_THUMB_OVERTAKE_ME);
  return explain_shedding(play);
}

static gboolean explain_discard(Play *play) {
  const HeartsTricks *tricks = &play->view->tricks;
  int under = hearts_cards_count(play->unseen & hearts_cards_under(play->card));
  if (play->bit == HEARTS_THE_QUEEN)
    return can_be_beaten(play, tricks->winning)
               ? say(play, HEARTS_THUMB_DROP_QUEEN)
               : say_seat(play, HEARTS_THUMB_DROP_QUEEN_ON, tricks->winner);
  if ((play->bit & HEARTS_QUEEN_CATCHERS) && (play->unseen & HEARTS_THE_QUEEN))
    return say(play, HEARTS_THUMB_DROP_CATCHER);
  if (play->bit & HEARTS_PENALTY_CARDS)
    return say(play, HEARTS_THUMB_DROP_HEART);
  if (is_last_of_live_suit(play))
    return say(play, HEARTS_THUMB_DROP_VOID);
  return under ? say_count(play, HEARTS_THUMB_DROP_HIGH, under) : say(play, HEARTS_THUMB_DROP_FREE);
}

static gboolean explain_tactics(Play *play) {
  const HeartsTricks *tricks = &play->view->tricks;
  if (!tricks->trick)
    return explain_lead(play);
  if (play->suit != hearts_suit_of(tricks->winning))
    return explain_discard(play);
  return play->ahead ? explain_overtaking(play) : explain_duck(play);
}

/* Only a card that would be winning gets this far, and the lowest of its suit only if it is sure.
 */
static void explain_plainly(Play *play) {
  if (lower_held(play))
    say_other(play, HEARTS_THUMB_SAVE_LOW, hearts_cards_lowest(lower_held(play)));
  else
    say(play, HEARTS_THUMB_SURE_WIN);
}

static Play play_of(const HeartsView *view, HeartsCard card) {
  const HeartsTricks *tricks = &view->tricks;
  HeartsOutlook outlook = hearts_outlook_of(view);
  return (Play){.view = view,
                .outlook = outlook,
                .card = card,
                .bit = HEARTS_CARD(card),
                .suit = hearts_suit_of(card),
                .legal = hearts_view_legal(view),
                .unseen = hearts_view_unseen(view),
                .behind = hearts_outlook_behind(&outlook, hearts_view_unseen(view)),
                .trick = tricks->trick | HEARTS_CARD(card),
                .jack = view->stakes.rules.omnibus ? HEARTS_THE_JACK : 0,
                .ahead = hearts_tricks_beaten_by(tricks, card),
                .thumb = {.card = card,
                          .other = tricks->trick ? tricks->winning : HEARTS_NO_CARD,
                          .seat = HEARTS_NO_SEAT}};
}

HeartsRuleOfThumb hearts_rule_of_thumb_find(const HeartsView *view, HeartsCards cards) {
  g_assert(cards && !(cards & ~hearts_view_legal(view)));
  if (view->phase == HEARTS_PHASE_PASSING)
    return hearts_rule_of_thumb_for_pass(view->held, cards);

  Play play = play_of(view, hearts_cards_lowest(cards));
  if (!explain_forced(&play) && !explain_moon(&play) && !explain_match(&play) &&
      !explain_jack(&play) && !explain_tactics(&play))
    explain_plainly(&play);
  return play.thumb;
}
