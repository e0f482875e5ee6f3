#include "ui/table/card-layer.h"

#include "ui/art.h"
#include "ui/table/card-art.h"

enum {
  RESIZE_SETTLE_MS = 120,
  SHORTEST_GLIDE_MS = 160
};

struct _HeartsCardLayer {
  GtkWidget parent_instance;
  HeartsLayout layout;
  HeartsArrangement arrangement;
  HeartsMotion motion;
  const HeartsPresence *presence;
  guint tick, resizing, preparing;
};

G_DEFINE_FINAL_TYPE(HeartsCardLayer, hearts_card_layer, GTK_TYPE_WIDGET)

static guint moved_signal;

/* GTK has this setting from 4.22. Its value 0 means that the user has no preference. */
static gboolean wants_reduced_motion(GtkSettings *settings) {
  static const char name[] = "gtk-interface-reduced-motion";
  int preference = 0;
  if (g_object_class_find_property(G_OBJECT_GET_CLASS(settings), name))
    g_object_get(settings, name, &preference, NULL);
  return preference != 0;
}

gboolean hearts_widget_may_animate(GtkWidget *widget) {
  gboolean enabled = FALSE;
  GtkSettings *settings = gtk_widget_get_settings(widget);
  g_object_get(settings, "gtk-enable-animations", &enabled, NULL);
  return enabled && !wants_reduced_motion(settings) && gtk_widget_get_mapped(widget);
}

static gboolean is_ready(HeartsCardLayer *self) {
  return self->arrangement.scene && self->layout.width > 0;
}

static void update_hold(HeartsCardLayer *self) {
  hearts_art_hold(self->tick || self->resizing || self->motion.dragged);
}

static void prepare_art(HeartsCardLayer *self) {
  g_clear_handle_id(&self->preparing, g_source_remove);
  if (!self->resizing)
    hearts_card_art_prepare(GTK_WIDGET(self), &self->arrangement, self->presence);
}

static gboolean on_prepare(gpointer data) {
  HeartsCardLayer *self = data;
  self->preparing = 0;
  if (is_ready(self) && !self->tick)
    prepare_art(self);
  return G_SOURCE_REMOVE;
}

static void prepare_soon(HeartsCardLayer *self) {
  if (!self->preparing)
    self->preparing = g_timeout_add_full(G_PRIORITY_LOW, RESIZE_SETTLE_MS, on_prepare, self, NULL);
}

static void announce_move(HeartsCardLayer *self) {
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, moved_signal, 0);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  HeartsCardLayer *self = HEARTS_CARD_LAYER(widget);
  gboolean moving = hearts_motion_advance(&self->motion, gdk_frame_clock_get_frame_time(clock));
  if (!moving) {
    self->tick = 0;
    update_hold(self);
  }
  announce_move(self);
  return moving;
}

static void stop_ticking(HeartsCardLayer *self) {
  if (self->tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
  self->tick = 0;
}

static void aim(HeartsCardLayer *self, int glide) {
  if (!is_ready(self))
    return;
  if (!hearts_widget_may_animate(GTK_WIDGET(self)))
    glide = 0;
  if (glide)
    prepare_art(self);

  gint64 now = g_get_monotonic_time();
  hearts_motion_aim(&self->motion, &self->arrangement, now, glide * G_TIME_SPAN_MILLISECOND);
  if (!hearts_motion_advance(&self->motion, now))
    stop_ticking(self);
  else if (!self->tick)
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
  update_hold(self);
  announce_move(self);
}

static void lay_out(HeartsCardLayer *self, int width, int height) {
  const HeartsScene *scene = self->arrangement.scene;
  self->layout = hearts_layout_new(width, height, hearts_scene_shape(scene), scene->guided);
  prepare_soon(self);
}

void hearts_card_layer_show(HeartsCardLayer *self, const HeartsScene *scene,
                            const HeartsPresence *presence, HeartsSort sort, HeartsCards picked,
                            HeartsCards lifted) {
  self->arrangement = (HeartsArrangement){&self->layout, scene, sort, picked, lifted};
  self->presence = presence;
  if (scene->step == HEARTS_STEP_RESET)
    self->motion = (HeartsMotion){0};
  if (is_ready(self) && self->layout.shape != hearts_scene_shape(scene)) {
    lay_out(self, self->layout.width, self->layout.height);
    gtk_widget_queue_allocate(gtk_widget_get_parent(GTK_WIDGET(self)));
  }
  aim(self, scene->glide);
}

const HeartsLayout *hearts_card_layer_get_layout(HeartsCardLayer *self) {
  return &self->layout;
}

const HeartsSprite *hearts_card_layer_get_sprite(HeartsCardLayer *self, HeartsCard card) {
  return &self->motion.faces[card];
}

void hearts_card_layer_drag(HeartsCardLayer *self, HeartsCard card, const graphene_rect_t *rect) {
  hearts_motion_drag(&self->motion, card, rect);
  update_hold(self);
  announce_move(self);
}

void hearts_card_layer_drop(HeartsCardLayer *self) {
  self->motion.dragged = 0;
  aim(self, SHORTEST_GLIDE_MS);
}

gboolean hearts_card_layer_is_moving(HeartsCardLayer *self) {
  return self->tick != 0;
}

static gboolean on_resize_settled(gpointer data) {
  HeartsCardLayer *self = data;
  self->resizing = 0;
  hearts_art_forget();
  /* Everything is about to be rendered again at once, so a glide would only stutter. */
  aim(self, 0);
  return G_SOURCE_REMOVE;
}

static void hearts_card_layer_size_allocate(GtkWidget *widget, int width, int height,
                                            int baseline) {
  HeartsCardLayer *self = HEARTS_CARD_LAYER(widget);
  if (!self->arrangement.scene || (width == self->layout.width && height == self->layout.height))
    return;
  if (self->layout.width > 0) {
    g_clear_handle_id(&self->resizing, g_source_remove);
    self->resizing = g_timeout_add(RESIZE_SETTLE_MS, on_resize_settled, self);
    update_hold(self);
  }
  lay_out(self, width, height);
  hearts_motion_aim(&self->motion, &self->arrangement, 0, 0);
}

static void hearts_card_layer_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsCardLayer *self = HEARTS_CARD_LAYER(widget);
  if (is_ready(self))
    hearts_card_art_draw(widget, snapshot, &self->arrangement, &self->motion, self->presence);
}

static void hearts_card_layer_unmap(GtkWidget *widget) {
  GTK_WIDGET_CLASS(hearts_card_layer_parent_class)->unmap(widget);
  aim(HEARTS_CARD_LAYER(widget), 0);
}

static void hearts_card_layer_dispose(GObject *object) {
  HeartsCardLayer *self = HEARTS_CARD_LAYER(object);
  stop_ticking(self);
  g_clear_handle_id(&self->resizing, g_source_remove);
  g_clear_handle_id(&self->preparing, g_source_remove);
  G_OBJECT_CLASS(hearts_card_layer_parent_class)->dispose(object);
}

static void hearts_card_layer_class_init(HeartsCardLayerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = hearts_card_layer_dispose;
  widget_class->size_allocate = hearts_card_layer_size_allocate;
  widget_class->snapshot = hearts_card_layer_snapshot;
  widget_class->unmap = hearts_card_layer_unmap;
  gtk_widget_class_set_css_name(widget_class, "cardlayer");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
  moved_signal = g_signal_new("moved", HEARTS_TYPE_CARD_LAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
}

static void hearts_card_layer_init(HeartsCardLayer *self) {
  hearts_art_watch(GTK_WIDGET(self));
  g_signal_connect_object(hearts_art(), "invalidated", G_CALLBACK(prepare_soon), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(hearts_art_forget), NULL);
}
