#include "app/coach/private.h"

#include "ui/coach/example-page.h"
#include "ui/coach/tiles.h"
#include "ui/speech.h"

/* On a review's page: what the seats were called, and who sat there. */
static const char names_key[] = "hearts-names", presence_key[] = "hearts-presence";

int hearts_coach_latest_reviewable(HeartsCoach *self) {
  int number = 0;
  if (self->match)
    hearts_match_review_get_results(self->match, &number);
  while (number && !hearts_match_review_get_hand(self->match, number))
    number--;
  return number;
}

static HeartsHandReport own_report(HeartsReview *review) {
  return hearts_review_get_report(review, hearts_review_get_own_seat(review));
}

void hearts_coach_show_example(HeartsCoach *self, const HeartsExample *example) {
  GtkWidget *page =
      hearts_example_page_new(example, HEARTS_SOUTH, hearts_game_get_names(self->game));
  hearts_window_show_page(self->window, page, _("Example"));
}

static void on_show_me(HeartsCoach *self, const HeartsExample *example, HeartsReviewPage *review) {
  HeartsSeat own = hearts_review_get_own_seat(hearts_review_page_get_review(review));
  GtkWidget *page =
      hearts_example_page_new(example, own, g_object_get_data(G_OBJECT(review), names_key));
  hearts_example_page_set_presence(HEARTS_EXAMPLE_PAGE(page),
                                   g_object_get_data(G_OBJECT(review), presence_key));
  hearts_window_show_page(self->window, page, _("Example"));
}

static GStrv copy_names(HeartsNames names) {
  GStrv copy = g_new0(char *, HEARTS_MAX_SEATS + 1);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    copy[seat] = g_strdup(names[seat]);
  return copy;
}

static void seat_players(HeartsCoach *self, HeartsMatchReview *match, HeartsNames names) {
  GObject *page = G_OBJECT(self->review_page);
  HeartsPresence presence = hearts_coach_presence_at(self, match);
  g_object_set_data_full(page, names_key, copy_names(names), (GDestroyNotify)g_strfreev);
  g_object_set_data_full(page, presence_key, g_memdup2(&presence, sizeof presence), g_free);
  hearts_review_page_set_presence(self->review_page, &presence);
}

void hearts_coach_open_review(HeartsCoach *self, HeartsMatchReview *match, HeartsNames names,
                              int number, int moment) {
  HeartsReview *review = match ? hearts_match_review_open(match, number) : NULL;
  if (!review)
    return;
  GtkWidget *page = hearts_review_page_new(review, names);
  g_autofree char *title = g_strdup_printf(_("Review of Hand %d"), number);
  g_set_weak_pointer(&self->review_page, HEARTS_REVIEW_PAGE(page));
  seat_players(self, match, names);
  if (hearts_game_is_online(self->game))
    hearts_review_page_forbid_retry(self->review_page);
  if (moment >= 0)
    hearts_review_page_go_to(self->review_page, moment);
  hearts_coach_follow(self, page, "retry", G_CALLBACK(hearts_coach_retry));
  hearts_coach_follow(self, page, "show-me", G_CALLBACK(on_show_me));
  hearts_coach_follow(self, page, "copy-code", G_CALLBACK(hearts_coach_copy_code));
  hearts_window_show_page(self->window, page, title);
}

static void on_review_hand(HeartsCoach *self, GVariant *number) {
  hearts_coach_open_review(self, self->match, hearts_game_get_names(self->game),
                           g_variant_get_int32(number), -1);
}

static void on_review(HeartsCoach *self) {
  hearts_coach_open_review(self, self->match, hearts_game_get_names(self->game),
                           hearts_coach_latest_reviewable(self), -1);
}

static void show_report(HeartsCoach *self) {
  if (!self->window)
    return;
  HeartsHandReport report = own_report(self->summed_up);
  hearts_report_row_show(self->report, &report);
  if (report.progress == 1 && gtk_widget_get_mapped(self->report)) {
    g_autofree char *words = hearts_report_row_narrate(self->report);
    hearts_speak(self->report, words);
  }
}

/* Each goes in above the one before. */
static void add_to_summary(HeartsCoach *self) {
  HeartsTableView *table = hearts_window_get_table(self->window);
  self->report_button = g_object_new(GTK_TYPE_BUTTON, "label", _("Match Report"), "action-name",
                                     "win.match-report", NULL);
  gtk_widget_add_css_class(self->report_button, "pill");
  gtk_widget_add_css_class(self->report_button, "suggested-action");
  self->report = hearts_report_row_new();
  hearts_table_view_add_to_summary(table, self->report_button);
  hearts_table_view_add_to_summary(table, self->report);
}

static void sum_up(HeartsCoach *self, HeartsReview *review) {
  if (review == self->summed_up)
    return;
  if (self->summed_up)
    g_signal_handlers_disconnect_by_func(self->summed_up, show_report, self);
  g_set_object(&self->summed_up, review);
  if (review) {
    hearts_coach_follow(self, review, "notify::n-done", G_CALLBACK(show_report));
    show_report(self);
  }
}

/* When one game replaces another, the table may step before the match has followed. */
static HeartsReview *review_of(HeartsCoach *self, const HeartsScene *scene) {
  const HeartsRecordedHand *hand = hearts_match_review_get_hand(self->match, scene->hand_number);
  if (!hand || memcmp(hand->hand.views->plays, scene->view.plays, sizeof scene->view.plays) != 0)
    return NULL;
  return hearts_match_review_open(self->match, scene->hand_number);
}

static void update_summary(HeartsCoach *self) {
  const HeartsScene *scene = hearts_coach_get_scene(self);
  gboolean summary = hearts_scene_is_summary(scene) && self->match;
  if (summary && !self->report)
    add_to_summary(self);
  sum_up(self, summary ? review_of(self, scene) : NULL);
  if (!self->report)
    return;
  gtk_widget_set_visible(self->report, self->summed_up != NULL);
  gtk_widget_set_visible(self->report_button, summary && scene->view.stakes.in_match &&
                                                  hearts_result_of(&scene->view).winners);
}

void hearts_coach_update_reviews(HeartsCoach *self) {
  if (!self->window)
    return;
  gboolean any = hearts_coach_latest_reviewable(self) > 0;
  update_summary(self);
  hearts_window_enable_action(self->window, "review", any);
  hearts_window_enable_action(self->window, "copy-deal-code", any);
}

void hearts_coach_add_reviews(HeartsCoach *self) {
  HeartsTableView *table = hearts_window_get_table(self->window);
  hearts_window_add_action(self->window, "review", NULL, G_CALLBACK(on_review), self);
  hearts_window_add_action(self->window, "review-hand", G_VARIANT_TYPE_INT32,
                           G_CALLBACK(on_review_hand), self);
  hearts_coach_follow(self, hearts_table_view_get_scene_queue(table), "step",
                      G_CALLBACK(hearts_coach_update_reviews));
}
