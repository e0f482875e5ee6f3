#include "ui/coach/verdict-panel.h"

#include "coach/explanation.h"
#include "ui/coach/beliefs-grid.h"
#include "ui/coach/grade.h"
#include "ui/coach/option-list.h"
#include "ui/coach/words.h"
#include "ui/template.h"

struct _HeartsVerdictPanel {
  GtkBox parent_instance;
  GtkLabel *stage, *deed, *grade, *remark, *advice, *reason, *topic_title;
  GtkDrawingArea *badge;
  GtkWidget *counsel, *show_me, *topic, *believed;
  HeartsOptionList *options;
  HeartsBeliefsGrid *beliefs;
};

G_DEFINE_FINAL_TYPE(HeartsVerdictPanel, hearts_verdict_panel, GTK_TYPE_BOX)

static void show_topic(HeartsVerdictPanel *self, HeartsTopic topic) {
  /* Translators: %s is the title of a part of the Strategy page. */
  g_autofree char *name = g_strdup_printf(_("Read in Strategy: %s"), hearts_topic_title(topic));
  gtk_widget_set_visible(self->topic, topic != HEARTS_TOPIC_NONE);
  gtk_label_set_label(self->topic_title, hearts_topic_title(topic));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->topic), "s", hearts_topic_code(topic));
  gtk_widget_set_tooltip_text(self->topic, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->topic), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 -1);
}

static void show_advice(HeartsVerdictPanel *self, const HeartsMoment *moment, HeartsNames names) {
  hearts_grade_show(self->badge, moment->verdict->grade);
  hearts_label_take_cards(self->advice, hearts_moment_advice(moment));
  hearts_label_take_cards(self->reason, hearts_moment_reason(moment, names));
  gtk_widget_set_visible(self->show_me, hearts_moment_contrast(moment) != 0);
  show_topic(self, hearts_verdict_topic(moment->verdict));
  hearts_option_list_show(self->options, moment->verdict);
  hearts_beliefs_grid_show(self->beliefs, &moment->verdict->analysis, names);
}

void hearts_verdict_panel_show(HeartsVerdictPanel *self, const HeartsMoment *moment,
                               HeartsNames names, gboolean stopped) {
  const HeartsVerdict *verdict = moment->verdict;
  gboolean advised = moment->advised != 0;
  hearts_label_take(self->stage, hearts_moment_stage(moment));
  hearts_label_take_cards(self->deed, hearts_moment_deed(moment, names));
  gtk_label_set_label(self->grade, verdict   ? hearts_grade_name(verdict->grade)
                                   : stopped ? _("The analysis is stopped")
                                             : _("Analysing…"));
  hearts_label_take(self->remark, hearts_moment_remark(moment));
  gtk_widget_set_visible(GTK_WIDGET(self->remark), *gtk_label_get_label(self->remark));
  gtk_widget_set_visible(GTK_WIDGET(self->badge), advised);
  gtk_widget_set_visible(self->counsel, advised);
  gtk_widget_set_visible(GTK_WIDGET(self->options), advised);
  gtk_widget_set_visible(self->believed, advised && moment->action.kind == HEARTS_ACTION_PLAY);
  if (verdict && advised)
    show_advice(self, moment, names);
}

static void hearts_verdict_panel_class_init(HeartsVerdictPanelClass *class) {
  g_type_ensure(HEARTS_TYPE_BELIEFS_GRID);
  g_type_ensure(HEARTS_TYPE_OPTION_LIST);
  HEARTS_TEMPLATE(class, "coach/verdict-panel.ui");
  HEARTS_BIND(class, HeartsVerdictPanel, stage);
  HEARTS_BIND(class, HeartsVerdictPanel, deed);
  HEARTS_BIND(class, HeartsVerdictPanel, grade);
  HEARTS_BIND(class, HeartsVerdictPanel, remark);
  HEARTS_BIND(class, HeartsVerdictPanel, advice);
  HEARTS_BIND(class, HeartsVerdictPanel, reason);
  HEARTS_BIND(class, HeartsVerdictPanel, badge);
  HEARTS_BIND(class, HeartsVerdictPanel, counsel);
  HEARTS_BIND(class, HeartsVerdictPanel, show_me);
  HEARTS_BIND(class, HeartsVerdictPanel, topic);
  HEARTS_BIND(class, HeartsVerdictPanel, topic_title);
  HEARTS_BIND(class, HeartsVerdictPanel, options);
  HEARTS_BIND(class, HeartsVerdictPanel, believed);
  HEARTS_BIND(class, HeartsVerdictPanel, beliefs);
}

static void hearts_verdict_panel_init(HeartsVerdictPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
