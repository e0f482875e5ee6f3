#include "config.h"

#include "app/online/status.h"

#include "guest/joint-deal.h"
#include "rules/names.h"
#include "ui/words.h"

#include <glib/gi18n.h>

#define ICON_PEOPLE "system-users-symbolic"
#define ICON_WAIT "content-loading-symbolic"
#define ICON_GOOD "emblem-ok-symbolic"
#define ICON_WARNING "dialog-warning-symbolic"

enum {
  CODE_GROUPS = 4
};

void hearts_status_clear(HeartsStatus *status) {
  g_free(status->title);
  g_free(status->detail);
}

static HeartsStatus say(const char *icon, const char *style, const char *title,
                        const char *detail) {
  return (HeartsStatus){icon, style, g_strdup(title), g_strdup(detail)};
}

static HeartsStatus offer(HeartsStatus status, const char *button, const char *action) {
  status.button = button;
  status.action = action;
  return status;
}

static void add_line(GString *text, const char *line) {
  if (line && *line)
    g_string_append_printf(text, "%s%s", text->len ? "\n" : "", line);
}

static void add_code(GString *text, const HeartsEvidence *evidence) {
  HeartsKey key = hearts_joint_key(&evidence->game_id, evidence->deal, evidence->secrets);
  g_autoptr(GString) code = g_string_new(NULL);
  for (int i = 0; i < CODE_GROUPS; i++)
    g_string_append_printf(code, "%s%02X%02X", i ? "\u00a0" : "", key.bytes[2 * i],
                           key.bytes[2 * i + 1]);
  /* Translators: %s is a code of letters and digits. */
  g_autofree char *line = g_strdup_printf(_("Everyone should see this code: %s"), code->str);
  add_line(text, line);
}

static void add_checks(GString *text, const HeartsDealReport *report) {
  add_line(text, _("Every secret matches its commitment, the cards follow from the secrets, and "
                   "every pass and play was legal."));
  if (!report->took_part)
    add_line(text, _("This device was away for the deal, so no secret of yours went into it."));
  if (!report->evidence.computer_passes && !report->evidence.computer_plays)
    return;
  if (!report->same_players)
    add_line(text, _("The host has other computer players, so their choices cannot be checked."));
  else if (report->verdict != HEARTS_DEAL_CHECKING)
    add_line(text, _("The computer players made their own choices."));
}

HeartsStatus hearts_status_of_report(const HeartsDealReport *report) {
  static const struct {
    const char *icon, *style, *title;
  } verdicts[] = {
      [HEARTS_DEAL_CHECKING] = {ICON_WAIT, "accent", N_("Checking the deal…")},
      [HEARTS_DEAL_VERIFIED] = {ICON_GOOD, "success", N_("Deal verified")},
      [HEARTS_DEAL_PARTLY] = {ICON_GOOD, "warning", N_("Deal partly verified")},
      [HEARTS_DEAL_VOID] = {ICON_WARNING, "warning", N_("The deal is void")},
      [HEARTS_DEAL_FAILED] = {ICON_WARNING, "error", N_("Something does not match")},
  };
  g_autoptr(GString) text = g_string_new(NULL);
  if (report->verdict <= HEARTS_DEAL_PARTLY) {
    add_checks(text, report);
    add_code(text, &report->evidence);
  }
  add_line(text, report->notes);
  return say(verdicts[report->verdict].icon, verdicts[report->verdict].style,
             _(verdicts[report->verdict].title), g_strchomp(text->str));
}

/* A status in whose title %s is the name of the first of `seats`. */
#define ABOUT(guest_state, seats, icon, style, format, detail)                                     \
  ((HeartsStatus){                                                                                 \
      icon, style,                                                                                 \
      g_strdup_printf(format, (guest_state)->current.evidence.names[__builtin_ctz(seats)]),        \
      g_strdup(detail)})

static HeartsStatus not_connected(HeartsSession *session) {
  const char *trouble = hearts_session_get_trouble(session);
  HeartsSessionState state = hearts_session_get_state(session);
  if (state == HEARTS_SESSION_STOPPED)
    return say(ICON_WARNING, "error", _("Something does not match"), trouble);
  if (state == HEARTS_SESSION_ENDED)
    return say(ICON_PEOPLE, "accent", _("The online game has ended"), trouble);
  g_autofree char *advice =
      trouble ? g_strjoin("\n\n",
                          _("Ask the host to keep the game open and to check how far the link "
                            "reaches. These ways were tried:"),
                          trouble, NULL)
              : NULL;
  if (state == HEARTS_SESSION_CONNECTING)
    return say(ICON_WAIT, "accent", _("Connecting to the host…"), advice);
  return offer(say(ICON_WARNING, "warning", _("The host cannot be reached"), advice),
               _("_Try Again"), "online.retry");
}

static HeartsStatus between_hands(HeartsSession *session, const HeartsGuestState *guest_state) {
  HeartsSeats unready = guest_state->humans & ~hearts_session_get_ready(session);
  GArray *reports = guest_state->reports;
  if (!unready || guest_state->stage == HEARTS_STAGE_LISTED)
    return say(ICON_WAIT, "accent", _("Dealing…"), NULL);
  if (!(unready & HEARTS_SEAT(guest_state->seat)))
    /* Translators: %s is a player’s name. */
    return ABOUT(guest_state, unready, ICON_WAIT, "accent", _("Waiting for %s"), NULL);
  if (reports->len) {
    const HeartsDealReport *last = &g_array_index(reports, HeartsDealReport, reports->len - 1);
    HeartsStatus status = hearts_status_of_report(last);
    return last->verdict == HEARTS_DEAL_VOID ? offer(status, _("_Deal"), "online.ready") : status;
  }
  if (guest_state->humans == HEARTS_SEAT(guest_state->seat))
    return say(ICON_PEOPLE, "accent", _("Invite a friend"),
               _("Send each friend a link of their own. The computer plays the other seats."));
  return offer(say(ICON_PEOPLE, "accent", _("Ready when you are"),
                   _("Every device adds a secret to the shuffle, so nobody can stack the deck.")),
               _("_Deal"), "online.ready");
}

static HeartsStatus invitation(const HeartsGuestState *guest_state) {
  const char *detail =
      hearts_guest_state_same_players(guest_state)
          ? _("Every device adds a secret to the shuffle, so nobody can stack the deck.")
          : _("The host has other computer players, so their choices cannot be checked.");
  /* Translators: %s is the host’s name. */
  return offer(ABOUT(guest_state, HEARTS_SEAT(HEARTS_SOUTH), ICON_PEOPLE, "accent",
                     _("%s invites you to play"), detail),
               _("_Take the Seat"), "online.sit");
}

HeartsStatus hearts_status_of(HeartsSession *session) {
  const HeartsGuestState *guest_state = hearts_session_get_guest_state(session);
  HeartsSeats away = hearts_session_get_away(session) & ~HEARTS_SEAT(HEARTS_SOUTH);
  if (hearts_session_get_fault(session))
    return say(ICON_WARNING, "error", _("The game waits until it can be stored"),
               hearts_session_get_fault(session));
  if (hearts_session_get_state(session) != HEARTS_SESSION_CONNECTED)
    return not_connected(session);
  if (!hearts_session_has_sat(session))
    return invitation(guest_state);
  if (away)
    /* Translators: %s is a player’s name. */
    return offer(ABOUT(guest_state, away, ICON_WAIT, "warning", _("%s is away"),
                       _("Wait, or let the computer play until your friend is back.")),
                 _("_Let the Computer Play"), "online.replace");
  if (guest_state->stage <= HEARTS_STAGE_LISTED)
    return between_hands(session, guest_state);
  HeartsStatus status = say(ICON_PEOPLE, "accent", _("Playing online"),
                            _("Hints are off. Each hand is checked when it ends."));
  status.quiet = TRUE;
  return status;
}

static const char *advise(const HeartsReach *reach) {
  if (reach->upnp == HEARTS_UPNP_NOT_PUBLIC)
    return _("Your router has no public address. To reach further, share a VPN or set a relay.");
  return _("To reach further, turn on UPnP in your router, forward the port and set a public "
           "name, share a VPN, or set a relay.");
}

HeartsStatus hearts_status_of_reach(const HeartsReach *reach) {
  static const char *const titles[] = {
      N_("Links work on this computer only"), N_("Links work on your home network or VPN"),
      N_("Links may work over the internet, if no firewall is in the way"),
      N_("Links work over the internet")};
  if (!reach->routes.n_routes)
    return say(ICON_WARNING, "error", _("Nobody can connect"), NULL);
  if (reach->upnp == HEARTS_UPNP_ASKING)
    return say(ICON_WAIT, "accent", _("Asking your router for a port…"), NULL);
  gboolean far = reach->distance == HEARTS_REACH_INTERNET;
  g_autoptr(GString) text = g_string_new(far ? NULL : advise(reach));
  if (reach->relay_fault) {
    /* Translators: %s is the system’s reason. */
    g_autofree char *line = g_strdup_printf(_("The relay cannot be used: %s"), reach->relay_fault);
    add_line(text, line);
  }
  for (int i = 0; i < reach->routes.n_routes; i++) {
    g_autofree char *route = hearts_route_format(&reach->routes.routes[i]);
    add_line(text, route);
  }
  return say(far ? ICON_GOOD : "network-wired-symbolic", far ? "success" : "warning",
             _(titles[reach->distance]), text->str);
}

static void add_option(GString *text, gboolean set, const char *words) {
  add_line(text, set ? words : NULL);
}

char *hearts_status_describe_setup(const HeartsSetup *setup) {
  const HeartsRules *rules = &setup->rules;
  /* Translators: a number of points, and a strength such as Hard. */
  g_autofree char *head = g_strdup_printf(_("The match ends at %d. Computer players: %s."),
                                          rules->target, hearts_level_name(setup->level));
  GString *text = g_string_new(head);
  if (rules->passing != HEARTS_PASS_CYCLE)
    add_line(text, hearts_words_direction(rules->passing));
  add_option(text, rules->omnibus, _("Whoever takes J♦ scores −10"));
  add_option(text, rules->moon_subtracts,
             _("The shooter scores −26, instead of the others scoring 26"));
  add_option(text, rules->no_trick_bonus,
             _("Taking no trick scores −5, except in a hand with a moon"));
  add_option(text, rules->queen_breaks, _("Hearts may be led once Q♠ has been played"));
  add_option(text, rules->first_trick_points,
             _("A player out of clubs may throw a heart or Q♠ at once"));
  add_option(text, rules->early_heart_with_queen,
             _("A player with only hearts and Q♠ may lead an unbroken heart"));
  add_option(text, rules->ties_play_on, _("A tie for the lowest total is settled by more hands"));
  return g_string_free(text, FALSE);
}
