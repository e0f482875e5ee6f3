#include "app/learn/daily-table.h"

#include "app/coach/live-analysis.h"
#include "coach/explanation.h"
#include "coach/sentence.h"
#include "rules/names.h"
#include "ui/learn/daily-panel.h"
#include "ui/template.h"

/* It belongs to the table's page. */
struct _HeartsDailyTable {
  GObject parent_instance;
  HeartsDay day;
  HeartsProgress *progress;
  HeartsGame *game;
  HeartsChooser *chooser;
  HeartsDailyPanel *panel;
  HeartsSearch search;
  HeartsLiveAnalysis *analysis;
  GCancellable *expert; /* NULL until Expert has begun to play */
  guint restart;
};

G_DEFINE_FINAL_TYPE(HeartsDailyTable, hearts_daily_table, G_TYPE_OBJECT)

typedef struct {
  HeartsDay day;
  HeartsDailyScore score;
} Replay;

static HeartsDailyResult get_result(HeartsDailyTable *self) {
  return hearts_daily_get_result(self->progress, self->day);
}

static void play_expert(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Replay *replay = data;
  replay->score = hearts_daily_play_expert(replay->day, cancellable);
  g_task_return_boolean(task, TRUE);
}

static void show_result(HeartsDailyTable *self);

static void on_expert_played(GObject *source, GAsyncResult *result, gpointer data) {
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return;
  HeartsDailyTable *self = data;
  const Replay *replay = g_task_get_task_data(G_TASK(result));
  hearts_daily_note_expert(self->progress, self->day, replay->score);
  show_result(self);
}

static void show_result(HeartsDailyTable *self) {
  HeartsDailyResult result = get_result(self);
  if (result.state != HEARTS_DAILY_DONE)
    return;
  hearts_daily_panel_show(self->panel, self->day, &result);
  if (result.has_expert || self->expert)
    return;
  self->expert = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->expert, on_expert_played, self);
  g_task_set_task_data(task, g_memdup2(&(Replay){self->day}, sizeof(Replay)), g_free);
  g_task_run_in_thread(task, play_expert);
}

static void on_changed(HeartsDailyTable *self) {
  const HeartsRecord *record = hearts_game_get_record(self->game);
  hearts_daily_note(self->progress, self->day, hearts_record_get_current(record));
  show_result(self);
}

static void restart(gpointer data) {
  HeartsDailyTable *self = data;
  g_autoptr(HeartsRecord) record = hearts_daily_deal(self->day);
  self->restart = 0;
  hearts_game_load(self->game, record);
}

/* Play Again would deal other cards. A handler may not move the game, so the same ones come later.
 */
static gboolean on_starting(HeartsDailyTable *self, const HeartsRecord *record) {
  if (hearts_record_get_n_hands(record))
    return FALSE;
  if (!self->restart)
    self->restart = g_idle_add_once(restart, self);
  return TRUE;
}

static void give_hint(HeartsDailyTable *self) {
  const HeartsAnalysis *analysis = hearts_live_analysis_get(self->analysis, 0);
  if (!analysis)
    return;
  g_autofree char *label = hearts_cards_label(analysis->options[0].cards);
  g_autoptr(GString) text = g_string_new(NULL);
  /* Translators: %s is a card, or three to pass. */
  g_string_printf(text, _("Hint: %s."), label);
  hearts_sentence_append(text, hearts_explain_best(analysis, hearts_game_get_names(self->game)));
  hearts_chooser_advise(self->chooser, analysis->options[0].cards, text->str);
}

static void on_hint_wanted(HeartsDailyTable *self) {
  if (get_result(self).state == HEARTS_DAILY_DONE)
    give_hint(self);
  else
    hearts_chooser_advise(self->chooser, 0, _("This attempt counts, so it has no hints."));
}

static void on_copied(HeartsDailyPanel *panel) {
  hearts_window_add_toast(hearts_window_find(GTK_WIDGET(panel)), adw_toast_new(_("Result copied")));
}

static void hearts_daily_table_finalize(GObject *object) {
  HeartsDailyTable *self = HEARTS_DAILY_TABLE(object);
  g_cancellable_cancel(self->expert);
  g_clear_object(&self->expert);
  g_clear_handle_id(&self->restart, g_source_remove);
  g_object_unref(self->analysis);
  g_object_unref(self->game);
  g_object_unref(self->progress);
  G_OBJECT_CLASS(hearts_daily_table_parent_class)->finalize(object);
}

static void hearts_daily_table_class_init(HeartsDailyTableClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_daily_table_finalize;
}

static void hearts_daily_table_init(HeartsDailyTable *self) {
  self->search = HEARTS_COACH_SEARCH;
}

static void follow(HeartsDailyTable *self, gpointer source, const char *signal, GCallback handler) {
  g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void join_table(HeartsDailyTable *self, HeartsLearnTable *table) {
  HeartsTableView *view = hearts_learn_table_get_view(table);
  self->game = g_object_ref(hearts_learn_table_get_game(table));
  self->chooser = hearts_table_view_get_chooser(view);
  self->analysis = hearts_live_analysis_new(hearts_table_view_get_scene_queue(view), &self->search);
  self->panel = g_object_new(HEARTS_TYPE_DAILY_PANEL, NULL);
  hearts_table_view_add_to_summary(view, GTK_WIDGET(self->panel));
  hearts_table_view_hide_match_buttons(view);
  g_signal_connect(self->panel, "copied", G_CALLBACK(on_copied), NULL);
  follow(self, self->game, "changed", G_CALLBACK(on_changed));
  follow(self, self->game, "starting", G_CALLBACK(on_starting));
  follow(self, self->chooser, "hint-wanted", G_CALLBACK(on_hint_wanted));
  follow(self, self->analysis, "ready", G_CALLBACK(give_hint));
  g_object_set_data_full(G_OBJECT(table), "hearts-daily", self, g_object_unref);
}

void hearts_daily_table_open(HeartsLearn *learn, HeartsDay day) {
  HeartsDailyTable *self = g_object_new(HEARTS_TYPE_DAILY_TABLE, NULL);
  self->day = day;
  self->progress = g_object_ref(hearts_learn_get_progress(learn));
  HeartsLearnTable *table = hearts_learn_show_table(learn, _("Daily Deal"));
  join_table(self, table);
  g_autoptr(HeartsRecord) record = hearts_daily_resume(self->progress, day);
  hearts_game_load(self->game, record);
  gtk_widget_grab_focus(GTK_WIDGET(hearts_learn_table_get_view(table)));
  show_result(self);
}
