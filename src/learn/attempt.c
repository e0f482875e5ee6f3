#include "learn/attempt.h"

#include "coach/sentence.h"
#include "learn/cost.h"

struct HeartsAttempt {
  HeartsExercise *exercise;
  guint index;              /* of the present step; past the last at the end */
  HeartsHand hand;          /* as it stands */
  HeartsHand asked;         /* as it stood before the latest choice */
  const HeartsReply *reply; /* to that choice, until it is heard or taken back */
  HeartsSequence due;       /* the cards of that reply, or of the present step */
  int n_played;             /* of those */
  int n_wrong;
};

static const HeartsScriptStep *present_step(const HeartsAttempt *attempt) {
  const GArray *steps = attempt->exercise->steps;
  return attempt->index < steps->len ? &g_array_index(steps, HeartsScriptStep, attempt->index)
                                     : NULL;
}

static gboolean has_cards_due(const HeartsAttempt *attempt) {
  return attempt->n_played < attempt->due.count;
}

static void begin_step(HeartsAttempt *attempt, guint index) {
  attempt->index = index;
  attempt->reply = NULL;
  attempt->n_played = 0;
  const HeartsScriptStep *step = present_step(attempt);
  attempt->due = step ? step->plays : (HeartsSequence){0};
}

/* Goes on from cards that have all been played, unless there is something to say about them. */
static void settle(HeartsAttempt *attempt) {
  while (present_step(attempt) && !has_cards_due(attempt) &&
         (attempt->reply ? attempt->reply->right && !attempt->reply->text
                         : present_step(attempt)->kind == HEARTS_SCRIPT_PLAY))
    begin_step(attempt, attempt->index + 1);
}

HeartsAttempt *hearts_attempt_new(HeartsExercise *exercise) {
  HeartsAttempt *attempt = g_new0(HeartsAttempt, 1);
  attempt->exercise = hearts_exercise_ref(exercise);
  attempt->hand = exercise->position;
  begin_step(attempt, 0);
  settle(attempt);
  return attempt;
}

HeartsAttempt *hearts_attempt_copy(const HeartsAttempt *attempt) {
  hearts_exercise_ref(attempt->exercise);
  return g_memdup2(attempt, sizeof *attempt);
}

void hearts_attempt_free(HeartsAttempt *attempt) {
  hearts_exercise_unref(attempt->exercise);
  g_free(attempt);
}

HeartsAttemptStage hearts_attempt_get_stage(const HeartsAttempt *attempt) {
  const HeartsScriptStep *step = present_step(attempt);
  if (has_cards_due(attempt))
    return HEARTS_ATTEMPT_PLAYING;
  if (hearts_attempt_is_astray(attempt))
    return HEARTS_ATTEMPT_WRONG;
  if (step && step->kind == HEARTS_SCRIPT_ASK && !attempt->reply)
    return HEARTS_ATTEMPT_ASKING;
  return attempt->index + 1 < attempt->exercise->steps->len ? HEARTS_ATTEMPT_TELLING
                                                            : HEARTS_ATTEMPT_DONE;
}

const HeartsHand *hearts_attempt_get_hand(const HeartsAttempt *attempt) {
  return &attempt->hand;
}

static char *fill_names(const char *text, const char *const *names) {
  return hearts_sentence_fill(text ? text : "", "west", names[HEARTS_WEST], "north",
                              names[HEARTS_NORTH], "east", names[HEARTS_EAST]);
}

char *hearts_attempt_get_text(const HeartsAttempt *attempt, const char *const *names) {
  const HeartsScriptStep *step = present_step(attempt);
  GString *text = g_string_new(NULL);
  if (hearts_attempt_get_stage(attempt) == HEARTS_ATTEMPT_WRONG)
    hearts_sentence_append(text, hearts_cost_describe(&attempt->asked, &attempt->hand, names));
  if (step && !has_cards_due(attempt))
    hearts_sentence_append(text,
                           fill_names(attempt->reply ? attempt->reply->text : step->text, names));
  return g_string_free(text, FALSE);
}

HeartsCards hearts_attempt_get_pointed(const HeartsAttempt *attempt) {
  const HeartsScriptStep *step = present_step(attempt);
  return step && !attempt->reply ? step->pointed & (attempt->hand.views[HEARTS_SOUTH].held |
                                                    hearts_hand_tricks(&attempt->hand)->played)
                                 : 0;
}

/* A right choice for a question in `hand`, or with `all`, the cards of every one. */
static HeartsCards find_right(const HeartsScriptStep *step, const HeartsHand *hand, gboolean all) {
  g_autoptr(GArray) choices = hearts_exercise_list_choices(hand);
  HeartsCards right = 0;
  const HeartsReply *first = NULL;
  for (guint i = 0; i < choices->len; i++) {
    HeartsCards choice = g_array_index(choices, HeartsCards, i);
    const HeartsReply *reply = hearts_script_step_find_reply(step, choice);
    if (reply && reply->right && (all || !first || reply < first)) {
      right = all ? right | choice : choice;
      first = reply;
    }
  }
  return right;
}

HeartsCards hearts_attempt_get_answer(const HeartsAttempt *attempt) {
  if (hearts_attempt_get_stage(attempt) != HEARTS_ATTEMPT_ASKING)
    return 0;
  return find_right(present_step(attempt), &attempt->hand,
                    hearts_hand_phase(&attempt->hand) == HEARTS_PHASE_PLAYING);
}

gboolean hearts_attempt_is_astray(const HeartsAttempt *attempt) {
  return attempt->reply && !attempt->reply->right;
}

gboolean hearts_attempt_is_praising(const HeartsAttempt *attempt) {
  return attempt->reply && attempt->reply->right && !has_cards_due(attempt);
}

int hearts_attempt_get_n_wrong(const HeartsAttempt *attempt) {
  return attempt->n_wrong;
}

static void begin_reply(HeartsAttempt *attempt, const HeartsReply *reply, HeartsCards choice) {
  attempt->reply = reply;
  attempt->due = reply->then;
  attempt->n_wrong += !reply->right;
  if (!reply->right && !reply->then.count)
    hearts_cost_find(&attempt->asked, choice,
                     find_right(present_step(attempt), &attempt->asked, FALSE), &attempt->due);
  settle(attempt);
}

gboolean hearts_attempt_choose(HeartsAttempt *attempt, HeartsCards cards, GError **error) {
  g_return_val_if_fail(hearts_attempt_get_stage(attempt) == HEARTS_ATTEMPT_ASKING, FALSE);
  HeartsAction action = hearts_action_for(&attempt->hand.views[HEARTS_SOUTH], cards);
  HeartsHand after = attempt->hand;
  if (!hearts_hand_act(&after, &action, error))
    return FALSE;
  const HeartsReply *reply = hearts_script_step_find_reply(present_step(attempt), cards);
  g_return_val_if_fail(reply, FALSE);
  attempt->asked = attempt->hand;
  attempt->hand = after;
  begin_reply(attempt, reply, cards);
  return TRUE;
}

HeartsAction hearts_attempt_play(HeartsAttempt *attempt) {
  HeartsAction action = {HEARTS_ACTION_PLAY, hearts_hand_tricks(&attempt->hand)->turn};
  g_return_val_if_fail(has_cards_due(attempt), action);
  action.cards = HEARTS_CARD(attempt->due.cards[attempt->n_played++]);
  g_warn_if_fail(hearts_hand_act(&attempt->hand, &action, NULL));
  settle(attempt);
  return action;
}

void hearts_attempt_continue(HeartsAttempt *attempt) {
  if (hearts_attempt_is_astray(attempt)) {
    attempt->hand = attempt->asked;
    begin_step(attempt, attempt->index);
    return;
  }
  g_return_if_fail(hearts_attempt_get_stage(attempt) == HEARTS_ATTEMPT_TELLING);
  begin_step(attempt, attempt->index + 1);
  settle(attempt);
}
