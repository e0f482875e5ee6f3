#include "app/coach/private.h"

#include "app/saves/quit-check.h"
#include "app/saves/saves.h"
#include "store/file.h"
#include "ui/saves/finished-matches-page.h"

static char *describe_failure(const char *cause) {
  /* Translators: %s is the reason, such as “No space left on device”. */
  return g_strdup_printf(_("The match could not be added to Finished Matches: %s."), cause);
}

static void on_failed(HeartsCoach *self, const char *cause) {
  g_autofree char *words = describe_failure(cause);
  if (self->window)
    hearts_window_explain(self->window, words);
}

static char *describe_unsaved(gpointer data) {
  HeartsCoach *self = data;
  const char *cause = self->archive ? hearts_archive_flush(self->archive) : NULL;
  return cause ? describe_failure(cause) : NULL;
}

static HeartsArchive *archive_of(HeartsCoach *self) {
  if (!self->archive) {
    g_autofree char *folder = hearts_store_folder();
    self->archive = hearts_archive_new(folder);
    hearts_coach_follow(self, self->archive, "failed", G_CALLBACK(on_failed));
  }
  return self->archive;
}

static void on_match_over(HeartsCoach *self) {
  const HeartsRecord *record = hearts_game_get_record(self->game);
  if (record && hearts_kind_of(record) == HEARTS_KIND_MATCH)
    hearts_archive_add(archive_of(self), record);
}

static void on_open(HeartsCoach *self, const HeartsSave *save) {
  g_auto(GStrv) names = hearts_saves_dup_names();
  g_autoptr(HeartsMatchReview) match =
      hearts_match_review_new_for_record(self->reviews, save->record);
  hearts_coach_show_report(self, match, (HeartsNames)names);
}

static void on_finished_matches(HeartsCoach *self) {
  g_auto(GStrv) names = hearts_saves_dup_names();
  GtkWidget *page = hearts_finished_matches_page_new(archive_of(self), (HeartsNames)names);
  hearts_coach_follow(self, page, "open", G_CALLBACK(on_open));
  hearts_window_show_page(self->window, page, _("Finished Matches"));
}

void hearts_coach_add_finished_matches(HeartsCoach *self) {
  hearts_window_add_action(self->window, "finished-matches", NULL, G_CALLBACK(on_finished_matches),
                           self);
  hearts_coach_follow(self, self->game, "match-over", G_CALLBACK(on_match_over));
  hearts_quit_check_add(GTK_WINDOW(self->window), describe_unsaved, self);
}
