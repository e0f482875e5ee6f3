#include "app/new-game.h"

#include "ui/dialog.h"
#include "ui/pages/matched-level.h"
#include "ui/pages/new-game-dialog.h"
#include "ui/template.h"

struct _HeartsNewGame {
  GObject parent_instance;
  HeartsWindow *window;
  HeartsGame *game;
  HeartsSaves *saves;
  HeartsStatisticsModel *statistics;
  HeartsSetup setup;
  char *seed;
  char *matching; /* whom Match My Level chose for that setup, or NULL */
};

G_DEFINE_FINAL_TYPE(HeartsNewGame, hearts_new_game, G_TYPE_OBJECT)

static void start(HeartsNewGame *self) {
  hearts_window_show_table(self->window);
  hearts_game_start(self->game, &self->setup, self->seed);
  if (self->matching)
    hearts_window_explain(self->window, self->matching);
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

static void request(HeartsNewGame *self, const HeartsSetup *setup, const char *seed,
                    const HeartsRating *matched) {
  g_free(self->matching);
  self->matching =
      matched ? hearts_matched_level_describe(matched, hearts_rules_shape(&setup->rules)) : NULL;
  self->setup = *setup;
  g_free(self->seed);
  self->seed = g_strdup(seed);
  if (!setup->practice && hearts_saves_match_is_under_way(self->saves))
    ask_to_give_up(self);
  else
    start(self);
}

void hearts_new_game_request(HeartsNewGame *self, const HeartsSetup *setup, const char *seed) {
  request(self, setup, seed, NULL);
}

static void on_chosen(HeartsNewGame *self, const HeartsSetup *setup, const HeartsRating *matched) {
  request(self, setup, NULL, matched);
}

/* A table that was seated in another way since, as by --level, keeps its players. */
static void on_playing_again(HeartsNewGame *self, HeartsSetup *setup) {
  const HeartsShape *shape = hearts_rules_shape(&setup->rules);
  if (!hearts_last_lineup_is_matched() || setup->practice ||
      !hearts_lineup_equal(setup->lineup, hearts_lineup_fit(hearts_last_setup().lineup, shape)))
    return;
  HeartsRating rating = hearts_rating_of(hearts_statistics_model_await_rated(self->statistics));
  g_autofree char *words = hearts_matched_level_describe(&rating, shape);
  setup->lineup = hearts_opponents_for(&rating, shape);
  hearts_remember_lineup(setup, TRUE);
  hearts_window_explain(self->window, words);
}

static void on_new_game(HeartsNewGame *self) {
  GtkWindow *dialog = hearts_new_game_dialog_new(GTK_WINDOW(self->window), self->statistics);
  g_signal_connect_object(dialog, "start", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
  gtk_window_present(dialog);
}

static void hearts_new_game_finalize(GObject *object) {
  HeartsNewGame *self = HEARTS_NEW_GAME(object);
  g_object_unref(self->statistics);
  g_free(self->matching);
  g_object_unref(self->saves);
  g_object_unref(self->game);
  g_free(self->seed);
  G_OBJECT_CLASS(hearts_new_game_parent_class)->finalize(object);
}

static void hearts_new_game_class_init(HeartsNewGameClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_new_game_finalize;
}

static void hearts_new_game_init(HeartsNewGame *self) {}

HeartsNewGame *hearts_new_game_new(HeartsWindow *window, HeartsGame *game, HeartsSaves *saves,
                                   HeartsStatisticsModel *statistics) {
  HeartsNewGame *self = g_object_new(HEARTS_TYPE_NEW_GAME, NULL);
  self->window = window;
  self->game = g_object_ref(game);
  self->saves = g_object_ref(saves);
  self->statistics = g_object_ref(statistics);
  g_signal_connect_object(hearts_table_view_get_chooser(hearts_window_get_table(window)),
                          "playing-again", G_CALLBACK(on_playing_again), self, G_CONNECT_SWAPPED);
  hearts_window_add_action(window, "new-game", NULL, G_CALLBACK(on_new_game), self);
  return self;
}
