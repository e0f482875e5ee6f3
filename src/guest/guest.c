#include "config.h"

#include "guest/guest-private.h"
#include "guest/joint-deal.h"
#include "rules/error.h"
#include "rules/names.h"

#include <glib/gi18n.h>

HeartsGuest *hearts_guest_new(const HeartsKey *link, const char *text,
                              const char *const *computer_names, gboolean hosting) {
  HeartsGuest *self = g_new(HeartsGuest, 1);
  *self = (HeartsGuest){*link, hosting, .identity = hearts_key_draw(), .revision = 1};
  self->journal = g_string_new(NULL);
  self->notices = g_string_new(NULL);
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    hearts_name_clean(self->computer_names[seat], computer_names[seat]);
  if (text && !hearts_guest_load(self, text)) {
    hearts_guest_free(self);
    return NULL;
  }
  hearts_guest_settle_deals(self);
  return self;
}

void hearts_guest_free(HeartsGuest *self) {
  if (self->state)
    hearts_guest_state_free(self->state);
  g_string_free(self->journal, TRUE);
  g_string_free(self->notices, TRUE);
  g_free(self->conversation.request);
  g_free(self->trouble);
  g_free(self->storage_fault);
  g_free(self);
}

void hearts_guest_set_trouble(HeartsGuest *self, const char *trouble) {
  g_free(self->trouble);
  self->trouble = g_strdup(trouble);
}

void hearts_guest_finish(HeartsGuest *self, HeartsSessionState state, const char *trouble) {
  if (self->conversation.framing)
    self->conversation.framing->broken = HEARTS_BREAK_CLOSED;
  self->session_state = state;
  hearts_guest_set_trouble(self, trouble);
}

void hearts_guest_unreachable(HeartsGuest *self, const char *report) {
  if (self->session_state != HEARTS_SESSION_CONNECTING)
    return;
  hearts_guest_set_trouble(self, report);
  if (!self->state && !self->hosting)
    self->session_state = HEARTS_SESSION_UNREACHED;
}

void hearts_guest_retry(HeartsGuest *self) {
  if (self->session_state != HEARTS_SESSION_UNREACHED)
    return;
  self->session_state = HEARTS_SESSION_CONNECTING;
  hearts_guest_set_trouble(self, NULL);
}

static const char *name_of_own_seat(const HeartsGuest *self) {
  const HeartsGuestState *state = hearts_guest_get_state(self);
  return state ? hearts_seat_name(state->shape, self->seat)
               : hearts_seat_name(HEARTS_STANDARD_SHAPE, HEARTS_SOUTH);
}

void hearts_guest_sit(HeartsGuest *self, const char *name) {
  hearts_name_clean(self->name, name);
  if (!*self->name)
    hearts_name_clean(self->name, name_of_own_seat(self));
  self->revision++;
}

void hearts_guest_set_portrait(HeartsGuest *self, int portrait) {
  g_return_if_fail(portrait >= 0 && portrait <= HEARTS_N_PORTRAITS);
  self->revision += portrait != self->portrait;
  self->portrait = portrait;
}

static gboolean is_at_stage(const HeartsGuest *self, HeartsStage stage) {
  return hearts_guest_is_active(self) && self->state && self->state->stage == stage;
}

void hearts_guest_ready(HeartsGuest *self) {
  if (!is_at_stage(self, HEARTS_STAGE_BETWEEN) || hearts_key_is_set(&self->state->secret))
    return;
  HeartsMessage secret = {HEARTS_MESSAGE_REVEAL, .numbers = {self->state->current.evidence.deal},
                          .keys = {hearts_key_draw()}};
  hearts_guest_record(self, &secret, TRUE, NULL);
}

gboolean hearts_guest_move(HeartsGuest *self, HeartsCards cards, GError **error) {
  if (!is_at_stage(self, HEARTS_STAGE_PLAYING))
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN, _("No hand is being played."));
  if (hearts_guest_get_pending_move(self)) {
    g_autofree char *pending = hearts_cards_label(hearts_guest_get_pending_move(self));
    return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN,
                         /* Translators: %s is one card or three, such as Q♠. */
                         _("Your move is already on its way: %s"), pending);
  }
  HeartsView trial = self->state->view;
  HeartsMessage move = {
      HEARTS_MESSAGE_MOVE,
      .numbers = {self->state->current.evidence.deal, hearts_message_turn(&trial)},
      .cards = {cards}};
  HeartsNews news = {trial.phase == HEARTS_PHASE_PASSING ? HEARTS_NEWS_PASSED : HEARTS_NEWS_PLAYED,
                     self->seat, cards};
  return hearts_news_apply(&news, &trial, error) && hearts_guest_record(self, &move, TRUE, error);
}

static gboolean is_connected(const HeartsGuest *self) {
  return self->session_state == HEARTS_SESSION_CONNECTED;
}

gboolean hearts_guest_can_say(const HeartsGuest *self) {
  return is_connected(self) && self->conversation.extras && self->state->seated;
}

void hearts_guest_say(HeartsGuest *self, int phrase) {
  g_return_if_fail(phrase >= 1 && phrase <= HEARTS_N_PHRASES);
  if (!hearts_guest_can_say(self))
    return;
  self->conversation.said_phrase = TRUE;
  hearts_framing_send(self->conversation.framing,
                      &(HeartsMessage){HEARTS_MESSAGE_SAY, self->seat, {phrase}});
}

void hearts_guest_replace(HeartsGuest *self, HeartsSeats seats) {
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    if (seats & hearts_guest_get_away(self) & HEARTS_SEAT(seat))
      hearts_framing_send(self->conversation.framing,
                          &(HeartsMessage){HEARTS_MESSAGE_REPLACE, seat});
}

void hearts_guest_leave(HeartsGuest *self) {
  if (self->session_state == HEARTS_SESSION_DISPLACED)
    return;
  if (self->conversation.said_hello && !self->hosting)
    hearts_framing_send(self->conversation.framing, &(HeartsMessage){HEARTS_MESSAGE_BYE});
  hearts_guest_finish(self, HEARTS_SESSION_ENDED, NULL);
}

static HeartsDealReport *find_unchecked(const HeartsGuest *self) {
  return self->state ? hearts_guest_state_find_unchecked(self->state) : NULL;
}

/* The host's own seat trusts its own computer players, also those of an earlier version. No deal is
 * rerun twice. */
void hearts_guest_settle_deals(HeartsGuest *self) {
  for (HeartsDealReport *report; (report = find_unchecked(self));) {
    report->same_players |= self->hosting;
    gboolean trusted = self->hosting || report->evidence.deal < self->rerun_deals;
    if (!trusted && report->same_players && hearts_evidence_has_computers(&report->evidence))
      return;
    hearts_deal_report_settle(report, report->same_players);
  }
}

const HeartsEvidence *hearts_guest_get_rerun(const HeartsGuest *self) {
  const HeartsDealReport *report = find_unchecked(self);
  return report ? &report->evidence : NULL;
}

/* Only deals that all agreed are stored as done, so that the others are rerun after a restart. */
static gboolean all_reruns_agreed(const HeartsGuest *self) {
  for (int i = 0; i < self->state->n_reports; i++) {
    const HeartsDealReport *report = &self->state->reports[i];
    if (report->verdict == HEARTS_DEAL_FAILED ||
        (report->verdict == HEARTS_DEAL_UNCHECKED && report->same_players))
      return FALSE;
  }
  return TRUE;
}

void hearts_guest_finish_rerun(HeartsGuest *self, const char *failure) {
  HeartsDealReport *report = find_unchecked(self);
  g_return_if_fail(report);
  if (failure) {
    report->verdict = HEARTS_DEAL_FAILED;
    hearts_guest_stop(self, failure);
  } else {
    hearts_deal_report_settle(report, TRUE);
  }
  if (all_reruns_agreed(self)) {
    self->rerun_deals = report->evidence.deal + 1;
    self->revision++;
  }
  hearts_guest_settle_deals(self);
}

void hearts_guest_skip_rerun(HeartsGuest *self) {
  HeartsDealReport *report = find_unchecked(self);
  g_return_if_fail(report);
  hearts_deal_report_settle(report, FALSE);
  hearts_guest_settle_deals(self);
}

HeartsSessionState hearts_guest_get_session_state(const HeartsGuest *self) {
  return self->session_state;
}

gboolean hearts_guest_is_active(const HeartsGuest *self) {
  return self->session_state <= HEARTS_SESSION_CONNECTED;
}

gboolean hearts_guest_is_catching_up(const HeartsGuest *self) {
  return self->conversation.welcomed && self->session_state == HEARTS_SESSION_CONNECTING;
}

const char *hearts_guest_get_trouble(const HeartsGuest *self) {
  return self->trouble;
}

const HeartsGuestState *hearts_guest_get_state(const HeartsGuest *self) {
  return self->state && self->state->length ? self->state : NULL;
}

gboolean hearts_guest_has_sat(const HeartsGuest *self) {
  return *self->name != '\0';
}

static HeartsWaiting find_waiting_in_game(const HeartsGuest *self) {
  const HeartsGuestState *state = self->state;
  HeartsSeats unready = state->humans & ~hearts_guest_get_ready(self);
  HeartsSeats chosen = hearts_guest_get_pending_move(self) ? HEARTS_SEAT(self->seat) : 0;
  if (state->stage == HEARTS_STAGE_BETWEEN && unready)
    return (HeartsWaiting){HEARTS_WAIT_READY, unready};
  if (state->stage != HEARTS_STAGE_PLAYING)
    return (HeartsWaiting){HEARTS_WAIT_DEAL};
  if (state->view.phase != HEARTS_PHASE_PASSING)
    return (HeartsWaiting){HEARTS_WAIT_PLAY, HEARTS_SEAT(state->view.tricks.turn) & ~chosen};
  if (state->view.stakes.direction == HEARTS_PASS_NONE)
    return (HeartsWaiting){HEARTS_WAIT_DEAL};
  return (HeartsWaiting){HEARTS_WAIT_PASS,
                         hearts_shape_seats(state->shape) & ~state->passed & ~chosen};
}

HeartsWaiting hearts_guest_get_waiting(const HeartsGuest *self) {
  if (!hearts_guest_is_active(self))
    return (HeartsWaiting){HEARTS_WAIT_NOTHING};
  if (self->storage_fault)
    return (HeartsWaiting){HEARTS_WAIT_OWN_STORAGE, self->state ? HEARTS_SEAT(self->seat) : 0};
  if (self->conversation.host_stalled)
    return (HeartsWaiting){HEARTS_WAIT_HOST_STORAGE, HEARTS_SEAT(HEARTS_SOUTH)};
  return is_connected(self) ? find_waiting_in_game(self) : (HeartsWaiting){HEARTS_WAIT_CONNECTION};
}

HeartsSeats hearts_guest_get_away(const HeartsGuest *self) {
  return is_connected(self) ? self->state->humans & ~self->present : 0;
}

HeartsSeats hearts_guest_get_ready(const HeartsGuest *self) {
  if (!self->state || self->state->stage != HEARTS_STAGE_BETWEEN)
    return 0;
  return self->ready | (hearts_key_is_set(&self->state->secret) ? HEARTS_SEAT(self->seat) : 0);
}

HeartsCards hearts_guest_get_pending_move(const HeartsGuest *self) {
  return self->state ? self->state->move.cards[0] : 0;
}

int hearts_guest_get_portrait(const HeartsGuest *self, HeartsSeat seat) {
  if (!self->state)
    return 0;
  if (seat == self->seat)
    return self->portrait;
  return self->state->owned & HEARTS_SEAT(seat) ? self->portraits[seat] : 0;
}

char *hearts_guest_take_notice(HeartsGuest *self) {
  if (!self->notices->len)
    return NULL;
  int length = (int)strcspn(self->notices->str, "\n");
  char *notice = g_strdup_printf("%.*s", length, self->notices->str);
  g_string_erase(self->notices, 0, length + 1);
  return notice;
}

int hearts_guest_take_phrase(HeartsGuest *self, HeartsSeat seat) {
  int phrase = self->phrases[seat];
  self->phrases[seat] = 0;
  return phrase;
}
