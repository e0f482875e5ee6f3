#include "ui/art.h"

#include "ui/print.h"
#include "ui/settings.h"
#include "ui/svg.h"

#include <adwaita.h>
#include <math.h>
#include <sys/resource.h>

typedef struct {
  gboolean night;
  int width, height, edge;
} BackdropKey;

struct _HeartsArt {
  GObject parent_instance;
  GThread *worker; /* until it is joined, the sheets, prints and backdrop are its alone */
  HeartsSheets *sheets;
  GSList *prints[HEARTS_N_PICTURES];
  HeartsPrint *backdrop;
  BackdropKey backdrop_key;
  gboolean held;
  gboolean scaled; /* something was drawn from the wrong size while held */
  guint renders;
};

G_DEFINE_FINAL_TYPE(HeartsArt, hearts_art, G_TYPE_OBJECT)

static guint changed_signal;

static void hearts_art_class_init(HeartsArtClass *class) {
  changed_signal = g_signal_new("changed", HEARTS_TYPE_ART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static HeartsArt *settled_art(void) {
  HeartsArt *self = hearts_art();
  g_clear_pointer(&self->worker, g_thread_join);
  return self;
}

/* A worker has time in hand, so the thread that builds the window goes first. On Linux this affects
 * only the calling thread, and a failure does no harm. */
static void give_way(void) {
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 8);
}

static gpointer open_sheets(gpointer sheets) {
  give_way();
  hearts_sheets_open(sheets);
  return NULL;
}

static void choose_deck(HeartsArt *self) {
  g_clear_pointer(&self->sheets, hearts_sheets_free);
  self->sheets = hearts_sheets_new(g_settings_get_boolean(hearts_settings(), "large-index"),
                                   g_settings_get_boolean(hearts_settings(), "four-colour"));
}

static void on_deck_changed(void) {
  choose_deck(settled_art());
  hearts_art_forget();
}

static void hearts_art_init(HeartsArt *self) {
  g_signal_connect_swapped(hearts_settings(), "changed::large-index", G_CALLBACK(on_deck_changed),
                           self);
  g_signal_connect_swapped(hearts_settings(), "changed::four-colour", G_CALLBACK(on_deck_changed),
                           self);
  choose_deck(self);
  self->worker = g_thread_new("art", open_sheets, self->sheets);
}

HeartsArt *hearts_art(void) {
  static HeartsArt *art;
  if (!art)
    art = g_object_new(HEARTS_TYPE_ART, NULL);
  return art;
}

void hearts_art_watch(GtkWidget *widget) {
  g_signal_connect_object(adw_style_manager_get_default(), "notify",
                          G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object(hearts_art(), "changed", G_CALLBACK(gtk_widget_queue_draw), widget,
                          G_CONNECT_SWAPPED);
}

/* The real pixels to a unit of `widget`: the table zooms some of its children. */
static float scale_of(GtkWidget *widget) {
  graphene_matrix_t transform;
  GtkWidget *native = GTK_WIDGET(gtk_widget_get_native(widget));
  float scale = gtk_widget_get_scale_factor(widget);
  if (native && gtk_widget_compute_transform(widget, native, &transform))
    scale *= graphene_matrix_get_x_scale(&transform);
  return scale;
}

static int to_pixels(float scale, float length) {
  return MAX(1, lroundf(length * scale));
}

static HeartsPrint *nearest(HeartsArt *self, HeartsPicture picture, int width) {
  HeartsPrint *best = NULL;
  for (GSList *item = self->prints[picture]; item; item = item->next)
    if (!best ||
        abs(hearts_print_get_width(item->data) - width) < abs(hearts_print_get_width(best) - width))
      best = item->data;
  return best;
}

static HeartsPrint *look_up(HeartsArt *self, HeartsPicture picture, int width, gboolean may_scale) {
  HeartsPrint *print = nearest(self, picture, width);
  if (print && hearts_print_get_width(print) == width)
    return print;
  if (print && may_scale) {
    self->scaled = TRUE;
    return print;
  }
  print = hearts_print_new(hearts_sheets_render(self->sheets, picture, width), HEARTS_SHEET_MARGIN);
  self->prints[picture] = g_slist_prepend(self->prints[picture], print);
  self->renders++;
  return print;
}

void hearts_art_draw(GtkWidget *widget, GtkSnapshot *snapshot, HeartsPicture picture,
                     const graphene_rect_t *rect) {
  HeartsArt *self = settled_art();
  HeartsPrint *print =
      look_up(self, picture, to_pixels(scale_of(widget), rect->size.width), self->held);
  hearts_print_draw(print, widget, snapshot, rect);
}

void hearts_art_prepare(GtkWidget *widget, HeartsPicture picture, float width) {
  look_up(settled_art(), picture, to_pixels(scale_of(widget), width), FALSE);
}

void hearts_art_keep_only(GtkWidget *widget, HeartsPicture picture, float width) {
  HeartsArt *self = settled_art();
  HeartsPrint *kept = look_up(self, picture, to_pixels(scale_of(widget), width), FALSE);
  g_slist_free_full(g_slist_remove(self->prints[picture], kept), (GDestroyNotify)hearts_print_free);
  self->prints[picture] = g_slist_prepend(NULL, kept);
}

static BackdropKey key_for(gboolean night, float scale, float width, float height, float edge) {
  return (BackdropKey){night, to_pixels(scale, width), to_pixels(scale, height),
                       to_pixels(scale, edge)};
}

static gboolean is_stale(HeartsArt *self, const BackdropKey *key) {
  return memcmp(key, &self->backdrop_key, sizeof *key) != 0;
}

static void render_backdrop(HeartsArt *self, BackdropKey key) {
  g_clear_pointer(&self->backdrop, hearts_print_free);
  self->backdrop =
      hearts_print_new(hearts_render_backdrop(key.night, key.width, key.height, key.edge), 0);
  self->backdrop_key = key;
  self->renders++;
}

void hearts_art_draw_backdrop(GtkWidget *widget, GtkSnapshot *snapshot, float edge) {
  HeartsArt *self = settled_art();
  BackdropKey key =
      key_for(adw_style_manager_get_dark(adw_style_manager_get_default()), scale_of(widget),
              gtk_widget_get_width(widget), gtk_widget_get_height(widget), edge);
  gboolean stale = is_stale(self, &key);
  if (stale && self->held && self->backdrop)
    self->scaled = TRUE;
  else if (stale)
    render_backdrop(self, key);
  hearts_print_fill(self->backdrop, widget, snapshot);
}

typedef struct {
  int widths[HEARTS_N_PICTURES];
  BackdropKey backdrop;
  GThread *before; /* the worker to wait for */
} Job;

static gpointer run_job(gpointer data) {
  g_autofree Job *job = data;
  give_way();
  g_clear_pointer(&job->before, g_thread_join);
  if (is_stale(hearts_art(), &job->backdrop))
    render_backdrop(hearts_art(), job->backdrop);
  for (HeartsPicture picture = 0; picture < HEARTS_N_PICTURES; picture++)
    if (job->widths[picture])
      look_up(hearts_art(), picture, job->widths[picture], FALSE);
  return NULL;
}

void hearts_art_render_ahead(const HeartsArtOrder *order) {
  HeartsArt *self = hearts_art();
  Job *job = g_new0(Job, 1);
  job->before = self->worker;
  job->backdrop = key_for(order->night, order->scale, order->width, order->height, order->edge);
  for (HeartsPicture picture = 0; picture < HEARTS_N_PICTURES; picture++)
    if (order->widths[picture] > 0)
      job->widths[picture] = to_pixels(order->scale, order->widths[picture]);
  self->worker = g_thread_new("art", run_job, job);
}

void hearts_art_hold(gboolean held) {
  HeartsArt *self = hearts_art();
  self->held = held;
  if (!held && self->scaled) {
    self->scaled = FALSE;
    g_signal_emit(self, changed_signal, 0);
  }
}

void hearts_art_forget(void) {
  HeartsArt *self = settled_art();
  for (HeartsPicture picture = 0; picture < HEARTS_N_PICTURES; picture++)
    g_clear_slist(&self->prints[picture], (GDestroyNotify)hearts_print_free);
  g_signal_emit(self, changed_signal, 0);
}

guint hearts_art_count_renders(void) {
  return settled_art()->renders;
}
