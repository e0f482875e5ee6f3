#include "ui/pages/preferences.h"

#include "ui/pages/art-picker.h"
#include "ui/settings.h"
#include "ui/template.h"

static void on_selected(AdwComboRow *row, GParamSpec *spec, const char *key) {
  g_settings_set_enum(hearts_settings(), key, adw_combo_row_get_selected(row));
}

/* An object in the file whose id is a setting's key edits that setting. */
static void bind(GObject *object, char *key) {
  GSettings *settings = hearts_settings();
  if (GTK_IS_SWITCH(object)) {
    g_settings_bind(settings, key, object, "active", G_SETTINGS_BIND_DEFAULT);
  } else if (GTK_IS_EDITABLE(object)) {
    g_settings_bind(settings, key, object, "text", G_SETTINGS_BIND_DEFAULT);
  } else {
    adw_combo_row_set_selected(ADW_COMBO_ROW(object), g_settings_get_enum(settings, key));
    g_signal_connect(object, "notify::selected", G_CALLBACK(on_selected),
                     (gpointer)g_intern_string(key));
  }
}

GtkWindow *hearts_preferences_new(GtkWindow *parent) {
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(HEARTS_RESOURCES "/ui/preferences.ui");
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(hearts_settings(), "settings-schema", &schema, NULL);
  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
  for (char **key = keys; *key; key++)
    if (gtk_builder_get_object(builder, *key))
      bind(gtk_builder_get_object(builder, *key), *key);
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(gtk_builder_get_object(builder, "scenes")),
                            hearts_scene_picker_new());
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(gtk_builder_get_object(builder, "backs")),
                            hearts_back_picker_new());

  GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
  hearts_dialog_fit(window, parent);
  return window;
}
