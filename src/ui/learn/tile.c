#include "ui/learn/tile.h"

#include "coach/sentence.h"
#include "ui/learn/card-fan.h"
#include "ui/learn/stars.h"
#include "ui/speech.h"
#include "ui/template.h"

struct _HeartsTileButton {
  GtkButton parent_instance;
  GtkWidget *emblem, *tick;
  GtkLabel *title, *text, *status, *stars;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE(HeartsTileButton, hearts_tile_button, GTK_TYPE_BUTTON)

void hearts_button_set_action(gpointer button, const char *detailed) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  if (detailed)
    g_warn_if_fail(g_action_parse_detailed_name(detailed, &name, &target, NULL));
  gtk_actionable_set_action_name(button, NULL);
  gtk_actionable_set_action_target_value(button, target);
  gtk_actionable_set_action_name(button, name);
}

static void describe(HeartsTileButton *self, const HeartsTile *tile) {
  g_autofree char *stars = hearts_stars_describe(tile->stars);
  g_autofree char *name = g_strjoin(", ", tile->title, tile->stars ? stars : tile->status, NULL);
  g_autofree char *description = hearts_sentence_spoken(tile->text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  hearts_describe(GTK_WIDGET(self), description);
}

void hearts_tile_button_show(HeartsTileButton *self, const HeartsTile *tile) {
  gboolean finished = tile->total && tile->done >= tile->total;
  g_object_set(self->emblem, "cards", tile->cards, NULL);
  gtk_label_set_text(self->title, tile->title);
  gtk_label_set_text(self->text, tile->text);
  gtk_label_set_text(self->status, tile->status);
  gtk_widget_set_visible(GTK_WIDGET(self->status), !tile->stars);
  hearts_stars_show(self->stars, tile->stars);
  gtk_progress_bar_set_fraction(self->bar, (double)tile->done / MAX(1, tile->total));
  gtk_widget_set_visible(GTK_WIDGET(self->bar), tile->total > 0);
  gtk_widget_set_visible(self->tick, finished);
  hearts_button_set_action(self, tile->action);
  gtk_widget_set_sensitive(GTK_WIDGET(self), tile->action != NULL);
  describe(self, tile);
}

static void hearts_tile_button_class_init(HeartsTileButtonClass *class) {
  g_type_ensure(HEARTS_TYPE_CARD_FAN);
  HEARTS_TEMPLATE(class, "learn/tile.ui");
  HEARTS_BIND(class, HeartsTileButton, emblem);
  HEARTS_BIND(class, HeartsTileButton, tick);
  HEARTS_BIND(class, HeartsTileButton, title);
  HEARTS_BIND(class, HeartsTileButton, text);
  HEARTS_BIND(class, HeartsTileButton, status);
  HEARTS_BIND(class, HeartsTileButton, stars);
  HEARTS_BIND(class, HeartsTileButton, bar);
}

static void hearts_tile_button_init(HeartsTileButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
