#include "config.h"

#include "app/online/status.h"

#include "rules/names.h"
#include "rules/options.h"
#include "ui/help/rule-text.h"

#include <glib/gi18n.h>

void hearts_status_show_icon(const HeartsStatus *status, GtkImage *icon) {
  static const char *const looks[][2] = {
      [HEARTS_TONE_NEUTRAL] = {"system-users-symbolic", "accent"},
      [HEARTS_TONE_WAITING] = {"content-loading-symbolic", "accent"},
      [HEARTS_TONE_GOOD] = {"object-select-symbolic", "success"},
      [HEARTS_TONE_WARNING] = {"dialog-warning-symbolic", "warning"},
      [HEARTS_TONE_ERROR] = {"dialog-warning-symbolic", "error"},
  };
  gtk_image_set_from_icon_name(icon, looks[status->tone][0]);
  gtk_widget_set_css_classes(GTK_WIDGET(icon), (const char *[]){looks[status->tone][1], NULL});
}

void hearts_status_show_button(const HeartsStatus *status, GtkButton *button) {
  static const char *const offers[][2] = {
      [HEARTS_OFFER_SIT] = {N_("_Take the Seat"), "online.sit"},
      [HEARTS_OFFER_DEAL] = {N_("_Deal"), "online.ready"},
      [HEARTS_OFFER_REPLACE] = {N_("_Let the Computer Play"), "online.replace"},
      [HEARTS_OFFER_RETRY] = {N_("_Try Again"), "online.retry"},
      [HEARTS_OFFER_PLAY_HERE] = {N_("_Play Here"), "online.play-here"},
  };
  gtk_widget_set_visible(GTK_WIDGET(button), status->offer != HEARTS_OFFER_NONE);
  if (status->offer) {
    gtk_button_set_label(button, _(offers[status->offer][0]));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), offers[status->offer][1]);
  }
}

void hearts_button_aim(GtkWidget *button, const char *action, HeartsSeat seat) {
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", seat);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
}

void hearts_session_watch(HeartsSession *session, const char *properties, GCallback callback,
                          gpointer owner) {
  g_auto(GStrv) names = g_strsplit(properties, " ", -1);
  for (char **name = names; *name; name++) {
    g_autofree char *signal = g_strconcat("notify::", *name, NULL);
    g_signal_connect_object(session, signal, callback, owner, G_CONNECT_SWAPPED);
  }
}

static void add_line(GString *text, const char *line) {
  if (line && *line)
    g_string_append_printf(text, "%s%s", text->len ? "\n" : "", line);
}

static const char *advise(const HeartsReach *reach) {
  if (reach->upnp == HEARTS_UPNP_NOT_PUBLIC)
    return _("Your router has no public address. To reach further, share a VPN, or see the "
             "connection settings.");
  return _("To reach further, turn on UPnP in your router, share a VPN, or see the connection "
           "settings.");
}

/* A browser has one address only, where the installed game tries every route. */
static char *describe_ways(const HeartsReach *reach, HeartsDistance distance) {
  GString *text = g_string_new(distance == HEARTS_REACH_INTERNET ? NULL : advise(reach));
  if (reach->distance == HEARTS_REACH_INTERNET && distance != HEARTS_REACH_INTERNET)
    add_line(text, _("A friend who has installed the game can use them over the internet."));
  if (reach->relay_fault) {
    /* Translators: %s is the system’s reason. */
    g_autofree char *line = g_strdup_printf(_("The relay cannot be used: %s"), reach->relay_fault);
    add_line(text, line);
  }
  add_line(text, reach->web[reach->preferred].address);
  for (int i = 0; i < reach->routes.n_routes; i++) {
    g_autofree char *route = hearts_route_format(&reach->routes.routes[i]);
    if (!strstr(reach->web[reach->preferred].address, route))
      add_line(text, route);
  }
  return g_string_free(text, FALSE);
}

HeartsStatus hearts_status_of_reach(const HeartsReach *reach) {
  static const char *const titles[] = {
      N_("Links work on this computer only"), N_("Links work on your home network or VPN"),
      N_("Links may work over the internet, if no firewall is in the way"),
      N_("Links work over the internet")};
  if (!reach->routes.n_routes)
    return hearts_status_new(HEARTS_TONE_ERROR, _("Nobody can connect"), NULL);
  if (reach->upnp == HEARTS_UPNP_ASKING)
    return hearts_status_new(HEARTS_TONE_WAITING, _("Asking your router for a port…"), NULL);
  HeartsDistance distance =
      reach->has_page ? reach->web[reach->preferred].distance : reach->distance;
  return (HeartsStatus){distance == HEARTS_REACH_INTERNET ? HEARTS_TONE_GOOD : HEARTS_TONE_NEUTRAL,
                        g_strdup(_(titles[distance])), describe_ways(reach, distance)};
}

const char *hearts_status_describe_needs(const HeartsReach *reach) {
  if (!reach->routes.n_routes)
    return NULL;
  return reach->has_page
             ? _("A link opens in any browser, with nothing to install. A friend in the room can "
                 "scan its QR code.")
             : _("Your friends need Harbor Hearts, because this copy was built without the page "
                 "for browsers.");
}

const char *hearts_status_explain_link(const HeartsReach *reach, HeartsAudience audience) {
  static const char *const uses[] = {
      N_("This link works on this computer only."),
      N_("For a friend on the same Wi-Fi or VPN. Scan it with a phone’s camera, or send it."),
      N_("For a friend elsewhere. It works only if no firewall is in the way."),
      N_("For a friend anywhere on the internet.")};
  if (!reach->routes.n_routes)
    return _("Nobody can connect");
  if (!reach->has_page)
    return hearts_status_describe_needs(reach);
  if (*reach->web[audience].address)
    return _(uses[reach->web[audience].distance]);
  if (reach->upnp == HEARTS_UPNP_ASKING)
    return _("Asking your router for a port…");
  return _("A browser on the internet cannot reach this computer. That takes a router that opens "
           "a port by UPnP, a port that you forward yourself, or a public web address.");
}

/* After the first line, it names only the options that are not at their default. */
char *hearts_status_describe_setup(const HeartsSetup *setup) {
  HeartsRules usual = hearts_rules_default();
  usual.target = setup->rules.target;
  g_autofree char *strength = hearts_lineup_name(setup->lineup);
  /* Translators: a number of points, and a strength such as Hard. */
  g_autofree char *head = g_strdup_printf(_("The match ends at %d. Computer players: %s."),
                                          setup->rules.target, strength);
  GString *text = g_string_new(head);
  for (const HeartsRuleOption *option = hearts_rule_options(); option->key; option++) {
    if (hearts_option_get(option, &setup->rules) == hearts_option_get(option, &usual))
      continue;
    g_autofree char *sentence = hearts_rule_text(setup, option->key);
    add_line(text, sentence);
  }
  return g_string_free(text, FALSE);
}
