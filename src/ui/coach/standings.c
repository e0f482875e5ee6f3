#include "ui/coach/standings.h"

#include "ui/coach/totals-graph.h"
#include "ui/figure.h"

static GtkWidget *portraits_new(const HeartsStandings *standings, HeartsSeats side) {
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 2, NULL);
  HEARTS_FOR_EACH_SEAT (seat, hearts_rules_shape(standings->rules))
    if (side & HEARTS_SEAT(seat))
      gtk_box_append(GTK_BOX(box), hearts_figure_new(hearts_portrait_at(&standings->presence, seat,
                                                                        HEARTS_MOOD_CALM),
                                                     standings->portrait_size));
  return box;
}

static GtkWidget *column_new(const HeartsStandings *standings, HeartsSeat seat) {
  const HeartsShape *shape = hearts_rules_shape(standings->rules);
  HeartsSeats leaders = hearts_score_lowest(shape, standings->totals);
  gboolean leading = leaders != hearts_shape_seats(shape) && (leaders & HEARTS_SEAT(seat));
  g_autofree char *name = hearts_words_side(standings->rules, seat, standings->names);
  g_autofree char *total = hearts_words_number(standings->totals[seat]);
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
  gtk_box_append(GTK_BOX(column), portraits_new(standings, hearts_shape_side(shape, seat)));
  gtk_box_append(GTK_BOX(column),
                 g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                              "max-width-chars", 3, "css-classes",
                              (const char *[]){"caption", NULL}, NULL));
  gtk_box_append(GTK_BOX(column),
                 g_object_new(GTK_TYPE_LABEL, "label", total, "halign", GTK_ALIGN_CENTER,
                              "css-classes",
                              (const char *[]){"total", leading ? "leading" : NULL, NULL}, NULL));
  return column;
}

GtkWidget *hearts_standings_new(const HeartsStandings *standings) {
  GtkWidget *strip = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "css-name", "standings",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  for (HeartsSeat seat = 0; seat < hearts_rules_shape(standings->rules)->n_sides; seat++)
    gtk_box_append(GTK_BOX(strip), column_new(standings, seat));
  g_autofree char *words =
      hearts_words_totals(standings->rules, standings->totals, standings->names);
  gtk_accessible_update_property(GTK_ACCESSIBLE(strip), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  return strip;
}
