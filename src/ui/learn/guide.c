#include "ui/learn/guide.h"

#include "ui/speech.h"
#include "ui/template.h"

enum {
  WIDE = 520, /* from this width the button stands beside the sentence, and not under it */
  GAP = 10,
  NARROW_CHARACTERS = 170,
  WIDE_CHARACTERS = 300
};

struct _HeartsGuide {
  GtkWidget parent_instance;
  GtkWidget *text, *caption, *button;
  char *more; /* or NULL */
};

G_DEFINE_FINAL_TYPE(HeartsGuide, hearts_guide, GTK_TYPE_WIDGET)

/* The start of the first sentence that does not fit, or NULL. The very first is always shown. */
static const char *find_overflow(const char *text, int room) {
  const char *overflow = NULL;
  if (g_utf8_strlen(text, -1) <= room)
    return NULL;
  for (const char *stop = text; (stop = strstr(stop, ". ")); stop++)
    if (!overflow || g_utf8_pointer_to_offset(text, stop) < room)
      overflow = stop + 2;
  return overflow;
}

static void show_text(HeartsGuide *self, const char *text) {
  gboolean wide = gtk_widget_get_width(GTK_WIDGET(self)) >= WIDE;
  const char *overflow = find_overflow(text, wide ? WIDE_CHARACTERS : NARROW_CHARACTERS);
  hearts_label_take(GTK_LABEL(self->text),
                    overflow ? g_strndup(text, overflow - 1 - text) : g_strdup(text));
  g_free(self->more);
  self->more = g_strdup(overflow);
}

gboolean hearts_guide_has_more(HeartsGuide *self) {
  return self->more != NULL;
}

void hearts_guide_say_more(HeartsGuide *self) {
  g_autofree char *more = g_steal_pointer(&self->more);
  show_text(self, more);
  hearts_speak(GTK_WIDGET(self), gtk_label_get_text(GTK_LABEL(self->text)));
}

void hearts_guide_say(HeartsGuide *self, const char *text, HeartsGuideTone tone) {
  show_text(self, text);
  if (tone != HEARTS_GUIDE_QUIET)
    hearts_speak(GTK_WIDGET(self), gtk_label_get_text(GTK_LABEL(self->text)));
  hearts_widget_set_class(self, "quiet", tone == HEARTS_GUIDE_QUIET);
  hearts_widget_set_class(self, "right", tone == HEARTS_GUIDE_RIGHT);
  hearts_widget_set_class(self, "wrong", tone == HEARTS_GUIDE_WRONG);
}

void hearts_guide_set_caption(HeartsGuide *self, const char *caption, gboolean notice) {
  gtk_label_set_text(GTK_LABEL(self->caption), caption);
  hearts_widget_set_class(self->caption, "notice", notice);
}

void hearts_guide_set_button(HeartsGuide *self, const char *label) {
  if (label)
    gtk_button_set_label(GTK_BUTTON(self->button), label);
  gtk_widget_set_visible(self->button, label != NULL);
}

static int natural_size(GtkWidget *widget, GtkOrientation orientation, int for_size) {
  int size = 0;
  gtk_widget_measure(widget, orientation, for_size, NULL, &size, NULL, NULL);
  return size;
}

typedef struct {
  GtkAllocation text, caption, button;
} Places;

/* The sentence gets whatever height the caption and the button leave. */
static Places lay_out(HeartsGuide *self, int width, int height) {
  int button_width = natural_size(self->button, GTK_ORIENTATION_HORIZONTAL, -1);
  int button_height = natural_size(self->button, GTK_ORIENTATION_VERTICAL, -1);
  int beside = width - (button_width ? button_width + GAP : 0);
  int foot = natural_size(self->caption, GTK_ORIENTATION_VERTICAL, beside);
  gboolean wide = width >= WIDE;
  if (!wide)
    foot = MAX(foot, button_height);
  int button_top = wide ? (height - button_height) / 2 : height - button_height;
  return (Places){{0, 0, wide ? beside : width, height - foot},
                  {0, height - foot, beside, foot},
                  {width - button_width, button_top, button_width, button_height}};
}

static void hearts_guide_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *minimum, int *natural, int *minimum_baseline,
                                 int *natural_baseline) {
  HeartsGuide *self = HEARTS_GUIDE(widget);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = *natural = WIDE / 2;
    return;
  }
  Places places = lay_out(self, for_size < 0 ? G_MAXINT16 : for_size, 0);
  int text = natural_size(self->text, GTK_ORIENTATION_VERTICAL, places.text.width);
  *minimum = *natural = MAX(text + places.caption.height, places.button.height);
}

static void hearts_guide_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  HeartsGuide *self = HEARTS_GUIDE(widget);
  Places places = lay_out(self, width, height);
  gtk_widget_size_allocate(self->text, &places.text, -1);
  gtk_widget_size_allocate(self->caption, &places.caption, -1);
  if (gtk_widget_should_layout(self->button))
    gtk_widget_size_allocate(self->button, &places.button, -1);
}

static GtkSizeRequestMode hearts_guide_get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static gboolean hearts_guide_grab_focus(GtkWidget *widget) {
  GtkWidget *button = HEARTS_GUIDE(widget)->button;
  return gtk_widget_get_visible(button) && gtk_widget_grab_focus(button);
}

static void hearts_guide_dispose(GObject *object) {
  g_clear_pointer(&HEARTS_GUIDE(object)->more, g_free);
  gtk_widget_dispose_template(GTK_WIDGET(object), HEARTS_TYPE_GUIDE);
  G_OBJECT_CLASS(hearts_guide_parent_class)->dispose(object);
}

static void hearts_guide_class_init(HeartsGuideClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = hearts_guide_dispose;
  widget_class->get_request_mode = hearts_guide_get_request_mode;
  widget_class->grab_focus = hearts_guide_grab_focus;
  widget_class->measure = hearts_guide_measure;
  widget_class->size_allocate = hearts_guide_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "guide");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  HEARTS_TEMPLATE(class, "learn/guide.ui");
  HEARTS_BIND(class, HeartsGuide, text);
  HEARTS_BIND(class, HeartsGuide, caption);
  HEARTS_BIND(class, HeartsGuide, button);
}

static void hearts_guide_init(HeartsGuide *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
