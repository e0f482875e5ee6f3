#include "config.h"

#include "app/contrast.h"

#include <adwaita.h>

static void apply(AdwStyleManager *style, GParamSpec *spec, GtkStyleProvider *sheet) {
  GdkDisplay *display = gdk_display_get_default();
  if (adw_style_manager_get_high_contrast(style))
    gtk_style_context_add_provider_for_display(display, sheet,
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  else
    gtk_style_context_remove_provider_for_display(display, sheet);
}

void hearts_contrast_follow_system(void) {
  static GtkCssProvider *sheet;
  if (sheet)
    return;
  sheet = gtk_css_provider_new();
  gtk_css_provider_load_from_resource(sheet, HEARTS_RESOURCES "/high-contrast.css");
  AdwStyleManager *style = adw_style_manager_get_default();
  g_signal_connect(style, "notify::high-contrast", G_CALLBACK(apply), sheet);
  apply(style, NULL, GTK_STYLE_PROVIDER(sheet));
}
