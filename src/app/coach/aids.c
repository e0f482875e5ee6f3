#include "app/coach/private.h"

#include "ui/settings.h"
#include "ui/speech.h"

static GtkWidget *table_of(HeartsCoach *self) {
  return GTK_WIDGET(hearts_window_get_table(self->window));
}

static void offer_finish(HeartsCoach *self, gboolean offered) {
  if (offered && !self->finish_offered)
    hearts_speak(table_of(self),
                 _("No choice can change a score now: Control+F finishes the hand"));
  self->finish_offered = offered;
  hearts_window_enable_action(self->window, "finish-hand", offered);
}

static void refresh(HeartsCoach *self) {
  if (!self->window)
    return;
  const HeartsScene *scene = hearts_coach_get_scene(self);
  gboolean solo = !hearts_game_is_online(self->game) && gtk_widget_get_mapped(table_of(self));
  gboolean playing = solo && scene->view.phase == HEARTS_PHASE_PLAYING;
  gboolean asking = solo && hearts_adviser_is_asking(self->adviser);
  const char *advice = solo ? hearts_adviser_get_advice(self->adviser) : NULL;
  gboolean memory = playing && g_settings_get_boolean(hearts_settings(), "card-memory");
  offer_finish(self, playing && scene->live && !asking &&
                         hearts_cards_count(scene->view.held) > 1 &&
                         hearts_game_can_finish(self->game));
  hearts_window_enable_action(self->window, "undo",
                              asking || (solo && hearts_game_can_undo(self->game)));
  hearts_window_enable_action(self->window, "play-anyway", asking);
  hearts_window_enable_action(self->window, "show-me",
                              advice && hearts_adviser_has_example(self->adviser));
  hearts_window_enable_action(self->window, "card-memory", playing);
  if (!self->aids && (playing || advice)) {
    self->aids =
        hearts_aids_new(hearts_table_view_get_layout(hearts_window_get_table(self->window)));
    hearts_window_add_overlay(self->window, GTK_WIDGET(self->aids));
  }
  if (!self->aids)
    return;
  hearts_aids_set_advice(self->aids, advice);
  hearts_aids_show(self->aids,
                   HEARTS_AID_UNDO * playing | HEARTS_AID_MEMORY * memory |
                       HEARTS_AID_FINISH * self->finish_offered | HEARTS_AID_TUTOR * asking,
                   &scene->view, hearts_game_get_names(self->game));
}

static void on_asked(HeartsCoach *self, const HeartsVerdict *verdict) {
  const HeartsHand *hand = hearts_record_get_current(hearts_game_get_record(self->game));
  hearts_coach_note_error(self, hand, verdict);
}

static void on_undo(HeartsCoach *self) {
  gtk_widget_grab_focus(table_of(self));
  if (hearts_adviser_is_asking(self->adviser))
    hearts_adviser_take_back(self->adviser);
  else if (hearts_game_can_undo(self->game))
    hearts_game_undo(self->game);
}

static void on_play_anyway(HeartsCoach *self) {
  gtk_widget_grab_focus(table_of(self));
  hearts_adviser_play_anyway(self->adviser);
}

static void on_show_me(HeartsCoach *self) {
  HeartsExample example = hearts_adviser_get_example(self->adviser);
  hearts_coach_show_example(self, &example);
}

static void on_finish(HeartsCoach *self) {
  gtk_widget_grab_focus(table_of(self));
  if (hearts_game_can_finish(self->game))
    hearts_game_finish(self->game);
}

/* In a wide window this turns the panel on and off. In a narrow one it opens the popover, which the
 * same key closes: see app/shortcuts.c. */
static void on_card_memory(HeartsCoach *self) {
  gboolean on = !g_settings_get_boolean(hearts_settings(), "card-memory") ||
                !hearts_aids_has_room(self->aids);
  g_settings_set_boolean(hearts_settings(), "card-memory", on);
  refresh(self);
  if (on)
    hearts_aids_recall(self->aids);
}

void hearts_coach_add_aids(HeartsCoach *self) {
  HeartsTableView *table = hearts_window_get_table(self->window);
  self->adviser = hearts_adviser_new(self->game, table, &self->search);
  hearts_window_add_action(self->window, "undo", NULL, G_CALLBACK(on_undo), self);
  hearts_window_add_action(self->window, "play-anyway", NULL, G_CALLBACK(on_play_anyway), self);
  hearts_window_add_action(self->window, "show-me", NULL, G_CALLBACK(on_show_me), self);
  hearts_window_add_action(self->window, "finish-hand", NULL, G_CALLBACK(on_finish), self);
  hearts_window_add_action(self->window, "card-memory", NULL, G_CALLBACK(on_card_memory), self);
  hearts_coach_follow(self, hearts_table_view_get_scene_queue(table), "step", G_CALLBACK(refresh));
  hearts_coach_follow(self, self->adviser, "notify", G_CALLBACK(refresh));
  hearts_coach_follow(self, self->adviser, "asked", G_CALLBACK(on_asked));
  hearts_coach_follow(self, self->game, "renamed", G_CALLBACK(refresh));
  hearts_coach_follow(self, table, "map", G_CALLBACK(refresh));
  hearts_coach_follow(self, table, "unmap", G_CALLBACK(refresh));
  hearts_coach_follow(self, hearts_settings(), "changed::card-memory", G_CALLBACK(refresh));
  refresh(self);
}
