#include "learn/exercise.h"

#include "rules/error.h"

static void clear_reply(gpointer reply) {
  g_free(((HeartsReply *)reply)->text);
}

static void clear_step(gpointer data) {
  HeartsScriptStep *step = data;
  g_free(step->text);
  g_clear_pointer(&step->replies, g_array_unref);
}

static void clear_exercise(gpointer exercise) {
  g_array_unref(((HeartsExercise *)exercise)->steps);
}

HeartsExercise *hearts_exercise_new(const HeartsHand *position) {
  HeartsExercise *exercise = g_atomic_rc_box_new(HeartsExercise);
  *exercise = (HeartsExercise){*position, g_array_new(FALSE, FALSE, sizeof(HeartsScriptStep))};
  g_array_set_clear_func(exercise->steps, clear_step);
  return exercise;
}

HeartsExercise *hearts_exercise_ref(HeartsExercise *exercise) {
  return g_atomic_rc_box_acquire(exercise);
}

void hearts_exercise_unref(HeartsExercise *exercise) {
  g_atomic_rc_box_release_full(exercise, clear_exercise);
}

void hearts_exercise_add_tell(HeartsExercise *exercise, const char *text, HeartsCards pointed) {
  HeartsScriptStep step = {HEARTS_SCRIPT_TELL, g_strdup(text), pointed};
  g_array_append_val(exercise->steps, step);
}

void hearts_exercise_add_play(HeartsExercise *exercise, const HeartsSequence *plays) {
  HeartsScriptStep step = {HEARTS_SCRIPT_PLAY, .plays = *plays};
  g_array_append_val(exercise->steps, step);
}

void hearts_exercise_add_ask(HeartsExercise *exercise, const char *text, HeartsCards pointed) {
  HeartsScriptStep step = {HEARTS_SCRIPT_ASK, g_strdup(text), pointed,
                           .replies = g_array_new(FALSE, FALSE, sizeof(HeartsReply))};
  g_array_set_clear_func(step.replies, clear_reply);
  g_array_append_val(exercise->steps, step);
}

void hearts_exercise_add_reply(HeartsExercise *exercise, const HeartsReply *reply) {
  g_return_if_fail(exercise->steps->len > 0);
  HeartsScriptStep *step =
      &g_array_index(exercise->steps, HeartsScriptStep, exercise->steps->len - 1);
  g_return_if_fail(step->kind == HEARTS_SCRIPT_ASK);
  HeartsReply copy = *reply;
  copy.text = g_strdup(reply->text);
  g_array_append_val(step->replies, copy);
}

const HeartsReply *hearts_script_step_find_reply(const HeartsScriptStep *step, HeartsCards choice) {
  for (guint i = 0; i < step->replies->len; i++) {
    const HeartsReply *reply = &g_array_index(step->replies, HeartsReply, i);
    if (!(choice & ~reply->among) && !(reply->with & ~choice))
      return reply;
  }
  return NULL;
}

/* Adds each way to make `chosen` up with `count` more cards of `from`. */
static void add_choices(GArray *choices, HeartsCards chosen, HeartsCards from, int count) {
  if (count == 0) {
    g_array_append_val(choices, chosen);
    return;
  }
  HEARTS_FOR_EACH_CARD (card, from) {
    from &= ~HEARTS_CARD(card);
    add_choices(choices, chosen | HEARTS_CARD(card), from, count - 1);
  }
}

GArray *hearts_exercise_list_choices(const HeartsHand *hand) {
  GArray *choices = g_array_new(FALSE, FALSE, sizeof(HeartsCards));
  add_choices(choices, 0, hearts_view_legal(&hand->views[HEARTS_SOUTH]),
              hearts_hand_phase(hand) == HEARTS_PHASE_PASSING ? HEARTS_PASS_SIZE : 1);
  return choices;
}

typedef struct {
  const GArray *steps;
  GHashTable *checked; /* of text: the questions that several orders of play lead to */
} Check;

static gboolean check_from(Check *check, guint index, HeartsHand *hand, GError **error);

/* Sets `right` if the choice is. */
static gboolean check_choice(Check *check, guint index, const HeartsHand *hand, HeartsCards choice,
                             gboolean *right, GError **error) {
  const HeartsReply *reply =
      hearts_script_step_find_reply(&g_array_index(check->steps, HeartsScriptStep, index), choice);
  HeartsAction action = hearts_action_for(&hand->views[HEARTS_SOUTH], choice);
  HeartsHand after = *hand;
  *right |= reply && reply->right;
  if (!reply)
    hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE, "There is no reply to this choice");
  else if (hearts_hand_act(&after, &action, error) &&
           hearts_sequence_play(&reply->then, &after, error) &&
           (!reply->right || check_from(check, index + 1, &after, error)))
    return TRUE;
  g_autofree char *cards = hearts_cards_format(choice);
  g_prefix_error(error, "after %s: ", cards);
  return FALSE;
}

/* Notes a question as checked, and returns whether it was already. */
static gboolean was_checked(Check *check, guint index, const HeartsView *view) {
  char *key = g_strdup_printf("%u %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %d", index,
                              view->held, view->tricks.played, view->tricks.winning);
  return !g_hash_table_add(check->checked, key);
}

static gboolean check_question(Check *check, guint index, const HeartsHand *hand, GError **error) {
  if (hearts_hand_waiting(hand) != HEARTS_SEAT(HEARTS_SOUTH))
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN,
                         "Step %u asks, but it is not the turn of South alone", index + 1);
  if (was_checked(check, index, &hand->views[HEARTS_SOUTH]))
    return TRUE;
  g_autoptr(GArray) choices = hearts_exercise_list_choices(hand);
  gboolean right = FALSE;
  for (guint i = 0; i < choices->len; i++)
    if (!check_choice(check, index, hand, g_array_index(choices, HeartsCards, i), &right, error))
      return FALSE;
  return right ||
         hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE, "Step %u has no right answer", index + 1);
}

static gboolean check_from(Check *check, guint index, HeartsHand *hand, GError **error) {
  for (; index < check->steps->len; index++) {
    const HeartsScriptStep *step = &g_array_index(check->steps, HeartsScriptStep, index);
    if (step->kind == HEARTS_SCRIPT_ASK)
      return check_question(check, index, hand, error);
    if (!hearts_sequence_play(&step->plays, hand, error))
      return FALSE;
  }
  return TRUE;
}

gboolean hearts_exercise_check(const HeartsExercise *exercise, GError **error) {
  g_autoptr(GHashTable) checked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  HeartsHand hand = exercise->position;
  return check_from(&(Check){exercise->steps, checked}, 0, &hand, error);
}
