#include "app/online/private.h"

#include "app/online/page.h"
#include "app/online/status.h"
#include "ui/pages/new-game-dialog.h"
#include "ui/settings.h"
#include "ui/speech.h"

G_DEFINE_FINAL_TYPE(HeartsFriends, hearts_friends, G_TYPE_OBJECT)

/* The options, and the texts that they point to. */
typedef struct {
  HeartsSessionOptions options;
  char *address, *public_name, *relay, *web_address;
} Settings;

static void settings_clear(Settings *settings) {
  g_free(settings->address);
  g_free(settings->public_name);
  g_free(settings->relay);
  g_free(settings->web_address);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Settings, settings_clear)

static Settings read_settings(HeartsFriends *self) {
  GSettings *stored = hearts_settings();
  Settings settings = {.address = g_strstrip(g_settings_get_string(stored, "online-address")),
                       g_strstrip(g_settings_get_string(stored, "online-public-name")),
                       g_strstrip(g_settings_get_string(stored, "online-relay")),
                       g_strstrip(g_settings_get_string(stored, "online-web-address"))};
  settings.options =
      (HeartsSessionOptions){self->folder,
                             {settings.address, g_settings_get_int(stored, "online-port"),
                              g_settings_get_boolean(stored, "online-upnp"), settings.public_name,
                              settings.relay, settings.web_address}};
  return settings;
}

gboolean hearts_friends_is_playing(HeartsFriends *self) {
  return self->session && hearts_session_get_guest_state(self->session) &&
         hearts_session_get_state(self->session) <= HEARTS_SESSION_CONNECTED;
}

gboolean hearts_friends_is_preparing(HeartsFriends *self) {
  return hearts_friends_is_playing(self) && hearts_session_get_host(self->session) &&
         !hearts_session_get_guest_state(self->session)->match;
}

static gboolean page_is_up(HeartsFriends *self) {
  return self->page && gtk_widget_get_parent(self->page);
}

static gboolean can_show(HeartsFriends *self) {
  g_autofree char *stored = self->session ? NULL : hearts_session_file_find_latest(self->folder);
  return self->session || stored;
}

/* After a session has come or gone. */
static void update(HeartsFriends *self) {
  hearts_window_enable_action(self->window, "online", can_show(self));
  hearts_friends_update_actions(self);
  hearts_friends_update_table(self);
}

static void show_page(HeartsFriends *self) {
  g_set_weak_pointer(&self->page, hearts_online_page_new(self->session, self->web_link));
  hearts_window_show_page(self->window, self->page, _("Online Game"));
}

static void speak_status(HeartsFriends *self, GParamSpec *changed, HeartsSession *session) {
  g_auto(HeartsStatus) status = hearts_guest_describe(hearts_session_get_guest(session));
  if (self->window && session == self->session && !status.quiet)
    hearts_speak(GTK_WIDGET(self->window), status.title);
}

/* A new hand brings the table forward. */
static void follow_hand(HeartsFriends *self, GParamSpec *changed, HeartsSession *session) {
  int hand = hearts_game_is_online(self->game) ? hearts_game_get_hand_number(self->game) : 0;
  if (!self->window || session != self->session || hand == self->hand)
    return;
  if (hand && (!self->hand || page_is_up(self)))
    hearts_window_show_table(self->window);
  self->hand = hand;
  hearts_friends_update_table(self);
}

/* The end of the game brings the page forward. */
static void follow_state(HeartsFriends *self, GParamSpec *changed, HeartsSession *session) {
  if (self->window && session == self->session && !page_is_up(self) &&
      !hearts_guest_is_active(hearts_session_get_guest(session)))
    show_page(self);
}

static void offer_to_resume(HeartsFriends *self) {
  AdwToast *offer = adw_toast_new(_("Online Game"));
  adw_toast_set_button_label(offer, _("_Resume"));
  adw_toast_set_action_name(offer, "win.online");
  hearts_window_add_toast(self->window, offer);
}

/* Closes the session's connections, and gives the game back to the solo player. */
static void put_away(HeartsFriends *self) {
  if (page_is_up(self))
    hearts_window_show_table(self->window);
  g_clear_object(&self->session);
  g_clear_pointer(&self->web_link, g_free);
  self->hand = 0;
  if (hearts_game_is_online(self->game) && !hearts_saves_resume(self->saves)) {
    HeartsSetup setup = hearts_last_setup();
    hearts_game_start(self->game, &setup, NULL);
  }
  update(self);
}

static void free_port(HeartsFriends *self) {
  g_clear_pointer(&self->ended, hearts_host_free);
}

void hearts_friends_leave(HeartsFriends *self) {
  HeartsHost *host = self->session ? hearts_session_leave(self->session) : NULL;
  if (host) {
    free_port(self);
    self->ended = host;
  }
  put_away(self);
}

/* Starting or loading a solo game is only a break from the online one. */
static void on_reset(HeartsFriends *self) {
  if (!self->hand || hearts_game_is_online(self->game))
    return;
  if (hearts_friends_is_playing(self))
    offer_to_resume(self);
  put_away(self);
}

static void wear_portrait(HeartsFriends *self) {
  if (self->session)
    hearts_session_set_portrait(self->session,
                                g_settings_get_int(hearts_settings(), "online-portrait"));
}

static void adopt(HeartsFriends *self, HeartsSession *session, const GError *error) {
  if (!session) {
    g_clear_pointer(&self->web_link, g_free);
    update(self);
    hearts_friends_report(self, error);
    return;
  }
  self->session = session;
  wear_portrait(self);
  hearts_session_watch(session, "state has-sat n-events", G_CALLBACK(follow_hand), self);
  hearts_session_watch(session, "state", G_CALLBACK(follow_state), self);
  hearts_session_watch(session, "status-title", G_CALLBACK(speak_status), self);
  hearts_session_watch(session, "link-changes can-say", G_CALLBACK(hearts_friends_update_actions),
                       self);
  g_signal_connect_object(session, "notice", G_CALLBACK(hearts_friends_toast), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "said", G_CALLBACK(hearts_friends_show_phrase), self,
                          G_CONNECT_SWAPPED);
  show_page(self);
  update(self);
}

void hearts_friends_sit(HeartsFriends *self) {
  g_autofree char *name = g_settings_get_string(hearts_settings(), "name-south");
  hearts_session_sit(self->session, name);
}

void hearts_friends_host(HeartsFriends *self) {
  g_auto(Settings) settings = read_settings(self);
  if (hearts_friends_is_preparing(self))
    settings.options.kept = hearts_host_get_unused_links(hearts_session_get_host(self->session));
  hearts_friends_leave(self);
  free_port(self);
  g_autoptr(GError) error = NULL;
  HeartsSetup setup = hearts_last_setup();
  HeartsSession *session = hearts_session_host(self->game, &setup, &settings.options, &error);
  adopt(self, session, error);
  if (session)
    hearts_friends_sit(self);
}

void hearts_friends_join(HeartsFriends *self, const HeartsInvitation *invitation,
                         const char *web_address) {
  g_autofree char *path = hearts_session_file_path(self->folder, &invitation->key);
  if (self->session && g_strcmp0(path, hearts_session_get_path(self->session)) == 0)
    put_away(self);
  else
    hearts_friends_leave(self);
  if (web_address && !hearts_web_address_is_route(web_address, invitation))
    self->web_link = hearts_web_link_format(web_address, invitation);
  g_autoptr(GError) error = NULL;
  HeartsSession *session =
      hearts_session_join(self->game, invitation, &(HeartsSessionOptions){self->folder}, &error);
  adopt(self, session, error);
}

static void resume(HeartsFriends *self, const char *path) {
  free_port(self);
  g_auto(Settings) settings = read_settings(self);
  g_autoptr(GError) error = NULL;
  HeartsSession *session = hearts_session_resume(self->game, path, &settings.options, &error);
  adopt(self, session, error);
}

void hearts_friends_show(HeartsFriends *self) {
  g_autofree char *stored = hearts_session_file_find_latest(self->folder);
  if (self->session)
    show_page(self);
  else if (stored)
    resume(self, stored);
}

void hearts_friends_play_here(HeartsFriends *self) {
  g_autofree char *path = g_strdup(hearts_session_get_path(self->session));
  put_away(self);
  if (path && g_file_test(path, G_FILE_TEST_EXISTS))
    resume(self, path);
}

void hearts_friends_apply_settings(HeartsFriends *self) {
  HeartsHost *host = self->session ? hearts_session_get_host(self->session) : NULL;
  g_auto(Settings) settings = read_settings(self);
  g_autoptr(GError) error = NULL;
  if (host && !hearts_host_set_reach(host, &settings.options.reach, &error))
    hearts_friends_report(self, error);
}

HeartsFriends *hearts_friends_new(HeartsWindow *window, HeartsGame *game, HeartsSaves *saves) {
  HeartsFriends *self = g_object_new(HEARTS_TYPE_FRIENDS, NULL);
  g_set_weak_pointer(&self->window, window);
  self->game = g_object_ref(game);
  self->saves = g_object_ref(saves);
  hearts_friends_add_to_window(self);
  g_signal_connect_object(game, "reset", G_CALLBACK(on_reset), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object(game, "starting", G_CALLBACK(hearts_friends_hold_solo_game), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(hearts_settings(), "changed::online-portrait", G_CALLBACK(wear_portrait),
                          self, G_CONNECT_SWAPPED);
  update(self);
  if (can_show(self))
    offer_to_resume(self);
  return self;
}

static void hearts_friends_finalize(GObject *object) {
  HeartsFriends *self = HEARTS_FRIENDS(object);
  if (self->window)
    gtk_widget_insert_action_group(GTK_WIDGET(self->window), "online", NULL);
  g_clear_weak_pointer(&self->window);
  g_clear_weak_pointer(&self->page);
  g_clear_object(&self->session);
  free_port(self);
  g_clear_object(&self->phrases);
  g_object_unref(self->actions);
  g_object_unref(self->saves);
  g_object_unref(self->game);
  g_free(self->folder);
  g_free(self->web_link);
  G_OBJECT_CLASS(hearts_friends_parent_class)->finalize(object);
}

static void hearts_friends_class_init(HeartsFriendsClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_friends_finalize;
}

static void hearts_friends_init(HeartsFriends *self) {
  self->folder = hearts_session_file_folder();
  self->actions = G_ACTION_MAP(g_simple_action_group_new());
}
