/* The header bar in the smallest window. */
#include "app/window-support.h"

static void assert_whole(GtkWidget *widget) {
  if (!gtk_widget_get_mapped(widget))
    return;
  if (GTK_IS_LABEL(widget) && pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))))
    g_error("“%s” is cut", gtk_label_get_text(GTK_LABEL(widget)));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    assert_whole(child);
}

static void check_header(TestApp *app, int width) {
  GtkWidget *window = GTK_WIDGET(app->window);
  g_test_message("%d px wide", width);
  gtk_window_set_default_size(GTK_WINDOW(window), width, 600);
  TEST_WAIT_UNTIL(ABS(gtk_widget_get_width(window) - width) < 15);
  test_wait_for_frame(window);
  assert_whole(test_find(window, ADW_TYPE_HEADER_BAR, NULL));
}

/* Practice over a match adds the button that switches between them. */
static void test_title_is_whole(TestApp *app) {
  HeartsSetup setup = {hearts_rules_for_preset(HEARTS_PRESET_BLACK_MARIA),
                       hearts_lineup_of(HEARTS_LEVEL_NORMAL)};
  g_object_set(gtk_settings_get_default(), "gtk-decoration-layout", ":minimize,maximize,close",
               NULL);
  test_app_start(app, &setup, "header");
  test_app_move(app);
  setup.practice = TRUE;
  setup.rules.passing = HEARTS_PASS_LEFT;
  test_app_start(app, &setup, "header");
  for (int width = 760; width >= 360; width -= 80)
    check_header(app, width);
  g_assert_nonnull(test_find_text(app->window, "Practice"));
  check_header(app, 900);
  g_assert_nonnull(test_find_text(app->window, "Practice · Black Maria · Normal"));
  g_assert_nonnull(test_find_text(app->window, "Learn"));
  check_header(app, 360);

  setup.lineup = hearts_lineup_from((HeartsLevel[]){HEARTS_LEVEL_5, HEARTS_LEVEL_2}, 2);
  test_app_start(app, &setup, "header");
  check_header(app, 360);
  g_assert_nonnull(test_find_text(app->window, "Levels 2–5"));

  gtk_widget_activate_action(GTK_WIDGET(app->window), "win.lesson", "s", "remembering-the-pass");
  check_header(app, 360);
}

int main(int argc, char **argv) {
  test_window_init(&argc, &argv);
  test_window_add("/header/title-is-whole", test_title_is_whole);
  return test_window_run();
}
