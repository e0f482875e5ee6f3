#include "ui/level-text.h"
#include "ui/speech.h"
#include "ui/table/table-private.h"
#include "ui/template.h"

static void enable(HeartsTableView *self, const char *name, gboolean enabled) {
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), name);
  g_simple_action_set_enabled(G_SIMPLE_ACTION(action),
                              enabled && gtk_widget_get_mapped(GTK_WIDGET(self)));
}

void hearts_table_view_update_actions(HeartsTableView *self) {
  const HeartsScene *scene = scene_of(self);
  gboolean in_play = !hearts_scene_has_summary(scene);
  enable(self, "proceed", hearts_chooser_can_proceed(self->chooser));
  enable(self, "hint", hearts_chooser_can_hint(self->chooser));
  enable(self, "last-trick", in_play && hearts_scene_last_trick(scene));
  enable(self, "show-pass", in_play && scene->view.got);
  enable(self, "read-trick", TRUE);
  enable(self, "read-scores", TRUE);
}

/* The header names a table's one level. A mixed table's are only on the plates. */
static char *narrate_plates(HeartsTableView *self) {
  const HeartsSetup *setup = hearts_game_get_setup(self->game);
  HeartsSeats computers = hearts_game_get_computer_seats(self->game);
  g_autofree char *scores = hearts_narrate_scores(scene_of(self), names_of(self));
  g_autofree char *levels =
      computers && !hearts_lineup_is_one(setup->lineup, NULL)
          ? hearts_lineup_list(setup->lineup, hearts_rules_shape(&setup->rules), computers,
                               names_of(self))
          : NULL;
  return g_strjoin(" ", scores, levels, NULL);
}

static void on_action(GSimpleAction *action, GVariant *parameter, gpointer data) {
  HeartsTableView *self = data;
  const char *name = g_action_get_name(G_ACTION(action));
  g_autofree char *words = NULL;
  if (g_str_equal(name, "choose"))
    hearts_chooser_choose(self->chooser, g_variant_get_int32(parameter));
  else if (g_str_equal(name, "proceed"))
    hearts_chooser_proceed(self->chooser);
  else if (g_str_equal(name, "hint"))
    hearts_chooser_hint(self->chooser);
  else if (g_str_equal(name, "last-trick"))
    hearts_tools_open_last_trick(self->tools);
  else if (g_str_equal(name, "show-pass"))
    hearts_tools_open_pass(self->tools);
  else if (g_str_equal(name, "read-trick"))
    words = hearts_narrate_trick(scene_of(self), names_of(self));
  else
    words = narrate_plates(self);
  hearts_speak(GTK_WIDGET(self), words);
}

static void on_pressed(HeartsTableView *self) {
  hearts_chooser_skip(self->chooser);
}

/* Space and Enter on the bare table skip a wait, or press the summary's button. */
static gboolean on_key(HeartsTableView *self, guint key) {
  if (!gtk_widget_is_focus(GTK_WIDGET(self)) ||
      (key != GDK_KEY_space && key != GDK_KEY_Return && key != GDK_KEY_KP_Enter))
    return FALSE;
  if (hearts_chooser_can_proceed(self->chooser))
    hearts_chooser_proceed(self->chooser);
  else
    hearts_chooser_skip(self->chooser);
  return TRUE;
}

/* The focus rests on the hand, or on the table itself when no card is left. */
static gboolean hearts_table_view_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(HEARTS_TABLE_VIEW(widget)->hand)) ||
         GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->grab_focus(widget);
}

/* Tab visits the hand, the guide, the buttons and the summary, in the same order at every size. */
static gboolean hearts_table_view_focus(GtkWidget *widget, GtkDirectionType direction) {
  HeartsTableView *self = HEARTS_TABLE_VIEW(widget);
  gpointer stops[] = {self->hand,  self->guide,   self->pass_button,
                      self->tools, self->replace, self->summary};
  gboolean backward =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  GtkWidget *from = gtk_widget_get_focus_child(widget);
  for (size_t i = 0; i < G_N_ELEMENTS(stops); i++) {
    GtkWidget *stop = stops[backward ? G_N_ELEMENTS(stops) - 1 - i : i];
    if (stop == from)
      from = NULL;
    if (!from && stop && gtk_widget_child_focus(stop, direction))
      return TRUE;
  }
  return FALSE;
}

void hearts_table_view_class_add_input(GtkWidgetClass *class) {
  class->grab_focus = hearts_table_view_grab_focus;
  class->focus = hearts_table_view_focus;
  HEARTS_CALLBACK(class, on_pressed);
  HEARTS_CALLBACK(class, on_key);
}

void hearts_table_view_add_actions(HeartsTableView *self) {
  static const GActionEntry entries[] = {
      {"choose", on_action, "i"}, {"proceed", on_action},   {"hint", on_action},
      {"last-trick", on_action},  {"show-pass", on_action}, {"read-trick", on_action},
      {"read-scores", on_action},
  };
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
}
