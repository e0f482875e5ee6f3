#include "config.h"

#include "ui/table/card-layer.h"

#include "ui/paint.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  RESIZE_SETTLE_MS = 120,
  SHORTEST_GLIDE_MS = 160
};

struct _HeartsCardLayer {
  GtkWidget parent_instance;
  HeartsLayout layout;
  HeartsArrangement arrangement;
  HeartsMotion motion;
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

static float back_width(const HeartsLayout *layout) {
  float angle = 0;
  return hearts_layout_back(layout, HEARTS_NORTH, 0, 1, &angle).size.width;
}

/* Renders all that the coming glides can show, so that none of them has to wait for SVG. */
static void prepare_art(HeartsCardLayer *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const HeartsLayout *layout = &self->layout;
  g_clear_handle_id(&self->preparing, g_source_remove);
  if (self->resizing)
    return;
  const HeartsView *view = &self->arrangement.scene->view;
  HEARTS_FOR_EACH_CARD (card, HEARTS_DECK & ~(view->dealt | view->got))
    hearts_art_keep_only(widget, card, layout->spot[0].size.width);
  for (HeartsPicture card = 0; card <= HEARTS_PICTURE_BACK; card++)
    hearts_art_prepare(widget, card, layout->spot[0].size.width);
  HEARTS_FOR_EACH_CARD (card, view->held)
    hearts_art_prepare(widget, card, layout->card.width);
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE) {
    float size = layout->portrait[hearts_scene_place(self->arrangement.scene, seat)].size.width;
    for (HeartsMood mood = 0; mood < HEARTS_N_MOODS && size > 0; mood++)
      hearts_art_prepare(widget, hearts_portrait(seat, mood), size);
  }
  for (HeartsPicture heart = HEARTS_PICTURE_HEART_WHOLE; heart <= HEARTS_PICTURE_HEART_BROKEN;
       heart++)
    hearts_art_prepare(widget, heart, 24 * layout->zoom);
  hearts_art_prepare(widget, HEARTS_PICTURE_BACK, back_width(layout));
}

void hearts_card_layer_preload(int width, int height, int scale, gboolean night,
                               HeartsCards cards) {
  HeartsLayout layout =
      hearts_layout_new(MAX(width, HEARTS_TABLE_MIN_WIDTH), MAX(height, HEARTS_TABLE_MIN_HEIGHT));
  HeartsArtOrder order = {.width = layout.width,
                          .height = layout.height,
                          .edge = layout.edge,
                          .scale = scale,
                          .night = night};
  HEARTS_FOR_EACH_CARD (card, cards)
    order.widths[card] = layout.card.width;
  HEARTS_FOR_EACH_SEAT (seat, HEARTS_ASSUMED_SHAPE)
    order.widths[hearts_portrait(seat, HEARTS_MOOD_CALM)] = layout.portrait[seat].size.width;
  order.widths[HEARTS_PICTURE_BACK] = back_width(&layout);
  hearts_art_render_ahead(&order);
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

void hearts_card_layer_show(HeartsCardLayer *self, const HeartsScene *scene, HeartsSort sort,
                            HeartsCards picked, HeartsCards lifted) {
  self->arrangement = (HeartsArrangement){&self->layout, scene, sort, picked, lifted};
  if (scene->step == HEARTS_STEP_RESET)
    self->motion = (HeartsMotion){0};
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
  if (width == self->layout.width && height == self->layout.height)
    return;
  if (self->layout.width > 0) {
    g_clear_handle_id(&self->resizing, g_source_remove);
    self->resizing = g_timeout_add(RESIZE_SETTLE_MS, on_resize_settled, self);
    update_hold(self);
  }
  self->layout = hearts_layout_new(width, height);
  if (is_ready(self))
    hearts_motion_aim(&self->motion, &self->arrangement, 0, 0);
  prepare_soon(self);
}

static void draw_sprite(HeartsCardLayer *self, GtkSnapshot *snapshot, const HeartsSprite *sprite,
                        HeartsPicture picture, HeartsMarks marks) {
  graphene_point_t centre;
  graphene_rect_get_center(&sprite->now.rect, &centre);
  gtk_snapshot_save(snapshot);
  if (sprite->now.angle != 0) {
    gtk_snapshot_translate(snapshot, &centre);
    gtk_snapshot_rotate(snapshot, sprite->now.angle);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(-centre.x, -centre.y));
  }
  /* The backs are too small and too many for shadows. */
  if (picture != HEARTS_PICTURE_BACK)
    hearts_paint_card(GTK_WIDGET(self), snapshot, picture, &sprite->now.rect, marks);
  else if (sprite->now.rect.size.width > 0)
    hearts_art_draw(GTK_WIDGET(self), snapshot, picture, &sprite->now.rect);
  gtk_snapshot_restore(snapshot);
}

static void draw_backs(HeartsCardLayer *self, GtkSnapshot *snapshot) {
  gboolean deck_drawn = FALSE;
  for (int i = 0; i < HEARTS_HAND_SIZE; i++) {
    HEARTS_FOR_EACH_SEAT (place, HEARTS_ASSUMED_SHAPE) {
      const HeartsSprite *back = &self->motion.backs[place][i];
      /* The cards not yet dealt lie in one pile. */
      gboolean in_deck = graphene_rect_equal(&back->now.rect, &self->layout.slot[1]);
      if (!in_deck || !deck_drawn)
        draw_sprite(self, snapshot, back, HEARTS_PICTURE_BACK, 0);
      deck_drawn |= in_deck;
    }
  }
}

static void draw_led_tag(HeartsCardLayer *self, GtkSnapshot *snapshot,
                         const graphene_rect_t *card) {
  /* Translators: a tag on the first card of a trick. Keep it very short. */
  g_autoptr(PangoLayout) text = gtk_widget_create_pango_layout(GTK_WIDGET(self), _("Led"));
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(text, &width, &height);
  GskRoundedRect tag;
  gsk_rounded_rect_init_from_rect(&tag, &GRAPHENE_RECT_INIT(0, 0, width + 14, height + 2), 7);

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(
      snapshot, &GRAPHENE_POINT_INIT(card->origin.x - 2, card->origin.y + card->size.height + 2));
  gtk_snapshot_scale(snapshot, self->layout.zoom, self->layout.zoom);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(0, -height - 2));
  gtk_snapshot_push_rounded_clip(snapshot, &tag);
  gtk_snapshot_append_color(snapshot, HEARTS_COLOUR(HEARTS_INK, 1), &tag.bounds);
  gtk_snapshot_pop(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(7, 1));
  gtk_snapshot_append_layout(snapshot, text, HEARTS_COLOUR(HEARTS_SAND, 1));
  gtk_snapshot_restore(snapshot);
}

/* Returns the cards drawn. */
static HeartsCards draw_trick(HeartsCardLayer *self, GtkSnapshot *snapshot) {
  const HeartsScene *scene = self->arrangement.scene;
  int count = 0;
  const HeartsPlay *plays = hearts_scene_trick(scene, &count);
  HeartsCards drawn = 0;
  for (int i = 0; i < count; i++) {
    const HeartsSprite *sprite = &self->motion.faces[plays[i].card];
    gboolean winning = plays[i].card == scene->view.tricks.winning;
    draw_sprite(self, snapshot, sprite, plays[i].card, winning ? HEARTS_MARK_WINNING : 0);
    if (i == 0 && graphene_rect_equal(&sprite->now.rect, &sprite->to.rect))
      draw_led_tag(self, snapshot, &sprite->now.rect);
    drawn |= HEARTS_CARD(plays[i].card);
  }
  return drawn;
}

static void hearts_card_layer_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsCardLayer *self = HEARTS_CARD_LAYER(widget);
  if (!is_ready(self))
    return;
  const HeartsScene *scene = self->arrangement.scene;
  if (hearts_scene_is_picking(scene))
    for (int i = 0; i < HEARTS_PASS_SIZE; i++)
      hearts_paint_outline(snapshot, &self->layout.slot[i], 2, HEARTS_COLOUR(HEARTS_SAND, 0.4F));
  draw_backs(self, snapshot);
  HeartsCards leaving = HEARTS_DECK & ~scene->view.held & ~draw_trick(self, snapshot);
  HEARTS_FOR_EACH_CARD (card, leaving)
    draw_sprite(self, snapshot, &self->motion.faces[card], card, 0);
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
