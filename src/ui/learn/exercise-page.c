#include "ui/learn/card-fan.h"
#include "ui/learn/exercise-private.h"
#include "ui/learn/stars.h"
#include "ui/learn/tile.h"
#include "ui/speech.h"
#include "ui/template.h"
#include "ui/zoom.h"

G_DEFINE_FINAL_TYPE(HeartsExercisePage, hearts_exercise_page, GTK_TYPE_WIDGET)

HeartsLearnTable *hearts_exercise_page_get_table(HeartsExercisePage *self) {
  return self->table;
}

const char *const *hearts_exercise_page_get_names(HeartsExercisePage *self) {
  return hearts_game_get_names(self->game);
}

const HeartsAttempt *hearts_exercise_page_get_attempt(HeartsExercisePage *self) {
  return self->attempt;
}

void hearts_exercise_page_show_memory(HeartsExercisePage *self) {
  const HeartsView *view = &hearts_scene_queue_get_scene(self->scene_queue)->view;
  gboolean shown = self->has_memory && view->phase == HEARTS_PHASE_PLAYING;
  if (shown) {
    hearts_memory_panel_show(self->memory, view, hearts_game_get_names(self->game));
    hearts_memory_panel_show(self->popped, view, hearts_game_get_names(self->game));
  }
  gtk_widget_set_visible(GTK_WIDGET(self->memory), shown);
  gtk_widget_set_visible(self->memory_tool, shown);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "exercise.card-memory", shown);
}

void hearts_exercise_page_award(HeartsExercisePage *self, int stars) {
  g_autofree char *words = hearts_stars_describe(stars);
  hearts_stars_show(self->stars, stars);
  hearts_speak(GTK_WIDGET(self), words);
}

void hearts_exercise_page_conclude(HeartsExercisePage *self, const char *headline, const char *text,
                                   const char *label, const char *action) {
  gtk_label_set_text(self->headline, headline);
  gtk_label_set_text(self->closing_text, text);
  gtk_label_set_text(self->onward_label, label);
  hearts_button_set_action(self->onward, action);
  gtk_widget_set_visible(self->onward, label != NULL);
  gtk_widget_show(self->closing);
  gtk_widget_child_focus(self->closing, GTK_DIR_TAB_FORWARD);
  gtk_widget_hide(GTK_WIDGET(self->guide));
  gtk_widget_set_can_focus(GTK_WIDGET(self->table), FALSE);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "exercise.proceed", TRUE);
  self->has_memory = FALSE;
  hearts_exercise_page_show_memory(self);
  hearts_speak(GTK_WIDGET(self), headline);
  hearts_speak(GTK_WIDGET(self), text);
}

/* The second half of a double click would skip a sentence. */
static gboolean is_second_press(HeartsExercisePage *self) {
  int milliseconds = 0;
  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &milliseconds,
               NULL);
  gint64 now = g_get_monotonic_time();
  if (now - self->pressed_at < milliseconds * G_TIME_SPAN_MILLISECOND)
    return TRUE;
  self->pressed_at = now;
  return FALSE;
}

static void on_proceed(GtkWidget *widget, const char *name, GVariant *parameter) {
  HeartsExercisePage *self = HEARTS_EXERCISE_PAGE(widget);
  if (is_second_press(self))
    return;
  if (!gtk_widget_get_visible(self->closing))
    hearts_exercise_page_proceed(self);
  else if (gtk_widget_get_visible(self->onward))
    gtk_widget_activate(self->onward);
}

static void on_undo(GtkWidget *widget, const char *name, GVariant *parameter) {
  hearts_exercise_page_take_back(HEARTS_EXERCISE_PAGE(widget));
}

static void on_card_memory(GtkWidget *widget, const char *name, GVariant *parameter) {
  HeartsExercisePage *self = HEARTS_EXERCISE_PAGE(widget);
  if (gtk_widget_get_mapped(self->memory_tool))
    gtk_menu_button_popup(self->memory_button);
  else
    hearts_speak(widget, hearts_memory_panel_get_words(self->memory));
}

static void hearts_exercise_page_measure(GtkWidget *widget, GtkOrientation orientation,
                                         int for_size, int *minimum, int *natural,
                                         int *minimum_baseline, int *natural_baseline) {
  gtk_widget_measure(GTK_WIDGET(HEARTS_EXERCISE_PAGE(widget)->table), orientation, for_size,
                     minimum, natural, NULL, NULL);
}

static void hearts_exercise_page_size_allocate(GtkWidget *widget, int width, int height,
                                               int baseline) {
  HeartsExercisePage *self = HEARTS_EXERCISE_PAGE(widget);
  graphene_rect_t whole = GRAPHENE_RECT_INIT(0, 0, width, height);
  hearts_allocate_zoomed(self->table, &whole, 1);
  const HeartsLayout *layout =
      hearts_table_view_get_layout(hearts_learn_table_get_view(self->table));
  gboolean room = layout->memory.size.width > 0;
  gtk_widget_set_child_visible(GTK_WIDGET(self->memory), room);
  gtk_widget_set_child_visible(self->memory_tool, !room);
  if (room) {
    gtk_menu_button_popdown(self->memory_button);
    hearts_allocate_zoomed(self->memory, &layout->memory, layout->zoom);
  } else {
    hearts_allocate_zoomed(self->memory_tool, &layout->aids, layout->zoom);
  }
  hearts_allocate_zoomed(self->closing, &whole, MAX(1, layout->zoom));
}

static void hearts_exercise_page_dispose(GObject *object) {
  HeartsExercisePage *self = HEARTS_EXERCISE_PAGE(object);
  for (GtkWidget *child; (child = gtk_widget_get_last_child(GTK_WIDGET(self)));)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(hearts_exercise_page_parent_class)->dispose(object);
}

static void hearts_exercise_page_finalize(GObject *object) {
  HeartsExercisePage *self = HEARTS_EXERCISE_PAGE(object);
  g_clear_pointer(&self->attempt, hearts_attempt_free);
  g_free(self->caption);
  g_free(self->next_label);
  G_OBJECT_CLASS(hearts_exercise_page_parent_class)->finalize(object);
}

static void add_signal(const char *name, guint n_parameters) {
  g_signal_new(name, HEARTS_TYPE_EXERCISE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               n_parameters, G_TYPE_INT, G_TYPE_BOOLEAN);
}

static void bind_template(HeartsExercisePageClass *class) {
  g_type_ensure(HEARTS_TYPE_CARD_FAN);
  g_type_ensure(HEARTS_TYPE_MEMORY_PANEL);
  HEARTS_TEMPLATE(class, "learn/exercise-page.ui");
  HEARTS_BIND(class, HeartsExercisePage, memory);
  HEARTS_BIND(class, HeartsExercisePage, popped);
  HEARTS_BIND(class, HeartsExercisePage, memory_tool);
  HEARTS_BIND(class, HeartsExercisePage, memory_button);
  HEARTS_BIND(class, HeartsExercisePage, closing);
  HEARTS_BIND(class, HeartsExercisePage, stars);
  HEARTS_BIND(class, HeartsExercisePage, headline);
  HEARTS_BIND(class, HeartsExercisePage, closing_text);
  HEARTS_BIND(class, HeartsExercisePage, onward);
  HEARTS_BIND(class, HeartsExercisePage, onward_label);
}

static void hearts_exercise_page_class_init(HeartsExercisePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = hearts_exercise_page_dispose;
  G_OBJECT_CLASS(class)->finalize = hearts_exercise_page_finalize;
  widget_class->measure = hearts_exercise_page_measure;
  widget_class->size_allocate = hearts_exercise_page_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "exercise");
  gtk_widget_class_install_action(widget_class, "exercise.proceed", NULL, on_proceed);
  gtk_widget_class_install_action(widget_class, "exercise.undo", NULL, on_undo);
  gtk_widget_class_install_action(widget_class, "exercise.card-memory", NULL, on_card_memory);
  add_signal("erred", 0);
  add_signal("hinted", 0);
  add_signal("solved", 2);
  add_signal("next", 0);
  bind_template(class);
}

static void hearts_exercise_page_init(HeartsExercisePage *self) {
  g_autoptr(HeartsGame) game = hearts_game_new_scripted();
  gtk_widget_init_template(GTK_WIDGET(self));
  self->guide = g_object_new(HEARTS_TYPE_GUIDE, NULL);
  self->table = hearts_learn_table_new(game, GTK_WIDGET(self->guide));
  gtk_widget_insert_after(GTK_WIDGET(self->table), GTK_WIDGET(self), NULL);
  self->game = game;
  self->scene_queue = hearts_table_view_get_scene_queue(hearts_learn_table_get_view(self->table));
  self->chooser = hearts_table_view_get_chooser(hearts_learn_table_get_view(self->table));
  hearts_exercise_page_follow_table(self);
}
