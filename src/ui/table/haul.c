#include "ui/table/haul.h"

#include "rules/names.h"
#include "ui/paint.h"

enum {
  CARD_WIDTH = 50,
  CARD_HEIGHT = 70,
  INDEX_HEIGHT = 33,
  WIDEST_STEP = 30,
  SHADOW = 2
};

struct _HeartsHaul {
  GtkWidget parent_instance;
  HeartsCard cards[HEARTS_N_CARDS];
  int count;
};

G_DEFINE_FINAL_TYPE(HeartsHaul, hearts_haul, GTK_TYPE_WIDGET)

static void append(HeartsHaul *self, HeartsCards cards, GString *names) {
  HEARTS_FOR_EACH_CARD (card, cards) {
    self->cards[self->count++] = card;
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", hearts_card_name(card));
  }
}

HeartsCards hearts_haul_get_cards(HeartsHaul *self) {
  HeartsCards cards = 0;
  for (int i = 0; i < self->count; i++)
    cards |= HEARTS_CARD(self->cards[i]);
  return cards;
}

void hearts_haul_set_cards(HeartsHaul *self, HeartsCards cards) {
  /* The queen of spades comes last, where all of her shows. */
  HeartsCards hearts = HEARTS_SUIT(HEARTS_HEARTS), queen = HEARTS_CARD(HEARTS_QUEEN_OF_SPADES);
  g_autoptr(GString) names = g_string_new(NULL);
  self->count = 0;
  append(self, cards & hearts, names);
  append(self, cards & ~hearts & ~queen, names);
  append(self, cards & queen, names);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, names->str,
                                 -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void hearts_haul_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline) {
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  *minimum = SHADOW + (across ? CARD_WIDTH : INDEX_HEIGHT);
  *natural = 2 * SHADOW + (across ? CARD_WIDTH : CARD_HEIGHT);
}

static void hearts_haul_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsHaul *self = HEARTS_HAUL(widget);
  int room = gtk_widget_get_width(widget) - CARD_WIDTH - 2 * SHADOW;
  int step = MIN(WIDEST_STEP, room / MAX(1, self->count - 1));
  for (int i = 0; i < self->count; i++)
    hearts_paint_card(widget, snapshot, self->cards[i],
                      &GRAPHENE_RECT_INIT(SHADOW + i * step, SHADOW, CARD_WIDTH, CARD_HEIGHT), 0);
}

static void hearts_haul_class_init(HeartsHaulClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->measure = hearts_haul_measure;
  widget_class->snapshot = hearts_haul_snapshot;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void hearts_haul_init(HeartsHaul *self) {
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  hearts_art_watch(GTK_WIDGET(self));
}
