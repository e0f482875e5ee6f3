#include "app/online/qr-code.h"

#include "ui/paint.h"

#include <qrencode.h>

enum {
  QUIET_ZONE = 4, /* white modules on each side, as the standard asks */
  MIN_SIZE = 264,
  MIN_MODULE = 2,
};

struct _HeartsQrCode {
  GtkWidget parent_instance;
  QRcode *code;
};

G_DEFINE_FINAL_TYPE(HeartsQrCode, hearts_qr_code, GTK_TYPE_WIDGET)

static int count_modules(HeartsQrCode *self) {
  return self->code ? self->code->width + 2 * QUIET_ZONE : 1;
}

static void hearts_qr_code_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline) {
  *minimum = *natural = MAX(MIN_SIZE, MIN_MODULE * count_modules(HEARTS_QR_CODE(widget)));
}

static void draw_modules(const QRcode *code, cairo_t *cr) {
  for (int y = 0; y < code->width; y++)
    for (int x = 0; x < code->width; x++)
      if (code->data[y * code->width + x] & 1)
        cairo_rectangle(cr, QUIET_ZONE + x, QUIET_ZONE + y, 1, 1);
  cairo_fill(cr);
}

static void hearts_qr_code_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsQrCode *self = HEARTS_QR_CODE(widget);
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  int module = MIN(width, height) / count_modules(self);
  int size = module * count_modules(self);
  int x = (width - size) / 2, y = (height - size) / 2;
  if (!self->code)
    return;
  graphene_rect_t square = GRAPHENE_RECT_INIT(x, y, size, size);
  gtk_snapshot_append_color(snapshot, HEARTS_COLOUR(0xffffff, 1), &square);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &square);
  cairo_translate(cr, x, y);
  cairo_scale(cr, module, module);
  draw_modules(self->code, cr);
  cairo_destroy(cr);
}

/* A screen has no stains to correct for, and the lowest correction gives the largest modules. */
void hearts_qr_code_set_text(HeartsQrCode *self, const char *text) {
  g_clear_pointer(&self->code, QRcode_free);
  if (text)
    self->code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
  gtk_widget_set_visible(GTK_WIDGET(self), self->code != NULL);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void hearts_qr_code_finalize(GObject *object) {
  g_clear_pointer(&HEARTS_QR_CODE(object)->code, QRcode_free);
  G_OBJECT_CLASS(hearts_qr_code_parent_class)->finalize(object);
}

static void hearts_qr_code_class_init(HeartsQrCodeClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = hearts_qr_code_finalize;
  widget_class->measure = hearts_qr_code_measure;
  widget_class->snapshot = hearts_qr_code_snapshot;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void hearts_qr_code_init(HeartsQrCode *self) {}
