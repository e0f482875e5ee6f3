#include "app/learn/learn.h"

#include "app/learn/lessons.h"
#include "app/learn/puzzles.h"
#include "app/saves/quit-check.h"
#include "store/file.h"
#include "ui/dialog.h"
#include "ui/player-names.h"
#include "ui/template.h"

struct _HeartsLearn {
  GObject parent_instance;
  HeartsWindow *window; /* weak */
  HeartsNewGame *new_game;
  HeartsProgress *progress; /* NULL until first needed */
  HeartsPuzzles *puzzles;
};

G_DEFINE_FINAL_TYPE(HeartsLearn, hearts_learn, G_TYPE_OBJECT)

HeartsWindow *hearts_learn_get_window(HeartsLearn *self) {
  return self->window;
}

static void on_details(HeartsLearn *self, GVariant *body) {
  hearts_dialog_tell(self->window, _("Trouble With Your Progress"),
                     g_variant_get_string(body, NULL));
}

/* The lesson is not interrupted: the details wait behind the toast's button. */
static void on_problem(HeartsLearn *self, const char *message) {
  if (!self->window)
    return;
  AdwToast *toast = g_object_new(
      ADW_TYPE_TOAST, "title", _("Trouble With Your Progress"), "button-label", _("Details"),
      "action-name", "win.progress-details", "action-target", g_variant_new_string(message), NULL);
  hearts_window_add_toast(self->window, toast);
}

static char *describe_unsaved(gpointer data) {
  HeartsLearn *self = data;
  if (!self->progress || hearts_progress_flush(self->progress))
    return NULL;
  return g_strdup(_("Your latest progress in lessons and puzzles could not be saved."));
}

HeartsProgress *hearts_learn_get_progress(HeartsLearn *self) {
  if (!self->progress) {
    g_autofree char *folder = hearts_store_folder();
    self->progress = hearts_progress_new(folder);
    g_signal_connect_object(self->progress, "problem", G_CALLBACK(on_problem), self,
                            G_CONNECT_SWAPPED);
  }
  return self->progress;
}

static HeartsSceneQueue *main_scene_queue(HeartsLearn *self) {
  return hearts_table_view_get_scene_queue(hearts_window_get_table(self->window));
}

/* An online game does not wait, and at a second table it is easy to forget that friends do. */
static void remind_of_friends(HeartsLearn *self) {
  HeartsTableView *table = hearts_window_find_table_in_view(self->window);
  if (table && table != hearts_window_get_table(self->window) &&
      hearts_game_is_online(hearts_window_get_game(self->window)) &&
      hearts_scene_queue_get_scene(main_scene_queue(self))->live)
    hearts_window_explain(self->window, _("It is your turn in the online game"));
}

static void on_main_step(HeartsLearn *self, HeartsSceneQueue *scene_queue) {
  if (self->window && hearts_scene_queue_get_scene(scene_queue)->step == HEARTS_STEP_IDLE)
    remind_of_friends(self);
}

static void show_page_with_table(HeartsLearn *self, gpointer page, HeartsLearnTable *table,
                                 const char *title) {
  hearts_names_follow_settings(hearts_learn_table_get_game(table));
  hearts_window_bind_covered(self->window, table);
  hearts_window_show_page(self->window, page, title);
  /* It has no cards yet, and passes the focus on to the first that are dealt. */
  gtk_widget_grab_focus(GTK_WIDGET(hearts_learn_table_get_view(table)));
  remind_of_friends(self);
}

HeartsLearnTable *hearts_learn_show_table(HeartsLearn *self, const char *title) {
  g_autoptr(HeartsGame) game = hearts_game_new();
  HeartsLearnTable *table = hearts_learn_table_new(game, NULL);
  show_page_with_table(self, table, table, title);
  return table;
}

HeartsExercisePage *hearts_learn_show_exercises(HeartsLearn *self, const char *title) {
  HeartsExercisePage *page = g_object_new(HEARTS_TYPE_EXERCISE_PAGE, NULL);
  show_page_with_table(self, page, hearts_exercise_page_get_table(page), title);
  return page;
}

static void fill_page(HeartsLearn *self, HeartsLearnPage *page) {
  hearts_puzzles_fill_page(self->puzzles, page);
  hearts_lessons_fill_page(self, page);
}

/* From a lesson or a puzzle this goes back, so that the page does not lie over what was left. */
static void on_learn(HeartsLearn *self) {
  if (HEARTS_IS_EXERCISE_PAGE(hearts_window_get_page(self->window)))
    gtk_widget_activate_action(GTK_WIDGET(self->window), "win.back", NULL);
  if (HEARTS_IS_LEARN_PAGE(hearts_window_get_page(self->window)))
    return;
  GtkWidget *page = g_object_new(HEARTS_TYPE_LEARN_PAGE, NULL);
  g_signal_connect_object(page, "fill", G_CALLBACK(fill_page), self, G_CONNECT_SWAPPED);
  hearts_window_show_page(self->window, page, _("Learn"));
}

static void on_lesson(HeartsLearn *self, GVariant *id) {
  hearts_lessons_open(self, g_variant_get_string(id, NULL));
}

static void on_easy_match(HeartsLearn *self) {
  HeartsSetup setup = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR),
                       hearts_lineup_of(HEARTS_LEVEL_EASY)};
  hearts_new_game_request(self->new_game, &setup, NULL);
}

static void hearts_learn_finalize(GObject *object) {
  HeartsLearn *self = HEARTS_LEARN(object);
  g_clear_weak_pointer(&self->window);
  g_clear_object(&self->puzzles);
  g_clear_object(&self->progress);
  g_object_unref(self->new_game);
  G_OBJECT_CLASS(hearts_learn_parent_class)->finalize(object);
}

static void hearts_learn_class_init(HeartsLearnClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_learn_finalize;
}

static void hearts_learn_init(HeartsLearn *self) {}

HeartsLearn *hearts_learn_new(HeartsWindow *window, HeartsNewGame *new_game, HeartsCoach *coach) {
  HeartsLearn *self = g_object_new(HEARTS_TYPE_LEARN, NULL);
  g_set_weak_pointer(&self->window, window);
  self->new_game = g_object_ref(new_game);
  hearts_window_add_action(window, "learn", NULL, G_CALLBACK(on_learn), self);
  hearts_window_add_action(window, "lesson", G_VARIANT_TYPE_STRING, G_CALLBACK(on_lesson), self);
  hearts_window_add_action(window, "easy-match", NULL, G_CALLBACK(on_easy_match), self);
  hearts_window_add_action(window, "progress-details", G_VARIANT_TYPE_STRING,
                           G_CALLBACK(on_details), self);
  self->puzzles = hearts_puzzles_new(self, coach);
  g_signal_connect_object(main_scene_queue(self), "step", G_CALLBACK(on_main_step), self,
                          G_CONNECT_SWAPPED);
  hearts_quit_check_add(GTK_WINDOW(window), describe_unsaved, self);
  return self;
}
