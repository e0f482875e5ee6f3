#include "app/coach/private.h"

#include "rating/choice.h"

/* A hand of a match whose review is still at the player's choices. */
typedef struct {
  HeartsReview *review;
  char *match;
  int number;
  HeartsTurns assisted;
} Ungraded;

static void ungraded_free(gpointer data) {
  Ungraded *hand = data;
  g_object_unref(hand->review);
  g_free(hand->match);
  g_free(hand);
}

static HeartsHandReport own_report(HeartsReview *review) {
  return hearts_review_get_report(review, hearts_review_get_own_seat(review));
}

static void note_errors(HeartsCoach *self, GParamSpec *spec, HeartsReview *review) {
  if (!own_report(review).graded)
    return;
  g_signal_handlers_disconnect_by_func(review, note_errors, self);
  for (int moment = 0; moment < hearts_review_get_n_moments(review); moment++) {
    const HeartsVerdict *verdict = hearts_review_get_verdict(review, moment);
    if (hearts_review_get_action(review, moment)->seat != hearts_review_get_own_seat(review) ||
        verdict->grade < HEARTS_GRADE_MISTAKE)
      continue;
    HeartsHand before = hearts_history_rewind(&hearts_review_get_hand(review)->hand, moment);
    hearts_coach_note_error(self, &before, verdict);
  }
}

static gboolean count_if_graded(HeartsCoach *self, const Ungraded *hand) {
  HeartsHandReport report = own_report(hand->review);
  if (!report.graded)
    return FALSE;
  const HeartsRules *rules = &hearts_review_get_hand(hand->review)->hand.views->stakes.rules;
  HeartsRatedHand rated = hearts_rated_hand_of(hand->review, hand->assisted);
  HeartsHandGrade grade = {hand->number, report.given_away[HEARTS_UNIT_POINTS],
                           report.given_away[HEARTS_UNIT_PERCENT],
                           hearts_rules_are_rated(rules) ? &rated : NULL};
  hearts_statistics_controller_add_grade(self->statistics, hand->match, &grade);
  return TRUE;
}

/* In their order, since the statistics take no grade that comes after a later hand's. */
static void count_grades(HeartsCoach *self) {
  while (self->ungraded->len && count_if_graded(self, self->ungraded->pdata[0]))
    g_ptr_array_remove_index(self->ungraded, 0);
}

/* Were a stopped review left out, stopping at the sight of a Blunder would raise the rating. */
static void resume_reviews(HeartsCoach *self) {
  for (guint i = 0; i < self->ungraded->len; i++)
    hearts_review_set_stopped(((Ungraded *)self->ungraded->pdata[i])->review, FALSE);
}

void hearts_coach_grade_hand(HeartsCoach *self, int number) {
  HeartsReview *review = self->match ? hearts_match_review_open(self->match, number) : NULL;
  const HeartsRecordedHand *played = hearts_game_get_finished_hand(self->game, number);
  if (!review || !played)
    return;
  hearts_coach_follow(self, review, "notify::n-done", G_CALLBACK(note_errors));
  note_errors(self, NULL, review);
  if (hearts_game_get_setup(self->game)->practice)
    return;
  Ungraded hand = {g_object_ref(review), g_strdup(hearts_game_get_match_id(self->game)), number,
                   played->assisted};
  g_ptr_array_add(self->ungraded, g_memdup2(&hand, sizeof hand));
  hearts_coach_follow(self, review, "notify::n-done", G_CALLBACK(count_grades));
  resume_reviews(self);
  count_grades(self);
}

void hearts_coach_add_grading(HeartsCoach *self) {
  self->ungraded = g_ptr_array_new_with_free_func(ungraded_free);
  hearts_coach_follow(self, self->game, "dealt", G_CALLBACK(resume_reviews));
  hearts_coach_follow(self, self->game, "reset", G_CALLBACK(resume_reviews));
}
