#include "ui/table/pause-page.h"

#include "ui/figure.h"
#include "ui/table/layout.h"
#include "ui/template.h"
#include "ui/zoom.h"

struct _HeartsPausePage {
  GtkWidget parent_instance;
  GtkWidget *panel, *resume;
  HeartsFigure *cup;
  float edge;
};

G_DEFINE_FINAL_TYPE(HeartsPausePage, hearts_pause_page, GTK_TYPE_WIDGET)

static void hearts_pause_page_size_allocate(GtkWidget *widget, int width, int height,
                                            int baseline) {
  HeartsPausePage *self = HEARTS_PAUSE_PAGE(widget);
  HeartsLayout layout = hearts_layout_new(width, height, HEARTS_STANDARD_SHAPE, FALSE);
  self->edge = layout.edge;
  hearts_allocate_zoomed(self->panel, &layout.summary, layout.zoom);
}

static void hearts_pause_page_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsPausePage *self = HEARTS_PAUSE_PAGE(widget);
  if (!adw_style_manager_get_high_contrast(adw_style_manager_get_default()))
    hearts_art_draw_backdrop(widget, snapshot, self->edge);
  gtk_widget_snapshot_child(widget, self->panel, snapshot);
}

static gboolean hearts_pause_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(HEARTS_PAUSE_PAGE(widget)->resume);
}

static void hearts_pause_page_dispose(GObject *object) {
  g_clear_pointer(&HEARTS_PAUSE_PAGE(object)->panel, gtk_widget_unparent);
  G_OBJECT_CLASS(hearts_pause_page_parent_class)->dispose(object);
}

static void hearts_pause_page_class_init(HeartsPausePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = hearts_pause_page_dispose;
  widget_class->size_allocate = hearts_pause_page_size_allocate;
  widget_class->snapshot = hearts_pause_page_snapshot;
  widget_class->grab_focus = hearts_pause_page_grab_focus;
  gtk_widget_class_set_css_name(widget_class, "cardtable");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_type_ensure(HEARTS_TYPE_FIGURE);
  HEARTS_TEMPLATE(class, "pause-page.ui");
  HEARTS_BIND(class, HeartsPausePage, panel);
  HEARTS_BIND(class, HeartsPausePage, resume);
  HEARTS_BIND(class, HeartsPausePage, cup);
}

static void hearts_pause_page_init(HeartsPausePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_size_request(GTK_WIDGET(self), HEARTS_TABLE_MIN_WIDTH, HEARTS_TABLE_MIN_HEIGHT);
  hearts_figure_set_picture(self->cup, hearts_portrait(HEARTS_SOUTH, HEARTS_MOOD_CALM));
  hearts_art_watch(GTK_WIDGET(self));
}

GtkWidget *hearts_pause_page_new(void) {
  return g_object_new(HEARTS_TYPE_PAUSE_PAGE, NULL);
}
