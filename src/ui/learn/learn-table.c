#include "ui/learn/learn-table.h"

struct _HeartsLearnTable {
  AdwBin parent_instance;
  HeartsGame *game;
  HeartsTableView *view;
  gboolean covered, held;
};

G_DEFINE_FINAL_TYPE(HeartsLearnTable, hearts_learn_table, ADW_TYPE_BIN)

HeartsGame *hearts_learn_table_get_game(HeartsLearnTable *self) {
  return self->game;
}

HeartsTableView *hearts_learn_table_get_view(HeartsLearnTable *self) {
  return self->view;
}

static void update_scene_queue(HeartsLearnTable *self) {
  g_object_set(hearts_table_view_get_scene_queue(self->view), "covered",
               self->covered || self->held, NULL);
}

void hearts_learn_table_set_held(HeartsLearnTable *self, gboolean held) {
  if (self->held == held)
    return;
  self->held = held;
  update_scene_queue(self);
}

static void hearts_learn_table_set_property(GObject *object, guint id, const GValue *value,
                                            GParamSpec *spec) {
  HeartsLearnTable *self = HEARTS_LEARN_TABLE(object);
  self->covered = g_value_get_boolean(value);
  update_scene_queue(self);
}

static void hearts_learn_table_finalize(GObject *object) {
  g_object_unref(HEARTS_LEARN_TABLE(object)->game);
  G_OBJECT_CLASS(hearts_learn_table_parent_class)->finalize(object);
}

static void hearts_learn_table_class_init(HeartsLearnTableClass *class) {
  G_OBJECT_CLASS(class)->set_property = hearts_learn_table_set_property;
  G_OBJECT_CLASS(class)->finalize = hearts_learn_table_finalize;
  g_object_class_install_property(G_OBJECT_CLASS(class), 1,
                                  g_param_spec_boolean("covered", NULL, NULL, FALSE,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void hearts_learn_table_init(HeartsLearnTable *self) {
  self->view = g_object_new(HEARTS_TYPE_TABLE_VIEW, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));
  gtk_widget_insert_action_group(GTK_WIDGET(self), "table",
                                 hearts_table_view_get_actions(self->view));
}

HeartsLearnTable *hearts_learn_table_new(HeartsGame *game, GtkWidget *guide) {
  HeartsLearnTable *self = g_object_new(HEARTS_TYPE_LEARN_TABLE, NULL);
  self->game = g_object_ref(game);
  hearts_table_view_set_game(self->view, game);
  if (guide)
    hearts_table_view_set_guide(self->view, guide);
  return self;
}
