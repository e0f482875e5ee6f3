#include "app/online/private.h"

#include "app/online/portrait-picker.h"
#include "guest/joint-deal.h"
#include "ui/dialog.h"
#include "ui/settings.h"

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
  for (HeartsSeat seat = 0; host && seat < HEARTS_MAX_SEATS; seat++) {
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
  const char *text = gtk_editable_get_text(part(dialog, "link"));
  g_autofree char *web_address = hearts_web_link_find_address(text);
  HeartsInvitation invitation;
  if (hearts_invitation_parse(&invitation, text, NULL) && !is_own_link(self, &invitation)) {
    remember_name(dialog);
    hearts_friends_join(self, &invitation, web_address);
  }
}

static void on_host(HeartsFriends *self, const char *response, GtkWidget *dialog) {
  remember_name(dialog);
  hearts_friends_host(self);
}

/* The dialog that both hosting and joining begin with. */
static AdwMessageDialog *new_question(HeartsFriends *self, const char *heading, const char *accept,
                                      GCallback on_accept) {
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(HEARTS_RESOURCES "/ui/online/question.ui");
  gpointer dialog = hearts_dialog_new(self->window, heading, NULL);
  g_object_set(dialog, "extra-child", gtk_builder_get_object(builder, "fields"), NULL);
  g_object_set_data(dialog, "friends", self);
  g_object_set_data(dialog, "link", gtk_builder_get_object(builder, "link"));
  g_object_set_data(dialog, "name", gtk_builder_get_object(builder, "name"));
  g_autofree char *name = g_settings_get_string(hearts_settings(), "name-south");
  gtk_editable_set_text(part(dialog, "name"), name);
  g_object_set(gtk_builder_get_object(builder, "portraits"), "child", hearts_portrait_picker_new(),
               NULL);
  g_object_set_data(dialog, "leaving", gtk_builder_get_object(builder, "leaving"));
  gtk_widget_set_visible(part(dialog, "leaving"), hearts_friends_is_playing(self));
  hearts_dialog_add(dialog, accept, ADW_RESPONSE_SUGGESTED, on_accept, self);
  return dialog;
}

static void present(HeartsFriends *self, AdwMessageDialog *dialog) {
  gtk_window_present(GTK_WINDOW(self->window));
  hearts_dialog_present(dialog);
}

/* The link in `text`, without what chat and mail have added. */
static char *tidy_link(const HeartsInvitation *invitation, const char *text) {
  g_autofree char *web_address = hearts_web_link_find_address(text);
  return web_address ? hearts_web_link_format(web_address, invitation)
                     : hearts_invitation_format(invitation);
}

void hearts_friends_open_link(HeartsFriends *self, const char *text) {
  AdwMessageDialog *dialog =
      new_question(self, _("Join an Online Game"), _("C_onnect"), G_CALLBACK(on_join));
  HeartsInvitation invitation;
  gboolean sound = hearts_invitation_parse(&invitation, text, NULL);
  g_autofree char *tidy = sound ? tidy_link(&invitation, text) : g_utf8_make_valid(text, -1);
  gtk_editable_set_text(part(dialog, "link"), tidy);
  g_signal_connect_object(part(dialog, "link"), "changed", G_CALLBACK(check_link), dialog,
                          G_CONNECT_SWAPPED);
  check_link(GTK_WIDGET(dialog));
  present(self, dialog);
  gtk_widget_grab_focus(part(dialog, sound ? "name" : "link"));
}

static gboolean has_company(HeartsFriends *self) {
  HeartsHost *host = hearts_session_get_host(self->session);
  for (HeartsSeat seat = HEARTS_WEST; seat < HEARTS_MAX_SEATS; seat++)
    if (hearts_host_link_is_used(host, seat))
      return TRUE;
  return FALSE;
}

void hearts_friends_ask_to_host(HeartsFriends *self) {
  g_autofree char *name = g_settings_get_string(hearts_settings(), "name-south");
  if (hearts_friends_is_preparing(self) ? !has_company(self)
                                        : *name && !hearts_friends_is_playing(self)) {
    hearts_friends_host(self);
    return;
  }
  AdwMessageDialog *dialog =
      new_question(self, _("Invite a friend"), _("_Invite"), G_CALLBACK(on_host));
  gtk_widget_set_visible(part(dialog, "link"), FALSE);
  if (hearts_friends_is_preparing(self))
    gtk_label_set_label(part(dialog, "leaving"),
                        _("Friends who have already joined will need new links."));
  present(self, dialog);
  gtk_widget_grab_focus(part(dialog, "name"));
}

void hearts_friends_ask_to_leave(HeartsFriends *self) {
  if (!hearts_friends_is_playing(self)) {
    hearts_friends_leave(self);
    return;
  }
  AdwMessageDialog *dialog = hearts_dialog_new(
      self->window, _("Leave This Game?"),
      hearts_session_get_host(self->session)
          ? _("The game ends for everyone. To take a break, just close the window.")
          : _("Your link stops working. To take a break, just close the window."));
  adw_message_dialog_set_response_label(dialog, "close", _("_Keep Playing"));
  hearts_dialog_add(dialog, _("_Leave the Game"), ADW_RESPONSE_DESTRUCTIVE,
                    G_CALLBACK(hearts_friends_leave), self);
  present(self, dialog);
}

void hearts_friends_report(HeartsFriends *self, const GError *error) {
  AdwMessageDialog *dialog =
      hearts_dialog_new(self->window, _("The Online Game Cannot Be Opened"), error->message);
  adw_message_dialog_set_response_label(dialog, "close", _("_Close"));
  hearts_dialog_add(dialog, _("Connection _Settings"), ADW_RESPONSE_DEFAULT,
                    G_CALLBACK(hearts_friends_show_settings), self);
  present(self, dialog);
}

static gboolean on_settings_closed(HeartsFriends *self) {
  hearts_friends_apply_settings(self);
  return FALSE;
}

void hearts_friends_show_settings(HeartsFriends *self) {
  static const char *const bound[][2] = {{"online-upnp", "active"},
                                         {"online-port", "value"},
                                         {"online-public-name", "text"},
                                         {"online-web-address", "text"},
                                         {"online-relay", "text"}};
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(HEARTS_RESOURCES "/ui/online/settings.ui");
  for (size_t i = 0; i < G_N_ELEMENTS(bound); i++)
    g_settings_bind(hearts_settings(), bound[i][0], gtk_builder_get_object(builder, bound[i][0]),
                    bound[i][1], G_SETTINGS_BIND_DEFAULT);
  GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
  g_signal_connect_object(dialog, "close-request", G_CALLBACK(on_settings_closed), self,
                          G_CONNECT_SWAPPED);
  gtk_window_set_transient_for(dialog, GTK_WINDOW(self->window));
  hearts_dialog_fit(dialog, GTK_WINDOW(self->window));
  gtk_window_present(dialog);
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
      hearts_dialog_new(self->window, _("Make a New Link?"),
                        _("The old link stops working, and whoever used it loses the seat."));
  g_object_set_data(G_OBJECT(dialog), "seat", GINT_TO_POINTER(seat));
  hearts_dialog_add(dialog, _("_New Link"), ADW_RESPONSE_DESTRUCTIVE, G_CALLBACK(on_renew), self);
  present(self, dialog);
}
