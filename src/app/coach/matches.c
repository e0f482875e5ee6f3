#include "app/coach/private.h"

#include "ui/coach/match-page.h"

/* Online, a hand's cards come some time after its result. */
static const HeartsRecordedHand *finished_hand(HeartsCoach *self, int number) {
  const HeartsRecord *record = hearts_game_get_record(self->game);
  return record ? hearts_record_get_hand(record, number - 1) : NULL;
}

static gboolean has_report(HeartsCoach *self) {
  return self->match && !hearts_match_review_get_setup(self->match)->practice;
}

static void catch_up(HeartsCoach *self) {
  int count = 0, known = 0;
  const HeartsResult *results = hearts_game_get_results(self->game, &count);
  if (count && !self->match)
    self->match = hearts_match_review_new(self->reviews, hearts_game_get_setup(self->game),
                                          hearts_game_get_view(self->game)->seat);
  if (self->match)
    hearts_match_review_get_results(self->match, &known);
  for (int number = 1; number <= count; number++) {
    const HeartsRecordedHand *hand = finished_hand(self, number);
    if (number > known)
      hearts_match_review_add_result(self->match, &results[number - 1]);
    if (hand)
      hearts_match_review_set_hand(self->match, number, hand);
  }
}

static void on_hand_finished(HeartsCoach *self) {
  catch_up(self);
  if (self->scores_page)
    hearts_scores_page_set_match(self->scores_page, self->match);
  if (self->window)
    hearts_window_enable_action(self->window, "match-report", has_report(self));
  hearts_coach_review_latest(self);
}

/* A report that is open keeps the match that it shows. */
static void on_reset(HeartsCoach *self) {
  g_clear_object(&self->match);
  on_hand_finished(self);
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

void hearts_coach_show_report(HeartsCoach *self, HeartsMatchReview *match, HeartsNames names) {
  GtkWidget *page = hearts_match_page_new(match, names);
  hearts_coach_follow(self, page, "review", G_CALLBACK(on_review_chosen));
  hearts_window_show_page(self->window, page, _("Match Report"));
}

static void on_match_report(HeartsCoach *self) {
  hearts_coach_show_report(self, self->match, hearts_game_get_names(self->game));
}

void hearts_coach_add_matches(HeartsCoach *self) {
  hearts_window_add_action(self->window, "scores", NULL, G_CALLBACK(on_scores), self);
  hearts_window_add_action(self->window, "match-report", NULL, G_CALLBACK(on_match_report), self);
  hearts_coach_follow(self, self->game, "hand-scored", G_CALLBACK(on_hand_finished));
  hearts_coach_follow(self, self->game, "reset", G_CALLBACK(on_reset));
  on_reset(self);
}
