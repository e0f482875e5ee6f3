/* What the program answers without a display. */
#include "config.h"

#include <gio/gio.h>

/* `arguments` has at most two, with a blank between them. */
static void check(const char *arguments, int status, const char *expected) {
  g_auto(GStrv) words = g_strsplit(arguments, " ", 2);
  g_autoptr(GSubprocess) program =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, NULL,
                       g_getenv("HEARTS_PROGRAM"), words[0], words[1], NULL);
  g_autofree char *output = NULL;
  g_assert_true(g_subprocess_communicate_utf8(program, NULL, NULL, &output, NULL, NULL));
  g_assert_cmpint(g_subprocess_get_exit_status(program), ==, status);
  if (!strstr(output, expected))
    g_assert_cmpstr(output, ==, expected);
}

static void test_information(void) {
  check("--version", 0, "Harbor Hearts " HEARTS_VERSION "\n");
  check("--help", 0, "--practice=left|right|across|none");
}

static void test_bad_values(void) {
  check("--level=grand", 1, "--level: “grand” is not one of: easy, normal, hard, expert");
  check("--level=10", 1, "--level: “10” is not one of");
  check("--level=3,,7", 1, "--level: “” is not one of");
  check("--level=1,2,3,4,5,6", 1, "--level: Give one level, or one for each");
  check("--level=1,2 --rules=classic", 1, "--level: Give one level, or one for each of the 3 ");
  check("--practice=up", 1, "--practice: “up” is not one of: left, right, across, none");
  check("--seed=", 1, "--seed: A seed is one line of text");
  check("--seed=two\nlines", 1, "--seed: A seed is one line of text");
  check("--rules=bridge", 1, "--rules: “bridge” is not one of: harbor, classic, three-handed");
  check("--rules=spot,players=7", 1, "“7”");
  check("--rules=partners,players=5", 1, "--rules: Partners");
  check("--rules=three-handed --practice=across", 1, "--practice: ");
  check("--dance", 1, "--dance");
}

static void test_missing_schema(void) {
  g_unsetenv("GSETTINGS_SCHEMA_DIR");
  g_setenv("XDG_DATA_DIRS", "/nonexistent", TRUE);
  g_setenv("XDG_DATA_HOME", "/nonexistent", TRUE);
  check("--level=easy", 1, "meson devenv");
  check("--level=3,normal,7,9", 1, "meson devenv");
  check("--rules=Spot,players=6 --practice=across", 1, "meson devenv");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_unsetenv("DISPLAY");
  g_unsetenv("WAYLAND_DISPLAY");
  g_test_add_func("/command-line/information", test_information);
  g_test_add_func("/command-line/bad-values", test_bad_values);
  g_test_add_func("/command-line/missing-schema", test_missing_schema);
  return g_test_run();
}
