#include "ui/card-row.h"

#include "rules/names.h"
#include "ui/paint.h"

#include <math.h>

enum {
  GAP = 8,
  BADGE_ROOM = 12,
  CAPTION_GAP = 6
};
enum {
  PROP_CARDS = 1,
  PROP_STARRED,
  PROP_CROWNED,
  PROP_SHADED,
  PROP_CAPTIONS,
  PROP_CARD_WIDTH
};

struct _HeartsCardRow {
  GtkWidget parent_instance;
  HeartsCard cards[HEARTS_N_CARDS];
  int count;
  HeartsCards starred, crowned, shaded;
  GStrv captions;
  int card_width;
};

G_DEFINE_FINAL_TYPE(HeartsCardRow, hearts_card_row, GTK_TYPE_WIDGET)

static const char *caption_of(HeartsCardRow *self, int index) {
  return self->captions && index < (int)g_strv_length(self->captions) ? self->captions[index]
                                                                      : NULL;
}

static PangoLayout *lay_out_caption(HeartsCardRow *self, const char *text) {
  PangoLayout *layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
  pango_layout_set_width(layout, (self->card_width + GAP) * PANGO_SCALE);
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static int card_height(HeartsCardRow *self) {
  return lroundf(self->card_width * HEARTS_CARD_RATIO);
}

static void hearts_card_row_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline) {
  HeartsCardRow *self = HEARTS_CARD_ROW(widget);
  int behind = MAX(0, self->count - 1);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = self->card_width + behind * self->card_width / 4;
    *natural = self->card_width + behind * (self->card_width + GAP);
    return;
  }
  int caption_height = -CAPTION_GAP;
  if (self->captions) {
    g_autoptr(PangoLayout) layout = lay_out_caption(self, "");
    pango_layout_get_pixel_size(layout, NULL, &caption_height);
  }
  *minimum = *natural = BADGE_ROOM + card_height(self) + CAPTION_GAP + caption_height;
}

static void draw_caption(HeartsCardRow *self, GtkSnapshot *snapshot, const char *text, float x) {
  g_autoptr(PangoLayout) layout = lay_out_caption(self, text);
  gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(GTK_WIDGET(self)),
                             x - GAP / 2.0, BADGE_ROOM + card_height(self) + CAPTION_GAP, layout);
}

static void hearts_card_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsCardRow *self = HEARTS_CARD_ROW(widget);
  int room = gtk_widget_get_width(widget) - self->card_width;
  int step = MIN(self->card_width + GAP, room / MAX(1, self->count - 1));
  int x = (room - step * (self->count - 1)) / 2;
  for (int i = 0; i < self->count; i++, x += step) {
    HeartsCard card = self->cards[i];
    HeartsMarks marks = HEARTS_MARK_HINT * hearts_cards_has(self->starred, card) |
                        HEARTS_MARK_WINNING * hearts_cards_has(self->crowned, card) |
                        HEARTS_MARK_SHADED * hearts_cards_has(self->shaded, card);
    hearts_paint_card(widget, snapshot, card,
                      &GRAPHENE_RECT_INIT(x, BADGE_ROOM, self->card_width, card_height(self)),
                      marks);
    if (caption_of(self, i))
      draw_caption(self, snapshot, caption_of(self, i), x);
  }
}

char *hearts_card_row_describe(HeartsCardRow *self) {
  GString *label = g_string_new(NULL);
  for (int i = 0; i < self->count; i++) {
    g_string_append(label, i ? ", " : "");
    if (caption_of(self, i))
      g_string_append_printf(label, "%s: ", caption_of(self, i));
    g_string_append(label, hearts_card_name(self->cards[i]));
  }
  return g_string_free(label, FALSE);
}

static void hearts_card_row_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec) {
  HeartsCardRow *self = HEARTS_CARD_ROW(object);
  g_autoptr(GError) error = NULL;
  HeartsCards *sets[] = {&self->starred, &self->crowned, &self->shaded};
  if (id == PROP_CARD_WIDTH) {
    self->card_width = g_value_get_int(value);
  } else if (id == PROP_CAPTIONS) {
    g_strfreev(self->captions);
    self->captions = g_strsplit(g_value_get_string(value), "|", -1);
  } else if (id == PROP_CARDS) {
    self->count =
        hearts_card_list_parse(g_value_get_string(value), self->cards, HEARTS_N_CARDS, &error);
  } else {
    hearts_cards_parse(g_value_get_string(value), sets[id - PROP_STARRED], &error);
  }
  if (error)
    g_critical("HeartsCardRow:%s: %s", spec->name, error->message);
  g_autofree char *label = hearts_card_row_describe(self);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void hearts_card_row_finalize(GObject *object) {
  g_strfreev(HEARTS_CARD_ROW(object)->captions);
  G_OBJECT_CLASS(hearts_card_row_parent_class)->finalize(object);
}

static void hearts_card_row_class_init(HeartsCardRowClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->set_property = hearts_card_row_set_property;
  object_class->finalize = hearts_card_row_finalize;
  widget_class->measure = hearts_card_row_measure;
  widget_class->snapshot = hearts_card_row_snapshot;
  gtk_widget_class_set_css_name(widget_class, "cardrow");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  const char *const lists[] = {"cards", "starred", "crowned", "shaded", "captions"};
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
    g_object_class_install_property(object_class, PROP_CARDS + i,
                                    g_param_spec_string(lists[i], NULL, NULL, "-", flags));
  g_object_class_install_property(
      object_class, PROP_CARD_WIDTH,
      g_param_spec_int("card-width", NULL, NULL, 20, 400, 65, flags | G_PARAM_CONSTRUCT));
}

static void hearts_card_row_init(HeartsCardRow *self) {
  hearts_art_watch(GTK_WIDGET(self));
}
