#include "config.h"

#include "ui/table/card-art.h"

#include "ui/paint.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  const HeartsLayout *layout;
  const HeartsScene *scene;
  const HeartsMotion *motion;
  const HeartsPresence *presence;
} Canvas;

static graphene_point_t lower_corner(const graphene_rect_t *rect, float across) {
  return GRAPHENE_POINT_INIT(rect->origin.x - 2 + across * (rect->size.width + 4),
                             rect->origin.y + rect->size.height + 2);
}

/* The backs are too small and too many for shadows. */
static void draw_back(const Canvas *canvas, const HeartsPose *pose) {
  if (pose->rect.size.width <= 0)
    return;
  graphene_point_t centre;
  graphene_rect_get_center(&pose->rect, &centre);
  gtk_snapshot_save(canvas->snapshot);
  if (pose->angle != 0) {
    gtk_snapshot_translate(canvas->snapshot, &centre);
    gtk_snapshot_rotate(canvas->snapshot, pose->angle);
    gtk_snapshot_translate(canvas->snapshot, &GRAPHENE_POINT_INIT(-centre.x, -centre.y));
  }
  hearts_art_draw(canvas->widget, canvas->snapshot, HEARTS_PICTURE_BACK, &pose->rect);
  gtk_snapshot_restore(canvas->snapshot);
}

static void draw_fans(const Canvas *canvas) {
  const HeartsShape *shape = canvas->layout->shape;
  gboolean deck_drawn = FALSE;
  for (int i = 0; i < shape->hand_size; i++) {
    HEARTS_FOR_EACH_SEAT (place, shape) {
      const HeartsPose *back = &canvas->motion->backs[place][i].now;
      /* The cards not yet dealt lie in one pile. */
      gboolean in_deck = graphene_rect_equal(&back->rect, &canvas->layout->slot[1]);
      if (!in_deck || !deck_drawn)
        draw_back(canvas, back);
      deck_drawn |= in_deck;
    }
  }
}

/* A trick joins its pile when its cards have flown there. */
static int tricks_in_pile(const Canvas *canvas, HeartsSeat seat) {
  HeartsCards taken = hearts_scene_taken(canvas->scene, seat);
  int arrived = 0;
  HEARTS_FOR_EACH_CARD (card, taken)
    arrived += canvas->motion->faces[card].now.rect.size.width <= 0;
  return arrived / canvas->layout->shape->n_seats;
}

static void draw_pile(const Canvas *canvas, HeartsSeat seat) {
  HeartsSeat place = hearts_scene_place(canvas->scene, seat);
  int count = tricks_in_pile(canvas, seat);
  for (int i = 0; i < count; i++) {
    HeartsPose pose;
    pose.rect = hearts_layout_pile_back(canvas->layout, place, i, &pose.angle);
    draw_back(canvas, &pose);
  }
  /* In a narrow window the number would hide the pile. */
  if (count && !canvas->layout->narrow) {
    g_autofree char *number = g_strdup_printf("%d", count);
    hearts_paint_tag(canvas->widget, canvas->snapshot, number,
                     lower_corner(&canvas->layout->pile[place], 1), 1, canvas->layout->zoom);
  }
}

static void draw_face(const Canvas *canvas, HeartsCard card, HeartsMarks marks) {
  hearts_paint_card(canvas->widget, canvas->snapshot, card, &canvas->motion->faces[card].now.rect,
                    marks);
}

/* The player's portrait, on the corner of a card that has no index. */
static void draw_badge(const Canvas *canvas, HeartsSeat seat, const graphene_rect_t *card) {
  float size = canvas->layout->badge;
  graphene_rect_t rect = GRAPHENE_RECT_INIT(card->origin.x + card->size.width - (int)(0.8F * size),
                                            card->origin.y - (int)(0.2F * size), size, size);
  hearts_art_draw(canvas->widget, canvas->snapshot,
                  hearts_portrait_at(canvas->presence, seat, HEARTS_MOOD_CALM), &rect);
}

/* Returns the cards drawn. */
static HeartsCards draw_trick(const Canvas *canvas) {
  int count = 0;
  const HeartsPlay *plays = hearts_scene_trick(canvas->scene, &count);
  for (int i = 0; i < count; i++) {
    const HeartsSprite *sprite = &canvas->motion->faces[plays[i].card];
    gboolean winning = plays[i].card == canvas->scene->view.tricks.winning;
    draw_face(canvas, plays[i].card, winning ? HEARTS_MARK_WINNING : 0);
    if (!graphene_rect_equal(&sprite->now.rect, &sprite->to.rect))
      continue;
    if (canvas->layout->badge > 0)
      draw_badge(canvas, plays[i].seat, &sprite->now.rect);
    if (i == 0)
      /* Translators: a tag on the first card of a trick. Keep it very short. */
      hearts_paint_tag(canvas->widget, canvas->snapshot, _("Led"),
                       lower_corner(&sprite->now.rect, 0), 0, canvas->layout->zoom);
  }
  return hearts_trick_cards(plays, count);
}

void hearts_card_art_draw(GtkWidget *widget, GtkSnapshot *snapshot,
                          const HeartsArrangement *arrangement, const HeartsMotion *motion,
                          const HeartsPresence *presence) {
  const HeartsScene *scene = arrangement->scene;
  const HeartsLayout *layout = arrangement->layout;
  Canvas canvas = {widget, snapshot, layout, scene, motion, presence};
  if (hearts_scene_is_picking(scene))
    for (int i = 0; i < HEARTS_PASS_SIZE; i++)
      hearts_paint_outline(snapshot, &layout->slot[i], 2, HEARTS_COLOUR(HEARTS_SAND, 0.4F));
  if (!hearts_scene_has_summary(scene))
    HEARTS_FOR_EACH_SEAT (seat, layout->shape)
      draw_pile(&canvas, seat);
  draw_fans(&canvas);
  HeartsCards leaving = layout->shape->deck & ~scene->view.held & ~draw_trick(&canvas);
  HEARTS_FOR_EACH_CARD (card, leaving)
    draw_face(&canvas, card, 0);
}

static float back_width(const HeartsLayout *layout) {
  float angle = 0;
  return hearts_layout_back(layout, 1, 0, 1, &angle).size.width;
}

static void prepare_portraits(GtkWidget *widget, const HeartsArrangement *arrangement,
                              const HeartsPresence *presence) {
  const HeartsLayout *layout = arrangement->layout;
  HEARTS_FOR_EACH_SEAT (seat, layout->shape) {
    float size = layout->portrait[hearts_scene_place(arrangement->scene, seat)].size.width;
    for (HeartsMood mood = 0; mood < HEARTS_N_MOODS && size > 0; mood++)
      hearts_art_prepare(widget, hearts_portrait_at(presence, seat, mood), size);
    if (layout->badge > 0)
      hearts_art_prepare(widget, hearts_portrait_at(presence, seat, HEARTS_MOOD_CALM),
                         layout->badge);
  }
}

void hearts_card_art_prepare(GtkWidget *widget, const HeartsArrangement *arrangement,
                             const HeartsPresence *presence) {
  const HeartsLayout *layout = arrangement->layout;
  const HeartsView *view = &arrangement->scene->view;
  float in_trick = layout->spot[HEARTS_SOUTH].size.width;
  HEARTS_FOR_EACH_CARD (card, layout->shape->deck & ~(view->dealt | view->got))
    hearts_art_keep_only(widget, card, in_trick);
  HEARTS_FOR_EACH_CARD (card, view->dealt | view->got)
    hearts_art_prepare(widget, card, in_trick);
  HEARTS_FOR_EACH_CARD (card, view->held)
    hearts_art_prepare(widget, card, layout->card.width);
  hearts_art_prepare(widget, HEARTS_PICTURE_BACK, in_trick);
  hearts_art_prepare(widget, HEARTS_PICTURE_BACK, back_width(layout));
  hearts_art_prepare(widget, HEARTS_PICTURE_HEART_WHOLE, 24 * layout->zoom);
  hearts_art_prepare(widget, HEARTS_PICTURE_HEART_BROKEN, 24 * layout->zoom);
  prepare_portraits(widget, arrangement, presence);
}

void hearts_card_art_preload(int width, int height, int scale, gboolean night,
                             const HeartsView *view) {
  HeartsLayout layout =
      hearts_layout_new(MAX(width, HEARTS_TABLE_MIN_WIDTH), MAX(height, HEARTS_TABLE_MIN_HEIGHT),
                        view ? hearts_view_shape(view) : HEARTS_STANDARD_SHAPE, FALSE);
  HeartsArtOrder order = {.width = layout.width,
                          .height = layout.height,
                          .edge = layout.edge,
                          .scale = scale,
                          .night = night};
  HEARTS_FOR_EACH_CARD (card, view ? view->held : 0)
    order.widths[card] = layout.card.width;
  HEARTS_FOR_EACH_SEAT (seat, layout.shape)
    order.widths[hearts_portrait(seat, HEARTS_MOOD_CALM)] = layout.portrait[seat].size.width;
  order.widths[HEARTS_PICTURE_BACK] = back_width(&layout);
  hearts_art_render_ahead(&order);
}
