#include "app/coach/adviser.h"

#include "ai/player.h"
#include "app/coach/live-analysis.h"
#include "coach/explanation.h"
#include "coach/rule-of-thumb.h"
#include "rules/names.h"
#include "ui/coach/words.h"
#include "ui/settings.h"
#include "ui/speech.h"
#include "ui/template.h"

struct _HeartsAdviser {
  GObject parent_instance;
  HeartsGame *game;
  GtkWidget *table; /* which outlives this */
  HeartsSceneQueue *scene_queue;
  HeartsChooser *chooser;
  const HeartsSearch *search;
  HeartsLiveAnalysis *live;
  gboolean hint_wanted;
  HeartsCards hinted; /* the tutor never holds these back */
  HeartsCards held_back;
  gboolean asking;
  char *advice;           /* or NULL */
  HeartsExample *example; /* or NULL */
};

G_DEFINE_FINAL_TYPE(HeartsAdviser, hearts_adviser, G_TYPE_OBJECT)

enum {
  PROP_ASKING = 1,
  PROP_ADVICE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint asked_signal;

static const HeartsView *view_of(HeartsAdviser *self) {
  return &hearts_scene_queue_get_scene(self->scene_queue)->view;
}

static void set_asking(HeartsAdviser *self, gboolean asking) {
  if (self->asking == asking)
    return;
  self->asking = asking;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ASKING]);
}

static void withdraw_advice(HeartsAdviser *self) {
  if (!self->advice)
    return;
  g_clear_pointer(&self->advice, g_free);
  g_clear_pointer(&self->example, g_free);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ADVICE]);
}

/* Stars `cards`, and gives a short `headline` and then the reason. An example sets `contrast`
 * against the first option of `analysis`, unless that is none. */
static void advise(HeartsAdviser *self, HeartsCards cards, const char *headline, const char *why,
                   const HeartsAnalysis *analysis, HeartsCards contrast) {
  g_free(self->advice);
  self->advice = g_strjoin(" ", headline, why, NULL);
  g_clear_pointer(&self->example, g_free);
  if (contrast) {
    self->example = g_new(HeartsExample, 1);
    *self->example = hearts_example_find(self->search, analysis, contrast);
  }
  hearts_chooser_advise(self->chooser, cards, headline);
  hearts_speak(self->table, why);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ADVICE]);
}

static void let_go(HeartsAdviser *self) {
  self->held_back = 0;
  set_asking(self, FALSE);
}

/* A hint also withdraws a choice that the tutor is asking about. */
static void note_hint(HeartsAdviser *self, HeartsCards cards) {
  if (self->asking)
    let_go(self);
  self->hint_wanted = FALSE;
  self->hinted = cards;
  hearts_game_note_help(self->game, HEARTS_HELP_HINT);
}

static void give_hards_hint(HeartsAdviser *self) {
  HeartsCards cards = hearts_player_choose(&(HeartsPlayer){HEARTS_LEVEL_HARD}, view_of(self));
  HeartsRuleOfThumb thumb = hearts_rule_of_thumb_find(view_of(self), cards);
  g_autofree char *label = hearts_cards_label(cards);
  /* Translators: Hard is a computer player, and %s is a card or three to pass. */
  g_autofree char *headline = g_strdup_printf(_("Hard’s hint: %s."), label);
  g_autofree char *rule = hearts_rule_of_thumb_text(&thumb, hearts_game_get_names(self->game));
  g_autofree char *why = g_strconcat(rule, ".", NULL);
  note_hint(self, cards);
  advise(self, cards, headline, why, NULL, 0);
}

static void give_coachs_hint(HeartsAdviser *self, const HeartsAnalysis *analysis) {
  HeartsCards cards = analysis->options[0].cards;
  int contrast = hearts_explanation_contrast(analysis);
  g_autofree char *label = hearts_cards_label(cards);
  /* Translators: %s is a card, or three to pass. */
  g_autofree char *headline = g_strdup_printf(_("Hint: %s."), label);
  g_autofree char *why = hearts_explain_best(analysis, hearts_game_get_names(self->game));
  note_hint(self, cards);
  advise(self, cards, headline, why, analysis, contrast ? analysis->options[contrast].cards : 0);
}

static void ask(HeartsAdviser *self, const HeartsVerdict *verdict) {
  const HeartsAnalysis *analysis = &verdict->analysis;
  g_autofree char *own = hearts_cards_label(self->held_back);
  g_autofree char *cost = hearts_words_cost(verdict->cost, analysis->unit);
  g_autofree char *why = hearts_explain_verdict(verdict, hearts_game_get_names(self->game));
  g_autofree char *headline =
      g_strdup_printf(analysis->unit == HEARTS_UNIT_POINTS
                          /* Translators: the player's cards, and a cost such as “6.5 points”. */
                          ? _("Take back %s? It costs %s.")
                          /* Translators: the player's cards, and a cost such as “12%”. */
                          : _("Take back %s? It costs %s of a chance to win."),
                      own, cost);
  advise(self, analysis->options[0].cards, headline, why, analysis, self->held_back);
  set_asking(self, TRUE);
  g_signal_emit(self, asked_signal, 0, verdict);
}

static void decide(HeartsAdviser *self, const HeartsAnalysis *analysis) {
  HeartsVerdict verdict = hearts_verdict_of(analysis, self->held_back);
  if (verdict.grade == HEARTS_GRADE_BLUNDER)
    ask(self, &verdict);
  else
    hearts_adviser_play_anyway(self);
}

/* Does what was waiting for the analysis, if that is ready. A choice comes before a hint. */
static void carry_on(HeartsAdviser *self) {
  gboolean deciding = self->held_back && !self->asking;
  const HeartsAnalysis *analysis =
      deciding || self->hint_wanted
          ? hearts_live_analysis_get(self->live, deciding ? self->held_back : 0)
          : NULL;
  if (analysis && deciding) {
    self->hint_wanted = FALSE;
    decide(self, analysis);
  } else if (analysis) {
    give_coachs_hint(self, analysis);
  }
}

static void on_hint_wanted(HeartsAdviser *self) {
  g_autofree char *source = g_settings_get_string(hearts_settings(), "hint-source");
  self->hint_wanted = TRUE;
  if (g_str_equal(source, "hard"))
    give_hards_hint(self);
  else
    carry_on(self);
}

static gboolean is_tutoring(HeartsAdviser *self) {
  return g_settings_get_boolean(hearts_settings(), "tutor") && !hearts_game_is_online(self->game) &&
         hearts_scene_queue_get_scene(self->scene_queue)->live &&
         hearts_cards_count(hearts_view_legal(view_of(self))) > 1;
}

static gboolean on_choosing(HeartsAdviser *self, guint64 cards) {
  if (!is_tutoring(self) || (cards & ~hearts_view_legal(view_of(self))) || cards == self->hinted ||
      (self->asking && cards == self->held_back))
    return FALSE;
  let_go(self);
  self->held_back = cards;
  hearts_game_note_help(self->game, HEARTS_HELP_TUTOR);
  carry_on(self);
  return TRUE;
}

/* The tutor analyses a play while the player thinks, so that the card need not wait. */
static void on_step(HeartsAdviser *self) {
  if (hearts_scene_queue_get_scene(self->scene_queue)->step == HEARTS_STEP_IDLE)
    return;
  self->hint_wanted = FALSE;
  self->hinted = 0;
  let_go(self);
  withdraw_advice(self);
  if (is_tutoring(self) && view_of(self)->phase == HEARTS_PHASE_PLAYING)
    hearts_live_analysis_get(self->live, 0);
}

/* Picking other cards withdraws a pass that is held back. */
static void on_picked(HeartsAdviser *self) {
  if (self->held_back && view_of(self)->phase == HEARTS_PHASE_PASSING &&
      hearts_chooser_get_choice(self->chooser)->picked != self->held_back)
    hearts_adviser_take_back(self);
}

gboolean hearts_adviser_is_asking(HeartsAdviser *self) {
  return self->asking;
}

void hearts_adviser_take_back(HeartsAdviser *self) {
  let_go(self);
  withdraw_advice(self);
  hearts_chooser_advise(self->chooser, hearts_chooser_get_choice(self->chooser)->hinted, NULL);
}

void hearts_adviser_play_anyway(HeartsAdviser *self) {
  HeartsAction action = hearts_action_for(view_of(self), self->held_back);
  let_go(self);
  /* A table that was out of sight may trail the game for a moment, and then this comes too late. */
  if (hearts_game_get_view(self->game)->held == view_of(self)->held)
    g_warn_if_fail(hearts_game_act(self->game, &action, NULL));
}

const char *hearts_adviser_get_advice(HeartsAdviser *self) {
  return self->advice;
}

gboolean hearts_adviser_has_example(HeartsAdviser *self) {
  return self->example != NULL;
}

HeartsExample hearts_adviser_get_example(HeartsAdviser *self) {
  return *self->example;
}

static void hearts_adviser_get_property(GObject *object, guint id, GValue *value,
                                        GParamSpec *spec) {
  HeartsAdviser *self = HEARTS_ADVISER(object);
  if (id == PROP_ASKING)
    g_value_set_boolean(value, self->asking);
  else
    g_value_set_string(value, self->advice);
}

static void hearts_adviser_finalize(GObject *object) {
  HeartsAdviser *self = HEARTS_ADVISER(object);
  g_free(self->advice);
  g_free(self->example);
  g_object_unref(self->live);
  g_object_unref(self->chooser);
  g_object_unref(self->scene_queue);
  g_object_unref(self->game);
  G_OBJECT_CLASS(hearts_adviser_parent_class)->finalize(object);
}

static void hearts_adviser_class_init(HeartsAdviserClass *class) {
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  G_OBJECT_CLASS(class)->get_property = hearts_adviser_get_property;
  G_OBJECT_CLASS(class)->finalize = hearts_adviser_finalize;
  properties[PROP_ASKING] = g_param_spec_boolean("asking", NULL, NULL, FALSE, flags);
  properties[PROP_ADVICE] = g_param_spec_string("advice", NULL, NULL, NULL, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
  asked_signal = g_signal_new("asked", HEARTS_TYPE_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void hearts_adviser_init(HeartsAdviser *self) {}

static void follow(HeartsAdviser *self, gpointer source, const char *signal, GCallback handler) {
  g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

HeartsAdviser *hearts_adviser_new(HeartsGame *game, HeartsTableView *table,
                                  const HeartsSearch *search) {
  HeartsAdviser *self = g_object_new(HEARTS_TYPE_ADVISER, NULL);
  self->game = g_object_ref(game);
  self->scene_queue = g_object_ref(hearts_table_view_get_scene_queue(table));
  self->chooser = g_object_ref(hearts_table_view_get_chooser(table));
  self->table = GTK_WIDGET(table);
  self->search = search;
  self->live = hearts_live_analysis_new(self->scene_queue, search);
  follow(self, self->live, "ready", G_CALLBACK(carry_on));
  follow(self, self->scene_queue, "step", G_CALLBACK(on_step));
  follow(self, self->chooser, "choosing", G_CALLBACK(on_choosing));
  follow(self, self->chooser, "hint-wanted", G_CALLBACK(on_hint_wanted));
  follow(self, self->chooser, "notify::picked", G_CALLBACK(on_picked));
  return self;
}
