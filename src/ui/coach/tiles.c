#include "ui/coach/tiles.h"

#include "ui/coach/words.h"
#include "ui/template.h"
#include "ui/words.h"

static GtkWidget *new_label(const char *text, const char *class) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class(label, class);
  return label;
}

GtkWidget *hearts_tile_new(const char *caption) {
  GtkWidget *tile = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(tile), new_label(caption, "caption"));
  gtk_box_append(GTK_BOX(tile), new_label("", "figure"));
  gtk_widget_add_css_class(tile, "tile");
  return tile;
}

static char *narrate(GtkWidget *tile) {
  return g_strdup_printf("%s: %s", gtk_label_get_label(GTK_LABEL(gtk_widget_get_first_child(tile))),
                         gtk_label_get_label(GTK_LABEL(gtk_widget_get_last_child(tile))));
}

void hearts_tile_take(GtkWidget *tile, char *figure) {
  hearts_label_take(GTK_LABEL(gtk_widget_get_last_child(tile)), figure);
  g_autofree char *words = narrate(tile);
  GtkWidget *parent = gtk_widget_get_parent(tile);
  gtk_accessible_update_property(GTK_ACCESSIBLE(GTK_IS_FLOW_BOX_CHILD(parent) ? parent : tile),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
}

GtkWidget *hearts_report_row_new(void) {
  const char *const tiles[][2] = {
      /* Translators: a short caption over “Good”, “Average” or “Poor”. */
      {_("Cards dealt"),
       _("The score to expect from these cards with best play, against the table’s average")},
      /* Translators: a short caption over the points that Expert takes on the same deal. */
      {_("Expert’s score"), _("What Expert scores from this seat on the same deal")},
      /* Translators: a short caption over the points that a player's mistakes cost. */
      {_("Given away"), _("The sum of what the choices cost: in points, and in percent where the "
                          "match score decided")}};
  GtkWidget *row =
      g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, "hexpand", TRUE, "focusable",
                   TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  gtk_widget_add_css_class(row, "report");
  for (size_t i = 0; i < G_N_ELEMENTS(tiles); i++) {
    GtkWidget *tile = hearts_tile_new(tiles[i][0]);
    gtk_widget_set_tooltip_text(tile, tiles[i][1]);
    gtk_box_append(GTK_BOX(row), tile);
  }
  return row;
}

static char *describe_luck(const HeartsHandReport *report) {
  g_autofree char *points = hearts_words_figure(report->expected, HEARTS_UNIT_POINTS);
  return g_strdup_printf("%s (%s)", hearts_words_luck(report->luck), points);
}

void hearts_report_row_show(GtkWidget *row, const HeartsHandReport *report) {
  char *figures[] = {report->weighed ? describe_luck(report) : NULL,
                     report->replayed ? hearts_words_number(report->expert_score) : NULL,
                     report->graded ? hearts_words_given_away(report->given_away) : NULL};
  GtkWidget *tile = gtk_widget_get_first_child(row);
  for (size_t i = 0; i < G_N_ELEMENTS(figures); i++, tile = gtk_widget_get_next_sibling(tile))
    hearts_tile_take(tile, figures[i] ? figures[i] : g_strdup("…"));
  g_autofree char *words = hearts_report_row_narrate(row);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
}

char *hearts_report_row_narrate(GtkWidget *row) {
  GString *text = g_string_new(NULL);
  for (GtkWidget *tile = gtk_widget_get_first_child(row); tile;
       tile = gtk_widget_get_next_sibling(tile)) {
    g_autofree char *words = narrate(tile);
    g_string_append_printf(text, "%s%s", text->len ? ". " : "", words);
  }
  return g_string_free(text, FALSE);
}

GtkWidget *hearts_grade_badge_new(int size) {
  return g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size,
                      "valign", GTK_ALIGN_CENTER, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}
