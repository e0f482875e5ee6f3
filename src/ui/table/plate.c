#include "ui/table/plate.h"

#include "rules/names.h"
#include "ui/level-text.h"
#include "ui/template.h"

struct _HeartsPlate {
  GtkBox parent_instance;
  GtkLabel *level, *name, *honours, *points_title, *points, *total_title, *total, *brief_total,
      *brief_points;
  GtkWidget *rows, *points_row, *brief;
};

G_DEFINE_FINAL_TYPE(HeartsPlate, hearts_plate, GTK_TYPE_BOX)

/* The scoring cards other than hearts, with each suit named once: "J♦ QKA♠". */
static char *describe_honours(const HeartsShape *shape, HeartsCards taken) {
  HeartsCards honours = taken & hearts_shape_scoring_cards(shape) & ~HEARTS_SUIT(HEARTS_HEARTS);
  GString *text = g_string_new(NULL);
  HEARTS_FOR_EACH_CARD (card, honours) {
    const char *label = hearts_card_label(card);
    gboolean last = card == hearts_cards_highest(honours & HEARTS_SUIT(hearts_card_suit(card)));
    g_string_append_len(text, label, last ? -1 : g_utf8_prev_char(strchr(label, '\0')) - label);
    g_string_append(text, last ? " " : "");
  }
  return g_strchomp(g_string_free(text, FALSE));
}

static void show_figures(HeartsPlate *self, const HeartsScene *scene, HeartsSeat seat) {
  gboolean scored = hearts_scene_is_summary(scene);
  gboolean hidden = scene->hides_points && !scored;
  int points = hidden ? 0 : hearts_scene_points(scene, seat);
  g_autofree char *total = hearts_words_number(hearts_scene_total(scene, seat));
  g_autofree char *in_hand = hearts_words_number(points);
  hearts_label_take(self->honours, describe_honours(hearts_scene_shape(scene),
                                                    hidden ? 0 : hearts_scene_taken(scene, seat)));
  gtk_widget_set_visible(GTK_WIDGET(self->honours), *gtk_label_get_label(self->honours) != '\0');
  gtk_widget_set_visible(self->points_row, !hidden);
  gtk_label_set_label(self->points, in_hand);
  gtk_label_set_label(self->total, total);
  gtk_label_set_label(self->brief_total, total);
  /* Once the hand is scored, its points are in the total. */
  hearts_label_take(self->brief_points, points && !scored
                                            ? g_strconcat(points > 0 ? "+" : "", in_hand, NULL)
                                            : g_strdup(""));
}

static void show_team(HeartsPlate *self, const HeartsScene *scene, HeartsSeat seat) {
  const HeartsShape *shape = hearts_scene_shape(scene);
  gboolean teams = shape->n_sides < shape->n_seats;
  gboolean own = (hearts_shape_side(shape, seat) & HEARTS_SEAT(scene->view.seat)) != 0;
  hearts_widget_set_class(self, "own-team", teams && own);
  hearts_widget_set_class(self, "other-team", teams && !own);
  /* Translators: on a name plate, what two partners have taken in this hand. At most 12 letters. */
  gtk_label_set_label(self->points_title, teams ? _("Team points") : _("This hand"));
  /* Translators: on a name plate, two partners' total in the match. At most 12 letters. */
  gtk_label_set_label(self->total_title, teams ? _("Team total") : _("Total"));
}

static void show_level(HeartsPlate *self, const HeartsLevel *level) {
  const char *name = level ? hearts_level_name(*level) : "";
  gtk_widget_set_visible(GTK_WIDGET(self->level), level != NULL);
  if (g_str_equal(name, gtk_label_get_label(self->level)))
    return;
  g_autofree char *explanation = level ? hearts_level_explain(*level) : NULL;
  gtk_label_set_label(self->level, name);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), explanation);
}

void hearts_plate_show(HeartsPlate *self, const HeartsScene *scene, HeartsSeat seat,
                       HeartsNames names, const HeartsLevel *level) {
  g_autofree char *score = hearts_narrate_score(scene, seat, names);
  g_autofree char *player = level ? hearts_level_narrate(*level) : NULL;
  g_autofree char *spoken = g_strjoin(". ", score, player, NULL);
  show_level(self, level);
  gtk_label_set_label(self->name, names[seat]);
  show_figures(self, scene, seat);
  show_team(self, scene, seat);
  hearts_widget_set_class(self, "spotlight", hearts_scene_spotlight(scene) == seat);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

void hearts_plate_set_compact(HeartsPlate *self, gboolean compact) {
  gtk_widget_set_visible(self->rows, !compact);
  gtk_widget_set_visible(self->brief, compact);
}

static void hearts_plate_class_init(HeartsPlateClass *class) {
  HEARTS_TEMPLATE(class, "plate.ui");
  HEARTS_BIND(class, HeartsPlate, level);
  HEARTS_BIND(class, HeartsPlate, name);
  HEARTS_BIND(class, HeartsPlate, honours);
  HEARTS_BIND(class, HeartsPlate, rows);
  HEARTS_BIND(class, HeartsPlate, points_row);
  HEARTS_BIND(class, HeartsPlate, points_title);
  HEARTS_BIND(class, HeartsPlate, points);
  HEARTS_BIND(class, HeartsPlate, total_title);
  HEARTS_BIND(class, HeartsPlate, total);
  HEARTS_BIND(class, HeartsPlate, brief);
  HEARTS_BIND(class, HeartsPlate, brief_total);
  HEARTS_BIND(class, HeartsPlate, brief_points);
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hearts_plate_init(HeartsPlate *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
