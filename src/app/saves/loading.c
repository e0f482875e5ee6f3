#include "app/saves/private.h"

/* A match in which the player has done nothing yet is no loss. */
static gboolean is_under_way(const HeartsRecord *match) {
  if (!match || hearts_record_get_winners(match))
    return FALSE;
  const HeartsView *own = &hearts_record_get_current(match)->views[HEARTS_SOUTH];
  return hearts_record_get_n_hands(match) > 1 || own->held != own->dealt;
}

gboolean hearts_saves_match_is_under_way(HeartsSaves *self) {
  const HeartsRecord *match = hearts_keeper_get_game(self->keeper, HEARTS_KIND_MATCH);
  if (!is_under_way(match))
    return FALSE;
  g_autoptr(HeartsSlots) slots = hearts_slots_new(self->folder);
  return !hearts_slots_hold(slots, match);
}

static void load(HeartsSaves *self, const HeartsRecord *record) {
  hearts_window_show_table(self->window);
  hearts_game_load(self->game, record);
}

static void on_replace(HeartsSaves *self, const char *response, AdwMessageDialog *dialog) {
  load(self, g_object_get_data(G_OBJECT(dialog), "record"));
}

static void on_keep(HeartsSaves *self, const char *response, AdwMessageDialog *dialog) {
  if (hearts_saves_keep_as_table(self, hearts_keeper_get_game(self->keeper, HEARTS_KIND_MATCH)))
    on_replace(self, response, dialog);
}

static void ask_to_replace(HeartsSaves *self, const HeartsRecord *record) {
  AdwMessageDialog *dialog = hearts_dialog_new(
      self->window, _("Give Up This Match?"),
      _("The loaded game takes the place of the match in progress. You can keep that as a table."));
  g_object_set_data_full(G_OBJECT(dialog), "record", hearts_record_copy(record),
                         (GDestroyNotify)hearts_record_free);
  hearts_dialog_add(dialog, _("_Load"), ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(on_replace), self);
  hearts_dialog_add(dialog, _("_Keep and Load"), ADW_RESPONSE_SUGGESTED, G_CALLBACK(on_keep), self);
  hearts_dialog_present(dialog);
}

void hearts_saves_load(HeartsSaves *self, const HeartsRecord *record) {
  if (hearts_kind_of(record) == HEARTS_KIND_MATCH && hearts_saves_match_is_under_way(self) &&
      !hearts_records_equal(record, hearts_keeper_get_game(self->keeper, HEARTS_KIND_MATCH)))
    ask_to_replace(self, record);
  else
    load(self, record);
}
