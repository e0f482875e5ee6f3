#include "config.h"

#include "ui/settings.h"

char *hearts_build_folder(void) {
  g_autofree char *path = g_file_read_link("/proc/self/exe", NULL);
  for (char *slash; path && (slash = strrchr(path, '/'));) {
    *slash = '\0';
    g_autofree char *marker = g_strconcat(path, "/meson-info", NULL);
    if (g_file_test(marker, G_FILE_TEST_IS_DIR))
      return g_steal_pointer(&path);
  }
  return NULL;
}

static GSettingsSchema *find_schema(void) {
  g_autofree char *build = hearts_build_folder();
  g_autofree char *folder = build ? g_build_filename(build, "data", NULL) : NULL;
  g_autoptr(GSettingsSchemaSource) built =
      folder ? g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL) : NULL;
  GSettingsSchemaSource *source = built ? built : g_settings_schema_source_get_default();
  return source ? g_settings_schema_source_lookup(source, HEARTS_APP_ID, TRUE) : NULL;
}

GSettings *hearts_settings(void) {
  static GSettings *settings;
  if (!settings) {
    g_autoptr(GSettingsSchema) schema = find_schema();
    if (!schema)
      g_error("The settings schema %s is missing: install the game again", HEARTS_APP_ID);
    settings = g_settings_new_full(schema, NULL, NULL);
  }
  return settings;
}
