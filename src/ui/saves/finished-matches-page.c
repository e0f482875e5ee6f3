#include "ui/saves/finished-matches-page.h"

#include "store/statistics.h"
#include "ui/coach/list-row.h"
#include "ui/coach/match-words.h"
#include "ui/coach/totals-graph.h"
#include "ui/figure.h"
#include "ui/saves/slot-card.h"
#include "ui/speech.h"
#include "ui/template.h"

struct _HeartsFinishedMatchesPage {
  AdwBin parent_instance;
  char *names[HEARTS_MAX_SEATS];
  GPtrArray *matches; /* of HeartsFinishedMatch; NULL until they are read */
  GtkListBox *list;
  GtkWidget *emblem; /* shown while the list is empty */
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE(HeartsFinishedMatchesPage, hearts_finished_matches_page, ADW_TYPE_BIN)

static guint open_signal;

static void show_match(HeartsFinishedMatchesPage *self, GtkListBoxRow *row,
                       const HeartsSave *save) {
  const HeartsRules *rules = &hearts_record_get_setup(save->record)->rules;
  int totals[HEARTS_MAX_SEATS];
  hearts_record_get_totals(save->record, totals);
  int place = hearts_match_place(hearts_rules_shape(rules), totals, HEARTS_SOUTH);
  g_autofree char *table = hearts_save_table(save);
  g_autofree char *date = hearts_save_date(save);
  g_autofree char *scores = hearts_words_totals(rules, totals, (HeartsNames)self->names);
  g_autofree char *title = g_strjoin(" · ", hearts_words_place(place), table, NULL);
  g_autofree char *detail = g_strjoin("\n", scores, *date ? date : NULL, NULL);
  hearts_list_row_set(row, title, detail);
  HeartsSeat winner = hearts_seats_first(hearts_record_get_winners(save->record));
  GtkWidget *portrait = hearts_figure_new(hearts_portrait(winner, HEARTS_MOOD_WIN), 48);
  gtk_widget_set_valign(portrait, GTK_ALIGN_CENTER);
  gtk_box_prepend(GTK_BOX(gtk_list_box_row_get_child(row)), portrait);
}

static void show_fault(GtkListBoxRow *row, const HeartsFinishedMatch *match) {
  g_autofree char *file = g_filename_display_basename(hearts_save_file_get_path(match->file));
  gboolean damaged = hearts_store_error_is(match->error, HEARTS_STORE_ERROR_DAMAGED);
  g_autofree char *title = g_strjoin(" · ", file, damaged ? _("Damaged Save") : NULL, NULL);
  hearts_list_row_set(row, title, match->error->message);
  gtk_widget_add_css_class(GTK_WIDGET(row), "error");
}

static void add_row(HeartsFinishedMatchesPage *self, int index) {
  const HeartsFinishedMatch *match = self->matches->pdata[index];
  GtkListBoxRow *row = hearts_list_row_add(self->list);
  if (match->save) {
    show_match(self, row, match->save);
    hearts_list_row_link(row, "matches.open", g_variant_new_int32(index));
  } else {
    show_fault(row, match);
  }
}

static char *describe_list(const GPtrArray *matches) {
  if (!matches->len)
    return g_strdup(_("No finished matches yet. Finish one against the computer, and you can open "
                      "its report here."));
  /* Translators: %d is 50. */
  return g_strdup_printf(_("Choose a match to see its report. Your last %d matches against the "
                           "computer are kept."),
                         HEARTS_MATCHES_KEPT);
}

static void on_listed(HeartsFinishedMatchesPage *self, GPtrArray *matches, const char *cause) {
  if (self->matches)
    return;
  hearts_label_take(self->note, matches ? describe_list(matches) : g_strdup(cause));
  hearts_widget_set_class(self->note, "error", !matches);
  hearts_speak(GTK_WIDGET(self), gtk_label_get_text(self->note));
  gtk_widget_set_visible(self->emblem, matches && !matches->len);
  if (!matches || !matches->len)
    return;
  self->matches = g_ptr_array_ref(matches);
  for (guint i = 0; i < matches->len; i++)
    add_row(self, i);
  gtk_widget_set_visible(GTK_WIDGET(self->list), TRUE);
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, 0)));
}

static void on_open(GtkWidget *widget, const char *name, GVariant *index) {
  const HeartsFinishedMatch *match =
      HEARTS_FINISHED_MATCHES_PAGE(widget)->matches->pdata[g_variant_get_int32(index)];
  g_signal_emit(widget, open_signal, 0, match->save);
}

static void hearts_finished_matches_page_finalize(GObject *object) {
  HeartsFinishedMatchesPage *self = HEARTS_FINISHED_MATCHES_PAGE(object);
  g_clear_pointer(&self->matches, g_ptr_array_unref);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    g_free(self->names[seat]);
  G_OBJECT_CLASS(hearts_finished_matches_page_parent_class)->finalize(object);
}

static void hearts_finished_matches_page_class_init(HeartsFinishedMatchesPageClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_finished_matches_page_finalize;
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "matches.open", "i", on_open);
  HEARTS_TEMPLATE(class, "saves/finished-matches-page.ui");
  HEARTS_BIND(class, HeartsFinishedMatchesPage, list);
  HEARTS_BIND(class, HeartsFinishedMatchesPage, note);
  HEARTS_BIND(class, HeartsFinishedMatchesPage, emblem);
  open_signal = g_signal_new("open", HEARTS_TYPE_FINISHED_MATCHES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                             NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void hearts_finished_matches_page_init(HeartsFinishedMatchesPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hearts_finished_matches_page_new(HeartsArchive *archive, HeartsNames names) {
  HeartsFinishedMatchesPage *self = g_object_new(HEARTS_TYPE_FINISHED_MATCHES_PAGE, NULL);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    self->names[seat] = g_strdup(names[seat]);
  g_signal_connect_object(archive, "listed", G_CALLBACK(on_listed), self, G_CONNECT_SWAPPED);
  hearts_archive_list(archive);
  return GTK_WIDGET(self);
}
