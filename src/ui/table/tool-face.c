#include "ui/table/tool-face.h"

#include "ui/art.h"

#include <math.h>

enum {
  ICON_SIZE = 16
};

struct _HeartsToolFace {
  GtkBox parent_instance;
  char *icon_name;
  GtkWidget *word;
};

G_DEFINE_FINAL_TYPE(HeartsToolFace, hearts_tool_face, GTK_TYPE_BOX)

enum {
  PROP_ICON_NAME = 1,
  PROP_WORD
};

static GtkWidget *child_of(GtkWidget *button) {
  if (GTK_IS_MENU_BUTTON(button))
    return gtk_menu_button_get_child(GTK_MENU_BUTTON(button));
  return GTK_IS_BUTTON(button) ? gtk_button_get_child(GTK_BUTTON(button)) : NULL;
}

void hearts_tool_faces_show_words(GtkWidget *box, gboolean shown) {
  for (GtkWidget *button = gtk_widget_get_first_child(box); button;
       button = gtk_widget_get_next_sibling(button)) {
    GtkWidget *face = child_of(button);
    if (HEARTS_IS_TOOL_FACE(face))
      gtk_widget_set_visible(HEARTS_TOOL_FACE(face)->word, shown);
  }
}

/* A GtkImage would blur when the table zooms it, so the icon is loaded for its real pixels. */
static GtkIconPaintable *load_icon(HeartsToolFace *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  graphene_matrix_t transform;
  float scale = gtk_widget_get_scale_factor(widget);
  if (gtk_widget_compute_transform(widget, GTK_WIDGET(gtk_widget_get_native(widget)), &transform))
    scale *= graphene_matrix_get_x_scale(&transform);
  return gtk_icon_theme_lookup_icon(gtk_icon_theme_get_for_display(gtk_widget_get_display(widget)),
                                    self->icon_name, NULL, lroundf(ICON_SIZE * scale), 1,
                                    gtk_widget_get_direction(widget), 0);
}

static void hearts_tool_face_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsToolFace *self = HEARTS_TOOL_FACE(widget);
  g_autoptr(GtkIconPaintable) icon = load_icon(self);
  GdkRGBA colour;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
  gtk_widget_snapshot_child(widget, self->word, snapshot);
  gtk_snapshot_translate(
      snapshot, &GRAPHENE_POINT_INIT(floorf((gtk_widget_get_width(widget) - ICON_SIZE) / 2.0F), 0));
  gtk_symbolic_paintable_snapshot_symbolic(GTK_SYMBOLIC_PAINTABLE(icon), snapshot, ICON_SIZE,
                                           ICON_SIZE, (GdkRGBA[]){colour, colour, colour, colour},
                                           4);
}

static void hearts_tool_face_finalize(GObject *object) {
  g_free(HEARTS_TOOL_FACE(object)->icon_name);
  G_OBJECT_CLASS(hearts_tool_face_parent_class)->finalize(object);
}

static void hearts_tool_face_set_property(GObject *object, guint id, const GValue *value,
                                          GParamSpec *spec) {
  HeartsToolFace *self = HEARTS_TOOL_FACE(object);
  if (id == PROP_WORD) {
    gtk_label_set_label(GTK_LABEL(self->word), g_value_get_string(value));
  } else {
    g_free(self->icon_name);
    self->icon_name = g_value_dup_string(value);
  }
}

static void hearts_tool_face_class_init(HeartsToolFaceClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GTK_WIDGET_CLASS(class)->snapshot = hearts_tool_face_snapshot;
  object_class->finalize = hearts_tool_face_finalize;
  object_class->set_property = hearts_tool_face_set_property;
  g_object_class_install_property(object_class, PROP_ICON_NAME,
                                  g_param_spec_string("icon-name", NULL, NULL, NULL, flags));
  g_object_class_install_property(object_class, PROP_WORD,
                                  g_param_spec_string("word", NULL, NULL, NULL, flags));
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "toolface");
}

static void hearts_tool_face_init(HeartsToolFace *self) {
  self->word = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "margin-top", ICON_SIZE + 2, NULL);
  g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "width-request",
               ICON_SIZE, "height-request", ICON_SIZE, NULL);
  gtk_box_append(GTK_BOX(self), self->word);
  hearts_art_watch(GTK_WIDGET(self));
}
