#include "config.h"

#include "guest/phrases.h"

#include <glib/gi18n.h>

const char *hearts_phrase_text(int phrase) {
  /* The order is part of the protocol. */
  static const char *const texts[HEARTS_N_PHRASES] = {
      /* Translators: this and the next seven are what friends can say to each other in a game. */
      N_("Hello!"), N_("Good luck!"), N_("Well played!"),        N_("Ouch!"),
      N_("Sorry!"), N_("Thank you!"), N_("One moment, please."), N_("Good game!"),
  };
  g_return_val_if_fail(phrase >= 1 && phrase <= HEARTS_N_PHRASES, "");
  return _(texts[phrase - 1]);
}
