#include "ui/help/key.h"

#include "ui/help/properties.h"
#include "ui/template.h"

enum {
  PROP_TITLE = 1,
  PROP_KEYS
};

struct _HeartsHelpKey {
  GtkBox parent_instance;
  GtkLabel *title;
  GtkShortcutLabel *keys;
};

G_DEFINE_FINAL_TYPE(HeartsHelpKey, hearts_help_key, GTK_TYPE_BOX)

char *hearts_help_key_describe(HeartsHelpKey *self) {
  GString *words = g_string_new(gtk_label_get_text(self->title));
  g_auto(GStrv) accelerators = g_strsplit(gtk_shortcut_label_get_accelerator(self->keys), " ", -1);
  for (int i = 0; accelerators[i]; i++) {
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(accelerators[i], &key, &modifiers);
    g_autofree char *name = gtk_accelerator_get_label(key, modifiers);
    g_string_append_printf(words, "%s %s", i ? "," : ":", name);
  }
  return g_string_free(words, FALSE);
}

static void hearts_help_key_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec) {
  HeartsHelpKey *self = HEARTS_HELP_KEY(object);
  if (id == PROP_TITLE)
    gtk_label_set_label(self->title, g_value_get_string(value));
  else
    gtk_shortcut_label_set_accelerator(self->keys, g_value_get_string(value));
}

static void hearts_help_key_class_init(HeartsHelpKeyClass *class) {
  G_OBJECT_CLASS(class)->set_property = hearts_help_key_set_property;
  hearts_install_texts(class, (const char *const[]){"title", "keys", NULL});
  HEARTS_TEMPLATE(class, "help/key.ui");
  HEARTS_BIND(class, HeartsHelpKey, title);
  HEARTS_BIND(class, HeartsHelpKey, keys);
}

static void hearts_help_key_init(HeartsHelpKey *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
