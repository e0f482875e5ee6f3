#include "config.h"

#include "guest/guest-state.h"

#include "ai/fingerprint.h"
#include "guest/joint-deal.h"
#include "rules/error.h"

#include <glib/gi18n.h>

/* Appends to an array whose room doubles whenever its length is a power of two. */
#define APPEND(type, array, count, item)                                                           \
  do {                                                                                             \
    if (!((count) & ((count)-1)))                                                                  \
      (array) = g_renew(type, array, 2 * (gsize)(count) + 1);                                      \
    (array)[(count)++] = (item);                                                                   \
  } while (0)

HeartsGuestState *hearts_guest_state_new(HeartsSeat seat, const HeartsKey *device,
                                         const char *const *computer_names) {
  HeartsGuestState *self = g_new0(HeartsGuestState, 1);
  self->seat = seat;
  self->device = *device;
  self->shape = HEARTS_STANDARD_SHAPE;
  self->notes = g_string_new(NULL);
  for (HeartsSeat each = 0; each < HEARTS_MAX_SEATS; each++)
    hearts_name_clean(self->computer_names[each], computer_names[each]);
  memcpy(self->current.evidence.names, self->computer_names, sizeof self->computer_names);
  return self;
}

void hearts_guest_state_free(HeartsGuestState *self) {
  for (int i = 0; i < self->n_reports; i++)
    g_free(self->reports[i].notes);
  g_free(self->reports);
  g_string_free(self->notes, TRUE);
  g_free(self->results);
  g_free(self->news);
  g_free(self);
}

static gboolean refuse_as_false(GError **error, const char *sentence) {
  return hearts_refuse(error, HEARTS_ERROR_IMPOSSIBLE, "%s", sentence);
}

static gboolean out_of_order(const HeartsMessage *message, GError **error) {
  g_autofree char *line = hearts_message_format(message);
  g_autofree char *excerpt = hearts_error_excerpt(line, -1);
  return hearts_refuse(error, HEARTS_ERROR_OUT_OF_TURN,
                       /* Translators: %s is the start of a message, in the program’s own code. */
                       _("The host sent “%s”, which cannot happen at this point."), excerpt);
}

static const char *name_of(const HeartsGuestState *self, HeartsSeat seat) {
  return self->current.evidence.names[seat];
}

gboolean hearts_guest_state_same_players(const HeartsGuestState *self) {
  HeartsKey own = hearts_players_fingerprint_at(&self->setup.rules);
  return hearts_key_equal(&own, &self->players);
}

gboolean hearts_guest_state_match_is_over(const HeartsGuestState *self) {
  return self->n_results && self->results[self->n_results - 1].winners;
}

static gboolean hear_setup(HeartsGuestState *self, const HeartsMessage *message, GError **error) {
  const HeartsShape *shape = hearts_rules_shape(&message->setup.rules);
  g_autoptr(GError) cause = NULL;
  if (!hearts_rules_check(&message->setup.rules, &cause))
    return hearts_refuse(
        error, HEARTS_ERROR_IMPOSSIBLE,
        /* Translators: %s is a reason such as “Partners need exactly four players”. */
        _("The host’s rules do not go together: “%s”."), cause->message);
  if (self->seat >= shape->n_seats)
    return out_of_order(message, error);
  self->shape = shape;
  self->current.evidence.game_id = message->keys[0];
  self->current.evidence.lineup = message->setup.lineup;
  self->setup = message->setup;
  self->stage = HEARTS_STAGE_BETWEEN;
  return TRUE;
}

static void hear_players(HeartsGuestState *self, const HeartsMessage *message) {
  self->players = message->keys[0];
  self->current.same_players &= hearts_guest_state_same_players(self);
}

#define NOTE(self, ...)                                                                            \
  (g_string_append_printf((self)->notes, __VA_ARGS__), g_string_append_c((self)->notes, '\n'))

static gboolean hear_seated(HeartsGuestState *self, const HeartsMessage *message, GError **error) {
  HeartsSeat seat = message->seat;
  if (seat == self->seat) {
    self->seated = hearts_key_equal(&message->keys[0], &self->device);
    if (self->ever_seated && !self->seated)
      return out_of_order(message, error);
    self->ever_seated = self->seated;
  }
  self->humans |= HEARTS_SEAT(seat);
  self->owned |= HEARTS_SEAT(seat);
  self->seat_changes++;
  g_strlcpy(self->current.evidence.names[seat], message->name, HEARTS_NAME_SIZE);
  if (self->match || self->stage != HEARTS_STAGE_BETWEEN)
    /* Translators: %s is a player’s name. */
    NOTE(self, _("%s sat down."), message->name);
  return TRUE;
}

static void hear_vacated(HeartsGuestState *self, const HeartsMessage *message) {
  HeartsSeat seat = message->seat;
  self->humans &= ~HEARTS_SEAT(seat);
  self->seated &= seat != self->seat;
  self->seat_changes++;
  if (message->type == HEARTS_MESSAGE_REPLACED) {
    /* Translators: %s is a player’s name. */
    NOTE(self, _("The computer took over for %s."), name_of(self, seat));
  } else {
    /* Translators: %s is a player’s name. */
    NOTE(self, _("%s left the table."), name_of(self, seat));
    self->owned &= ~HEARTS_SEAT(seat);
    g_strlcpy(self->current.evidence.names[seat], self->computer_names[seat], HEARTS_NAME_SIZE);
  }
}

static gboolean hear_list(HeartsGuestState *self, const HeartsMessage *message, GError **error) {
  HeartsEvidence *evidence = &self->current.evidence;
  if (self->stage == HEARTS_STAGE_LISTED || message->numbers[0] < evidence->deal)
    return refuse_as_false(error,
                           _("The host sent a second list of commitments for the same hand."));
  if (self->stage != HEARTS_STAGE_BETWEEN || message->numbers[0] != evidence->deal ||
      hearts_keys_seats(message->keys) != self->humans ||
      !(self->humans & HEARTS_SEAT(HEARTS_SOUTH)))
    return out_of_order(message, error);
  if (self->seated && !hearts_joint_opens(&message->keys[self->seat], &evidence->game_id,
                                          evidence->deal, self->seat, &self->secret))
    return refuse_as_false(error, _("The host’s list of commitments does not hold yours."));

  memcpy(evidence->commitments, message->keys, sizeof evidence->commitments);
  evidence->view = (HeartsView){0};
  evidence->computer_passes = 0;
  evidence->computer_plays = 0;
  self->current.hand = hearts_guest_state_match_is_over(self) ? 1 : self->hand + 1;
  self->current.took_part = self->seated;
  self->current.same_players = hearts_guest_state_same_players(self);
  self->stage = HEARTS_STAGE_LISTED;
  return TRUE;
}

static void close_deal(HeartsGuestState *self, HeartsDealVerdict verdict) {
  HeartsDealReport report = self->current;
  report.verdict = verdict;
  report.notes = g_strdup(self->notes->str);
  APPEND(HeartsDealReport, self->reports, self->n_reports, report);
  g_string_truncate(self->notes, 0);
  self->current.evidence.deal++;
  self->secret = (HeartsKey){0};
  self->stage = HEARTS_STAGE_BETWEEN;
}

static gboolean hear_void(HeartsGuestState *self, const HeartsMessage *message, GError **error) {
  gboolean forged = message->type == HEARTS_MESSAGE_FORGED;
  if (self->stage != HEARTS_STAGE_LISTED ||
      !hearts_key_is_set(&self->current.evidence.commitments[message->seat]) ||
      (forged && message->seat == self->seat && self->current.took_part))
    return out_of_order(message, error);
  if (forged)
    /* Translators: %s is a player’s name. */
    NOTE(self, _("The deal is void: %s revealed a secret other than the one committed to."),
         name_of(self, message->seat));
  else
    /* Translators: %s is a player’s name. */
    NOTE(self, _("The deal is void: the secret of %s never arrived."),
         name_of(self, message->seat));
  close_deal(self, HEARTS_DEAL_VOID);
  return TRUE;
}

/* Notes who chose a pass or a play. This seat's must be the move that this device made. */
static gboolean note_chooser(HeartsGuestState *self, const HeartsNews *news, GError **error) {
  HeartsEvidence *evidence = &self->current.evidence;
  const HeartsView *view = &self->view;
  gboolean by_computer = !(self->humans & HEARTS_SEAT(news->seat));
  if (by_computer && news->kind == HEARTS_NEWS_PASSED)
    evidence->computer_passes |= HEARTS_SEAT(news->seat);
  else if (by_computer)
    evidence->computer_plays |= (guint64)1 << view->tricks.count;
  if (news->seat != self->seat)
    return TRUE;
  if (self->seated && news->cards != self->move.cards[0])
    return refuse_as_false(error, _("The host made a move for you that you did not choose."));
  self->move = (HeartsMessage){0};
  return TRUE;
}

/* The first hand of a match starts the score sheet afresh. */
static gboolean deal_view(HeartsGuestState *self, HeartsCards cards, GError **error) {
  int finished = self->current.hand - 1;
  HeartsResult previous = finished ? self->results[finished - 1] : (HeartsResult){0};
  HeartsStakes stakes = hearts_setup_stakes(&self->setup, finished, &previous);
  if (!hearts_view_deal(&self->view, &stakes, self->seat, cards, error))
    return FALSE;
  if (!finished) {
    self->n_results = self->n_news = 0;
    self->match++;
    self->first_report = self->n_reports;
  }
  self->hand = self->current.hand;
  self->passed = 0;
  return TRUE;
}

static gboolean check_news(HeartsGuestState *self, const HeartsNews *news, GError **error) {
  g_autoptr(GError) cause = NULL;
  if (news->kind == HEARTS_NEWS_DEALT ? deal_view(self, news->cards, &cause)
                                      : hearts_news_apply(news, &self->view, &cause))
    return TRUE;
  if (news->kind == HEARTS_NEWS_PLAYED && hearts_cards_count(news->cards) == 1 &&
      !hearts_audit_check_revoke(&self->view, news->seat, hearts_cards_lowest(news->cards),
                                 name_of(self, news->seat), error))
    return FALSE;
  return hearts_refuse(error, HEARTS_ERROR_ILLEGAL,
                       /* Translators: a player’s name, and a reason such as “West plays next”. */
                       _("The host reported an impossible move by %s: “%s”."),
                       name_of(self, news->seat), cause->message);
}

/* Each seat passes once, before play opens, and play opens only when all have. */
static gboolean fits_the_pass(HeartsGuestState *self, const HeartsNews *news) {
  const HeartsView *view = &self->view;
  HeartsSeats due =
      view->stakes.direction == HEARTS_PASS_NONE ? 0 : hearts_shape_seats(self->shape);
  if (news->kind != HEARTS_NEWS_PASSED)
    return self->passed == due;
  HeartsSeats seat = HEARTS_SEAT(news->seat) & due & ~self->passed;
  self->passed |= seat;
  return seat != 0;
}

static gboolean hear_news(HeartsGuestState *self, const HeartsMessage *message, GError **error) {
  HeartsNews news = {(HeartsNewsKind)message->type, message->seat, message->cards[0]};
  gboolean dealt = news.kind == HEARTS_NEWS_DEALT;
  if (self->stage != (dealt ? HEARTS_STAGE_LISTED : HEARTS_STAGE_PLAYING) ||
      (!dealt && !fits_the_pass(self, &news)))
    return out_of_order(message, error);
  gboolean move = news.kind == HEARTS_NEWS_PASSED || news.kind == HEARTS_NEWS_PLAYED;
  if ((move && !note_chooser(self, &news, error)) || !check_news(self, &news, error))
    return FALSE;
  APPEND(HeartsNews, self->news, self->n_news, news);
  gboolean over = self->view.phase == HEARTS_PHASE_OVER;
  if (over)
    APPEND(HeartsResult, self->results, self->n_results, hearts_result_of(&self->view));
  self->stage = over ? HEARTS_STAGE_PLAYED : HEARTS_STAGE_PLAYING;
  return TRUE;
}

static gboolean hear_shown(HeartsGuestState *self, const HeartsMessage *message, GError **error) {
  HeartsEvidence *evidence = &self->current.evidence;
  if (self->stage != HEARTS_STAGE_PLAYED)
    return out_of_order(message, error);
  memcpy(evidence->secrets, message->keys, sizeof evidence->secrets);
  memcpy(evidence->passes, message->cards, sizeof evidence->passes);
  evidence->view = self->view;
  gboolean sound = hearts_audit_check(evidence, error);
  close_deal(self, sound ? HEARTS_DEAL_CHECKING : HEARTS_DEAL_FAILED);
  return sound;
}

/* An honest host never counts itself as away, nor a guest that is connected at the time. */
static gboolean hear_absence(HeartsGuestState *self, const HeartsMessage *message, gboolean live,
                             GError **error) {
  if (message->seat == HEARTS_SOUTH)
    return out_of_order(message, error);
  if (live && message->seat == self->seat && self->seated)
    return refuse_as_false(error, _("The host counted you as away while you were connected."));
  if (message->type == HEARTS_MESSAGE_VOID || message->type == HEARTS_MESSAGE_FORGED)
    return hear_void(self, message, error);
  hear_vacated(self, message);
  return TRUE;
}

gboolean hearts_guest_state_hear(HeartsGuestState *self, const HeartsMessage *message,
                                 gboolean live, GError **error) {
  if ((self->stage == HEARTS_STAGE_UNKNOWN) != (message->type == HEARTS_MESSAGE_SETUP) ||
      self->length >= HEARTS_MAX_EVENTS || !hearts_message_fits(message, self->shape))
    return out_of_order(message, error);
  self->length += hearts_message_is_event(message);
  switch (message->type) {
  case HEARTS_MESSAGE_DEALT ... HEARTS_MESSAGE_PLAYED:
    return hear_news(self, message, error);
  case HEARTS_MESSAGE_SETUP:
    return hear_setup(self, message, error);
  case HEARTS_MESSAGE_PLAYERS:
    hear_players(self, message);
    return TRUE;
  case HEARTS_MESSAGE_SEATED:
    return hear_seated(self, message, error);
  case HEARTS_MESSAGE_REPLACED:
  case HEARTS_MESSAGE_LEFT:
  case HEARTS_MESSAGE_VOID:
  case HEARTS_MESSAGE_FORGED:
    return hear_absence(self, message, live, error);
  case HEARTS_MESSAGE_LIST:
    return hear_list(self, message, error);
  case HEARTS_MESSAGE_SHOWN:
    return hear_shown(self, message, error);
  case HEARTS_MESSAGE_REVEAL:
    self->secret = message->keys[0];
    return TRUE;
  case HEARTS_MESSAGE_MOVE:
    self->move = *message;
    return TRUE;
  default:
    return out_of_order(message, error);
  }
}

HeartsDealReport *hearts_guest_state_find_unchecked(const HeartsGuestState *self) {
  for (int i = 0; i < self->n_reports; i++)
    if (self->reports[i].verdict == HEARTS_DEAL_CHECKING)
      return &self->reports[i];
  return NULL;
}

void hearts_deal_report_settle(HeartsDealReport *report, gboolean computers_checked) {
  if (!computers_checked && hearts_evidence_has_computers(&report->evidence))
    report->verdict = HEARTS_DEAL_UNCHECKED;
  else
    report->verdict = report->took_part ? HEARTS_DEAL_VERIFIED : HEARTS_DEAL_PARTLY;
}
