#include "app/coach/private.h"

G_DEFINE_FINAL_TYPE(HeartsCoach, hearts_coach, G_TYPE_OBJECT)

void hearts_coach_follow(HeartsCoach *self, gpointer source, const char *signal,
                         GCallback callback) {
  g_signal_connect_object(source, signal, callback, self, G_CONNECT_SWAPPED);
}

void hearts_coach_add_action(HeartsCoach *self, const char *name, const GVariantType *type,
                             GCallback callback) {
  g_autoptr(GSimpleAction) action = g_simple_action_new(name, type);
  hearts_coach_follow(self, action, "activate", callback);
  g_action_map_add_action(G_ACTION_MAP(self->window), G_ACTION(action));
}

void hearts_coach_enable(HeartsCoach *self, const char *name, gboolean enabled) {
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->window), name);
  if (action)
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

const HeartsScene *hearts_coach_get_scene(HeartsCoach *self) {
  return hearts_director_get_scene(
      hearts_table_view_get_director(hearts_window_get_table(self->window)));
}

AdwMessageDialog *hearts_coach_dialog_new(HeartsCoach *self, const char *heading, const char *body,
                                          const char *label) {
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self->window), heading, body));
  adw_message_dialog_add_response(dialog, "close", label ? _("_Cancel") : _("_Close"));
  if (label)
    adw_message_dialog_add_response(dialog, "accept", label);
  adw_message_dialog_set_default_response(dialog, "close");
  return dialog;
}

void hearts_coach_set_work(HeartsCoach *self, int work) {
  self->effort.work = work;
}

/* The window's parts go before the window does, and signals may come in between. */
static void on_window_destroyed(HeartsCoach *self) {
  g_clear_weak_pointer(&self->window);
  g_clear_object(&self->tutor);
}

static void hearts_coach_finalize(GObject *object) {
  HeartsCoach *self = HEARTS_COACH(object);
  on_window_destroyed(self);
  if (self->chooser)
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(self->chooser));
  g_clear_object(&self->chooser);
  g_clear_weak_pointer(&self->review_page);
  g_clear_weak_pointer(&self->statistics_page);
  g_clear_object(&self->summed_up);
  g_clear_pointer(&self->entries, g_ptr_array_unref);
  g_ptr_array_unref(self->reviews);
  g_object_unref(self->ledger);
  g_object_unref(self->game);
  G_OBJECT_CLASS(hearts_coach_parent_class)->finalize(object);
}

static void hearts_coach_class_init(HeartsCoachClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_coach_finalize;
}

static void hearts_coach_init(HeartsCoach *self) {
  self->effort.work = HEARTS_REVIEW_WORK;
  self->reviews = g_ptr_array_new_with_free_func(g_object_unref);
  self->ledger = hearts_ledger_new();
}

HeartsCoach *hearts_coach_new(HeartsWindow *window, HeartsGame *game) {
  HeartsCoach *self = g_object_new(HEARTS_TYPE_COACH, NULL);
  g_set_weak_pointer(&self->window, window);
  self->game = g_object_ref(game);
  hearts_coach_follow(self, window, "unrealize", G_CALLBACK(on_window_destroyed));
  hearts_coach_add_statistics(self);
  hearts_coach_add_practice(self);
  hearts_coach_add_reviews(self);
  hearts_coach_add_aids(self);
  return self;
}
