#include "app/learn/puzzles.h"

#include "app/learn/daily-table.h"
#include "app/learn/puzzle-run.h"
#include "coach/verdict.h"
#include "learn/mistakes.h"
#include "ui/learn/daily-panel.h"
#include "ui/learn/puzzle-card.h"
#include "ui/learn/puzzles-page.h"
#include "ui/template.h"

struct _HeartsPuzzles {
  GObject parent_instance;
  HeartsLearn *learn;
  GPtrArray *shipped;   /* NULL until first needed */
  HeartsPuzzleRun *run; /* the latest, or NULL */
};

G_DEFINE_FINAL_TYPE(HeartsPuzzles, hearts_puzzles, G_TYPE_OBJECT)

static GPtrArray *get_shipped(HeartsPuzzles *self) {
  if (!self->shipped)
    self->shipped = hearts_puzzles_load_shipped();
  return self->shipped;
}

static HeartsProgress *get_progress(HeartsPuzzles *self) {
  return hearts_learn_get_progress(self->learn);
}

static void add_puzzles_tile(HeartsPuzzles *self, HeartsLearnPage *page) {
  HeartsPuzzleCount count = hearts_puzzles_count(get_shipped(self), get_progress(self),
                                                 (HeartsPuzzleSet){HEARTS_ANY, HEARTS_ANY});
  g_autofree char *status = hearts_puzzle_count_text(count);
  hearts_learn_page_add_tile(
      page, &(HeartsTile){_("Puzzles"), _("Find the one best card, from gentle to tough"),
                          "JC,QS,KH", status, count.solved, count.total, "win.puzzle-themes"});
}

static char *describe_mistakes(HeartsMistakeCount count, HeartsDay today) {
  int days = (int)(count.next - today);
  if (count.n_due)
    /* Translators: how many of the player's mistakes are to be tried today. */
    return g_strdup_printf(ngettext("%d due today", "%d due today", count.n_due), count.n_due);
  if (!count.n_unsolved)
    return g_strdup(_("None to solve"));
  /* Translators: when the next of the player's mistakes comes back. */
  return g_strdup_printf(ngettext("Next in %d day", "Next in %d days", days), days);
}

static void add_mistakes_tile(HeartsPuzzles *self, HeartsLearnPage *page) {
  HeartsDay today = hearts_day_today();
  HeartsMistakeCount count = hearts_mistakes_count(get_progress(self), today);
  g_autofree char *status = describe_mistakes(count, today);
  hearts_learn_page_add_tile(page,
                             &(HeartsTile){_("Your Mistakes"),
                                           _("Costly choices from your own games come back here"),
                                           "KS,QS", status, .action = "win.mistakes"});
}

static void add_daily_tile(HeartsPuzzles *self, HeartsLearnPage *page) {
  HeartsDailyResult result = hearts_daily_get_result(get_progress(self), hearts_day_today());
  gboolean done = result.state == HEARTS_DAILY_DONE;
  g_autofree char *text = done
                              ? hearts_daily_result_text(&result)
                              : g_strdup(_("One hand for everyone, and your first attempt counts"));
  const char *status = done                                 ? _("A new deal tomorrow")
                       : result.state == HEARTS_DAILY_BEGUN ? _("Not finished")
                                                            : _("Not played today");
  hearts_learn_page_add_tile(page, &(HeartsTile){_("Daily Deal"), text, "2C,JD,AH", status, done,
                                                 done, "win.daily-deal(0)"});
}

static void add_yesterday_tile(HeartsPuzzles *self, HeartsLearnPage *page) {
  if (hearts_daily_get_result(get_progress(self), hearts_day_today() - 1).state ==
      HEARTS_DAILY_BEGUN)
    hearts_learn_page_add_tile(
        page, &(HeartsTile){_("Yesterday’s Deal"), _("Finish it, and it still counts"), "JD,AH",
                            _("Not finished"), .action = "win.daily-deal(1)"});
}

void hearts_puzzles_fill_page(HeartsPuzzles *self, HeartsLearnPage *page) {
  hearts_learn_page_add_section(page, _("Keep in Practice"));
  add_daily_tile(self, page);
  add_yesterday_tile(self, page);
  add_puzzles_tile(self, page);
  add_mistakes_tile(self, page);
}

static void on_puzzles(HeartsPuzzles *self, GVariant *parameter) {
  HeartsPuzzleSet set;
  g_variant_get(parameter, "(ii)", &set.theme, &set.difficulty);
  g_clear_object(&self->run);
  self->run = hearts_puzzle_run_new(self->learn, get_shipped(self), set);
}

/* From the end of a run this goes back, so that the page does not lie over what was left. */
static void on_themes(HeartsPuzzles *self) {
  HeartsWindow *window = hearts_learn_get_window(self->learn);
  if (HEARTS_IS_EXERCISE_PAGE(hearts_window_get_page(window)))
    gtk_widget_activate_action(GTK_WIDGET(window), "win.back", NULL);
  if (!HEARTS_IS_PUZZLES_PAGE(hearts_window_get_page(window)))
    hearts_window_show_page(window, hearts_puzzles_page_new(get_shipped(self), get_progress(self)),
                            _("Puzzles"));
}

static void on_mistakes(HeartsPuzzles *self) {
  g_clear_object(&self->run);
  self->run = hearts_puzzle_run_new_mistakes(self->learn);
}

/* The date is read at the press, as the page may have been open since before midnight. */
static void on_daily_deal(HeartsPuzzles *self, GVariant *days_ago) {
  hearts_daily_table_open(self->learn, hearts_day_today() - (g_variant_get_int32(days_ago) > 0));
}

static void on_erred(HeartsPuzzles *self, const HeartsHand *before, const HeartsVerdict *verdict) {
  hearts_mistakes_add(get_progress(self), before, verdict->analysis.view.seat, verdict->cards,
                      hearts_day_today());
}

static void hearts_puzzles_finalize(GObject *object) {
  HeartsPuzzles *self = HEARTS_PUZZLES(object);
  g_clear_object(&self->run);
  g_clear_pointer(&self->shipped, g_ptr_array_unref);
  G_OBJECT_CLASS(hearts_puzzles_parent_class)->finalize(object);
}

static void hearts_puzzles_class_init(HeartsPuzzlesClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_puzzles_finalize;
}

static void hearts_puzzles_init(HeartsPuzzles *self) {}

HeartsPuzzles *hearts_puzzles_new(HeartsLearn *learn, HeartsCoach *coach) {
  HeartsPuzzles *self = g_object_new(HEARTS_TYPE_PUZZLES, NULL);
  HeartsWindow *window = hearts_learn_get_window(learn);
  self->learn = learn;
  hearts_window_add_action(window, "puzzles", G_VARIANT_TYPE("(ii)"), G_CALLBACK(on_puzzles), self);
  hearts_window_add_action(window, "puzzle-themes", NULL, G_CALLBACK(on_themes), self);
  hearts_window_add_action(window, "mistakes", NULL, G_CALLBACK(on_mistakes), self);
  hearts_window_add_action(window, "daily-deal", G_VARIANT_TYPE_INT32, G_CALLBACK(on_daily_deal),
                           self);
  g_signal_connect_object(coach, "erred", G_CALLBACK(on_erred), self, G_CONNECT_SWAPPED);
  return self;
}
