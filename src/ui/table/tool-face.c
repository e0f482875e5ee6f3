#include "ui/table/tool-face.h"

struct _HeartsToolFace {
  GtkBox parent_instance;
  GtkWidget *icon, *word;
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

static void hearts_tool_face_set_property(GObject *object, guint id, const GValue *value,
                                          GParamSpec *spec) {
  HeartsToolFace *self = HEARTS_TOOL_FACE(object);
  if (id == PROP_ICON_NAME)
    gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), g_value_get_string(value));
  else
    gtk_label_set_label(GTK_LABEL(self->word), g_value_get_string(value));
}

static void hearts_tool_face_class_init(HeartsToolFaceClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  object_class->set_property = hearts_tool_face_set_property;
  g_object_class_install_property(object_class, PROP_ICON_NAME,
                                  g_param_spec_string("icon-name", NULL, NULL, NULL, flags));
  g_object_class_install_property(object_class, PROP_WORD,
                                  g_param_spec_string("word", NULL, NULL, NULL, flags));
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "toolface");
}

static void hearts_tool_face_init(HeartsToolFace *self) {
  self->icon =
      g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->word = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, NULL);
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, "halign",
               GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append(GTK_BOX(self), self->icon);
  gtk_box_append(GTK_BOX(self), self->word);
}
