/* Every symbolic icon that the source names comes with the game, GTK or libadwaita. */
#include "app/window-support.h"

static void collect_from_file(const char *path, GHashTable *names) {
  g_autoptr(GRegex) pattern = g_regex_new("[\">]([\\w.-]+-symbolic)[\"<]", 0, 0, NULL);
  g_autofree char *text = NULL;
  g_autoptr(GMatchInfo) match = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL))
    g_hash_table_add(names, g_match_info_fetch(match, 1));
}

static void collect(const char *folder, GHashTable *names) {
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  g_assert_nonnull(dir);
  for (const char *name; (name = g_dir_read_name(dir));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
      collect(path, names);
    else if (g_pattern_match_simple("*.?", name) || g_str_has_suffix(name, ".ui"))
      collect_from_file(path, names);
  }
}

static void test_no_theme_is_needed(TestApp *app) {
  /* With no folder on disk to look in, the theme has only what is compiled in. */
  GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());
  gtk_icon_theme_set_search_path(theme, (const char *[]){NULL});
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  collect(TEST_SOURCE_DIR "/src", names);
  collect(TEST_SOURCE_DIR "/data/ui", names);
  g_assert_cmpuint(g_hash_table_size(names), >, 20);
  g_assert_false(gtk_icon_theme_has_icon(theme, "weather-snow-symbolic"));

  GHashTableIter each;
  g_hash_table_iter_init(&each, names);
  for (gpointer name; g_hash_table_iter_next(&each, &name, NULL);)
    if (!gtk_icon_theme_has_icon(theme, name))
      g_test_fail_printf("data/icons lacks %s", (char *)name);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/icons/no-theme-is-needed", test_no_theme_is_needed);
  return test_window_run();
}
