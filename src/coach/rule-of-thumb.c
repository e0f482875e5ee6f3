#include "coach/rule-of-thumb-private.h"

#include "coach/rule-of-thumb-pass.h"

static gboolean is_last_of_live_suit(const Play *play) {
  return (play->view->held & play->suit) == play->bit && (play->unseen & play->suit);
}

static gboolean is_as_low_as_any(const Play *play) {
  if (!lower_held(play))
    return TRUE;
  HeartsCards between =
      hearts_cards_over(hearts_cards_lowest(lower_held(play))) & hearts_cards_under(play->card);
  return !(play->unseen & between) &&
         !(play->bit & (play->jack | (play->penalties & HEARTS_SUIT(HEARTS_SPADES))));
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
  return !((play->penalties | play->jack) & ~gathered) && say(play, HEARTS_THUMB_NO_POINTS);
}

static gboolean explain_shedding(Play *play) {
  int out = hearts_cards_count(play->unseen & play->suit);
  gboolean risks_queen = (play->bit & HEARTS_QUEEN_CATCHERS) && (play->behind & HEARTS_THE_QUEEN);
  return lower_held(play) && out >= play->shape->n_seats + 2 && !(play->trick & play->penalties) &&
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
  HeartsSeat holder = hearts_facts_holder(play->view, HEARTS_QUEEN_OF_SPADES);
  if (is_spade_under_queen(play) && !hearts_facts_is_ours(play->view, holder))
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
  if (play->trick & play->penalties)
    return say_count(play, HEARTS_THUMB_DUCK_POINTS,
                     hearts_shape_penalty(play->shape, play->trick));
  gboolean highest = losers != play->bit && hearts_cards_highest(losers) == play->card;
  return say(play, highest ? HEARTS_THUMB_DUCK_HIGH : HEARTS_THUMB_DUCK);
}

static gboolean explain_overtaking(Play *play) {
  const HeartsTricks *tricks = &play->view->tricks;
  gboolean last = !hearts_tricks_to_come(tricks);
  int points = hearts_shape_penalty(play->shape, play->trick);
  if (!hearts_tricks_finished(tricks) && !play->view->stakes.rules.first_trick_points && !points &&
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
  if (last && !(play->trick & play->penalties & HEARTS_SUIT(HEARTS_SPADES)) && lower_held(play))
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
  if (play->bit & play->penalties & ~play->shape->one_point_cards)
    return say_count(play, HEARTS_THUMB_DROP_COSTLY, play->shape->points[play->card]);
  if ((play->bit & HEARTS_QUEEN_CATCHERS) && (play->unseen & HEARTS_THE_QUEEN))
    return say(play, HEARTS_THUMB_DROP_CATCHER);
  if (play->bit & play->penalties)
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
  const HeartsShape *shape = hearts_view_shape(view);
  HeartsOutlook outlook = hearts_outlook_of(view);
  return (Play){.view = view,
                .shape = shape,
                .outlook = outlook,
                .card = card,
                .bit = HEARTS_CARD(card),
                .suit = hearts_suit_of(card),
                .legal = hearts_view_legal(view),
                .unseen = hearts_view_unseen(view),
                .behind = hearts_outlook_behind(&outlook, hearts_view_unseen(view)),
                .trick = tricks->trick | HEARTS_CARD(card),
                .jack = shape->bonus_cards,
                .penalties = shape->penalty_cards,
                .ahead = hearts_tricks_beaten_by(tricks, card),
                .thumb = {.card = card,
                          .other = tricks->trick ? tricks->winning : HEARTS_NO_CARD,
                          .seat = HEARTS_NO_SEAT,
                          .partnered = hearts_facts_partnered(shape)}};
}

HeartsRuleOfThumb hearts_rule_of_thumb_find(const HeartsView *view, HeartsCards cards) {
  g_assert(cards && !(cards & ~hearts_view_legal(view)));
  if (view->phase == HEARTS_PHASE_PASSING)
    return hearts_rule_of_thumb_for_pass(hearts_view_shape(view), view->held, cards);

  Play play = play_of(view, hearts_cards_lowest(cards));
  if (!explain_forced(&play) && !hearts_rule_of_thumb_explain_goal(&play) &&
      !explain_tactics(&play))
    explain_plainly(&play);
  return play.thumb;
}
