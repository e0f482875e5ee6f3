#include "config.h"

#include "guest/status.h"

#include "guest/guest-private.h"
#include "guest/joint-deal.h"
#include "rules/names.h"

#include <glib/gi18n.h>

enum {
  CODE_GROUPS = 4,
  MOST_NAMES = 3, /* in one sentence; more players are only counted */
};

HeartsStatus hearts_status_new(HeartsTone tone, const char *title, const char *detail) {
  return (HeartsStatus){tone, g_strdup(title), g_strdup(detail)};
}

void hearts_status_clear(HeartsStatus *status) {
  g_free(status->title);
  g_free(status->detail);
}

static HeartsStatus with_offer(HeartsStatus status, HeartsOffer offer) {
  status.offer = offer;
  return status;
}

const char *hearts_break_describe(HeartsBreak why) {
  switch (why) {
  case HEARTS_BREAK_VERSION:
    return _("The host’s version of Harbor Hearts cannot play with this one. Update both.");
  case HEARTS_BREAK_UNKNOWN_LINK:
    return _("The host no longer accepts this link. Ask for a new one.");
  default:
    return _("No game answered.");
  }
}

static void add_line(GString *text, const char *line) {
  g_string_append_printf(text, "%s\n", line);
}

static void add_code(GString *text, const HeartsEvidence *evidence) {
  HeartsKey key = hearts_evidence_key(evidence);
  g_autoptr(GString) code = g_string_new(NULL);
  for (int i = 0; i < CODE_GROUPS; i++)
    g_string_append_printf(code, "%s%02X%02X", i ? "\u00a0" : "", key.bytes[2 * i],
                           key.bytes[2 * i + 1]);
  /* Translators: %s is a code of letters and digits. */
  g_autofree char *line = g_strdup_printf(_("Everyone should see this code: %s"), code->str);
  add_line(text, line);
}

static const char *other_players_warning(void) {
  return _("The host says that it has other computer players, so this device cannot check whether "
           "the host steers them. With the same version on both devices, it can.");
}

static void add_checks(GString *text, const HeartsDealReport *report) {
  add_line(text, _("Every secret matches its commitment, the cards follow from the secrets, and "
                   "every pass and play was legal."));
  if (!report->took_part)
    add_line(text, _("This device was away for the deal, so no secret of yours went into it."));
  if (!hearts_evidence_has_computers(&report->evidence))
    return;
  if (!report->same_players)
    add_line(text, other_players_warning());
  else if (report->verdict == HEARTS_DEAL_UNCHECKED)
    add_line(text, _("This device could not run the computer players, so it cannot check whether "
                     "the host steered them."));
  else if (report->verdict != HEARTS_DEAL_CHECKING)
    add_line(text, _("The computer players made their own choices."));
}

HeartsStatus hearts_deal_report_describe(const HeartsDealReport *report) {
  static const struct {
    HeartsTone tone;
    const char *title;
  } verdicts[] = {
      [HEARTS_DEAL_CHECKING] = {HEARTS_TONE_WAITING, N_("Checking the deal…")},
      [HEARTS_DEAL_VERIFIED] = {HEARTS_TONE_GOOD, N_("Deal verified")},
      [HEARTS_DEAL_PARTLY] = {HEARTS_TONE_NEUTRAL, N_("Deal partly verified")},
      [HEARTS_DEAL_UNCHECKED] = {HEARTS_TONE_WARNING, N_("Computer players not checked")},
      [HEARTS_DEAL_VOID] = {HEARTS_TONE_WARNING, N_("The deal is void")},
      [HEARTS_DEAL_FAILED] = {HEARTS_TONE_ERROR, N_("Something does not match")},
  };
  g_autoptr(GString) text = g_string_new(NULL);
  if (report->verdict < HEARTS_DEAL_VOID) {
    add_checks(text, report);
    add_code(text, &report->evidence);
  }
  g_string_append(text, report->notes);
  return hearts_status_new(verdicts[report->verdict].tone, _(verdicts[report->verdict].title),
                           g_strchomp(text->str));
}

/* Lists the names of `seats` without this device's own, and returns how many there are. */
static int list_others(const HeartsGuestState *state, HeartsSeats seats, const char **names) {
  int count = 0;
  HEARTS_FOR_EACH_SEAT (seat, state->shape)
    if (seat != state->seat && (seats & HEARTS_SEAT(seat)))
      names[count++] = state->current.evidence.names[seat];
  return count;
}

/* The one of three sentences that has room for `count` names, or NULL for none. */
#define FORMAT_NAMES(count, names, one, two, three)                                                \
  ((count) == 0   ? NULL                                                                           \
   : (count) == 1 ? g_strdup_printf(one, (names)[0])                                               \
   : (count) == 2 ? g_strdup_printf(two, (names)[0], (names)[1])                                   \
                  : g_strdup_printf(three, (names)[0], (names)[1], (names)[2]))

char *hearts_guest_describe_waiting(const HeartsGuest *guest) {
  HeartsWaiting waiting = hearts_guest_get_waiting(guest);
  if (waiting.reason == HEARTS_WAIT_HOST_STORAGE)
    return g_strdup(_("Waiting until the host can store the game"));
  if (waiting.reason < HEARTS_WAIT_READY)
    return NULL;
  const char *names[HEARTS_MAX_SEATS] = {0};
  int count = list_others(guest->state, waiting.seats, names);
  if (count > MOST_NAMES)
    return g_strdup_printf(
        waiting.reason == HEARTS_WAIT_PASS
            /* Translators: %d is 4 or 5. */
            ? ngettext("Waiting for %d player to pass", "Waiting for %d players to pass", count)
            /* Translators: %d is 4 or 5. */
            : ngettext("Waiting for %d player", "Waiting for %d players", count),
        count);
  if (waiting.reason == HEARTS_WAIT_PASS)
    /* Translators: each %s is a player’s name. */
    return FORMAT_NAMES(count, names, _("Waiting for %s to pass"),
                        /* Translators: each %s is a player’s name. */
                        _("Waiting for %s and %s to pass"),
                        /* Translators: each %s is a player’s name. */
                        _("Waiting for %s, %s and %s to pass"));
  /* Translators: each %s is a player’s name. */
  return FORMAT_NAMES(count, names, _("Waiting for %s"), _("Waiting for %s and %s"),
                      /* Translators: each %s is a player’s name. */
                      _("Waiting for %s, %s and %s"));
}

static char *describe_away(const HeartsGuest *guest) {
  const char *names[HEARTS_MAX_SEATS] = {0};
  HeartsSeats away = hearts_guest_get_away(guest) & ~HEARTS_SEAT(HEARTS_SOUTH);
  int count = list_others(guest->state, away, names);
  if (count > MOST_NAMES)
    /* Translators: %d is 4 or 5. */
    return g_strdup_printf(ngettext("%d friend is away", "%d friends are away", count), count);
  /* Translators: each %s is a player’s name. */
  return FORMAT_NAMES(count, names, _("%s is away"), _("%s and %s are away"),
                      /* Translators: each %s is a player’s name. */
                      _("%s, %s and %s are away"));
}

static HeartsStatus describe_connecting(const HeartsGuest *guest) {
  g_autoptr(GString) text = g_string_new(NULL);
  if (hearts_guest_get_pending_move(guest)) {
    g_autofree char *cards = hearts_cards_label(hearts_guest_get_pending_move(guest));
    /* Translators: %s is one card or three, such as Q♠. */
    g_string_append_printf(text, _("Your move is on its way: %s"), cards);
  }
  if (guest->trouble)
    g_string_append_printf(text, "%s%s\n\n%s", text->len ? "\n\n" : "",
                           _("Ask the host to keep the game open and to check how far the link "
                             "reaches. These ways were tried:"),
                           guest->trouble);
  if (guest->session_state == HEARTS_SESSION_CONNECTING)
    return hearts_status_new(HEARTS_TONE_WAITING, _("Connecting to the host…"), text->str);
  return with_offer(
      hearts_status_new(HEARTS_TONE_WARNING, _("The host cannot be reached"), text->str),
      HEARTS_OFFER_RETRY);
}

static HeartsStatus describe_disconnected(const HeartsGuest *guest) {
  switch (guest->session_state) {
  case HEARTS_SESSION_STOPPED:
    return hearts_status_new(HEARTS_TONE_ERROR, _("Something does not match"), guest->trouble);
  case HEARTS_SESSION_ENDED:
    return hearts_status_new(HEARTS_TONE_NEUTRAL, _("The online game has ended"), guest->trouble);
  case HEARTS_SESSION_DISPLACED:
    return with_offer(
        hearts_status_new(HEARTS_TONE_NEUTRAL, _("This game is open elsewhere"), guest->trouble),
        HEARTS_OFFER_PLAY_HERE);
  default:
    return describe_connecting(guest);
  }
}

static const char *fair_deal_promise(void) {
  return _("Every device adds a secret to the shuffle, so nobody can stack the deck.");
}

static HeartsStatus describe_between_hands(const HeartsGuest *guest) {
  const HeartsGuestState *state = guest->state;
  HeartsWaiting waiting = hearts_guest_get_waiting(guest);
  if (waiting.reason == HEARTS_WAIT_DEAL)
    return hearts_status_new(HEARTS_TONE_WAITING, _("Dealing…"), NULL);
  if (!(waiting.seats & HEARTS_SEAT(state->seat)))
    return (HeartsStatus){HEARTS_TONE_WAITING, hearts_guest_describe_waiting(guest)};
  if (state->n_reports) {
    const HeartsDealReport *last = &state->reports[state->n_reports - 1];
    return with_offer(hearts_deal_report_describe(last),
                      last->verdict == HEARTS_DEAL_VOID ? HEARTS_OFFER_DEAL : HEARTS_OFFER_NONE);
  }
  if (state->humans == HEARTS_SEAT(state->seat))
    return hearts_status_new(
        HEARTS_TONE_NEUTRAL, _("Invite a friend"),
        _("Send each friend a link of their own. The computer plays the other seats."));
  return with_offer(
      hearts_status_new(HEARTS_TONE_NEUTRAL, _("Ready when you are"), fair_deal_promise()),
      HEARTS_OFFER_DEAL);
}

static HeartsStatus describe_invitation(const HeartsGuestState *state) {
  const char *host = state->current.evidence.names[HEARTS_SOUTH];
  gboolean same = hearts_guest_state_same_players(state);
  gboolean partner = hearts_shape_partner(state->shape, state->seat) == HEARTS_SOUTH;
  /* Translators: %s is the host’s name. */
  char *title = partner ? g_strdup_printf(_("%s invites you to play as partners"), host)
                        /* Translators: %s is the host’s name. */
                        : g_strdup_printf(_("%s invites you to play"), host);
  return (HeartsStatus){HEARTS_TONE_NEUTRAL, title,
                        g_strdup(same ? fair_deal_promise() : other_players_warning()),
                        HEARTS_OFFER_SIT};
}

HeartsStatus hearts_guest_describe(const HeartsGuest *guest) {
  HeartsWaitReason reason = hearts_guest_get_waiting(guest).reason;
  if (reason == HEARTS_WAIT_OWN_STORAGE)
    return hearts_status_new(HEARTS_TONE_ERROR, _("The game waits until it can be stored"),
                             guest->storage_fault);
  if (reason == HEARTS_WAIT_HOST_STORAGE)
    return (HeartsStatus){HEARTS_TONE_WARNING, hearts_guest_describe_waiting(guest),
                          g_strdup(_("The host’s disk may be full. Nothing is lost."))};
  if (guest->session_state != HEARTS_SESSION_CONNECTED)
    return describe_disconnected(guest);
  if (!hearts_guest_has_sat(guest))
    return describe_invitation(guest->state);
  char *away = describe_away(guest);
  if (away)
    return (HeartsStatus){HEARTS_TONE_WARNING, away,
                          g_strdup(_("Wait, or let the computer play until your friend is back.")),
                          HEARTS_OFFER_REPLACE};
  if (guest->state->stage <= HEARTS_STAGE_LISTED)
    return describe_between_hands(guest);
  HeartsStatus status = hearts_status_new(HEARTS_TONE_NEUTRAL, _("Playing online"),
                                          _("Hints are off. Each hand is checked when it ends."));
  status.quiet = TRUE;
  return status;
}
