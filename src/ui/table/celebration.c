#include "ui/table/celebration.h"

#include "ui/paint.h"
#include "ui/table/card-layer.h"

#include <math.h>

enum {
  N_STARS = 26,
  RISE_MS = 1100
};

struct _HeartsCelebration {
  GtkWidget parent_instance;
  HeartsPicture emblem;
  char *words;
  gint64 start;
  double progress;
  guint tick;
};

G_DEFINE_FINAL_TYPE(HeartsCelebration, hearts_celebration, GTK_TYPE_WIDGET)

/* The size is taken from the table, which the celebration covers. */
static float emblem_size(GtkWidget *widget) {
  GtkWidget *table = gtk_widget_get_parent(widget);
  return floorf(MIN(0.5F * gtk_widget_get_width(table), 0.36F * gtk_widget_get_height(table)));
}

static float star_size(GtkWidget *widget) {
  return floorf(emblem_size(widget) / 6);
}

static void draw_stars(HeartsCelebration *self, GtkSnapshot *snapshot, double eased) {
  GtkWidget *widget = GTK_WIDGET(self);
  float size = star_size(widget);
  for (int i = 0; i < N_STARS; i++) {
    /* The golden angle spreads the stars evenly, with no visible pattern. */
    double angle = i * 2.39996;
    double reach = emblem_size(widget) * (0.66 + 0.9 * i / N_STARS) * eased;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(
        snapshot, &GRAPHENE_POINT_INIT(1.25 * reach * cos(angle), 0.8 * reach * sin(angle)));
    gtk_snapshot_rotate(snapshot, i * 31 + 120 * eased);
    gtk_snapshot_scale(snapshot, 1 - 0.2F * (i % 3), 1 - 0.2F * (i % 3));
    hearts_art_draw(widget, snapshot, HEARTS_PICTURE_STAR,
                    &GRAPHENE_RECT_INIT(-size / 2, -size / 2, size, size));
    gtk_snapshot_restore(snapshot);
  }
}

static void draw_words(HeartsCelebration *self, GtkSnapshot *snapshot, float size) {
  GtkWidget *widget = GTK_WIDGET(self);
  int width = gtk_widget_get_width(widget);
  int margin = width / 20;
  g_autoptr(PangoLayout) text = gtk_widget_create_pango_layout(widget, self->words);
  PangoAttrList *attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_size_new_absolute(size / 6 * PANGO_SCALE));
  pango_layout_set_attributes(text, attributes);
  pango_attr_list_unref(attributes);
  pango_layout_set_width(text, (width - 2 * margin) * PANGO_SCALE);
  pango_layout_set_wrap(text, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment(text, PANGO_ALIGN_CENTER);

  int height = 0;
  pango_layout_get_pixel_size(text, NULL, &height);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(-width / 2.0F, 0.7F * size));
  gtk_snapshot_append_color(snapshot, HEARTS_COLOUR(0xb5364a, 1),
                            &GRAPHENE_RECT_INIT(0, -size / 16, width, height + size / 8));
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(margin, 0));
  gtk_snapshot_append_layout(snapshot, text, HEARTS_COLOUR(0xfffdf7, 1));
}

static void hearts_celebration_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsCelebration *self = HEARTS_CELEBRATION(widget);
  float width = gtk_widget_get_width(widget);
  float height = gtk_widget_get_height(widget);
  float size = emblem_size(widget);
  double eased = 1 - pow(1 - self->progress, 3);
  gtk_snapshot_append_color(snapshot, HEARTS_COLOUR(0x0b1f2e, 0.72F * MIN(1, 2 * eased)),
                            &GRAPHENE_RECT_INIT(0, 0, width, height));
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(roundf(width / 2), roundf(0.42F * height)));
  draw_stars(self, snapshot, eased);
  float corner = -roundf(size / 2);
  hearts_art_draw(widget, snapshot, self->emblem,
                  &GRAPHENE_RECT_INIT(corner, corner + 0.6 * size * (1 - eased), size, size));
  draw_words(self, snapshot, size);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  HeartsCelebration *self = HEARTS_CELEBRATION(widget);
  double elapsed = gdk_frame_clock_get_frame_time(clock) - self->start;
  self->progress = CLAMP(elapsed / (RISE_MS * G_TIME_SPAN_MILLISECOND), 0, 1);
  gtk_widget_queue_draw(widget);
  if (self->progress >= 1)
    self->tick = 0;
  return self->tick != 0;
}

HeartsPicture hearts_celebration_moon(const HeartsView *view) {
  return hearts_view_has_sun(view) ? HEARTS_PICTURE_SUN : HEARTS_PICTURE_MOON;
}

void hearts_celebration_show(HeartsCelebration *self, const HeartsScene *scene, HeartsNames names) {
  GtkWidget *widget = GTK_WIDGET(self);
  gboolean moon = scene->step == HEARTS_STEP_MOON;
  gtk_widget_set_visible(widget, moon || scene->step == HEARTS_STEP_VICTORY);
  if (!gtk_widget_get_visible(widget))
    return;

  g_free(self->words);
  self->words =
      moon ? hearts_narrate_moon(&scene->view, names) : hearts_narrate_outcome(scene, names);
  self->emblem = moon ? hearts_celebration_moon(&scene->view) : HEARTS_PICTURE_CUP;
  hearts_art_prepare(gtk_widget_get_parent(widget), self->emblem, emblem_size(widget));
  hearts_art_prepare(gtk_widget_get_parent(widget), HEARTS_PICTURE_STAR, star_size(widget));
  self->start = g_get_monotonic_time();
  self->progress = hearts_widget_may_animate(widget) ? 0 : 1;
  if (self->progress < 1 && !self->tick)
    self->tick = gtk_widget_add_tick_callback(widget, on_tick, NULL, NULL);
  gtk_widget_queue_draw(widget);
}

static void hearts_celebration_finalize(GObject *object) {
  g_free(HEARTS_CELEBRATION(object)->words);
  G_OBJECT_CLASS(hearts_celebration_parent_class)->finalize(object);
}

static void hearts_celebration_class_init(HeartsCelebrationClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_celebration_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = hearts_celebration_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "celebration");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void hearts_celebration_init(HeartsCelebration *self) {
  hearts_art_watch(GTK_WIDGET(self));
}
