#include "ui/raster.h"

enum {
  BAND_HEIGHT = 64
};

struct HeartsRaster {
  cairo_surface_t *image;
  int margin;
  cairo_surface_t *opaque; /* the same pixels, which cairo copies instead of blending */
  GdkTexture *texture;
  GskRenderNode *painting;
};

HeartsRaster *hearts_raster_new(cairo_surface_t *image, int margin) {
  return g_memdup2(&(HeartsRaster){image, margin}, sizeof(HeartsRaster));
}

void hearts_raster_free(HeartsRaster *raster) {
  g_clear_pointer(&raster->painting, gsk_render_node_unref);
  g_clear_object(&raster->texture);
  g_clear_pointer(&raster->opaque, cairo_surface_destroy);
  cairo_surface_destroy(raster->image);
  g_free(raster);
}

int hearts_raster_get_width(const HeartsRaster *raster) {
  return cairo_image_surface_get_width(raster->image) - 2 * raster->margin;
}

static GdkTexture *make_texture(cairo_surface_t *image) {
  int height = cairo_image_surface_get_height(image);
  gsize stride = cairo_image_surface_get_stride(image);
  g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
      cairo_image_surface_get_data(image), stride * height, (GDestroyNotify)cairo_surface_destroy,
      cairo_surface_reference(image));
  return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                pixels, stride);
}

static GskRenderNode *make_painting(cairo_surface_t *image, int width, int height) {
  GskRenderNode *node = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, width, height));
  cairo_t *cr = gsk_cairo_node_get_draw_context(node);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_paint(cr);
  cairo_destroy(cr);
  return node;
}

/* The software renderer converts a texture's every pixel each time it draws any part of it. */
static void paint(HeartsRaster *raster, GtkSnapshot *snapshot, const graphene_rect_t *rect) {
  int width = cairo_image_surface_get_width(raster->image);
  int height = cairo_image_surface_get_height(raster->image);
  if (!raster->painting)
    raster->painting =
        make_painting(raster->opaque ? raster->opaque : raster->image, width, height);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &rect->origin);
  gtk_snapshot_scale(snapshot, rect->size.width / width, rect->size.height / height);
  gtk_snapshot_append_node(snapshot, raster->painting);
  gtk_snapshot_restore(snapshot);
}

static gboolean is_painted(GtkWidget *widget) {
  return GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)));
}

void hearts_raster_draw(HeartsRaster *raster, GtkWidget *widget, GtkSnapshot *snapshot,
                        const graphene_rect_t *rect) {
  int height = cairo_image_surface_get_height(raster->image) - 2 * raster->margin;
  graphene_rect_t outer;
  graphene_rect_inset_r(rect, -raster->margin * rect->size.width / hearts_raster_get_width(raster),
                        -raster->margin * rect->size.height / height, &outer);
  if (is_painted(widget)) {
    paint(raster, snapshot, &outer);
    return;
  }
  if (!raster->texture)
    raster->texture = make_texture(raster->image);
  gtk_snapshot_append_texture(snapshot, raster->texture, &outer);
}

static cairo_surface_t *without_alpha(cairo_surface_t *image) {
  static const cairo_user_data_key_t key;
  cairo_surface_t *view = cairo_image_surface_create_for_data(
      cairo_image_surface_get_data(image), CAIRO_FORMAT_RGB24, cairo_image_surface_get_width(image),
      cairo_image_surface_get_height(image), cairo_image_surface_get_stride(image));
  cairo_surface_set_user_data(view, &key, cairo_surface_reference(image),
                              (cairo_destroy_func_t)cairo_surface_destroy);
  return view;
}

void hearts_raster_fill(HeartsRaster *raster, GtkWidget *widget, GtkSnapshot *snapshot) {
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  graphene_rect_t whole = GRAPHENE_RECT_INIT(0, 0, width, height);
  if (!is_painted(widget)) {
    hearts_raster_draw(raster, widget, snapshot, &whole);
    return;
  }
  if (!raster->opaque)
    raster->opaque = without_alpha(raster->image);
  /* Cairo copies what it paints of a picture to a scratch image first. In bands, that image is
   * small enough to be reused and to stay in the cache. They lie on whole pixels, so they leave no
   * seam. */
  for (int y = 0; y < height; y += BAND_HEIGHT) {
    gtk_snapshot_push_clip(snapshot, &GRAPHENE_RECT_INIT(0, y, width, BAND_HEIGHT));
    paint(raster, snapshot, &whole);
    gtk_snapshot_pop(snapshot);
  }
}
