/* The window's "online" actions. */
#include "app/online/link-page.h"
#include "app/online/private.h"
#include "ui/pages/new-game-dialog.h"
#include "ui/settings.h"

static HeartsHost *host_of(HeartsFriends *self) {
  return self->session ? hearts_session_get_host(self->session) : NULL;
}

/* A seat that the table lacks becomes the host's, which has no link. */
static HeartsSeat friends_seat(HeartsFriends *self, int number) {
  const HeartsGuestState *state = hearts_session_get_guest_state(self->session);
  return state && number > 0 && number < state->shape->n_seats ? number : HEARTS_SOUTH;
}

static HeartsSeat seat_in(HeartsFriends *self, GVariant *parameter) {
  return friends_seat(self, g_variant_get_int32(parameter));
}

/* Takes `link`, which may be NULL. */
static void copy(HeartsFriends *self, char *link, const char *words) {
  if (link) {
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self->window)), link);
    hearts_friends_toast(self, words);
  }
  g_free(link);
}

static void copy_web_link(HeartsFriends *self, HeartsSeat seat, HeartsAudience audience) {
  copy(self, hearts_host_dup_web_link(host_of(self), seat, audience),
       audience == HEARTS_AUDIENCE_INTERNET ? _("Copied a link for the internet")
                                            : _("Copied a link for this network"));
}

static void on_copy_game_link(HeartsFriends *self, GVariant *seat) {
  copy(self, hearts_host_dup_link(host_of(self), seat_in(self, seat)), _("Link copied"));
}

static void on_copy_web_link(HeartsFriends *self, GVariant *parameter) {
  int seat = 0, audience = 0;
  g_variant_get(parameter, "(ii)", &seat, &audience);
  copy_web_link(self, friends_seat(self, seat), audience & 1);
}

/* The one link that suits most friends. */
static void on_copy(HeartsFriends *self, GVariant *seat) {
  HeartsReach reach = hearts_host_get_reach(host_of(self));
  if (reach.has_page)
    copy_web_link(self, seat_in(self, seat), reach.preferred);
  else
    on_copy_game_link(self, seat);
}

static void on_show_link(HeartsFriends *self, GVariant *seat) {
  if (host_of(self) && hearts_session_get_guest_state(self->session))
    hearts_window_show_page(self->window, hearts_link_page_new(self->session, seat_in(self, seat)),
                            _("Invite a friend"));
}

static void on_invite(HeartsFriends *self, GVariant *seat) {
  hearts_friends_ask_to_invite(self, seat_in(self, seat));
}

static void on_change_table(HeartsFriends *self) {
  const HeartsGuestState *state = hearts_session_get_guest_state(self->session);
  if (state && host_of(self))
    gtk_window_present(
        hearts_new_game_dialog_new_for_friends(GTK_WINDOW(self->window), &state->setup));
}

static void on_ready(HeartsFriends *self) {
  hearts_session_ready(self->session);
}

static void on_sit(HeartsFriends *self) {
  hearts_friends_sit(self);
  hearts_session_ready(self->session);
}

static void on_replace(HeartsFriends *self) {
  hearts_session_replace(self->session,
                         hearts_guest_get_away(hearts_session_get_guest(self->session)));
}

static void on_retry(HeartsFriends *self) {
  hearts_session_retry(self->session);
}

static void on_say(HeartsFriends *self, GVariant *phrase) {
  hearts_session_say(self->session, CLAMP(g_variant_get_int32(phrase), 1, HEARTS_N_PHRASES));
}

typedef enum {
  NEEDS_SESSION,
  NEEDS_LINKS,
  NEEDS_LISTENERS,
  N_NEEDS
} Need;

static const struct {
  const char *name, *type;
  GCallback callback;
  Need need;
} actions[] = {
    {"sit", NULL, G_CALLBACK(on_sit)},
    {"ready", NULL, G_CALLBACK(on_ready)},
    {"replace", NULL, G_CALLBACK(on_replace)},
    {"retry", NULL, G_CALLBACK(on_retry)},
    {"play-here", NULL, G_CALLBACK(hearts_friends_play_here)},
    {"leave", NULL, G_CALLBACK(hearts_friends_ask_to_leave)},
    {"settings", NULL, G_CALLBACK(hearts_friends_show_settings)},
    {"change-table", NULL, G_CALLBACK(on_change_table)},
    {"invite", "i", G_CALLBACK(on_invite)},
    {"show-link", "i", G_CALLBACK(on_show_link)},
    {"copy", "i", G_CALLBACK(on_copy), NEEDS_LINKS},
    {"copy-web-link", "(ii)", G_CALLBACK(on_copy_web_link), NEEDS_LINKS},
    {"copy-game-link", "i", G_CALLBACK(on_copy_game_link), NEEDS_LINKS},
    {"say", "i", G_CALLBACK(on_say), NEEDS_LISTENERS},
};

void hearts_friends_update_actions(HeartsFriends *self) {
  HeartsReach reach = host_of(self) ? hearts_host_get_reach(host_of(self)) : (HeartsReach){0};
  const gboolean met[N_NEEDS] = {
      [NEEDS_SESSION] = self->session != NULL,
      /* A link is not handed out before it has all its routes. */
      [NEEDS_LINKS] = reach.routes.n_routes && reach.upnp != HEARTS_UPNP_ASKING,
      [NEEDS_LISTENERS] =
          self->session && hearts_guest_can_say(hearts_session_get_guest(self->session)),
  };
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, actions[i].name)),
        met[actions[i].need]);
}

void hearts_friends_add_actions(HeartsFriends *self) {
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_autoptr(GSimpleAction) action =
        g_simple_action_new(actions[i].name, (const GVariantType *)actions[i].type);
    g_signal_connect_object(action, "activate", actions[i].callback, self, G_CONNECT_SWAPPED);
    g_action_map_add_action(self->actions, G_ACTION(action));
  }
  gtk_widget_insert_action_group(GTK_WIDGET(self->window), "online", G_ACTION_GROUP(self->actions));
}
