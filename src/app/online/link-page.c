#include "app/online/link-page.h"

#include "app/online/qr-code.h"
#include "app/online/status.h"
#include "ui/template.h"

struct _HeartsLinkPage {
  AdwBin parent_instance;
  HeartsSession *session; /* weak */
  HeartsSeat seat;
  gboolean taken; /* the seat, as last seen */
  GtkWidget *audiences, *copy, *settings, *copy_plain, *renew;
  GtkToggleButton *internet;
  GtkLabel *explanation, *address;
  HeartsQrCode *code;
};

G_DEFINE_FINAL_TYPE(HeartsLinkPage, hearts_link_page, ADW_TYPE_BIN)

static HeartsAudience audience_of(HeartsLinkPage *self) {
  return gtk_toggle_button_get_active(self->internet) ? HEARTS_AUDIENCE_INTERNET
                                                      : HEARTS_AUDIENCE_NETWORK;
}

static void show_link(HeartsLinkPage *self) {
  HeartsHost *host = self->session ? hearts_session_get_host(self->session) : NULL;
  if (!host)
    return;
  HeartsReach reach = hearts_host_get_reach(host);
  HeartsAudience audience = audience_of(self);
  g_autofree char *link = hearts_host_dup_web_link(host, self->seat, audience);
  hearts_qr_code_set_text(self->code, link);
  gtk_label_set_label(self->explanation, hearts_status_explain_link(&reach, audience));
  gtk_label_set_label(self->address, reach.web[audience].address);
  gtk_widget_set_visible(GTK_WIDGET(self->address), link != NULL);
  gtk_widget_set_visible(self->audiences, reach.has_page);
  gtk_widget_set_visible(self->copy, link != NULL);
  gtk_widget_set_visible(self->settings, !link);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->copy), "(ii)", self->seat, audience);
}

static gboolean is_taken(HeartsLinkPage *self) {
  return (hearts_session_get_guest_state(self->session)->humans & HEARTS_SEAT(self->seat)) != 0;
}

/* The host is needed on the page beneath, to deal. */
static void follow_seat(HeartsLinkPage *self) {
  gboolean arrived = is_taken(self) && !self->taken;
  self->taken = is_taken(self);
  if (arrived && gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_activate_action(GTK_WIDGET(self), "win.back", NULL);
}

GtkWidget *hearts_link_page_new(HeartsSession *session, HeartsSeat seat) {
  HeartsLinkPage *self = g_object_new(HEARTS_TYPE_LINK_PAGE, NULL);
  g_set_weak_pointer(&self->session, session);
  self->seat = seat;
  self->taken = is_taken(self);
  show_link(self);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->copy), "online.copy-web-link");
  hearts_button_aim(self->copy_plain, "online.copy-game-link", seat);
  hearts_button_aim(self->renew, "online.invite", seat);
  hearts_session_watch(session, "link-changes", G_CALLBACK(show_link), self);
  hearts_session_watch(session, "seat-changes", G_CALLBACK(follow_seat), self);
  return GTK_WIDGET(self);
}

static void hearts_link_page_dispose(GObject *object) {
  g_clear_weak_pointer(&HEARTS_LINK_PAGE(object)->session);
  G_OBJECT_CLASS(hearts_link_page_parent_class)->dispose(object);
}

static void hearts_link_page_class_init(HeartsLinkPageClass *class) {
  G_OBJECT_CLASS(class)->dispose = hearts_link_page_dispose;
  g_type_ensure(HEARTS_TYPE_QR_CODE);
  HEARTS_TEMPLATE(class, "online/link-page.ui");
  HEARTS_BIND(class, HeartsLinkPage, audiences);
  HEARTS_BIND(class, HeartsLinkPage, internet);
  HEARTS_BIND(class, HeartsLinkPage, explanation);
  HEARTS_BIND(class, HeartsLinkPage, code);
  HEARTS_BIND(class, HeartsLinkPage, address);
  HEARTS_BIND(class, HeartsLinkPage, copy);
  HEARTS_BIND(class, HeartsLinkPage, settings);
  HEARTS_BIND(class, HeartsLinkPage, copy_plain);
  HEARTS_BIND(class, HeartsLinkPage, renew);
  HEARTS_CALLBACK(class, show_link);
}

static void hearts_link_page_init(HeartsLinkPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
