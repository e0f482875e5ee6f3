#include "ui/learn/card-fan.h"

#include "ui/paint.h"

#include <math.h>

enum {
  MOST_CARDS = 5,
  DEGREES_APART = 14
};

struct _HeartsCardFan {
  GtkWidget parent_instance;
  HeartsCard cards[MOST_CARDS];
  int count;
};

G_DEFINE_FINAL_TYPE(HeartsCardFan, hearts_card_fan, GTK_TYPE_WIDGET)

/* The cards turn about a point below the fan. */
static void hearts_card_fan_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsCardFan *self = HEARTS_CARD_FAN(widget);
  float room = gtk_widget_get_height(widget);
  float width = 5 * floorf(0.8F * room / 7);
  float height = width * HEARTS_CARD_RATIO;
  float radius = 1.45F * height;
  graphene_point_t pivot = {roundf(gtk_widget_get_width(widget) / 2.0F),
                            roundf((room - height) / 2.4F) + radius};
  for (int i = 0; i < self->count && width > 0; i++) {
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &pivot);
    gtk_snapshot_rotate(snapshot, (i - (self->count - 1) / 2.0F) * DEGREES_APART);
    hearts_paint_card(widget, snapshot, self->cards[i],
                      &GRAPHENE_RECT_INIT(-roundf(width / 2), -radius, width, height), 0);
    gtk_snapshot_restore(snapshot);
  }
}

static void hearts_card_fan_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec) {
  HeartsCardFan *self = HEARTS_CARD_FAN(object);
  g_autoptr(GError) error = NULL;
  self->count = hearts_card_list_parse(g_value_get_string(value), self->cards, MOST_CARDS, &error);
  if (error)
    g_critical("HeartsCardFan:cards: %s", error->message);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void hearts_card_fan_class_init(HeartsCardFanClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->set_property = hearts_card_fan_set_property;
  widget_class->snapshot = hearts_card_fan_snapshot;
  gtk_widget_class_set_css_name(widget_class, "cardfan");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
  g_object_class_install_property(
      G_OBJECT_CLASS(class), 1,
      g_param_spec_string("cards", NULL, NULL, "-", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void hearts_card_fan_init(HeartsCardFan *self) {
  hearts_art_watch(GTK_WIDGET(self));
}
