#include "ui/figure.h"

struct _HeartsFigure {
  GtkWidget parent_instance;
  HeartsPicture picture;
};

G_DEFINE_FINAL_TYPE(HeartsFigure, hearts_figure, GTK_TYPE_WIDGET)

static void hearts_figure_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  int width = gtk_widget_get_width(widget);
  int height = gtk_widget_get_height(widget);
  int size = MIN(width, height);
  int x = (width - size) / 2;
  int y = (height - size) / 2;
  if (size > 0)
    hearts_art_draw(widget, snapshot, HEARTS_FIGURE(widget)->picture,
                    &GRAPHENE_RECT_INIT(x, y, size, size));
}

static void hearts_figure_class_init(HeartsFigureClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = hearts_figure_snapshot;
  gtk_widget_class_set_css_name(widget_class, "figure");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void hearts_figure_init(HeartsFigure *self) {
  self->picture = HEARTS_PICTURE_STAR;
  hearts_art_watch(GTK_WIDGET(self));
}

GtkWidget *hearts_figure_new(HeartsPicture picture, int size) {
  HeartsFigure *self =
      g_object_new(HEARTS_TYPE_FIGURE, "width-request", size, "height-request", size, NULL);
  self->picture = picture;
  return GTK_WIDGET(self);
}

void hearts_figure_set_picture(HeartsFigure *self, HeartsPicture picture) {
  if (self->picture != picture)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->picture = picture;
}
