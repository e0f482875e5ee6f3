/* The attempt and the game never wait: each choice is followed at once by every card that is due.
 * The guide speaks when the table has shown them all. */
#include "rules/names.h"
#include "ui/learn/exercise-private.h"
#include "ui/speech.h"
#include "ui/table/card-button.h"
#include "ui/table/narration.h"
#include "ui/template.h"

/* Of the usual time, for the cards that follow a wrong choice. */
static const double brisk = 0.6;

static const HeartsScene *scene_of(HeartsExercisePage *self) {
  return hearts_scene_queue_get_scene(self->scene_queue);
}

static HeartsAttemptStage stage_of(HeartsExercisePage *self) {
  return hearts_attempt_get_stage(self->attempt);
}

static void set_brisk(HeartsExercisePage *self, gboolean is_brisk) {
  if (is_brisk) {
    g_object_get(self->scene_queue, "pace", &self->usual_pace, NULL);
    hearts_scene_queue_set_pace(self->scene_queue, brisk * self->usual_pace);
  } else if (self->usual_pace > 0) {
    hearts_scene_queue_set_pace(self->scene_queue, self->usual_pace);
    self->usual_pace = 0;
  }
}

static const char *find_button_label(HeartsExercisePage *self) {
  if (self->caught_up && hearts_guide_has_more(self->guide))
    return _("Read On");
  if (hearts_attempt_is_astray(self->attempt))
    return _("Take Back");
  if (!self->caught_up || stage_of(self) == HEARTS_ATTEMPT_ASKING)
    return NULL;
  return stage_of(self) == HEARTS_ATTEMPT_DONE ? self->next_label : _("Continue");
}

/* The focus is on the button when there is nothing else to do, and otherwise on the hand. It does
 * not go there while cards move, so that a second press of a key takes nothing back. */
static void show_button(HeartsExercisePage *self) {
  GtkWidget *page = GTK_WIDGET(self);
  GtkWidget *guide = GTK_WIDGET(self->guide);
  const char *label = find_button_label(self);
  gboolean may_focus = gtk_widget_get_mapped(page) && gtk_widget_get_focus_child(page);
  if (may_focus && !label && gtk_widget_get_focus_child(guide))
    gtk_widget_grab_focus(GTK_WIDGET(hearts_learn_table_get_view(self->table)));
  hearts_guide_set_button(self->guide, label);
  gtk_widget_action_set_enabled(page, "exercise.proceed", label != NULL);
  gtk_widget_action_set_enabled(page, "exercise.undo", hearts_attempt_is_astray(self->attempt));
  if (may_focus && label && self->caught_up)
    gtk_widget_grab_focus(guide);
}

/* A hint or a refusal comes first. Then comes what a beginner might wonder at: how far the pass has
 * got, or why their own cards are being played for them. */
static void show_caption(HeartsExercisePage *self) {
  const HeartsChoice *choice = hearts_chooser_get_choice(self->chooser);
  g_autofree char *picks = choice->picked
                               ? hearts_narrate_guidance(scene_of(self), choice->picked,
                                                         hearts_game_get_names(self->game))
                               : NULL;
  const char *notice = choice->notice ? choice->notice : picks;
  if (!notice && !self->caught_up && hearts_attempt_is_astray(self->attempt))
    notice = _("Watch what that costs");
  else if (!notice && !self->caught_up && self->playing_for_player)
    notice = _("Watch how it goes on");
  hearts_guide_set_caption(self->guide, notice ? notice : self->caption, notice != NULL);
}

static void narrate(HeartsExercisePage *self) {
  g_autofree char *usual =
      hearts_narrate_guidance(scene_of(self), 0, hearts_game_get_names(self->game));
  hearts_guide_say(self->guide, usual, HEARTS_GUIDE_QUIET);
}

static HeartsGuideTone tone_of(HeartsExercisePage *self) {
  if (stage_of(self) == HEARTS_ATTEMPT_WRONG)
    return HEARTS_GUIDE_WRONG;
  return hearts_attempt_is_praising(self->attempt) ? HEARTS_GUIDE_RIGHT : HEARTS_GUIDE_PLAIN;
}

/* Moves the focus from one card of the hand to the first of `cards`, unless it is on one. */
static void focus_among(HeartsExercisePage *self, HeartsCards cards) {
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  if (!HEARTS_IS_CARD_BUTTON(focus) || !gtk_widget_is_ancestor(focus, GTK_WIDGET(self)) ||
      hearts_cards_has(cards, hearts_card_button_get_card(HEARTS_CARD_BUTTON(focus))))
    return;
  GtkWidget *button = gtk_widget_get_first_child(gtk_widget_get_parent(focus));
  while (button &&
         !hearts_cards_has(cards, hearts_card_button_get_card(HEARTS_CARD_BUTTON(button))))
    button = gtk_widget_get_next_sibling(button);
  if (button)
    gtk_widget_grab_focus(button);
}

static void present_stage(HeartsExercisePage *self) {
  g_autofree char *text = hearts_attempt_get_text(self->attempt, hearts_game_get_names(self->game));
  HeartsCards starred = hearts_attempt_get_pointed(self->attempt) & scene_of(self)->view.held;
  self->caught_up = TRUE;
  set_brisk(self, FALSE);
  hearts_guide_say(self->guide, text, tone_of(self));
  hearts_chooser_advise(self->chooser, starred, NULL);
  show_caption(self);
  show_button(self);
  if (stage_of(self) == HEARTS_ATTEMPT_ASKING)
    focus_among(self, starred ? starred : hearts_view_legal(&scene_of(self)->view));
}

static gboolean shows_latest_card(HeartsExercisePage *self) {
  const HeartsView *shown = &scene_of(self)->view;
  const HeartsView *latest = &hearts_attempt_get_hand(self->attempt)->views[HEARTS_SOUTH];
  return shown->phase == latest->phase && shown->tricks.count == latest->tricks.count;
}

/* A full trick stays on the table while the sentence about it is read. The last one is gathered
 * first, so that the plates show the hand's score. */
static void on_step(HeartsExercisePage *self) {
  const HeartsScene *scene = scene_of(self);
  hearts_exercise_page_show_memory(self);
  if (self->caught_up)
    return;
  gboolean latest = shows_latest_card(self) && stage_of(self) != HEARTS_ATTEMPT_PLAYING;
  gboolean hold = latest && scene->step == HEARTS_STEP_HOLD &&
                  stage_of(self) != HEARTS_ATTEMPT_ASKING && scene->view.phase != HEARTS_PHASE_OVER;
  gboolean at_rest =
      scene->live || scene->step == HEARTS_STEP_IDLE || scene->step == HEARTS_STEP_RESET;
  hearts_learn_table_set_held(self->table, hold);
  if (hold || (latest && at_rest))
    present_stage(self);
  else
    narrate(self);
}

static void play_due_cards(HeartsExercisePage *self) {
  self->playing_for_player = FALSE;
  while (stage_of(self) == HEARTS_ATTEMPT_PLAYING) {
    HeartsAction action = hearts_attempt_play(self->attempt);
    self->playing_for_player |= action.seat == HEARTS_SOUTH;
    g_warn_if_fail(hearts_game_act(self->game, &action, NULL));
  }
  on_step(self);
  show_caption(self);
  show_button(self);
  if (stage_of(self) == HEARTS_ATTEMPT_DONE)
    g_signal_emit_by_name(self, "solved", hearts_attempt_get_n_wrong(self->attempt), self->hinted);
}

static void lay_position(HeartsExercisePage *self) {
  g_autoptr(HeartsRecord) record = hearts_record_new_at(
      hearts_attempt_get_hand(self->attempt), HEARTS_LEVEL_NORMAL, "exercise", "exercise");
  self->caught_up = FALSE;
  hearts_game_load(self->game, record);
  play_due_cards(self);
}

void hearts_exercise_page_set_caption(HeartsExercisePage *self, const char *caption) {
  g_free(self->caption);
  self->caption = g_strdup(caption);
  show_caption(self);
  hearts_speak(GTK_WIDGET(self), caption);
}

void hearts_exercise_page_start(HeartsExercisePage *self, HeartsExercise *exercise,
                                const char *caption, const char *next_label) {
  const HeartsView *view = &exercise->position.views[HEARTS_SOUTH];
  g_clear_pointer(&self->attempt, hearts_attempt_free);
  g_free(self->next_label);
  self->attempt = hearts_attempt_new(exercise);
  self->next_label = g_strdup(next_label);
  self->hinted = FALSE;
  self->has_memory = view->tricks.count >= hearts_view_shape(view)->n_seats;
  hearts_exercise_page_set_caption(self, caption);
  lay_position(self);
}

void hearts_exercise_page_take_back(HeartsExercisePage *self) {
  hearts_attempt_continue(self->attempt);
  hearts_speak(GTK_WIDGET(self), _("Your choice is taken back"));
  lay_position(self);
}

void hearts_exercise_page_proceed(HeartsExercisePage *self) {
  if (self->caught_up && hearts_guide_has_more(self->guide)) {
    hearts_guide_say_more(self->guide);
    show_button(self);
  } else if (hearts_attempt_is_astray(self->attempt)) {
    hearts_exercise_page_take_back(self);
  } else if (stage_of(self) == HEARTS_ATTEMPT_DONE) {
    g_signal_emit_by_name(self, "next");
  } else {
    hearts_attempt_continue(self->attempt);
    self->caught_up = FALSE;
    play_due_cards(self);
  }
}

static void ask_to_read_on(HeartsExercisePage *self) {
  /* Translators: %s is a button, such as Continue. */
  g_autofree char *notice = g_strdup_printf(_("Press “%s” first"), find_button_label(self));
  hearts_chooser_advise(self->chooser, hearts_chooser_get_choice(self->chooser)->hinted, notice);
}

/* What the rules forbid is let through, for the table to refuse in its usual way. */
static gboolean on_choosing(HeartsExercisePage *self, guint64 cards) {
  HeartsAction action = hearts_action_for(&scene_of(self)->view, cards);
  if (!self->caught_up)
    return TRUE;
  if (stage_of(self) != HEARTS_ATTEMPT_ASKING) {
    ask_to_read_on(self);
    return TRUE;
  }
  if (!hearts_attempt_choose(self->attempt, cards, NULL))
    return FALSE;
  gboolean wrong = hearts_attempt_is_astray(self->attempt);
  set_brisk(self, wrong);
  self->caught_up = FALSE;
  g_warn_if_fail(hearts_game_act(self->game, &action, NULL));
  play_due_cards(self);
  if (wrong)
    g_signal_emit_by_name(self, "erred");
  return TRUE;
}

static void on_hint_wanted(HeartsExercisePage *self) {
  HeartsCards answer = hearts_attempt_get_answer(self->attempt);
  if (!self->caught_up || gtk_widget_get_visible(self->closing))
    return;
  if (!answer) {
    ask_to_read_on(self);
    return;
  }
  g_autofree char *label = hearts_cards_label(answer);
  /* Translators: %s is a card, or three to pass. */
  g_autofree char *notice = g_strdup_printf(_("Hint: %s."), label);
  self->hinted = TRUE;
  hearts_chooser_advise(self->chooser, answer, notice);
  g_signal_emit_by_name(self, "hinted");
}

static void follow(HeartsExercisePage *self, gpointer source, const char *signal,
                   GCallback handler) {
  g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

void hearts_exercise_page_follow_table(HeartsExercisePage *self) {
  self->caught_up = TRUE;
  follow(self, self->scene_queue, "step", G_CALLBACK(on_step));
  follow(self, self->chooser, "choosing", G_CALLBACK(on_choosing));
  follow(self, self->chooser, "hint-wanted", G_CALLBACK(on_hint_wanted));
  follow(self, self->chooser, "notify::notice", G_CALLBACK(show_caption));
  follow(self, self->chooser, "notify::picked", G_CALLBACK(show_caption));
  hearts_guide_set_button(self->guide, NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "exercise.proceed", FALSE);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "exercise.undo", FALSE);
}
