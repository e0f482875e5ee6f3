/* Every picture can be drawn, and Preferences changes the back and the scene. */
#include "app/window-support.h"
#include "ui/settings.h"
#include "ui/svg.h"

/* Takes an image whose middle must be opaque, and asserts that `seen` has none like it. */
static void assert_new_picture(GHashTable *seen, cairo_surface_t *image) {
  const guchar *pixels = cairo_image_surface_get_data(image);
  gsize stride = cairo_image_surface_get_stride(image);
  gsize height = cairo_image_surface_get_height(image);
  guint32 middle = 0;
  memcpy(&middle,
         pixels + height / 2 * stride + cairo_image_surface_get_width(image) / 2 * sizeof middle,
         sizeof middle);
  g_assert_cmphex(middle >> 24, ==, 0xff);
  g_assert_true(g_hash_table_add(seen, g_bytes_new(pixels, stride * height)));
  cairo_surface_destroy(image);
}

static GHashTable *pictures_new(void) {
  return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

static GStrv values_of(const char *name) {
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(hearts_settings(), "settings-schema", &schema, NULL);
  g_autoptr(GSettingsSchemaKey) key = g_settings_schema_get_key(schema, name);
  g_autoptr(GVariant) range = g_settings_schema_key_get_range(key);
  g_autoptr(GVariant) values = NULL;
  g_variant_get(range, "(&sv)", NULL, &values);
  return g_variant_dup_strv(values, NULL);
}

static void test_all_differ(TestApp *app) {
  g_autoptr(GHashTable) seen = pictures_new();
  g_auto(GStrv) backs = values_of("card-back");
  g_auto(GStrv) scenes = values_of("scene");
  for (char **back = backs; *back; back++) {
    HeartsSheets *sheets = hearts_sheets_new(&(HeartsDeck){.back = *back});
    assert_new_picture(seen, hearts_sheets_render(sheets, HEARTS_PICTURE_BACK, 30));
    hearts_sheets_free(sheets);
  }
  for (char **scene = scenes; *scene; scene++)
    for (int night = 0; night <= 1; night++)
      assert_new_picture(seen, hearts_render_backdrop(*scene, night, 90, 60, 20));
  HeartsSheets *sheets = hearts_sheets_new(&(HeartsDeck){.back = backs[0]});
  for (HeartsPicture picture = HEARTS_PICTURE_PORTRAITS; picture < HEARTS_PICTURE_MOON; picture++)
    assert_new_picture(seen, hearts_sheets_render(sheets, picture, 30));
  hearts_sheets_free(sheets);
}

/* The first value is the default, so it is chosen last. */
static void choose_each(GtkWindow *dialog, const char *key) {
  g_auto(GStrv) values = values_of(key);
  for (int i = g_strv_length(values) - 1; i >= 0; i--) {
    guint renders = hearts_art_count_renders();
    GtkToggleButton *button = test_find(dialog, GTK_TYPE_TOGGLE_BUTTON, values[i]);
    g_signal_emit_by_name(button, "clicked");
    g_autofree char *stored = g_settings_get_string(hearts_settings(), key);
    g_assert_cmpstr(stored, ==, values[i]);
    TEST_WAIT_UNTIL(gtk_toggle_button_get_active(button) && hearts_art_count_renders() > renders);
  }
}

static void test_preferences_choose(TestApp *app) {
  test_app_settle(app);
  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.preferences", NULL);
  GtkWindow *dialog = test_find_window(ADW_TYPE_PREFERENCES_WINDOW);
  test_wait_for_frame(dialog);
  choose_each(dialog, "card-back");
  choose_each(dialog, "scene");
  gtk_window_destroy(dialog);
}

static void test_default_theme_is_back(TestApp *app) {
  g_autoptr(GtkCssProvider) theme = gtk_css_provider_new();
  gtk_css_provider_load_named(theme, "Default", NULL);
  g_autofree char *rules = gtk_css_provider_to_string(theme);
  g_assert_nonnull(strstr(rules, "button"));
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/art/all-differ", test_all_differ);
  test_window_add("/art/preferences-choose", test_preferences_choose);
  test_window_add("/art/default-theme-is-back", test_default_theme_is_back);
  return test_window_run();
}
