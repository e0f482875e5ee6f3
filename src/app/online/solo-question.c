/* Asks before any solo game is started or loaded while the player has a seat at an online one. */
#include "app/online/private.h"

#include "ui/dialog.h"

static void on_agreed(HeartsFriends *self, const char *response, GObject *dialog) {
  const HeartsRecord *record = g_object_get_data(dialog, "record");
  g_signal_handlers_block_by_func(self->game, hearts_friends_hold_solo_game, self);
  if (hearts_record_get_n_hands(record))
    hearts_game_load(self->game, record);
  else
    hearts_game_start(self->game, hearts_record_get_setup(record), hearts_record_get_seed(record));
  g_signal_handlers_unblock_by_func(self->game, hearts_friends_hold_solo_game, self);
}

static AdwMessageDialog *new_question(HeartsFriends *self) {
  if (!hearts_game_is_online(self->game))
    return hearts_dialog_new(
        self->window, _("Play Alone While You Wait?"),
        _("The online game stays open, and takes over the table at its first deal."));
  return hearts_dialog_new(
      self->window, _("Take a Break from the Online Game?"),
      hearts_session_get_host(self->session)
          ? _("You are the host, so your friends cannot play until you resume it.")
          : _("Your friends will see you as away until you resume it."));
}

gboolean hearts_friends_hold_solo_game(HeartsFriends *self, const HeartsRecord *record) {
  if (!self->window || !hearts_friends_is_playing(self) ||
      !hearts_guest_has_sat(hearts_session_get_guest(self->session)))
    return FALSE;
  AdwMessageDialog *dialog = new_question(self);
  g_object_set_data_full(G_OBJECT(dialog), "record", hearts_record_copy(record),
                         (GDestroyNotify)hearts_record_free);
  hearts_dialog_add(dialog, _("_Play Alone"), ADW_RESPONSE_DEFAULT, G_CALLBACK(on_agreed), self);
  gtk_window_present(GTK_WINDOW(self->window));
  hearts_dialog_present(dialog);
  return TRUE;
}
