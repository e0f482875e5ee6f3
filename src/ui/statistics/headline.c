#include "ui/statistics/headline.h"

#include "ui/figure.h"
#include "ui/speech.h"
#include "ui/template.h"
#include "ui/words.h"

struct _HeartsHeadline {
  HeartsFocusBin parent_instance;
  GtkLabel *rate, *wins, *even;
  GtkWidget *form;
  GtkBox *recent;
};

G_DEFINE_FINAL_TYPE(HeartsHeadline, hearts_headline, HEARTS_TYPE_FOCUS_BIN)

static void show_wins(HeartsHeadline *self, const HeartsStanding *sum, int n_sides) {
  int wins = sum->places[0];
  hearts_label_take(self->rate, g_strdup_printf(_("%d%%"), hearts_percent(wins, sum->matches)));
  /* Translators: the matches won, then the matches finished, which decide the plural. */
  hearts_label_take(self->wins, g_strdup_printf(ngettext("You won %d of %d match",
                                                         "You won %d of %d matches", sum->matches),
                                                wins, sum->matches));
  /* Translators: %d is the share of wins that luck alone would give, such as 25. */
  hearts_label_take(self->even, g_strdup_printf(_("Among equals you would win about %d%%"),
                                                hearts_percent(1, n_sides)));
}

static void show_unfinished(HeartsHeadline *self) {
  gtk_label_set_label(self->wins, _("No match finished yet"));
  gtk_label_set_label(self->even, _("Play one to its end to see how often you win"));
}

/* Also adds the places to `words`. */
static void show_recent(HeartsHeadline *self, const HeartsOverview *overview, GString *words) {
  GtkWidget *medal = gtk_widget_get_first_child(GTK_WIDGET(self->recent));
  for (int i = 0; medal; i++, medal = gtk_widget_get_next_sibling(medal)) {
    gtk_widget_set_visible(medal, i < overview->n_recent);
    hearts_label_take(GTK_LABEL(medal), hearts_words_number(overview->recent[i]));
    hearts_widget_set_class(medal, "won", overview->recent[i] == 1);
    if (i < overview->n_recent)
      g_string_append_printf(words, "%s%d", i ? ", " : ": ", overview->recent[i]);
  }
}

void hearts_headline_show(HeartsHeadline *self, const HeartsOverview *overview, int n_sides) {
  gboolean any = overview->standing.matches > 0;
  if (any)
    show_wins(self, &overview->standing, n_sides);
  else
    show_unfinished(self);
  gtk_widget_set_visible(GTK_WIDGET(self->rate), any);
  gtk_widget_set_visible(self->form, any);
  g_autoptr(GString) words = g_string_new(gtk_label_get_label(self->even));
  if (any)
    g_string_append_printf(words, ". %s", _("Your latest places"));
  show_recent(self, overview, words);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 gtk_label_get_label(self->wins), -1);
  hearts_describe(GTK_WIDGET(self), words->str);
}

static void hearts_headline_class_init(HeartsHeadlineClass *class) {
  HEARTS_TEMPLATE(class, "statistics/headline.ui");
  HEARTS_BIND(class, HeartsHeadline, rate);
  HEARTS_BIND(class, HeartsHeadline, wins);
  HEARTS_BIND(class, HeartsHeadline, even);
  HEARTS_BIND(class, HeartsHeadline, form);
  HEARTS_BIND(class, HeartsHeadline, recent);
}

static void hearts_headline_init(HeartsHeadline *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->rate))),
                  hearts_figure_new(HEARTS_PICTURE_CUP, 84));
  for (int i = 0; i < HEARTS_MAX_RECENT; i++)
    gtk_box_append(self->recent, gtk_label_new(NULL));
}
