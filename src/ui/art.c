#include "ui/art.h"

#include "ui/raster.h"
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
  GThread *worker; /* only it may use the sheets, rasters and backdrop until it is joined */
  HeartsDeck deck;
  const char *scene; /* interned */
  HeartsSheets *sheets;
  GSList *rasters[HEARTS_N_PICTURES];
  HeartsRaster *backdrop;
  BackdropKey backdrop_key;
  gboolean held;
  gboolean scaled; /* something was drawn from the wrong size while held */
  guint renders;
};

G_DEFINE_FINAL_TYPE(HeartsArt, hearts_art, G_TYPE_OBJECT)

enum {
  PROP_LARGE_INDEX = 1,
  PROP_FOUR_COLOUR,
  PROP_CARD_BACK,
  PROP_SCENE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint invalidated_signal;

static HeartsArt *wait_for_worker(void) {
  HeartsArt *self = hearts_art();
  g_clear_pointer(&self->worker, g_thread_join);
  return self;
}

/* Lets the thread that builds the window run before the worker. On Linux this affects
 * only the calling thread, and a failure does no harm. */
static void lower_priority(void) {
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 8);
}

static gpointer open_sheets(gpointer sheets) {
  lower_priority();
  hearts_sheets_open(sheets);
  return NULL;
}

static void drop_pictures(HeartsArt *self) {
  for (HeartsPicture picture = 0; picture < HEARTS_N_PICTURES; picture++)
    g_clear_slist(&self->rasters[picture], (GDestroyNotify)hearts_raster_free);
  g_signal_emit(self, invalidated_signal, 0);
}

static void set_deck(HeartsArt *self, guint id, const GValue *value) {
  if (id == PROP_CARD_BACK)
    self->deck.back = g_intern_string(g_value_get_string(value));
  else if (id == PROP_LARGE_INDEX)
    self->deck.large_index = g_value_get_boolean(value);
  else
    self->deck.four_colour = g_value_get_boolean(value);
  g_clear_pointer(&self->sheets, hearts_sheets_free);
  self->sheets = hearts_sheets_new(&self->deck);
  drop_pictures(self);
}

static void set_scene(HeartsArt *self, const char *scene) {
  self->scene = g_intern_string(scene);
  g_clear_pointer(&self->backdrop, hearts_raster_free);
  g_signal_emit(self, invalidated_signal, 0);
}

static void hearts_art_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *spec) {
  HeartsArt *self = HEARTS_ART(object);
  g_clear_pointer(&self->worker, g_thread_join);
  if (id == PROP_SCENE)
    set_scene(self, g_value_get_string(value));
  else
    set_deck(self, id, value);
}

static void hearts_art_class_init(HeartsArtClass *class) {
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  G_OBJECT_CLASS(class)->set_property = hearts_art_set_property;
  properties[PROP_LARGE_INDEX] = g_param_spec_boolean("large-index", NULL, NULL, FALSE, flags);
  properties[PROP_FOUR_COLOUR] = g_param_spec_boolean("four-colour", NULL, NULL, FALSE, flags);
  properties[PROP_CARD_BACK] = g_param_spec_string("card-back", NULL, NULL, NULL, flags);
  properties[PROP_SCENE] = g_param_spec_string("scene", NULL, NULL, NULL, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
  invalidated_signal = g_signal_new("invalidated", HEARTS_TYPE_ART, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void hearts_art_init(HeartsArt *self) {}

HeartsArt *hearts_art(void) {
  static HeartsArt *art;
  if (!art) {
    art = g_object_new(HEARTS_TYPE_ART, NULL);
    for (int id = PROP_LARGE_INDEX; id < N_PROPS; id++)
      g_settings_bind(hearts_settings(), properties[id]->name, art, properties[id]->name,
                      G_SETTINGS_BIND_GET);
    art->worker = g_thread_new("art", open_sheets, art->sheets);
  }
  return art;
}

void hearts_art_watch(GtkWidget *widget) {
  g_signal_connect_object(adw_style_manager_get_default(), "notify",
                          G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object(hearts_art(), "invalidated", G_CALLBACK(gtk_widget_queue_draw), widget,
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

static HeartsRaster *nearest(HeartsArt *self, HeartsPicture picture, int width) {
  HeartsRaster *best = NULL;
  for (GSList *item = self->rasters[picture]; item; item = item->next)
    if (!best || abs(hearts_raster_get_width(item->data) - width) <
                     abs(hearts_raster_get_width(best) - width))
      best = item->data;
  return best;
}

static HeartsRaster *look_up(HeartsArt *self, HeartsPicture picture, int width,
                             gboolean may_scale) {
  HeartsRaster *raster = nearest(self, picture, width);
  if (raster && hearts_raster_get_width(raster) == width)
    return raster;
  if (raster && may_scale) {
    self->scaled = TRUE;
    return raster;
  }
  raster =
      hearts_raster_new(hearts_sheets_render(self->sheets, picture, width), HEARTS_SHEET_MARGIN);
  self->rasters[picture] = g_slist_prepend(self->rasters[picture], raster);
  self->renders++;
  return raster;
}

void hearts_art_draw(GtkWidget *widget, GtkSnapshot *snapshot, HeartsPicture picture,
                     const graphene_rect_t *rect) {
  HeartsArt *self = wait_for_worker();
  HeartsRaster *raster =
      look_up(self, picture, to_pixels(scale_of(widget), rect->size.width), self->held);
  hearts_raster_draw(raster, widget, snapshot, rect);
}

void hearts_art_prepare(GtkWidget *widget, HeartsPicture picture, float width) {
  look_up(wait_for_worker(), picture, to_pixels(scale_of(widget), width), FALSE);
}

void hearts_art_keep_only(GtkWidget *widget, HeartsPicture picture, float width) {
  HeartsArt *self = wait_for_worker();
  HeartsRaster *kept = look_up(self, picture, to_pixels(scale_of(widget), width), FALSE);
  g_slist_free_full(g_slist_remove(self->rasters[picture], kept),
                    (GDestroyNotify)hearts_raster_free);
  self->rasters[picture] = g_slist_prepend(NULL, kept);
}

static BackdropKey key_for(gboolean night, float scale, float width, float height, float edge) {
  return (BackdropKey){night, to_pixels(scale, width), to_pixels(scale, height),
                       to_pixels(scale, edge)};
}

static gboolean is_stale(HeartsArt *self, const BackdropKey *key) {
  return !self->backdrop || memcmp(key, &self->backdrop_key, sizeof *key) != 0;
}

static void render_backdrop(HeartsArt *self, BackdropKey key) {
  g_clear_pointer(&self->backdrop, hearts_raster_free);
  self->backdrop = hearts_raster_new(
      hearts_render_backdrop(self->scene, key.night, key.width, key.height, key.edge), 0);
  self->backdrop_key = key;
  self->renders++;
}

void hearts_art_draw_backdrop(GtkWidget *widget, GtkSnapshot *snapshot, float edge) {
  HeartsArt *self = wait_for_worker();
  BackdropKey key =
      key_for(adw_style_manager_get_dark(adw_style_manager_get_default()), scale_of(widget),
              gtk_widget_get_width(widget), gtk_widget_get_height(widget), edge);
  gboolean stale = is_stale(self, &key);
  if (stale && self->held && self->backdrop)
    self->scaled = TRUE;
  else if (stale)
    render_backdrop(self, key);
  hearts_raster_fill(self->backdrop, widget, snapshot);
}

typedef struct {
  int widths[HEARTS_N_PICTURES];
  BackdropKey backdrop;
  GThread *before; /* the worker to wait for */
} Job;

static gpointer run_job(gpointer data) {
  g_autofree Job *job = data;
  lower_priority();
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
    g_signal_emit(self, invalidated_signal, 0);
  }
}

void hearts_art_forget(void) {
  drop_pictures(wait_for_worker());
}

guint hearts_art_count_renders(void) {
  return wait_for_worker()->renders;
}
