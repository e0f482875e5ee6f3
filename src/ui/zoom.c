#include "ui/zoom.h"

#include <math.h>

static int minimum(GtkWidget *widget, GtkOrientation orientation, int for_size) {
  int size = 0;
  gtk_widget_measure(widget, orientation, for_size, &size, NULL, NULL, NULL);
  return size;
}

void hearts_allocate_zoomed(gpointer child, const graphene_rect_t *rect, float zoom) {
  if (!gtk_widget_should_layout(child))
    return;
  int least = minimum(child, GTK_ORIENTATION_HORIZONTAL, -1);
  zoom = MIN(zoom, rect->size.width / MAX(1, least));
  int width = MAX(least, lroundf(rect->size.width / zoom));
  /* Small steps, because a wider label may need a line less. */
  while (zoom > 0.3F &&
         minimum(child, GTK_ORIENTATION_VERTICAL, width) > lroundf(rect->size.height / zoom)) {
    zoom *= 0.95F;
    width = lroundf(rect->size.width / zoom);
  }
  GskTransform *transform = gsk_transform_translate(NULL, &rect->origin);
  gtk_widget_allocate(child, width, lroundf(rect->size.height / zoom), -1,
                      gsk_transform_scale(transform, zoom, zoom));
}
