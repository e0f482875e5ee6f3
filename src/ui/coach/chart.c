#include "ui/coach/chart.h"

#include "ui/paint.h"
#include "ui/words.h"

#include <math.h>

enum {
  MAX_LINES = HEARTS_MAX_SEATS,
  MARGIN = 10,
  NAME_GAP = 14, /* from the end of a line to its name */
  /* A lower chart has no room for its title. */
  TITLED_HEIGHT = 110
};

static const struct {
  int colour, n_dashes;
  double dashes[4];
} styles[MAX_LINES] = {{0x23978b},
                       {0xd1495b, 2, {7, 5}},
                       {0x5b7fd6, 2, {0.5, 5}},
                       {0xb97c12, 4, {9, 5, 0.5, 5}},
                       {0x9a62c9, 2, {14, 5}},
                       {0x7d8b94, 2, {3, 6}}};

typedef struct {
  char *name;
  HeartsChartPoint *points;
  int count;
} Line;

struct _HeartsChart {
  GtkWidget parent_instance;
  char *title;
  Line lines[MAX_LINES];
  int n_lines;
  double first, last, least, most, cursor;
};

G_DEFINE_FINAL_TYPE(HeartsChart, hearts_chart, GTK_TYPE_WIDGET)

static guint picked_signal;

typedef struct {
  HeartsChart *chart;
  double left, right, top, bottom;
  double least, most, step; /* of y */
  int text_height;
  GdkRGBA ink;
} Frame;

/* The least of 1, 2, 5, 10, 20… that cuts `range` into at most `parts`. */
static double round_step(double range, double parts) {
  double step = 1;
  for (int i = 0; range / step > MAX(parts, 1); i++)
    step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

/* The room right of the lines: what the longest name needs, up to a third of the chart. */
static int measure_names(HeartsChart *self) {
  int most = 0;
  for (int i = 0; i < self->n_lines; i++) {
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(GTK_WIDGET(self), self->lines[i].name);
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    most = MAX(most, width);
  }
  return NAME_GAP + MIN(most, gtk_widget_get_width(GTK_WIDGET(self)) / 3);
}

static Frame frame_of(HeartsChart *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  Frame frame = {self};
  int digits = 0, height = gtk_widget_get_height(widget);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, "000");
  pango_layout_get_pixel_size(layout, &digits, &frame.text_height);
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &frame.ink);
  frame.left = digits + MARGIN;
  frame.right = gtk_widget_get_width(widget) - MARGIN - measure_names(self);
  frame.top = MARGIN + (height >= TITLED_HEIGHT ? frame.text_height + 6 : 0);
  frame.bottom = height - frame.text_height - 7;
  frame.step = round_step(self->most - self->least, (frame.bottom - frame.top) / 22);
  frame.least = floor(self->least / frame.step) * frame.step;
  frame.most = ceil(self->most / frame.step) * frame.step;
  return frame;
}

static double x_of(const Frame *frame, double x) {
  const HeartsChart *chart = frame->chart;
  return frame->left +
         (frame->right - frame->left) * (x - chart->first) / (chart->last - chart->first);
}

static double y_of(const Frame *frame, double y) {
  return frame->bottom -
         (frame->bottom - frame->top) * (y - frame->least) / (frame->most - frame->least);
}

static void set_ink(const Frame *frame, cairo_t *cr, double alpha) {
  cairo_set_source_rgba(cr, frame->ink.red, frame->ink.green, frame->ink.blue, alpha);
}

/* `align` is the part of the text that lies left of `x`; its middle is at `y`. */
static void draw_text(const Frame *frame, cairo_t *cr, const char *text, double x, double y,
                      double align) {
  GtkWidget *widget = GTK_WIDGET(frame->chart);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
  int width = 0;
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width(layout, align ? -1 : (gtk_widget_get_width(widget) - x - 2) * PANGO_SCALE);
  pango_layout_get_pixel_size(layout, &width, NULL);
  set_ink(frame, cr, 0.85);
  cairo_move_to(cr, round(x - align * width), round(y - frame->text_height / 2.0));
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}

static void draw_axes(const Frame *frame, cairo_t *cr) {
  const HeartsChart *chart = frame->chart;
  for (gint64 y = frame->least; y <= frame->most; y += frame->step) {
    g_autofree char *number = hearts_words_number(CLAMP(y, -G_MAXINT, G_MAXINT));
    draw_text(frame, cr, number, frame->left - 7, y_of(frame, y), 1);
    set_ink(frame, cr, y ? 0.12 : 0.35);
    cairo_rectangle(cr, frame->left, round(y_of(frame, y)), frame->right - frame->left, 1);
    cairo_fill(cr);
  }
  int step = round_step(chart->last - chart->first,
                        (frame->right - frame->left) / (chart->last < 100 ? 20 : 50));
  for (int x = step; x <= chart->last; x += step) {
    g_autofree char *number = hearts_words_number(x);
    draw_text(frame, cr, number, x_of(frame, x), frame->bottom + 4 + frame->text_height / 2.0, 0.5);
  }
  if (frame->top > MARGIN)
    draw_text(frame, cr, chart->title, MARGIN, MARGIN / 2.0 + frame->text_height / 2.0, 0);
}

static void draw_line(const Frame *frame, cairo_t *cr, int index) {
  const Line *line = &frame->chart->lines[index];
  for (int i = 0; i < line->count; i++)
    cairo_line_to(cr, x_of(frame, line->points[i].x), y_of(frame, line->points[i].y));
  gdk_cairo_set_source_rgba(cr, HEARTS_COLOUR(styles[index].colour, 1));
  cairo_set_dash(cr, styles[index].dashes, styles[index].n_dashes, 0);
  cairo_set_line_width(cr, 2.5);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
  cairo_set_dash(cr, NULL, 0, 0);
  for (int i = 0; i < line->count; i++) {
    double x = x_of(frame, line->points[i].x), y = y_of(frame, line->points[i].y);
    cairo_arc(cr, x, y, i == line->count - 1 ? 4 : 0, 0, 2 * G_PI);
    cairo_fill(cr);
    hearts_grade_draw(cr, line->points[i].grade, x, y, frame->top > MARGIN ? 8 : 6);
  }
}

static double end_of(const Line *line) {
  return line->count ? line->points[line->count - 1].y : 0;
}

/* From the top down, each name far enough under the last to be read, and above those to come. */
static void draw_names(const Frame *frame, cairo_t *cr) {
  const HeartsChart *chart = frame->chart;
  double free_from = 0;
  guint drawn = 0;
  for (int left = chart->n_lines - 1; left >= 0; left--) {
    int next = __builtin_ctz(~drawn);
    for (int i = next + 1; i < chart->n_lines; i++)
      if (!(drawn & (1 << i)) && end_of(&chart->lines[i]) > end_of(&chart->lines[next]))
        next = i;
    double end = y_of(frame, end_of(&chart->lines[next]));
    double y = MIN(MAX(end, free_from), frame->bottom - left * frame->text_height);
    gdk_cairo_set_source_rgba(cr, HEARTS_COLOUR(styles[next].colour, 1));
    cairo_set_line_width(cr, 1);
    cairo_move_to(cr, frame->right, end);
    cairo_line_to(cr, frame->right + 12, y);
    cairo_stroke(cr);
    draw_text(frame, cr, chart->lines[next].name, frame->right + NAME_GAP, y, 0);
    free_from = y + frame->text_height;
    drawn |= 1 << next;
  }
}

static void hearts_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsChart *self = HEARTS_CHART(widget);
  Frame frame = frame_of(self);
  cairo_t *cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                              gtk_widget_get_height(widget)));
  draw_axes(&frame, cr);
  if (!isnan(self->cursor)) {
    gdk_cairo_set_source_rgba(cr, HEARTS_COLOUR(HEARTS_BRASS, 1));
    cairo_rectangle(cr, round(x_of(&frame, self->cursor)) - 2, frame.top - 5, 4,
                    frame.bottom - frame.top + 9);
    cairo_fill(cr);
  }
  for (int i = self->n_lines - 1; i >= 0; i--)
    draw_line(&frame, cr, i);
  if (self->lines[0].name)
    draw_names(&frame, cr);
  cairo_destroy(cr);
}

static void on_pressed(HeartsChart *self, int presses, double x) {
  Frame frame = frame_of(self);
  double part = (x - frame.left) / MAX(1, frame.right - frame.left);
  g_signal_emit(self, picked_signal, 0, self->first + part * (self->last - self->first));
}

static void clear(HeartsChart *self) {
  for (; self->n_lines > 0; self->n_lines--) {
    g_clear_pointer(&self->lines[self->n_lines - 1].name, g_free);
    g_clear_pointer(&self->lines[self->n_lines - 1].points, g_free);
  }
  g_clear_pointer(&self->title, g_free);
}

void hearts_chart_begin(HeartsChart *self, const char *title, double first, double last) {
  clear(self);
  self->title = g_strdup(title);
  self->first = first;
  self->last = MAX(last, first + 1);
  self->least = 0;
  self->most = 2;
  self->cursor = NAN;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void hearts_chart_add_line(HeartsChart *self, const char *name, const HeartsChartPoint *points,
                           int count) {
  g_return_if_fail(self->n_lines < MAX_LINES);
  self->lines[self->n_lines++] =
      (Line){g_strdup(name), g_memdup2(points, count * sizeof *points), count};
  for (int i = 0; i < count; i++) {
    self->least = MIN(self->least, points[i].y);
    self->most = MAX(self->most, points[i].y);
  }
}

void hearts_chart_set_cursor(HeartsChart *self, double x) {
  self->cursor = x;
}

static void hearts_chart_finalize(GObject *object) {
  clear(HEARTS_CHART(object));
  G_OBJECT_CLASS(hearts_chart_parent_class)->finalize(object);
}

static void hearts_chart_class_init(HeartsChartClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_chart_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = hearts_chart_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "chart");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
  picked_signal = g_signal_new("picked", HEARTS_TYPE_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void hearts_chart_init(HeartsChart *self) {
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
  hearts_chart_begin(self, "", 0, 1);
}
