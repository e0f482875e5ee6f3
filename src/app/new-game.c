#include "app/new-game.h"

#include "ui/dialog.h"
#include "ui/pages/new-game-dialog.h"
#include "ui/template.h"

struct _HeartsNewGame {
  GObject parent_instance;
  HeartsWindow *window;
  HeartsGame *game;
  HeartsSaves *saves;
  HeartsSetup setup;
  char *seed;
};

G_DEFINE_FINAL_TYPE(HeartsNewGame, hearts_new_game, G_TYPE_OBJECT)

static void start(HeartsNewGame *self) {
  hearts_window_show_table(self->window);
  hearts_game_start(self->game, &self->setup, self->seed);
}

static void ask_to_give_up(HeartsNewGame *self) {
  AdwMessageDialog *dialog =
      hearts_dialog_new(self->window, _("Give Up This Match?"),
                        _("A new match takes the place of the one in progress. To keep it, "
                          "put it in Saved Games first."));
  adw_message_dialog_set_response_label(dialog, "close", _("_Keep Playing"));
  hearts_dialog_add(dialog, _("_New Match"), ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(start), self);
  gtk_window_present(GTK_WINDOW(self->window));
  hearts_dialog_present(dialog);
}

void hearts_new_game_request(HeartsNewGame *self, const HeartsSetup *setup, const char *seed) {
  self->setup = *setup;
  g_free(self->seed);
  self->seed = g_strdup(seed);
  if (!setup->practice && hearts_saves_match_is_under_way(self->saves))
    ask_to_give_up(self);
  else
    start(self);
}

static void on_chosen(HeartsNewGame *self, const HeartsSetup *setup) {
  hearts_new_game_request(self, setup, NULL);
}

static void on_new_game(HeartsNewGame *self) {
  GtkWindow *dialog = hearts_new_game_dialog_new(GTK_WINDOW(self->window));
  g_signal_connect_object(dialog, "start", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
  gtk_window_present(dialog);
}

static void hearts_new_game_finalize(GObject *object) {
  HeartsNewGame *self = HEARTS_NEW_GAME(object);
  g_object_unref(self->saves);
  g_object_unref(self->game);
  g_free(self->seed);
  G_OBJECT_CLASS(hearts_new_game_parent_class)->finalize(object);
}

static void hearts_new_game_class_init(HeartsNewGameClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_new_game_finalize;
}

static void hearts_new_game_init(HeartsNewGame *self) {}

HeartsNewGame *hearts_new_game_new(HeartsWindow *window, HeartsGame *game, HeartsSaves *saves) {
  HeartsNewGame *self = g_object_new(HEARTS_TYPE_NEW_GAME, NULL);
  self->window = window;
  self->game = g_object_ref(game);
  self->saves = g_object_ref(saves);
  hearts_window_add_action(window, "new-game", NULL, G_CALLBACK(on_new_game), self);
  return self;
}
