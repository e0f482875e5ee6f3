#include "app/online/private.h"

#include "guest/joint-deal.h"
#include "ui/settings.h"

static GtkBuilder *load(HeartsFriends *self, const char *name) {
  g_autofree char *path = g_strconcat(HEARTS_RESOURCES "/ui/online/", name, NULL);
  GtkBuilder *builder = gtk_builder_new_from_resource(path);
  g_object_set(gtk_builder_get_object(builder, "dialog"), "transient-for", self->window, NULL);
  return builder;
}

static void on_response(HeartsFriends *self, gpointer dialog, const char *response,
                        GCallback callback) {
  g_autofree char *signal = g_strconcat("response::", response, NULL);
  g_signal_connect_object(dialog, signal, callback, self, G_CONNECT_SWAPPED);
}

static gpointer part(gpointer dialog, const char *id) {
  return g_object_get_data(dialog, id);
}

static void remember_name(GtkWidget *dialog) {
  const char *name = gtk_editable_get_text(part(dialog, "name"));
  g_settings_set_string(hearts_settings(), "name-south", name);
}

static gboolean is_own_link(HeartsFriends *self, const HeartsInvitation *invitation) {
  HeartsHost *host = self->session ? hearts_session_get_host(self->session) : NULL;
  HeartsInvitation own;
  for (HeartsSeat seat = 0; host && seat < HEARTS_N_SEATS; seat++) {
    g_autofree char *link = hearts_host_dup_link(host, seat);
    if (link && hearts_invitation_parse(&own, link, NULL) &&
        hearts_key_equal(&own.key, &invitation->key))
      return TRUE;
  }
  return FALSE;
}

static char *describe_link(const HeartsInvitation *invitation) {
  g_autoptr(GString) routes = g_string_new(NULL);
  for (int i = 0; i < invitation->n_routes; i++) {
    g_autofree char *route = hearts_route_format(&invitation->routes[i]);
    g_string_append_printf(routes, "%s%s", i ? ", " : "", route);
  }
  /* Translators: %s is a list of network addresses. */
  return g_strdup_printf(_("This connects to %s. The host will see your name and your address."),
                         routes->str);
}

/* Says what the link in the dialog would do, or what is wrong with it. */
static void check_link(GtkWidget *dialog) {
  const char *text = gtk_editable_get_text(part(dialog, "link"));
  g_autoptr(GError) error = NULL;
  HeartsInvitation invitation;
  gboolean sound = hearts_invitation_parse(&invitation, text, &error);
  gboolean own = sound && is_own_link(part(dialog, "friends"), &invitation);
  g_autofree char *body = !*text   ? g_strdup(_("Paste the link that your friend sent."))
                          : !sound ? g_strdup(error->message)
                          : own    ? g_strdup(_("This is your own link. Send it to a friend."))
                                   : describe_link(&invitation);
  adw_message_dialog_set_body(ADW_MESSAGE_DIALOG(dialog), body);
  adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(dialog), "accept", sound && !own);
}

static void on_join(HeartsFriends *self, const char *response, GtkWidget *dialog) {
  HeartsInvitation invitation;
  if (hearts_invitation_parse(&invitation, gtk_editable_get_text(part(dialog, "link")), NULL) &&
      !is_own_link(self, &invitation)) {
    remember_name(dialog);
    hearts_friends_join(self, &invitation);
  }
}

static void on_host(HeartsFriends *self, const char *response, GtkWidget *dialog) {
  remember_name(dialog);
  hearts_friends_host(self);
}

/* The dialog that both hosting and joining begin with. */
static AdwMessageDialog *new_question(HeartsFriends *self, GCallback on_accept) {
  g_autoptr(GtkBuilder) builder = load(self, "question.ui");
  GObject *dialog = gtk_builder_get_object(builder, "dialog");
  g_object_set_data(dialog, "friends", self);
  g_object_set_data(dialog, "link", gtk_builder_get_object(builder, "link"));
  g_object_set_data(dialog, "name", gtk_builder_get_object(builder, "name"));
  g_autofree char *name = g_settings_get_string(hearts_settings(), "name-south");
  gtk_editable_set_text(part(dialog, "name"), name);
  g_object_set(gtk_builder_get_object(builder, "leaving"), "visible",
               hearts_friends_is_playing(self), NULL);
  on_response(self, dialog, "accept", on_accept);
  return ADW_MESSAGE_DIALOG(dialog);
}

static void present(HeartsFriends *self, gpointer dialog) {
  gtk_window_present(GTK_WINDOW(self->window));
  gtk_window_present(dialog);
}

void hearts_friends_open_link(HeartsFriends *self, const char *text) {
  AdwMessageDialog *dialog = new_question(self, G_CALLBACK(on_join));
  HeartsInvitation invitation;
  gboolean sound = hearts_invitation_parse(&invitation, text, NULL);
  g_autofree char *tidy =
      sound ? hearts_invitation_format(&invitation) : g_utf8_make_valid(text, -1);
  gtk_editable_set_text(part(dialog, "link"), tidy);
  g_signal_connect_object(part(dialog, "link"), "changed", G_CALLBACK(check_link), dialog,
                          G_CONNECT_SWAPPED);
  check_link(GTK_WIDGET(dialog));
  present(self, dialog);
  gtk_widget_grab_focus(part(dialog, sound ? "name" : "link"));
}

void hearts_friends_ask_to_host(HeartsFriends *self) {
  g_autofree char *name = g_settings_get_string(hearts_settings(), "name-south");
  if (*name && !hearts_friends_is_playing(self)) {
    hearts_friends_host(self);
    return;
  }
  AdwMessageDialog *dialog = new_question(self, G_CALLBACK(on_host));
  adw_message_dialog_set_heading(dialog, _("Invite a friend"));
  adw_message_dialog_set_response_label(dialog, "accept", _("_Invite"));
  gtk_widget_set_visible(part(dialog, "link"), FALSE);
  present(self, dialog);
  gtk_widget_grab_focus(part(dialog, "name"));
}

static AdwMessageDialog *new_dialog(HeartsFriends *self, const char *heading, const char *body,
                                    const char *cancel, const char *accept, GCallback on_accept) {
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self->window), heading, body));
  adw_message_dialog_add_responses(dialog, "close", cancel, "accept", accept, NULL);
  adw_message_dialog_set_default_response(dialog, "close");
  on_response(self, dialog, "accept", on_accept);
  return dialog;
}

void hearts_friends_ask_to_leave(HeartsFriends *self) {
  if (!hearts_friends_is_playing(self)) {
    hearts_friends_leave(self);
    return;
  }
  AdwMessageDialog *dialog =
      new_dialog(self, _("Leave This Game?"),
                 hearts_session_get_host(self->session)
                     ? _("The game ends for everyone. To take a break, just close the window.")
                     : _("Your link stops working. To take a break, just close the window."),
                 _("_Keep Playing"), _("_Leave the Game"), G_CALLBACK(hearts_friends_leave));
  adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  present(self, dialog);
}

void hearts_friends_report(HeartsFriends *self, const GError *error) {
  present(self, new_dialog(self, _("The Online Game Cannot Be Opened"), error->message, _("_Close"),
                           _("Connection _Settings"), G_CALLBACK(hearts_friends_show_settings)));
}

static gboolean on_settings_closed(HeartsFriends *self) {
  hearts_friends_apply_settings(self);
  return FALSE;
}

void hearts_friends_show_settings(HeartsFriends *self) {
  static const char *const bound[][2] = {{"online-upnp", "active"},
                                         {"online-port", "value"},
                                         {"online-public-name", "text"},
                                         {"online-relay", "text"}};
  g_autoptr(GtkBuilder) builder = load(self, "settings.ui");
  for (size_t i = 0; i < G_N_ELEMENTS(bound); i++)
    g_settings_bind(hearts_settings(), bound[i][0], gtk_builder_get_object(builder, bound[i][0]),
                    bound[i][1], G_SETTINGS_BIND_DEFAULT);
  GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
  g_signal_connect_object(dialog, "close-request", G_CALLBACK(on_settings_closed), self,
                          G_CONNECT_SWAPPED);
  hearts_dialog_fit(dialog, GTK_WINDOW(self->window));
  present(self, dialog);
}

static void invite(HeartsFriends *self, HeartsSeat seat) {
  HeartsHost *host = self->session ? hearts_session_get_host(self->session) : NULL;
  if (host && seat != HEARTS_SOUTH)
    hearts_host_set_invited(host, seat, TRUE);
}

static void on_renew(HeartsFriends *self, const char *response, GtkWidget *dialog) {
  invite(self, GPOINTER_TO_INT(part(dialog, "seat")));
}

void hearts_friends_ask_to_invite(HeartsFriends *self, HeartsSeat seat) {
  HeartsHost *host = hearts_session_get_host(self->session);
  g_autofree char *link = host ? hearts_host_dup_link(host, seat) : NULL;
  if (!link) {
    invite(self, seat);
    return;
  }
  AdwMessageDialog *dialog =
      new_dialog(self, _("Make a New Link?"),
                 _("The old link stops working, and whoever used it loses the seat."), _("_Cancel"),
                 _("_New Link"), G_CALLBACK(on_renew));
  g_object_set_data(G_OBJECT(dialog), "seat", GINT_TO_POINTER(seat));
  adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_DESTRUCTIVE);
  present(self, dialog);
}
