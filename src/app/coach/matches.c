#include "app/coach/private.h"

#include "ui/coach/match-page.h"

static gboolean has_report(HeartsCoach *self) {
  return self->match && !hearts_match_review_get_setup(self->match)->practice;
}

/* Online, a hand's cards come some time after its result. */
static void catch_up(HeartsCoach *self) {
  int count = 0, known = 0;
  const HeartsResult *results = hearts_game_get_results(self->game, &count);
  if (count && !self->match)
    self->match = hearts_match_review_new(self->reviews, hearts_game_get_setup(self->game),
                                          hearts_game_get_view(self->game)->seat);
  if (self->match)
    hearts_match_review_get_results(self->match, &known);
  for (int number = 1; number <= count; number++) {
    const HeartsRecordedHand *hand = hearts_game_get_finished_hand(self->game, number);
    if (number > known)
      hearts_match_review_add_result(self->match, &results[number - 1]);
    if (hand)
      hearts_match_review_set_hand(self->match, number, hand);
  }
}

static void follow_game(HeartsCoach *self) {
  catch_up(self);
  if (self->scores_page)
    hearts_scores_page_set_match(self->scores_page, self->match);
  if (self->window)
    hearts_window_enable_action(self->window, "match-report", has_report(self));
  hearts_coach_update_reviews(self);
}

static void on_hand_revealed(HeartsCoach *self, int number) {
  follow_game(self);
  hearts_coach_grade_hand(self, number);
}

/* A report that is open keeps the match that it shows. A hand that was over when it was loaded is
 * graded too, since quitting may have cut its review short. */
static void on_reset(HeartsCoach *self) {
  g_clear_object(&self->match);
  on_hand_revealed(self, hearts_game_get_hand_number(self->game));
}

static void on_scores(HeartsCoach *self) {
  GtkWidget *page = hearts_scores_page_new(self->game);
  g_set_weak_pointer(&self->scores_page, HEARTS_SCORES_PAGE(page));
  hearts_scores_page_set_match(self->scores_page, self->match);
  hearts_window_show_page(self->window, page, _("Score Sheet"));
}

static void on_review_chosen(HeartsCoach *self, int number, int moment, HeartsMatchPage *page) {
  hearts_coach_open_review(self, hearts_match_page_get_match(page),
                           hearts_match_page_get_names(page), number, moment);
}

HeartsPresence hearts_coach_presence_at(HeartsCoach *self, HeartsMatchReview *match) {
  return match == self->match ? *hearts_game_get_presence(self->game) : (HeartsPresence){0};
}

void hearts_coach_show_report(HeartsCoach *self, HeartsMatchReview *match, HeartsNames names) {
  HeartsPresence presence = hearts_coach_presence_at(self, match);
  GtkWidget *page = hearts_match_page_new(match, names, &presence);
  hearts_coach_follow(self, page, "review", G_CALLBACK(on_review_chosen));
  hearts_window_show_page(self->window, page, _("Match Report"));
}

static void on_match_report(HeartsCoach *self) {
  hearts_coach_show_report(self, self->match, hearts_game_get_names(self->game));
}

void hearts_coach_add_matches(HeartsCoach *self) {
  hearts_window_add_action(self->window, "scores", NULL, G_CALLBACK(on_scores), self);
  hearts_window_add_action(self->window, "match-report", NULL, G_CALLBACK(on_match_report), self);
  hearts_coach_follow(self, self->game, "hand-scored", G_CALLBACK(follow_game));
  hearts_coach_follow(self, self->game, "hand-revealed", G_CALLBACK(on_hand_revealed));
  hearts_coach_follow(self, self->game, "reset", G_CALLBACK(on_reset));
  on_reset(self);
}
