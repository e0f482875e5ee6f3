#include "ui/table/card-button.h"

#include "rules/names.h"

struct _HeartsCardButton {
  GtkButton parent_instance;
  HeartsCard card;
  HeartsMarks marks;
};

G_DEFINE_FINAL_TYPE(HeartsCardButton, hearts_card_button, GTK_TYPE_BUTTON)

static void hearts_card_button_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsCardButton *self = HEARTS_CARD_BUTTON(widget);
  graphene_rect_t rect =
      GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  hearts_paint_card(widget, snapshot, self->card, &rect, self->marks);
}

static void hearts_card_button_class_init(HeartsCardButtonClass *class) {
  GTK_WIDGET_CLASS(class)->snapshot = hearts_card_button_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "card");
}

static void hearts_card_button_init(HeartsCardButton *self) {
  hearts_art_watch(GTK_WIDGET(self));
}

GtkWidget *hearts_card_button_new(HeartsCard card) {
  HeartsCardButton *self = g_object_new(HEARTS_TYPE_CARD_BUTTON, NULL);
  self->card = card;
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self), "i", card);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self), "table.choose");
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 hearts_card_name(card), -1);
  return GTK_WIDGET(self);
}

HeartsCard hearts_card_button_get_card(HeartsCardButton *self) {
  return self->card;
}

void hearts_card_button_set_marks(HeartsCardButton *self, HeartsMarks marks) {
  if (self->marks != marks)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->marks = marks;
}
