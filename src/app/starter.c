#include "app/starter.h"

#include "ui/pages/new-game-dialog.h"
#include "ui/template.h"

struct _HeartsStarter {
  GObject parent_instance;
  HeartsWindow *window;
  HeartsGame *game;
  HeartsSaves *saves;
  HeartsSetup setup;
  char *seed;
};

G_DEFINE_FINAL_TYPE(HeartsStarter, hearts_starter, G_TYPE_OBJECT)

static void start(HeartsStarter *self) {
  hearts_window_show_table(self->window);
  hearts_game_start(self->game, &self->setup, self->seed);
}

static void ask_to_give_up(HeartsStarter *self) {
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
      adw_message_dialog_new(GTK_WINDOW(self->window), _("Give Up This Match?"),
                             _("A new match takes the place of the one in progress. To keep it, "
                               "save it as a table first.")));
  adw_message_dialog_add_responses(dialog, "cancel", _("_Keep Playing"), "start", _("_New Match"),
                                   NULL);
  adw_message_dialog_set_response_appearance(dialog, "start", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "cancel");
  adw_message_dialog_set_close_response(dialog, "cancel");
  g_signal_connect_object(dialog, "response::start", G_CALLBACK(start), self, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(self->window));
  gtk_window_present(GTK_WINDOW(dialog));
}

void hearts_starter_request(HeartsStarter *self, const HeartsSetup *setup, const char *seed) {
  self->setup = *setup;
  g_free(self->seed);
  self->seed = g_strdup(seed);
  if (!setup->practice && hearts_saves_match_is_under_way(self->saves))
    ask_to_give_up(self);
  else
    start(self);
}

static void on_chosen(HeartsStarter *self, const HeartsSetup *setup) {
  hearts_starter_request(self, setup, NULL);
}

static void on_new_game(HeartsStarter *self) {
  GtkWindow *dialog = hearts_new_game_dialog_new(GTK_WINDOW(self->window));
  g_signal_connect_object(dialog, "start", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
  gtk_window_present(dialog);
}

static void hearts_starter_finalize(GObject *object) {
  HeartsStarter *self = HEARTS_STARTER(object);
  g_object_unref(self->saves);
  g_object_unref(self->game);
  g_free(self->seed);
  G_OBJECT_CLASS(hearts_starter_parent_class)->finalize(object);
}

static void hearts_starter_class_init(HeartsStarterClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_starter_finalize;
}

static void hearts_starter_init(HeartsStarter *self) {}

HeartsStarter *hearts_starter_new(HeartsWindow *window, HeartsGame *game, HeartsSaves *saves) {
  HeartsStarter *self = g_object_new(HEARTS_TYPE_STARTER, NULL);
  self->window = window;
  self->game = g_object_ref(game);
  self->saves = g_object_ref(saves);
  g_autoptr(GSimpleAction) action = g_simple_action_new("new-game", NULL);
  g_signal_connect_object(action, "activate", G_CALLBACK(on_new_game), self, G_CONNECT_SWAPPED);
  g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
  return self;
}
