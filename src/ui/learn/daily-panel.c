#include "ui/learn/daily-panel.h"

#include "coach/sentence.h"
#include "ui/speech.h"
#include "ui/template.h"

struct _HeartsDailyPanel {
  GtkBox parent_instance;
  GtkLabel *text;
  GtkWidget *copy;
  char *line; /* NULL until Expert's score is known */
};

G_DEFINE_FINAL_TYPE(HeartsDailyPanel, hearts_daily_panel, GTK_TYPE_BOX)

static char *fill_score(const char *pattern, HeartsDailyScore score) {
  g_autofree char *text = hearts_daily_score_text(score);
  return hearts_sentence_fill(pattern, "score", text);
}

char *hearts_daily_result_text(const HeartsDailyResult *result) {
  /* Translators: {score} is such as “4 points” or “the moon”. */
  g_autofree char *own = fill_score(_("Your first attempt: {score}"), result->own);
  g_autofree char *expert =
      /* Translators: Expert is the strongest level, and {score} is as before. */
      result->has_expert ? fill_score(_("Expert: {score}"), result->expert) : NULL;
  return g_strjoin("\n", own, expert, NULL);
}

static void speak(HeartsDailyPanel *self) {
  if (self->line && gtk_widget_get_mapped(GTK_WIDGET(self)))
    hearts_speak(GTK_WIDGET(self), gtk_label_get_text(self->text));
}

void hearts_daily_panel_show(HeartsDailyPanel *self, HeartsDay day,
                             const HeartsDailyResult *result) {
  g_free(self->line);
  self->line = result->has_expert ? hearts_daily_result_line(day, result) : NULL;
  hearts_label_take(self->text, hearts_daily_result_text(result));
  gtk_widget_set_sensitive(self->copy, self->line != NULL);
  speak(self);
}

static void on_copy(HeartsDailyPanel *self) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->line);
  g_signal_emit_by_name(self, "copied");
}

static void hearts_daily_panel_finalize(GObject *object) {
  g_free(HEARTS_DAILY_PANEL(object)->line);
  G_OBJECT_CLASS(hearts_daily_panel_parent_class)->finalize(object);
}

static void hearts_daily_panel_class_init(HeartsDailyPanelClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_daily_panel_finalize;
  g_signal_new("copied", HEARTS_TYPE_DAILY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  HEARTS_TEMPLATE(class, "learn/daily-panel.ui");
  HEARTS_BIND(class, HeartsDailyPanel, text);
  HEARTS_BIND(class, HeartsDailyPanel, copy);
  HEARTS_CALLBACK(class, on_copy);
}

static void hearts_daily_panel_init(HeartsDailyPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_after(self, "map", G_CALLBACK(speak), NULL);
}
