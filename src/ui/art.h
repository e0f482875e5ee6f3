/* The SVG sheets as pictures, each rendered at the real pixel size and kept until that changes.
 * The properties "large-index", "four-colour", "card-back" and "scene" follow the settings of those
 * names. It emits "invalidated" when widgets should draw their pictures again. */
#pragma once

#include "game/presence.h"
#include "ui/table/scene.h"

#include <gtk/gtk.h>

enum {
  HEARTS_N_FRIEND_PICTURES = 9 /* the first is for a friend who has not chosen */
};

/* A card, or one of these. */
typedef int HeartsPicture;
enum {
  HEARTS_PICTURE_BACK = HEARTS_N_CARDS,
  HEARTS_PICTURE_PORTRAITS,
  HEARTS_PICTURE_FRIENDS = HEARTS_PICTURE_PORTRAITS + HEARTS_MAX_SEATS * HEARTS_N_MOODS,
  HEARTS_PICTURE_MOON = HEARTS_PICTURE_FRIENDS + HEARTS_N_FRIEND_PICTURES,
  HEARTS_PICTURE_CUP,
  HEARTS_PICTURE_HEART_WHOLE,
  HEARTS_PICTURE_HEART_BROKEN,
  HEARTS_PICTURE_STAR,
  HEARTS_PICTURE_SUN,
  HEARTS_N_PICTURES,
};

/* A card's height over its width. Every other picture is square. */
#define HEARTS_CARD_RATIO 1.4F

static inline HeartsPicture hearts_portrait(HeartsSeat seat, HeartsMood mood) {
  return HEARTS_PICTURE_PORTRAITS + seat * HEARTS_N_MOODS + (int)mood;
}

/* The portrait of whoever plays a seat: a friend's own, which has no moods, or else the regular's.
 */
static inline HeartsPicture hearts_portrait_at(const HeartsPresence *presence, HeartsSeat seat,
                                               HeartsMood mood) {
  return presence->friends & HEARTS_SEAT(seat) ? HEARTS_PICTURE_FRIENDS + presence->portraits[seat]
                                               : hearts_portrait(seat, mood);
}

#define HEARTS_TYPE_ART (hearts_art_get_type())
G_DECLARE_FINAL_TYPE(HeartsArt, hearts_art, HEARTS, ART, GObject)

/* The art that all widgets share. The first call, which may come
 * before GTK starts, begins reading the sheets on another thread. */
HeartsArt *hearts_art(void);

/* Redraws `widget` whenever the art or the system's style changes. */
void hearts_art_watch(GtkWidget *widget);

/* Draws a picture into `rect`, in the coordinates of `widget`. */
void hearts_art_draw(GtkWidget *widget, GtkSnapshot *snapshot, HeartsPicture picture,
                     const graphene_rect_t *rect);

/* Renders now what `widget` will soon draw `width` wide. */
void hearts_art_prepare(GtkWidget *widget, HeartsPicture picture, float width);

/* The same, and frees the picture at every other size. */
void hearts_art_keep_only(GtkWidget *widget, HeartsPicture picture, float width);

/* All that a window's first frame will show, in the units of its widgets. */
typedef struct {
  float widths[HEARTS_N_PICTURES]; /* 0 for a picture that is not wanted */
  float width, height, edge;       /* of the backdrop */
  int scale;
  gboolean night;
} HeartsArtOrder;

/* Renders it on another thread while GTK brings up the window. A wrong guess only costs time. */
void hearts_art_render_ahead(const HeartsArtOrder *order);

/* Fills `widget` with the scene and the table, whose far edge is `edge` from the top. */
void hearts_art_draw_backdrop(GtkWidget *widget, GtkSnapshot *snapshot, float edge);

/* While held, during an animation or a resize, drawing scales the nearest size that is ready. */
void hearts_art_hold(gboolean held);

/* Drops the pictures kept for sizes that have gone. */
void hearts_art_forget(void);

/* How many times SVG has been rendered. */
guint hearts_art_count_renders(void);
