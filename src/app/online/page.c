#include "app/online/page.h"

#include "app/online/seat-row.h"
#include "app/online/status.h"
#include "ui/pages/rules-choice.h"
#include "ui/template.h"

struct _HeartsOnlinePage {
  AdwBin parent_instance;
  GtkImage *icon, *reach_icon;
  GtkLabel *title, *detail;
  GtkButton *button, *leave;
  GtkWidget *browser;
  GtkLabel *browser_reason;
  GtkLinkButton *browser_link;
  AdwPreferencesGroup *players, *opponents, *reach_group, *rules_group, *deals_group;
  AdwActionRow *reach, *rules;
  GtkWidget *change;
  GtkListBox *deals;
  gboolean has_seats;     /* their rows have been made */
  int n_deals, n_settled; /* rows, and those of them that have their final verdict */
};

G_DEFINE_FINAL_TYPE(HeartsOnlinePage, hearts_online_page, ADW_TYPE_BIN)

static void show_status(HeartsOnlinePage *self, GParamSpec *changed, HeartsSession *session) {
  g_auto(HeartsStatus) status = hearts_guest_describe(hearts_session_get_guest(session));
  gboolean had_button = gtk_widget_get_visible(GTK_WIDGET(self->button));
  hearts_status_show_icon(&status, self->icon);
  hearts_status_show_button(&status, self->button);
  if (status.offer && !had_button)
    gtk_widget_grab_focus(GTK_WIDGET(self->button));
}

static void show_reach(HeartsOnlinePage *self, GParamSpec *changed, HeartsSession *session) {
  HeartsHost *host = hearts_session_get_host(session);
  gtk_widget_set_visible(GTK_WIDGET(self->reach_group), host != NULL);
  if (!host)
    return;
  HeartsReach reach = hearts_host_get_reach(host);
  g_auto(HeartsStatus) status = hearts_status_of_reach(&reach);
  adw_preferences_group_set_description(self->players, hearts_status_describe_needs(&reach));
  hearts_status_show_icon(&status, self->reach_icon);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->reach), status.title);
  adw_action_row_set_subtitle(self->reach, status.detail ? status.detail : "");
}

static GtkWidget *new_deal_row(const HeartsDealReport *report) {
  g_auto(HeartsStatus) status = hearts_deal_report_describe(report);
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource(HEARTS_RESOURCES "/ui/online/deal-row.ui");
  g_autofree char *hand = g_strdup_printf(_("Hand %d"), report->hand);
  GObject *row = gtk_builder_get_object(builder, "row");
  g_object_set(row, "title", hand, "subtitle", status.title, NULL);
  g_object_set(gtk_builder_get_object(builder, "detail"), "label", status.detail, NULL);
  hearts_status_show_icon(&status, GTK_IMAGE(gtk_builder_get_object(builder, "icon")));
  return GTK_WIDGET(g_object_ref(row));
}

/* The latest comes first. Rows that were still being checked are made again. */
static void show_deals(HeartsOnlinePage *self, GParamSpec *changed, HeartsSession *session) {
  const HeartsGuestState *state = hearts_session_get_guest_state(session);
  for (; self->n_deals > self->n_settled; self->n_deals--)
    gtk_list_box_remove(self->deals, GTK_WIDGET(gtk_list_box_get_row_at_index(self->deals, 0)));
  for (; state && self->n_deals < state->n_reports; self->n_deals++) {
    g_autoptr(GtkWidget) row = new_deal_row(&state->reports[self->n_deals]);
    gtk_list_box_prepend(self->deals, row);
  }
  g_object_get(session, "n-settled-deals", &self->n_settled, NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->deals_group), self->n_deals > 0);
}

static void show_rules(HeartsOnlinePage *self, const HeartsSetup *setup) {
  g_autofree char *rules = hearts_status_describe_setup(setup);
  g_autofree char *heading = hearts_setup_heading(setup);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->rules), heading);
  adw_action_row_set_subtitle(self->rules, rules);
}

/* The host and the seat opposite come first, and then the others, clockwise. Partners are listed
 * by side. */
static void add_seats(HeartsOnlinePage *self, HeartsSession *session) {
  const HeartsGuestState *state = hearts_session_get_guest_state(session);
  const HeartsShape *shape = state->shape;
  gboolean partners = hearts_shape_partner(shape, state->seat) != HEARTS_NO_SEAT;
  HeartsSeats upper = partners ? hearts_shape_side(shape, state->seat) : hearts_shape_seats(shape);
  HeartsSeats first = HEARTS_SEAT(HEARTS_SOUTH) | HEARTS_SEAT(shape->n_seats / 2);
  for (HeartsSeats left = hearts_shape_seats(shape); left;) {
    HeartsSeat seat = hearts_seats_first(left & first ? left & first : left);
    left &= ~HEARTS_SEAT(seat);
    adw_preferences_group_add(upper & HEARTS_SEAT(seat) ? self->players : self->opponents,
                              GTK_WIDGET(hearts_seat_row_new(session, seat)));
  }
  if (partners) {
    adw_preferences_group_set_title(self->players, _("You and Your Partner"));
    g_object_bind_property(self->players, "visible", self->opponents, "visible",
                           G_BINDING_SYNC_CREATE);
  }
  self->has_seats = TRUE;
}

static void show_groups(HeartsOnlinePage *self, GParamSpec *changed, HeartsSession *session) {
  const HeartsGuest *guest = hearts_session_get_guest(session);
  const HeartsGuestState *state = hearts_guest_get_state(guest);
  gboolean playing = state && hearts_guest_is_active(guest);
  if (playing && !self->has_seats) {
    show_rules(self, &state->setup);
    add_seats(self, session);
  }
  gtk_widget_set_visible(self->change,
                         playing && hearts_session_get_host(session) && !state->match);
  gtk_widget_set_visible(GTK_WIDGET(self->players), playing && hearts_guest_has_sat(guest));
  gtk_widget_set_visible(GTK_WIDGET(self->rules_group), playing);
  gtk_button_set_label(self->leave, playing ? _("_Leave the Game") : _("_Close"));
}

static gboolean is_not_empty(GBinding *binding, const GValue *text, GValue *shown, gpointer data) {
  g_value_set_boolean(shown, *g_value_get_string(text) != '\0');
  return TRUE;
}

static void follow(HeartsOnlinePage *self, HeartsSession *session, const char *properties,
                   void (*show)(HeartsOnlinePage *, GParamSpec *, HeartsSession *)) {
  hearts_session_watch(session, properties, G_CALLBACK(show), self);
  show(self, NULL, session);
}

static void show_browser(HeartsOnlinePage *self, GParamSpec *changed, HeartsSession *session) {
  gtk_widget_set_visible(self->browser,
                         hearts_session_get_state(session) == HEARTS_SESSION_UNREACHED);
}

static void offer_browser(HeartsOnlinePage *self, HeartsSession *session, const char *web_link) {
  g_autofree char *address = hearts_web_link_find_address(web_link);
  hearts_label_take(self->browser_reason,
                    /* Translators: %s is a web address. */
                    g_strdup_printf(_("A browser may reach the host at %s"), address));
  gtk_link_button_set_uri(self->browser_link, web_link);
  follow(self, session, "state", show_browser);
}

GtkWidget *hearts_online_page_new(HeartsSession *session, const char *web_link) {
  HeartsOnlinePage *self = g_object_new(HEARTS_TYPE_ONLINE_PAGE, NULL);
  g_object_bind_property(session, "status-title", self->title, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property(session, "status-detail", self->detail, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property_full(session, "status-detail", self->detail, "visible",
                              G_BINDING_SYNC_CREATE, is_not_empty, NULL, NULL, NULL);
  follow(self, session, "state has-sat n-events", show_groups);
  follow(self, session, "link-changes", show_reach);
  follow(self, session, "n-deals n-settled-deals", show_deals);
  follow(self, session, "status-title", show_status);
  if (web_link)
    offer_browser(self, session, web_link);
  return GTK_WIDGET(self);
}

static void hearts_online_page_class_init(HeartsOnlinePageClass *class) {
  HEARTS_TEMPLATE(class, "online/page.ui");
  HEARTS_BIND(class, HeartsOnlinePage, icon);
  HEARTS_BIND(class, HeartsOnlinePage, reach_icon);
  HEARTS_BIND(class, HeartsOnlinePage, title);
  HEARTS_BIND(class, HeartsOnlinePage, detail);
  HEARTS_BIND(class, HeartsOnlinePage, button);
  HEARTS_BIND(class, HeartsOnlinePage, leave);
  HEARTS_BIND(class, HeartsOnlinePage, browser);
  HEARTS_BIND(class, HeartsOnlinePage, browser_reason);
  HEARTS_BIND(class, HeartsOnlinePage, browser_link);
  HEARTS_BIND(class, HeartsOnlinePage, players);
  HEARTS_BIND(class, HeartsOnlinePage, opponents);
  HEARTS_BIND(class, HeartsOnlinePage, change);
  HEARTS_BIND(class, HeartsOnlinePage, reach_group);
  HEARTS_BIND(class, HeartsOnlinePage, rules_group);
  HEARTS_BIND(class, HeartsOnlinePage, deals_group);
  HEARTS_BIND(class, HeartsOnlinePage, reach);
  HEARTS_BIND(class, HeartsOnlinePage, rules);
  HEARTS_BIND(class, HeartsOnlinePage, deals);
}

static void hearts_online_page_init(HeartsOnlinePage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
