#include "app/coach/private.h"

#include "ui/coach/example-page.h"
#include "ui/coach/tiles.h"
#include "ui/speaker.h"

enum {
  REVIEWS_KEPT = 16
};

/* The hand of a match that a review is of, until its grade has gone to the statistics. */
static const char match_key[] = "hearts-match", number_key[] = "hearts-number";

static int count_reviewable(HeartsCoach *self) {
  int count = 0;
  hearts_game_get_results(self->game, &count);
  return hearts_game_get_record(self->game) ? count : 0;
}

static gboolean is_of(HeartsReview *review, const HeartsRecordedHand *hand, HeartsLevel level) {
  const HeartsRecordedHand *own = hearts_review_get_hand(review);
  const HeartsView *one = own->hand.views, *other = hand->hand.views;
  gboolean same = level == hearts_review_get_level(review) && own->unchosen == hand->unchosen &&
                  memcmp(&one->stakes, &other->stakes, sizeof one->stakes) == 0 &&
                  memcmp(one->plays, other->plays, sizeof one->plays) == 0;
  HEARTS_FOR_EACH_SEAT (seat)
    same = same && one[seat].gave == other[seat].gave;
  return same;
}

static void count_grade(HeartsCoach *self, HeartsReview *review) {
  HeartsHandReport report = hearts_review_get_report(review, HEARTS_SOUTH);
  g_autofree char *match = report.graded ? g_object_steal_data(G_OBJECT(review), match_key) : NULL;
  if (!match)
    return;
  hearts_statistics_controller_add_grade(
      self->statistics, match, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(review), number_key)),
      report.given_away[HEARTS_UNIT_POINTS] / 10.0);
}

static void show_report(HeartsCoach *self) {
  HeartsHandReport report = hearts_review_get_report(self->summed_up, HEARTS_SOUTH);
  hearts_report_row_show(self->report, &report);
  if (report.progress == 1 && gtk_widget_get_mapped(self->report)) {
    g_autofree char *words = hearts_report_row_narrate(self->report);
    hearts_speak(self->report, words);
  }
}

static void on_review_progress(HeartsCoach *self, GParamSpec *spec, HeartsReview *review) {
  count_grade(self, review);
  if (self->window && review == self->summed_up)
    show_report(self);
}

/* The review of a finished hand of the live game, counted from 1. It is started if need be. */
static HeartsReview *review_of(HeartsCoach *self, int number) {
  const HeartsRecordedHand *hand =
      hearts_record_get_hand(hearts_game_get_record(self->game), number - 1);
  HeartsLevel level = hearts_game_get_setup(self->game)->level;
  for (guint i = 0; i < self->reviews->len; i++)
    if (is_of(self->reviews->pdata[i], hand, level))
      return self->reviews->pdata[i];
  if (self->reviews->len == REVIEWS_KEPT)
    g_ptr_array_remove_index(self->reviews, 0);
  HeartsReview *review = hearts_review_new(hand, HEARTS_SOUTH, level, &self->search);
  hearts_coach_follow(self, review, "notify::n-done", G_CALLBACK(on_review_progress));
  g_ptr_array_add(self->reviews, review);
  return review;
}

/* Also for a hand that was loaded, whose review may have been cut short by quitting. */
static void grade_latest_hand(HeartsCoach *self) {
  const HeartsRecord *record = hearts_game_get_record(self->game);
  int number = count_reviewable(self);
  if (!number || number != hearts_game_get_hand_number(self->game) ||
      hearts_record_get_setup(record)->practice)
    return;
  HeartsReview *review = review_of(self, number);
  g_object_set_data_full(G_OBJECT(review), match_key, g_strdup(hearts_record_get_id(record)),
                         g_free);
  g_object_set_data(G_OBJECT(review), number_key, GINT_TO_POINTER(number));
  count_grade(self, review);
}

void hearts_coach_show_example(HeartsCoach *self, const HeartsExample *example) {
  GtkWidget *page =
      hearts_example_page_new(example, HEARTS_SOUTH, hearts_game_get_names(self->game));
  hearts_window_show_page(self->window, page, _("Example"));
}

static void open_review(HeartsCoach *self, int number) {
  if (number < 1 || number > count_reviewable(self))
    return;
  GtkWidget *page =
      hearts_review_page_new(review_of(self, number), hearts_game_get_names(self->game));
  g_autofree char *title = g_strdup_printf(_("Review of Hand %d"), number);
  g_set_weak_pointer(&self->review_page, HEARTS_REVIEW_PAGE(page));
  hearts_coach_follow(self, page, "retry", G_CALLBACK(hearts_coach_retry));
  hearts_coach_follow(self, page, "show-me", G_CALLBACK(hearts_coach_show_example));
  hearts_coach_follow(self, page, "copy-code", G_CALLBACK(hearts_coach_copy_code));
  hearts_window_show_page(self->window, page, title);
}

static void on_review_hand(HeartsCoach *self, GVariant *number) {
  open_review(self, g_variant_get_int32(number));
}

static void on_review(HeartsCoach *self) {
  open_review(self, count_reviewable(self));
}

static void add_report(HeartsCoach *self) {
  self->report = hearts_report_row_new();
  hearts_table_view_add_to_summary(hearts_window_get_table(self->window), self->report);
}

static void on_step(HeartsCoach *self) {
  if (!self->window)
    return;
  const HeartsScene *scene = hearts_coach_get_scene(self);
  int count = count_reviewable(self);
  gboolean summary = hearts_scene_is_summary(scene) && count && scene->hand_number <= count;
  HeartsReview *review = summary ? review_of(self, scene->hand_number) : NULL;
  if (summary && !self->report)
    add_report(self);
  if (g_set_object(&self->summed_up, review) && review)
    show_report(self);
  if (self->report)
    gtk_widget_set_visible(self->report, summary);
  hearts_window_enable_action(self->window, "review", count > 0);
  hearts_window_enable_action(self->window, "copy-deal-code", count > 0);
}

void hearts_coach_add_reviews(HeartsCoach *self) {
  HeartsTableView *table = hearts_window_get_table(self->window);
  hearts_window_add_action(self->window, "review", NULL, G_CALLBACK(on_review), self);
  hearts_window_add_action(self->window, "review-hand", G_VARIANT_TYPE_INT32,
                           G_CALLBACK(on_review_hand), self);
  hearts_coach_follow(self, self->game, "hand-scored", G_CALLBACK(grade_latest_hand));
  hearts_coach_follow(self, self->game, "reset", G_CALLBACK(grade_latest_hand));
  hearts_coach_follow(self, hearts_table_view_get_director(table), "step", G_CALLBACK(on_step));
  on_step(self);
}
