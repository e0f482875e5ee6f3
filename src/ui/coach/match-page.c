#include "ui/coach/match-page.h"

#include "coach/sentence.h"
#include "ui/coach/list-row.h"
#include "ui/coach/match-words.h"
#include "ui/coach/moment.h"
#include "ui/coach/standings.h"
#include "ui/coach/tiles.h"
#include "ui/coach/totals-graph.h"
#include "ui/coach/words.h"
#include "ui/speech.h"
#include "ui/template.h"
#include "ui/words.h"

struct _HeartsMatchPage {
  AdwBin parent_instance;
  HeartsMatchReview *match;
  char *names[HEARTS_MAX_SEATS];
  HeartsPresence presence;
  int hands_totalled; /* how many hands the standings cover */
  int hands_reported; /* how many hands the findings cover */

  GtkLabel *headline, *moments_note, *recurring_note, *luck;
  AdwBin *totals;
  GtkProgressBar *progress;
  HeartsChart *chart;
  GtkWidget *findings;
  GtkListBox *moments, *recurring, *sums, *hands;
};

G_DEFINE_FINAL_TYPE(HeartsMatchPage, hearts_match_page, ADW_TYPE_BIN)

static guint review_signal;
static const char badge_key[] = "hearts-badge";

/* A row that opens a review, with room for the shape of a grade. */
static GtkListBoxRow *add_review_row(GtkListBox *list, int number, int moment) {
  GtkListBoxRow *row = hearts_list_row_add(list);
  GtkWidget *badge = hearts_grade_badge_new(24);
  gtk_box_prepend(GTK_BOX(gtk_list_box_row_get_child(row)), badge);
  g_object_set_data(G_OBJECT(row), badge_key, badge);
  hearts_list_row_link(row, "match.review", g_variant_new("(ii)", number, moment));
  return row;
}

static void show_grade(GtkListBoxRow *row, HeartsGrade grade) {
  hearts_grade_show(g_object_get_data(G_OBJECT(row), badge_key), grade);
}

static void add_moment(HeartsMatchPage *self, const HeartsCostlyMoment *costly) {
  HeartsMoment moment =
      hearts_moment_of(hearts_match_review_open(self->match, costly->hand), costly->moment);
  g_autofree char *hand = g_strdup_printf(_("Hand %d"), costly->hand);
  g_autofree char *stage = hearts_moment_stage(&moment);
  g_autofree char *deed = hearts_moment_deed(&moment, hearts_match_page_get_names(self));
  g_autofree char *cost = hearts_moment_remark(&moment);
  g_autofree char *advice = hearts_moment_advice(&moment);
  g_autofree char *title = moment.action.kind == HEARTS_ACTION_PASS
                               ? g_strjoin(" · ", hand, deed, NULL)
                               : g_strjoin(" · ", hand, stage, deed, NULL);
  g_autofree char *detail =
      g_strdup_printf("%s · %s\n%s", hearts_grade_name(moment.verdict->grade), cost, advice);
  GtkListBoxRow *row = add_review_row(self->moments, costly->hand, costly->moment);
  hearts_list_row_set(row, title, detail);
  show_grade(row, moment.verdict->grade);
}

/* A list gives way to a note while it has nothing to show. */
static void empty_list(GtkListBox *list, GtkLabel *note, gboolean stays_empty) {
  hearts_list_clear(list);
  gtk_widget_set_visible(GTK_WIDGET(list), !stays_empty);
  gtk_widget_set_visible(GTK_WIDGET(note), stays_empty);
}

static void show_recurring(HeartsMatchPage *self, const HeartsMatchReport *report) {
  HeartsTopic topic = hearts_match_report_recurring(report);
  empty_list(self->recurring, self->recurring_note, topic == HEARTS_TOPIC_NONE);
  if (topic == HEARTS_TOPIC_NONE)
    return;
  g_autofree char *detail = hearts_words_topic_errors(&report->topics[topic]);
  GtkListBoxRow *row = hearts_list_row_add(self->recurring);
  hearts_list_row_set(row, hearts_topic_title(topic), detail);
  hearts_list_row_link(row, "win.strategy-topic", g_variant_new_string(hearts_topic_code(topic)));
}

static GtkListBoxRow *add_sum(HeartsMatchPage *self, const char *title, const char *detail,
                              int tenths) {
  g_autofree char *figure = hearts_words_figure(tenths, HEARTS_UNIT_POINTS);
  g_autofree char *spoken = g_strdup_printf("%s: %s. %s", title, figure, detail);
  GtkListBoxRow *row = hearts_list_row_add(self->sums);
  hearts_list_row_set(row, title, detail);
  gtk_box_append(GTK_BOX(gtk_list_box_row_get_child(row)),
                 g_object_new(GTK_TYPE_LABEL, "label", figure, "css-classes",
                              (const char *[]){"numeric", "heading", NULL}, NULL));
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  return row;
}

static void show_luck_and_skill(HeartsMatchPage *self, const HeartsMatchReport *report) {
  hearts_label_take(self->luck, hearts_words_luck_and_skill(report));
  hearts_list_clear(self->sums);
  add_sum(self, _("Cards dealt"), _("What they promised with the best play"), report->expected);
  add_sum(self, _("Given away"), _("What your choices cost in points"),
          report->given_away[HEARTS_UNIT_POINTS]);
  add_sum(self, _("Everything else"), _("How the hidden cards lay, and how the others played"),
          hearts_match_report_chance(report));
  GtkListBoxRow *total =
      add_sum(self, _("Your score against the table’s average"),
              _("The sum of these three. Lower is better."), hearts_match_report_outcome(report));
  gtk_widget_add_css_class(GTK_WIDGET(total), "totals");
}

/* They wait for every hand, so that nothing moves about or is said too soon. */
static void show_findings(HeartsMatchPage *self) {
  HeartsMatchReport report = hearts_match_review_get_report(self->match);
  if (report.hands == self->hands_reported)
    return;
  self->hands_reported = report.hands;
  empty_list(self->moments, self->moments_note, !report.n_costliest);
  for (int i = 0; i < report.n_costliest; i++)
    add_moment(self, &report.costliest[i]);
  show_recurring(self, &report);
  show_luck_and_skill(self, &report);
  gtk_widget_set_visible(self->findings, TRUE);
  hearts_speak(GTK_WIDGET(self), gtk_label_get_text(self->luck));
}

static char *describe_hand(HeartsMatchPage *self, int number) {
  HeartsHandReport report;
  if (!hearts_match_review_get_hand_report(self->match, number, &report))
    return g_strdup("");
  g_autofree char *own = hearts_words_number(report.score);
  g_autofree char *expert = hearts_words_number(report.expert_score);
  g_autofree char *figure = hearts_words_figure(report.expected, HEARTS_UNIT_POINTS);
  /* Translators: {own} and {expert} are scores, {luck} is such as “Good”, {figure} a number. */
  return hearts_sentence_fill(
      _("You scored {own}, Expert {expert}. Cards dealt: {luck} ({figure})"), "own", own, "expert",
      expert, "luck", hearts_words_luck(report.luck), "figure", figure);
}

static void show_hand(HeartsMatchPage *self, int number) {
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->hands, number - 1);
  HeartsGrade grade = HEARTS_GRADE_FORCED;
  g_autofree char *hand = g_strdup_printf(_("Hand %d"), number);
  g_autofree char *words = hearts_words_hand_grade(self->match, number, &grade);
  g_autofree char *title = g_strjoin(" · ", hand, words, NULL);
  g_autofree char *detail = describe_hand(self, number);
  row = row ? row : add_review_row(self->hands, number, -1);
  hearts_list_row_set(row, title, detail);
  show_grade(row, grade);
}

static void show_progress(HeartsMatchPage *self, int count, int waiting) {
  /* Translators: two numbers, such as 3 of 9. */
  g_autofree char *text = g_strdup_printf(_("Hands reviewed: %d of %d"), count - waiting, count);
  gtk_progress_bar_set_text(self->progress, text);
  gtk_progress_bar_set_fraction(self->progress, 1 - (double)waiting / count);
  gtk_widget_set_visible(GTK_WIDGET(self->progress), waiting > 0);
}

static void show_totals(HeartsMatchPage *self) {
  int count = 0;
  const HeartsResult *results = hearts_match_review_get_results(self->match, &count);
  if (count == self->hands_totalled)
    return;
  self->hands_totalled = count;
  HeartsNames names = hearts_match_page_get_names(self);
  const HeartsRules *rules = &hearts_match_review_get_setup(self->match)->rules;
  hearts_label_take(self->headline, hearts_words_match_headline(self->match, names));
  HeartsStandings standings = {rules, results[count - 1].totals, names, self->presence, 46};
  adw_bin_set_child(self->totals, hearts_standings_new(&standings));
  hearts_totals_graph_show(self->chart, rules, results, count, names);
}

static void refresh(HeartsMatchPage *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  int count = 0, waiting = hearts_match_review_count_waiting(self->match);
  hearts_match_review_get_results(self->match, &count);
  show_totals(self);
  show_progress(self, count, waiting);
  for (int number = 1; number <= count; number++)
    show_hand(self, number);
  if (!waiting)
    show_findings(self);
}

static void hearts_match_page_map(GtkWidget *widget) {
  HeartsMatchPage *self = HEARTS_MATCH_PAGE(widget);
  GTK_WIDGET_CLASS(hearts_match_page_parent_class)->map(widget);
  hearts_match_review_watch(self->match);
  hearts_speak(widget, _("Match Report"));
  hearts_speak(widget, gtk_label_get_text(self->headline));
  refresh(self);
  if (gtk_widget_get_visible(GTK_WIDGET(self->progress)))
    hearts_speak(widget, gtk_progress_bar_get_text(self->progress));
}

static void hearts_match_page_unmap(GtkWidget *widget) {
  hearts_match_review_unwatch(HEARTS_MATCH_PAGE(widget)->match);
  GTK_WIDGET_CLASS(hearts_match_page_parent_class)->unmap(widget);
}

static void on_review(GtkWidget *widget, const char *name, GVariant *target) {
  int number = 0, moment = 0;
  g_variant_get(target, "(ii)", &number, &moment);
  g_signal_emit(widget, review_signal, 0, number, moment);
}

static void hearts_match_page_finalize(GObject *object) {
  HeartsMatchPage *self = HEARTS_MATCH_PAGE(object);
  g_object_unref(self->match);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    g_free(self->names[seat]);
  G_OBJECT_CLASS(hearts_match_page_parent_class)->finalize(object);
}

static void bind_template(HeartsMatchPageClass *class) {
  g_type_ensure(HEARTS_TYPE_CHART);
  HEARTS_TEMPLATE(class, "coach/match-page.ui");
  HEARTS_BIND(class, HeartsMatchPage, headline);
  HEARTS_BIND(class, HeartsMatchPage, totals);
  HEARTS_BIND(class, HeartsMatchPage, progress);
  HEARTS_BIND(class, HeartsMatchPage, chart);
  HEARTS_BIND(class, HeartsMatchPage, findings);
  HEARTS_BIND(class, HeartsMatchPage, moments);
  HEARTS_BIND(class, HeartsMatchPage, moments_note);
  HEARTS_BIND(class, HeartsMatchPage, recurring);
  HEARTS_BIND(class, HeartsMatchPage, recurring_note);
  HEARTS_BIND(class, HeartsMatchPage, luck);
  HEARTS_BIND(class, HeartsMatchPage, sums);
  HEARTS_BIND(class, HeartsMatchPage, hands);
}

static void hearts_match_page_class_init(HeartsMatchPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = hearts_match_page_finalize;
  widget_class->map = hearts_match_page_map;
  widget_class->unmap = hearts_match_page_unmap;
  gtk_widget_class_install_action(widget_class, "match.review", "(ii)", on_review);
  bind_template(class);
  review_signal = g_signal_new("review", HEARTS_TYPE_MATCH_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void hearts_match_page_init(HeartsMatchPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hearts_match_page_new(HeartsMatchReview *match, HeartsNames names,
                                 const HeartsPresence *presence) {
  HeartsMatchPage *self = g_object_new(HEARTS_TYPE_MATCH_PAGE, NULL);
  self->match = g_object_ref(match);
  self->presence = *presence;
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    self->names[seat] = g_strdup(names[seat]);
  show_totals(self);
  g_signal_connect_object(match, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

HeartsMatchReview *hearts_match_page_get_match(HeartsMatchPage *self) {
  return self->match;
}

HeartsNames hearts_match_page_get_names(HeartsMatchPage *self) {
  return (HeartsNames)self->names;
}
