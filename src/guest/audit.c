#include "config.h"

#include "guest/audit.h"

#include "ai/player.h"
#include "guest/joint-deal.h"
#include "rules/error.h"
#include "rules/names.h"

#include <glib/gi18n.h>

typedef struct {
  const HeartsEvidence *evidence;
  /* NULL takes the computer's choices on trust. A pointer, so that a program that never reruns
   * them need not be linked with the players. */
  HeartsCards (*choose)(const HeartsPlayer *player, const HeartsView *view);
  gboolean (*cancelled)(gpointer cancellable);
  gpointer cancellable;
  HeartsKey key;
  HeartsHand hand;
} Replay;

HeartsKey hearts_evidence_key(const HeartsEvidence *evidence) {
  return hearts_joint_key(&evidence->game_id, evidence->deal, evidence->secrets,
                          hearts_view_shape(&evidence->view)->n_seats);
}

gboolean hearts_evidence_needs_weights(const HeartsEvidence *evidence) {
  const HeartsShape *shape = hearts_view_shape(&evidence->view);
  HeartsSeats computers = evidence->computer_passes;
  for (int i = 0; i < shape->n_cards; i++)
    if ((evidence->computer_plays >> i) & 1)
      computers |= HEARTS_SEAT(evidence->view.plays[i].seat);
  HEARTS_FOR_EACH_SEAT (seat, shape)
    if ((computers & HEARTS_SEAT(seat)) && hearts_level_uses_network(evidence->lineup.seats[seat]))
      return TRUE;
  return FALSE;
}

static gboolean check_secrets(const HeartsEvidence *evidence, GError **error) {
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(&evidence->view)) {
    const HeartsKey *commitment = &evidence->commitments[seat];
    const HeartsKey *secret = &evidence->secrets[seat];
    if ((hearts_key_is_set(commitment) || hearts_key_is_set(secret)) &&
        !hearts_joint_opens(commitment, &evidence->game_id, evidence->deal, seat, secret))
      return hearts_refuse(
          error, HEARTS_ERROR_IMPOSSIBLE,
          /* Translators: %s is a player’s name. */
          _("The secret shown for %s is not the one committed to before the deal."),
          evidence->names[seat]);
  }
  return TRUE;
}

static gboolean check_own(HeartsCards seen, HeartsCards due, GError **error) {
  if (seen == due)
    return TRUE;
  g_autofree char *wrong = hearts_cards_label(seen & ~due);
  g_autofree char *right = hearts_cards_label(due & ~seen);
  return hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE,
                       /* Translators: two lists of cards, such as 9♠ K♥. */
                       _("You had %s where the joint deal and the passes give %s."), wrong, right);
}

static gboolean check_choice(const Replay *replay, const HeartsAction *action, GError **error) {
  if (replay->cancelled && replay->cancelled(replay->cancellable))
    return TRUE;
  HeartsPlayer player = {replay->evidence->lineup.seats[action->seat], .threads = 1,
                         .cancellable = replay->cancellable};
  HeartsCards choice = replay->choose(&player, &replay->hand.views[action->seat]);
  if (choice == action->cards)
    return TRUE;
  g_autofree char *made = hearts_cards_label(action->cards);
  g_autofree char *own = hearts_cards_label(choice);
  return hearts_refuse(
      error, HEARTS_ERROR_IMPOSSIBLE,
      /* Translators: a player’s name, then two cards or lists of cards. */
      _("Playing for %s, the computer was made to choose %s. Its own choice is %s."),
      replay->evidence->names[action->seat], made, own);
}

static gboolean replay_action(Replay *replay, HeartsAction action, gboolean by_computer,
                              GError **error) {
  if (replay->choose && by_computer && !check_choice(replay, &action, error))
    return FALSE;
  g_autoptr(GError) cause = NULL;
  if (hearts_hand_act(&replay->hand, &action, &cause))
    return TRUE;
  g_autofree char *cards = hearts_cards_label(action.cards);
  const char *name = replay->evidence->names[action.seat];
  if (g_error_matches(cause, HEARTS_ERROR, HEARTS_ERROR_NOT_HELD))
    return hearts_refuse(error, HEARTS_ERROR_NOT_HELD,
                         /* Translators: a player’s name, and one or more cards. */
                         _("The joint deal did not give %s the cards for this move: %s."), name,
                         cards);
  return hearts_refuse(error, HEARTS_ERROR_ILLEGAL,
                       /* Translators: a player’s name, cards, and a rule such as “You must follow
                        * clubs”. */
                       _("%s broke a rule with %s: “%s”."), name, cards, cause->message);
}

static gboolean replay_passes(Replay *replay, GError **error) {
  const HeartsEvidence *evidence = replay->evidence;
  if (evidence->view.stakes.direction == HEARTS_PASS_NONE)
    return TRUE;
  HEARTS_FOR_EACH_SEAT (seat, hearts_view_shape(&evidence->view))
    if (!replay_action(replay, (HeartsAction){HEARTS_ACTION_PASS, seat, evidence->passes[seat]},
                       (evidence->computer_passes & HEARTS_SEAT(seat)) != 0, error))
      return FALSE;
  const HeartsView *due = &replay->hand.views[evidence->view.seat];
  return check_own(evidence->view.gave, due->gave, error) &&
         check_own(evidence->view.got, due->got, error);
}

static gboolean replay_hand(Replay *replay, GError **error) {
  const HeartsEvidence *evidence = replay->evidence;
  const HeartsView *view = &evidence->view;
  const HeartsShape *shape = hearts_view_shape(view);
  replay->key = hearts_evidence_key(evidence);
  HeartsCards dealt[HEARTS_MAX_SEATS];
  hearts_deal(shape, &replay->key, dealt);
  hearts_hand_begin(&replay->hand, &view->stakes, dealt);
  if (!check_own(view->dealt, dealt[view->seat], error) || !replay_passes(replay, error))
    return FALSE;
  for (int i = 0; i < shape->n_cards; i++) {
    HeartsAction play = {HEARTS_ACTION_PLAY, view->plays[i].seat, HEARTS_CARD(view->plays[i].card)};
    if (!replay_action(replay, play, (evidence->computer_plays >> i) & 1, error))
      return FALSE;
  }
  return TRUE;
}

gboolean hearts_audit_check(const HeartsEvidence *evidence, GError **error) {
  return check_secrets(evidence, error) && replay_hand(&(Replay){evidence}, error);
}

gboolean hearts_audit_check_revoke(const HeartsView *view, HeartsSeat seat, HeartsCard card,
                                   const char *name, GError **error) {
  if (!view->tricks.count || hearts_cards_has(view->tricks.played | view->held, card))
    return TRUE;
  HeartsTricks tricks = hearts_tricks_begin(hearts_view_shape(view), view->plays[0].seat);
  for (int i = 0; i < view->tricks.count; i++) {
    HeartsPlay play = view->plays[i];
    if (play.seat == seat &&
        hearts_cards_has(hearts_tricks_ruled_out(&tricks, &view->stakes.rules, play.card), card))
      return hearts_refuse(error, HEARTS_ERROR_ILLEGAL,
                           /* Translators: a player’s name, a card, a number, and another card. */
                           _("%s broke the rules by playing %s in trick %d while holding %s."),
                           name, hearts_card_label(play.card), hearts_tricks_finished(&tricks) + 1,
                           hearts_card_label(card));
    hearts_tricks_play(&tricks, play.card);
  }
  return TRUE;
}

/* The turns in which the computer played for this seat. */
static HeartsTurns turns_taken_over(const HeartsEvidence *evidence) {
  const HeartsView *view = &evidence->view;
  HeartsTurns turns = (evidence->computer_passes & HEARTS_SEAT(view->seat)) != 0;
  for (int i = 0; i < view->tricks.count; i++)
    if (view->plays[i].seat == view->seat && (evidence->computer_plays >> i & 1))
      turns |= 2U << (i / hearts_view_shape(view)->n_seats);
  return turns;
}

gboolean hearts_audit_rebuild(const HeartsEvidence *evidence, HeartsRecordedHand *hand) {
  Replay replay = {evidence};
  if (evidence->view.phase != HEARTS_PHASE_OVER || !check_secrets(evidence, NULL) ||
      !replay_hand(&replay, NULL))
    return FALSE;
  *hand = (HeartsRecordedHand){
      .key = replay.key, .hand = replay.hand, .assisted = turns_taken_over(evidence)};
  return TRUE;
}

gboolean hearts_audit_rerun(const HeartsEvidence *evidence,
                            gboolean (*cancelled)(gpointer cancellable), gpointer cancellable,
                            GError **error) {
  return replay_hand(&(Replay){evidence, hearts_player_choose, cancelled, cancellable}, error);
}
