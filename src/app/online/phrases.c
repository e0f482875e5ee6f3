/* Offers the phrases, and shows those that are said. */
#include "app/online/private.h"

#include "guest/phrases.h"
#include "ui/settings.h"
#include "ui/speech.h"

GMenuModel *hearts_friends_new_phrase_menu(HeartsFriends *self) {
  g_autoptr(GAction) mute = g_settings_create_action(hearts_settings(), "online-muted");
  g_action_map_add_action(self->actions, mute);
  g_autoptr(GMenu) last = g_menu_new();
  g_menu_append(last, _("_Mute Friends"), "online.online-muted");
  GMenu *menu = g_menu_new();
  for (int phrase = 1; phrase <= HEARTS_N_PHRASES; phrase++) {
    g_autofree char *action = g_strdup_printf("online.say(%d)", phrase);
    g_menu_append(menu, hearts_phrase_text(phrase), action);
  }
  g_menu_append_section(menu, NULL, G_MENU_MODEL(last));
  return G_MENU_MODEL(menu);
}

/* Before the first deal, and behind a page, there is no chair to show it at. */
void hearts_friends_show_phrase(HeartsFriends *self, HeartsSeat seat, int phrase,
                                HeartsSession *session) {
  const HeartsGuestState *state = hearts_session_get_guest_state(session);
  if (!self->window ||
      (seat != state->seat && g_settings_get_boolean(hearts_settings(), "online-muted")))
    return;
  HeartsTableView *table = hearts_window_get_table(self->window);
  /* Translators: a player’s name, and a phrase such as Hello! */
  g_autofree char *words = g_strdup_printf(_("%s says: %s"), state->current.evidence.names[seat],
                                           hearts_phrase_text(phrase));
  if (hearts_game_is_online(self->game) && gtk_widget_get_mapped(GTK_WIDGET(table))) {
    hearts_table_view_show_phrase(table, seat, hearts_phrase_text(phrase));
    hearts_speak(GTK_WIDGET(table), words);
  } else {
    hearts_window_explain(self->window, words);
  }
}
