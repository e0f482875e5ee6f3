#include "config.h"

#include "app/application.h"
#include "ui/settings.h"

#include <glib/gi18n.h>
#include <locale.h>

int main(int argc, char **argv) {
  g_autofree char *build = hearts_build_folder();
  g_autofree char *catalogues = build ? g_build_filename(build, "po", NULL) : NULL;
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, catalogues ? catalogues : HEARTS_LOCALEDIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  g_set_application_name(_("Harbor Hearts"));

  g_autoptr(HeartsApplication) application = hearts_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
