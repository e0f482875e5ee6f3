#include "app/saves/private.h"

gboolean hearts_saves_match_is_under_way(HeartsSaves *self) {
  const HeartsRecord *match = hearts_autosaver_get_game(self->autosaver, HEARTS_KIND_MATCH);
  return match && hearts_record_is_under_way(match, HEARTS_SOUTH) &&
         !hearts_slots_hold(self->slots, match);
}

static void load(HeartsSaves *self, const HeartsRecord *record) {
  hearts_window_show_table(self->window);
  hearts_game_load(self->game, record);
}

static void on_replace(HeartsSaves *self, const char *response, AdwMessageDialog *dialog) {
  load(self, g_object_get_data(G_OBJECT(dialog), "record"));
}

static void on_keep(HeartsSaves *self, const char *response, AdwMessageDialog *dialog) {
  hearts_saves_keep_in_slot(self, HEARTS_KIND_MATCH, on_replace, dialog);
}

static void ask_to_replace(HeartsSaves *self, const HeartsRecord *record) {
  AdwMessageDialog *dialog = hearts_dialog_new(
      self->window, _("Give Up This Match?"),
      _("The loaded game takes the place of the match in progress. You can keep that "
        "in Saved Games."));
  g_object_set_data_full(G_OBJECT(dialog), "record", hearts_record_copy(record),
                         (GDestroyNotify)hearts_record_free);
  hearts_dialog_add(dialog, _("_Load"), ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(on_replace), self);
  hearts_dialog_add(dialog, _("_Keep and Load"), ADW_RESPONSE_SUGGESTED, G_CALLBACK(on_keep), self);
  hearts_dialog_present(dialog);
}

void hearts_saves_load(HeartsSaves *self, const HeartsRecord *record) {
  if (hearts_kind_of(record) == HEARTS_KIND_MATCH && hearts_saves_match_is_under_way(self) &&
      !hearts_records_equal(record, hearts_autosaver_get_game(self->autosaver, HEARTS_KIND_MATCH)))
    ask_to_replace(self, record);
  else
    load(self, record);
}
