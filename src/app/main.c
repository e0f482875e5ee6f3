#include "config.h"

#include "app/application.h"

#include <glib/gi18n.h>
#include <locale.h>

int main(int argc, char **argv) {
  /* Set for a game that runs from its build folder. */
  const char *catalogues = g_getenv("HEARTS_LOCALEDIR");
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, catalogues ? catalogues : HEARTS_LOCALEDIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  g_set_application_name(_("Harbor Hearts"));

  g_autoptr(HeartsApplication) application = hearts_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
