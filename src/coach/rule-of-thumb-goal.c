/* Rules of thumb that look beyond one's own points: moons, the match, J♦ and the partner. */
#include "coach/rule-of-thumb-private.h"

#include "ai/moon.h"

enum {
  /* A moon is worth a mention once one side has this many of standard Hearts' points, and no other
   * has any. */
  MOON_IN_SIGHT = 4
};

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
    return (!view->tricks.trick || (play->trick & play->penalties)) &&
           say(play, HEARTS_THUMB_MOON_RUN);
  HeartsCard winner = kept_winner(play, play->legal);
  return !play->ahead && !(play->trick & play->penalties) && winner != HEARTS_NO_CARD &&
         play->card == hearts_moon_play(&play->outlook, view->held) &&
         say_other(play, HEARTS_THUMB_MOON_KEEP, winner);
}

static gboolean explain_defence(Play *play, HeartsSeat shooter) {
  const HeartsTricks *tricks = &play->view->tricks;
  gboolean may_take = hearts_tricks_may_win(tricks, shooter);
  gboolean points = (play->trick & play->penalties) != 0;
  if (points && may_take && sure_to_win(play))
    return say_seat(play, HEARTS_THUMB_MOON_STOP, shooter);
  if (points && may_take && play->ahead && tricks->trick && lower_held(play))
    return say_seat(play, HEARTS_THUMB_MOON_CONTEST, shooter);
  if (!may_take && !play->ahead && (play->bit & HEARTS_SUIT(HEARTS_HEARTS)) &&
      !(tricks->trick & play->penalties))
    return say_seat(play, HEARTS_THUMB_MOON_SPLIT, shooter);

  HeartsCard stopper = kept_winner(play, play->legal);
  if (play->ahead || !may_take || stopper == HEARTS_NO_CARD || (play->trick & HEARTS_THE_QUEEN) ||
      hearts_card_rank(stopper) <= hearts_card_rank(play->card) || (play->bit & play->penalties))
    return FALSE;
  play->thumb.other = stopper;
  return say_seat(play, HEARTS_THUMB_MOON_GUARD, shooter);
}

static gboolean explain_moon(Play *play) {
  const HeartsTricks *tricks = &play->view->tricks;
  HeartsSeat seat = hearts_tricks_sole_scorer(tricks);
  if (seat == HEARTS_NO_SEAT || !hearts_moon_open(tricks, seat))
    return FALSE;
  if (hearts_facts_is_ours(play->view, seat))
    return explain_own_moon(play);
  return hearts_facts_side_penalty(tricks, seat) >=
             MOON_IN_SIGHT * hearts_facts_scale(play->shape) &&
         explain_defence(play, seat);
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
      can_be_beaten(play, tricks->winning) || hearts_facts_is_ours(play->view, tricks->winner))
    return FALSE;
  int scores[HEARTS_MAX_SEATS] = {0}, totals[HEARTS_MAX_SEATS];
  HeartsSeats takers = hearts_shape_side(play->shape, tricks->winner);
  HEARTS_FOR_EACH_SEAT (seat, play->shape) {
    HeartsCards trick = takers & HEARTS_SEAT(seat) ? tricks->trick | HEARTS_THE_QUEEN : 0;
    scores[seat] = hearts_shape_points(play->shape,
                                       hearts_shape_pool(play->shape, tricks->taken, seat) | trick);
  }
  hearts_score_totals(stakes, scores, totals);
  if (totals[tricks->winner] < stakes->rules.target)
    return FALSE;
  HeartsSeats leaders = hearts_score_lowest(play->shape, totals),
              self = hearts_shape_side(play->shape, play->view->seat);
  if (play->bit == HEARTS_THE_QUEEN)
    return leaders == self && say_seat(play, HEARTS_THUMB_MATCH_END, tricks->winner);
  return !(leaders & self) && say_seat(play, HEARTS_THUMB_MATCH_SPARE, tricks->winner);
}

static gboolean explain_partners_trick(Play *play) {
  const HeartsTricks *tricks = &play->view->tricks;
  HeartsSeat partner = hearts_shape_partner(play->shape, play->view->seat);
  if (!tricks->trick || tricks->winner != partner)
    return FALSE;
  gboolean points = (play->trick & play->penalties) != 0;
  if (play->ahead)
    return points && !hearts_tricks_to_come(tricks) &&
           say_seat(play, HEARTS_THUMB_PARTNER_OVERTAKE, partner);
  if ((play->bit & play->penalties) && !can_be_beaten(play, tricks->winning) &&
      hearts_facts_is_ours(play->view, hearts_tricks_sole_scorer(tricks)))
    return say_seat(play, HEARTS_THUMB_PARTNER_MOON, partner);
  if (!(play->bit & play->penalties) &&
      (play->legal & play->penalties & ~hearts_cards_over(tricks->winning)))
    return say_seat(play, HEARTS_THUMB_PARTNER_SPARE, partner);
  return points && say_seat(play, HEARTS_THUMB_PARTNER_TAKES, partner);
}

gboolean hearts_rule_of_thumb_explain_goal(Play *play) {
  return explain_moon(play) || explain_match(play) || explain_jack(play) ||
         explain_partners_trick(play);
}
