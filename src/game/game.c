#include "config.h"

#include "game/game-private.h"

#include "rules/ending.h"
#include "rules/error.h"
#include "rules/history.h"
#include "rules/names.h"

#include <glib/gi18n.h>
#include <sys/random.h>

G_DEFINE_FINAL_TYPE(HeartsGame, hearts_game, G_TYPE_OBJECT)

enum {
  RESET,
  DEALT,
  PASSED,
  OPENED,
  PLAYED,
  TRICK_TAKEN,
  HAND_SCORED,
  HAND_REVEALED,
  MATCH_OVER,
  CHANGED,
  REQUESTED,
  READY,
  RENAMED,
  PRESENCE_CHANGED,
  STARTING,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

/* Signals that take fewer numbers ignore the rest. */
static void emit(HeartsGame *self, int signal, int first, int second) {
  if (self->silent)
    return;
  self->emitting = TRUE;
  g_signal_emit(self, signals[signal], 0, first, second);
  self->emitting = FALSE;
}

static void announce_play(HeartsGame *self, HeartsSeat seat, HeartsCard card) {
  HeartsResult result = {0};
  gboolean over = self->view.phase == HEARTS_PHASE_OVER;
  if (over) {
    result = hearts_result_of(&self->view);
    g_array_append_val(self->results, result);
  }
  emit(self, PLAYED, seat, card);
  if (!self->view.tricks.trick)
    emit(self, TRICK_TAKEN, self->view.tricks.winner, 0);
  if (over)
    emit(self, HAND_SCORED, 0, 0);
  if (over && self->record)
    emit(self, HAND_REVEALED, self->hand_number, 0);
  if (result.winners)
    emit(self, MATCH_OVER, 0, 0);
}

static gboolean hear_deal(HeartsGame *self, HeartsCards cards, GError **error) {
  int finished = self->results->len;
  HeartsResult previous = {0};
  if (finished)
    previous = g_array_index(self->results, HeartsResult, finished - 1);
  if (finished != self->hand_number || previous.winners)
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, _("This is not the time to deal"));

  HeartsStakes stakes = hearts_setup_stakes(&self->setup, finished, &previous);
  if (!hearts_view_deal(&self->view, &stakes, self->seat, cards, error))
    return FALSE;
  self->hand_number++;
  emit(self, DEALT, 0, 0);
  return TRUE;
}

gboolean hearts_game_hear(HeartsGame *self, const HeartsNews *news, GError **error) {
  g_return_val_if_fail(!self->emitting, FALSE);
  if (news->kind == HEARTS_NEWS_DEALT)
    return hear_deal(self, news->cards, error);
  if (!self->hand_number)
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, _("No hand has been dealt"));
  if (!hearts_news_apply(news, &self->view, error))
    return FALSE;

  if (news->kind == HEARTS_NEWS_PLAYED)
    announce_play(self, news->seat, hearts_cards_lowest(news->cards));
  else
    emit(self, news->kind == HEARTS_NEWS_PASSED ? PASSED : OPENED, news->seat, 0);
  return TRUE;
}

static void carry_on(HeartsGame *self) {
  emit(self, CHANGED, 0, 0);
  if (self->computers)
    hearts_computers_ask(self->computers, hearts_record_get_current(self->record),
                         ~HEARTS_SEAT(self->seat));
}

/* The dealer's own seat learns of a deal (NULL) or an action just as a guest would. */
static void tell_own_seat(HeartsGame *self, const HeartsAction *action) {
  HeartsNews news[HEARTS_MAX_NEWS];
  int count = hearts_news_write(hearts_record_get_current(self->record), action, self->seat, news);
  for (int i = 0; i < count; i++)
    g_warn_if_fail(hearts_game_hear(self, &news[i], NULL));
  carry_on(self);
}

static gboolean request(HeartsGame *self, const HeartsAction *action, GError **error) {
  g_return_val_if_fail(action->seat == self->seat, FALSE);
  if (self->presence.pending && action->cards != self->presence.pending) {
    g_autofree char *pending = hearts_cards_label(self->presence.pending);
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN,
                         /* Translators: %s is one card or three, such as Q♠. */
                         _("Your move is already on its way: %s"), pending);
  }
  HeartsView trial = self->view;
  gboolean passing = action->kind == HEARTS_ACTION_PASS;
  HeartsNews news = {passing ? HEARTS_NEWS_PASSED : HEARTS_NEWS_PLAYED, self->seat, action->cards};
  if (!hearts_news_apply(&news, &trial, error))
    return FALSE;
  g_signal_emit(self, signals[REQUESTED], 0, action);
  return TRUE;
}

gboolean hearts_game_act(HeartsGame *self, const HeartsAction *action, GError **error) {
  g_return_val_if_fail(!self->emitting, FALSE);
  if (!self->record)
    return request(self, action, error);
  if (!hearts_record_act(self->record, action, error))
    return FALSE;
  tell_own_seat(self, action);
  return TRUE;
}

gboolean hearts_game_deal(HeartsGame *self, GError **error) {
  g_return_val_if_fail(!self->emitting && (self->record || self->online), FALSE);
  if (self->online) {
    g_signal_emit(self, signals[READY], 0);
    return TRUE;
  }
  if (!hearts_record_deal(self->record, NULL, error))
    return FALSE;
  hearts_seen_deals_mark(self->seen, self->record);
  tell_own_seat(self, NULL);
  return TRUE;
}

static void on_answer(const HeartsAction *action, gpointer self) {
  g_autoptr(GError) error = NULL;
  if (!hearts_game_act(self, action, &error))
    g_critical("A computer player broke the rules: %s", error->message);
}

/* Whatever the computers were thinking about is dropped. */
static void seat_computers(HeartsGame *self) {
  g_clear_pointer(&self->computers, hearts_computers_free);
  if (self->record && !self->scripted)
    self->computers = hearts_computers_new(self->setup.lineup, on_answer, self);
}

static void name_by_places(HeartsGame *self) {
  const HeartsShape *shape = hearts_rules_shape(&self->setup.rules);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++) {
    if (!(self->named & HEARTS_SEAT(seat))) {
      g_free(self->names[seat]);
      self->names[seat] = g_strdup(seat < shape->n_seats ? hearts_seat_name(shape, seat) : "");
    }
  }
}

/* Takes `record`, which is NULL for a guest. */
static void replace(HeartsGame *self, const HeartsSetup *setup, HeartsSeat seat,
                    HeartsRecord *record) {
  self->setup = *setup;
  self->seat = seat;
  self->hand_number = 0;
  g_array_set_size(self->results, 0);
  if (self->record)
    hearts_seen_deals_add(self->seen, self->record);
  g_clear_pointer(&self->record, hearts_record_free);
  self->record = record;
  self->online = !record;
  seat_computers(self);
  name_by_places(self);
  if (!record)
    return;
  self->presence = (HeartsPresence){0};
  hearts_game_set_match(self, NULL, NULL, 0);
}

static gboolean is_held_back(HeartsGame *self, const HeartsRecord *record) {
  gboolean held_back = FALSE;
  g_signal_emit(self, signals[STARTING], 0, record, &held_back);
  return held_back;
}

/* 128 bits from the system, in hexadecimal. */
static char *fresh_token(void) {
  guint64 bits[2];
  if (getentropy(bits, sizeof bits) != 0)
    g_error("The system has no source of randomness: %s", g_strerror(errno));
  return g_strdup_printf("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", bits[0], bits[1]);
}

void hearts_game_start(HeartsGame *self, const HeartsSetup *setup, const char *seed) {
  g_return_if_fail(!self->emitting);
  g_autofree char *id = fresh_token();
  g_autofree char *fresh = fresh_token();
  g_autoptr(HeartsRecord) record = hearts_record_new(setup, id, seed ? seed : fresh);
  if (is_held_back(self, record))
    return;
  replace(self, setup, HEARTS_SOUTH, g_steal_pointer(&record));
  emit(self, RESET, 0, 0);
  hearts_game_deal(self, NULL);
}

static void load(HeartsGame *self, const HeartsRecord *record) {
  g_return_if_fail(!self->emitting && hearts_record_get_n_hands(record) > 0);
  replace(self, hearts_record_get_setup(record), HEARTS_SOUTH, hearts_record_copy(record));
  hearts_seen_deals_mark(self->seen, self->record);
  while (self->hand_number < hearts_record_get_n_hands(self->record)) {
    self->view = hearts_record_get_hand(self->record, self->hand_number++)->hand.views[self->seat];
    if (self->view.phase == HEARTS_PHASE_OVER) {
      HeartsResult result = hearts_result_of(&self->view);
      g_array_append_val(self->results, result);
    }
  }
  emit(self, RESET, 0, 0);
  carry_on(self);
}

void hearts_game_load(HeartsGame *self, const HeartsRecord *record) {
  if (!is_held_back(self, record))
    load(self, record);
}

gboolean hearts_game_can_undo(HeartsGame *self) {
  if (!self->record || !self->hand_number || self->view.phase == HEARTS_PHASE_OVER)
    return FALSE;
  const HeartsRecordedHand *latest = hearts_record_get_hand(self->record, self->hand_number - 1);
  return hearts_history_last_choice(&latest->hand, self->seat) >= latest->given;
}

void hearts_game_undo(HeartsGame *self) {
  g_return_if_fail(hearts_game_can_undo(self));
  g_autoptr(HeartsRecord) record = hearts_record_copy(self->record);
  hearts_record_rewind(record,
                       hearts_history_last_choice(hearts_record_get_current(record), self->seat));
  hearts_record_add_help(record, HEARTS_HELP_UNDO);
  load(self, record);
}

gboolean hearts_game_can_finish(HeartsGame *self) {
  return self->record && self->hand_number &&
         hearts_ending_is_settled(hearts_record_get_current(self->record));
}

static HeartsAction any_play(const HeartsHand *hand) {
  const HeartsView *view = &hand->views[hearts_hand_tricks(hand)->turn];
  return hearts_action_for(view, HEARTS_CARD(hearts_cards_lowest(hearts_view_legal(view))));
}

void hearts_game_finish(HeartsGame *self) {
  g_return_if_fail(!self->emitting && hearts_game_can_finish(self));
  const HeartsHand *hand = hearts_record_get_current(self->record);
  int n_cards = hearts_hand_shape(hand)->n_cards;
  seat_computers(self);
  hearts_record_set_unchosen(self->record, n_cards - hearts_hand_tricks(hand)->count);

  HeartsAction action = any_play(hand);
  for (; hearts_hand_tricks(hand)->count < n_cards - 1; action = any_play(hand))
    g_warn_if_fail(hearts_record_act(self->record, &action, NULL));
  self->view = hand->views[self->seat];
  emit(self, RESET, 0, 0);
  g_warn_if_fail(hearts_game_act(self, &action, NULL));
}

void hearts_game_note_help(HeartsGame *self, HeartsHelp help) {
  g_return_if_fail(!self->emitting && self->record);
  HeartsTurns assisted = hearts_record_get_assisted(self->record);
  HeartsTurns turn = hearts_view_must_act(&self->view) ? 1U << hearts_turn_of(&self->view) : 0;
  if ((help & ~hearts_record_get_help(self->record)) || (turn & ~assisted)) {
    hearts_record_add_help(self->record, help);
    hearts_record_set_assisted(self->record, assisted | turn);
    emit(self, CHANGED, 0, 0);
  }
}

void hearts_game_set_picked(HeartsGame *self, HeartsCards picked) {
  g_return_if_fail(!self->emitting);
  if (self->record && hearts_record_set_picked(self->record, picked, NULL))
    emit(self, CHANGED, 0, 0);
}

HeartsCards hearts_game_get_picked(HeartsGame *self) {
  return self->record ? hearts_record_get_picked(self->record) : 0;
}

void hearts_game_join(HeartsGame *self, const HeartsSetup *setup, HeartsSeat seat,
                      const HeartsNews *news, int count) {
  g_return_if_fail(!self->emitting);
  replace(self, setup, seat, NULL);
  self->silent = TRUE;
  for (int i = 0; i < count; i++)
    g_warn_if_fail(hearts_game_hear(self, &news[i], NULL));
  self->silent = FALSE;
  emit(self, RESET, 0, 0);
}

HeartsSeats hearts_game_get_computer_seats(HeartsGame *self) {
  HeartsSeats people = self->online ? self->presence.friends & ~self->presence.replaced : 0;
  if (!self->online && !self->computers)
    return 0;
  return hearts_shape_seats(hearts_rules_shape(&self->setup.rules)) & ~people &
         ~HEARTS_SEAT(HEARTS_SOUTH);
}

gboolean hearts_game_is_online(HeartsGame *self) {
  return self->online;
}

const HeartsView *hearts_game_get_view(HeartsGame *self) {
  return self->hand_number ? &self->view : NULL;
}

const HeartsSetup *hearts_game_get_setup(HeartsGame *self) {
  return &self->setup;
}

const HeartsRecord *hearts_game_get_record(HeartsGame *self) {
  return self->record;
}

const HeartsResult *hearts_game_get_results(HeartsGame *self, int *count) {
  *count = self->results->len;
  return (const HeartsResult *)self->results->data;
}

int hearts_game_get_hand_number(HeartsGame *self) {
  return self->hand_number;
}

const char *const *hearts_game_get_names(HeartsGame *self) {
  return (const char *const *)self->names;
}

void hearts_game_set_name(HeartsGame *self, HeartsSeat seat, const char *name) {
  char *copy = g_strdup(name);
  g_free(self->names[seat]);
  self->names[seat] = copy;
  self->named |= HEARTS_SEAT(seat);
  g_signal_emit(self, signals[RENAMED], 0);
}

static void hearts_game_finalize(GObject *object) {
  HeartsGame *self = HEARTS_GAME(object);
  replace(self, &self->setup, self->seat, NULL);
  hearts_seen_deals_free(self->seen);
  g_array_unref(self->results);
  g_array_unref(self->revealed);
  g_free(self->match_id);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    g_free(self->names[seat]);
  G_OBJECT_CLASS(hearts_game_parent_class)->finalize(object);
}

static guint add_signal(const char *name, guint n_parameters, GType type) {
  return g_signal_new(name, HEARTS_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                      n_parameters, type, type);
}

static void hearts_game_class_init(HeartsGameClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_game_finalize;
  signals[RESET] = add_signal("reset", 0, G_TYPE_NONE);
  signals[DEALT] = add_signal("dealt", 0, G_TYPE_NONE);
  signals[PASSED] = add_signal("passed", 1, G_TYPE_INT);
  signals[OPENED] = add_signal("opened", 0, G_TYPE_NONE);
  signals[PLAYED] = add_signal("played", 2, G_TYPE_INT);
  signals[TRICK_TAKEN] = add_signal("trick-taken", 1, G_TYPE_INT);
  signals[HAND_SCORED] = add_signal("hand-scored", 0, G_TYPE_NONE);
  signals[HAND_REVEALED] = add_signal("hand-revealed", 1, G_TYPE_INT);
  signals[MATCH_OVER] = add_signal("match-over", 0, G_TYPE_NONE);
  signals[CHANGED] = add_signal("changed", 0, G_TYPE_NONE);
  signals[REQUESTED] = add_signal("requested", 1, G_TYPE_POINTER);
  signals[READY] = add_signal("ready", 0, G_TYPE_NONE);
  signals[RENAMED] = add_signal("renamed", 0, G_TYPE_NONE);
  signals[PRESENCE_CHANGED] = add_signal("presence-changed", 0, G_TYPE_NONE);
  signals[STARTING] = g_signal_new("starting", HEARTS_TYPE_GAME, G_SIGNAL_RUN_LAST, 0,
                                   g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1,
                                   G_TYPE_POINTER);
}

static void hearts_game_init(HeartsGame *self) {
  self->setup.rules = hearts_rules_for_preset(HEARTS_PRESET_HARBOR);
  self->seen = hearts_seen_deals_new();
  self->results = g_array_new(FALSE, FALSE, sizeof(HeartsResult));
  self->revealed = g_array_new(FALSE, FALSE, sizeof(HeartsRecordedHand));
  name_by_places(self);
}

HeartsGame *hearts_game_new(void) {
  return g_object_new(HEARTS_TYPE_GAME, NULL);
}

HeartsGame *hearts_game_new_scripted(void) {
  HeartsGame *self = hearts_game_new();
  self->scripted = TRUE;
  return self;
}
