#include "ui/coach/board.h"

#include "rules/names.h"
#include "ui/coach/board-layout.h"
#include "ui/coach/grade.h"
#include "ui/coach/words.h"
#include "ui/paint.h"
#include "ui/speech.h"
#include "ui/template.h"
#include "ui/words.h"

#include <math.h>

struct _HeartsBoard {
  GtkWidget parent_instance;
  HeartsBoardPosition position;
  HeartsPresence presence;
  char *names[HEARTS_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE(HeartsBoard, hearts_board, GTK_TYPE_WIDGET)

typedef struct {
  HeartsBoard *board;
  const HeartsBoardPosition *position;
  GtkSnapshot *snapshot;
  HeartsBoardLayout layout;
} Canvas;

/* The layout counts places on the screen, with the player at South's. */
static HeartsSeat place_of(const Canvas *canvas, HeartsSeat seat) {
  return hearts_seat_after(canvas->position->shape, seat, -canvas->position->own);
}

static void draw_card(const Canvas *canvas, HeartsCard card, graphene_rect_t rect,
                      HeartsMarks marks) {
  gboolean chosen = hearts_cards_has(canvas->position->chosen, card);
  if (!chosen && hearts_cards_has(canvas->position->starred, card))
    marks |= HEARTS_MARK_HINT;
  hearts_paint_card(GTK_WIDGET(canvas->board), canvas->snapshot, card, &rect, marks);
  if (!chosen)
    return;
  GdkRGBA colour = hearts_grade_colour(canvas->position->grade);
  float radius = MAX(7, 0.14F * rect.size.width);
  float x = rect.origin.x + 1.3F * radius, y = rect.origin.y + rect.size.height - 1.3F * radius;
  hearts_paint_outline(canvas->snapshot, &rect, MAX(3, 0.06F * rect.size.width), &colour);
  cairo_t *cr = gtk_snapshot_append_cairo(canvas->snapshot, &rect);
  hearts_grade_draw(cr, canvas->position->grade, x, y, radius);
  cairo_destroy(cr);
}

static void draw_hand(const Canvas *canvas, HeartsSeat seat) {
  HeartsCards cards = canvas->position->hands[seat];
  int index = 0, count = hearts_cards_count(cards);
  HEARTS_FOR_EACH_CARD (card, cards)
    draw_card(canvas, card,
              hearts_board_layout_card(&canvas->layout, place_of(canvas, seat), index++, count),
              hearts_cards_has(canvas->position->shaded, card) ? HEARTS_MARK_SHADED : 0);
}

static void draw_trick(const Canvas *canvas) {
  const HeartsBoardPosition *position = canvas->position;
  HEARTS_FOR_EACH_SEAT (place, position->shape)
    hearts_paint_outline(canvas->snapshot, &canvas->layout.spot[place], 1,
                         HEARTS_COLOUR(HEARTS_SAND, 0.25F));
  for (const HeartsPlay *play = position->trick; play < position->trick + position->n_plays; play++)
    draw_card(canvas, play->card, canvas->layout.spot[place_of(canvas, play->seat)],
              play->card == position->winning ? HEARTS_MARK_WINNING : 0);
}

static void draw_pass(const Canvas *canvas) {
  int index = 0;
  HEARTS_FOR_EACH_CARD (card, canvas->position->chosen)
    draw_card(canvas, card, canvas->layout.pass[index++], 0);
}

static void draw_text(const Canvas *canvas, const char *text, graphene_rect_t rect,
                      PangoAlignment alignment, const GdkRGBA *colour) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(canvas->board), text);
  int height = 0;
  pango_layout_get_pixel_size(layout, NULL, &height);
  float scale = MIN(1, rect.size.height / height);
  pango_layout_set_width(layout, MAX(1, rect.size.width / scale) * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment(layout, alignment);
  rect.origin.y += roundf((rect.size.height - scale * height) / 2);
  gtk_snapshot_save(canvas->snapshot);
  gtk_snapshot_translate(canvas->snapshot, &rect.origin);
  gtk_snapshot_scale(canvas->snapshot, scale, scale);
  gtk_snapshot_append_layout(canvas->snapshot, layout, colour);
  gtk_snapshot_restore(canvas->snapshot);
}

static void draw_tag(const Canvas *canvas, HeartsSeat seat) {
  HeartsBoard *self = canvas->board;
  graphene_rect_t tag = canvas->layout.tag[place_of(canvas, seat)];
  gboolean lit = seat == canvas->position->lit, round = canvas->layout.round;
  float x = tag.origin.x, y = tag.origin.y, w = tag.size.width, h = tag.size.height;
  int paper = lit ? HEARTS_BRASS : HEARTS_DEEP_SEA, ink = lit ? HEARTS_INK : HEARTS_SAND;
  GskRoundedRect shape;
  gtk_snapshot_push_rounded_clip(canvas->snapshot,
                                 gsk_rounded_rect_init_from_rect(&shape, &tag, round ? h / 2 : 6));
  gtk_snapshot_append_color(canvas->snapshot, HEARTS_COLOUR(paper, 1), &tag);
  gtk_snapshot_pop(canvas->snapshot);

  g_autofree char *points = hearts_words_number(canvas->position->points[seat]);
  float top = y + h / 2 - 21;
  hearts_art_draw(GTK_WIDGET(self), canvas->snapshot,
                  hearts_portrait_at(&self->presence, seat, HEARTS_MOOD_CALM),
                  round ? &GRAPHENE_RECT_INIT(x - 2, y - 3, h + 6, h + 6)
                        : &GRAPHENE_RECT_INIT(x + 2, top, 26, 26));
  draw_text(canvas, self->names[seat],
            round ? GRAPHENE_RECT_INIT(x + h + 9, y, w - h - 40, h)
                  : GRAPHENE_RECT_INIT(x + 1, top + 27, w - 2, 14),
            round ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER, HEARTS_COLOUR(ink, 1));
  draw_text(canvas, points,
            round ? GRAPHENE_RECT_INIT(x, y, w - 11, h) : GRAPHENE_RECT_INIT(x, top + 6, w - 3, 14),
            PANGO_ALIGN_RIGHT, HEARTS_COLOUR(ink, 1));
}

static void hearts_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsBoard *self = HEARTS_BOARD(widget);
  if (!self->position.shape)
    return;
  Canvas canvas = {self, &self->position, snapshot,
                   hearts_board_layout_new(self->position.shape, gtk_widget_get_width(widget),
                                           gtk_widget_get_height(widget))};
  HEARTS_FOR_EACH_SEAT (seat, self->position.shape) {
    draw_tag(&canvas, seat);
    draw_hand(&canvas, seat);
  }
  if (!self->position.passing)
    draw_trick(&canvas);
  else if (canvas.layout.round)
    draw_pass(&canvas);
}

static void describe(HeartsBoard *self) {
  g_autoptr(GString) text = g_string_new(NULL);
  const HeartsBoardPosition *position = &self->position;
  for (const HeartsPlay *play = position->trick; play < position->trick + position->n_plays; play++)
    g_string_append_printf(text, "%s: %s. ", self->names[play->seat], hearts_card_name(play->card));
  HEARTS_FOR_EACH_SEAT (seat, self->position.shape) {
    g_autofree char *cards = hearts_words_cards(position->hands[seat]);
    /* Translators: spoken by a screen reader; a player's name or “You”, then a list of cards. */
    g_string_append_printf(text, _("%s, in hand: %s"), self->names[seat], cards);
    g_string_append(text, ". ");
  }
  hearts_describe(GTK_WIDGET(self), text->str);
}

void hearts_board_position_count_points(HeartsBoardPosition *position, const HeartsTricks *tricks) {
  HEARTS_FOR_EACH_SEAT (seat, tricks->shape)
    position->points[seat] =
        hearts_shape_points(tricks->shape, hearts_shape_pool(tricks->shape, tricks->taken, seat));
}

void hearts_board_show(HeartsBoard *self, const HeartsBoardPosition *position, HeartsNames names) {
  self->position = *position;
  HEARTS_FOR_EACH_SEAT (seat, self->position.shape) {
    g_free(self->names[seat]);
    self->names[seat] = g_strdup(names[seat]);
  }
  describe(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void hearts_board_set_presence(HeartsBoard *self, const HeartsPresence *presence) {
  self->presence = *presence;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void hearts_board_finalize(GObject *object) {
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    g_free(HEARTS_BOARD(object)->names[seat]);
  G_OBJECT_CLASS(hearts_board_parent_class)->finalize(object);
}

static void hearts_board_class_init(HeartsBoardClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_board_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = hearts_board_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "board");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void hearts_board_init(HeartsBoard *self) {
  hearts_art_watch(GTK_WIDGET(self));
}
