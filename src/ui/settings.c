#include "config.h"

#include "ui/settings.h"

gboolean hearts_settings_exist(void) {
  GSettingsSchemaSource *source = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup(source, HEARTS_APP_ID, TRUE) : NULL;
  return schema != NULL;
}

GSettings *hearts_settings(void) {
  static GSettings *settings;
  if (!settings)
    settings = g_settings_new(HEARTS_APP_ID);
  return settings;
}
