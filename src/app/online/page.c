#include "app/online/page.h"

#include "app/online/banner.h"
#include "app/online/seat-row.h"
#include "rules/names.h"
#include "ui/template.h"

struct _HeartsOnlinePage {
  AdwBin parent_instance;
  GtkImage *icon, *reach_icon;
  GtkLabel *title, *detail;
  GtkButton *button, *leave;
  AdwPreferencesGroup *players, *reach_group, *rules_group, *deals_group;
  AdwActionRow *reach, *rules;
  GtkListBox *deals;
  HeartsSeatRow *seats[HEARTS_N_SEATS];
  guint n_deals, n_settled; /* rows, and those of them that have their last word */
};

G_DEFINE_FINAL_TYPE(HeartsOnlinePage, hearts_online_page, ADW_TYPE_BIN)

static void show_status(HeartsOnlinePage *self, HeartsSession *session) {
  g_auto(HeartsStatus) status = hearts_status_of(session);
  gboolean had_button = gtk_widget_get_visible(GTK_WIDGET(self->button));
  hearts_status_show_icon(&status, self->icon);
  gtk_label_set_label(self->title, status.title);
  gtk_label_set_label(self->detail, status.detail);
  gtk_widget_set_visible(GTK_WIDGET(self->detail), status.detail && *status.detail);
  hearts_status_show_button(&status, self->button);
  if (status.button && !had_button)
    gtk_widget_grab_focus(GTK_WIDGET(self->button));
}

static void show_reach(HeartsOnlinePage *self, HeartsHost *host) {
  HeartsReach reach = hearts_host_get_reach(host);
  g_auto(HeartsStatus) status = hearts_status_of_reach(&reach);
  hearts_status_show_icon(&status, self->reach_icon);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->reach), status.title);
  adw_action_row_set_subtitle(self->reach, status.detail ? status.detail : "");
}

static GtkWidget *new_deal_row(const HeartsDealReport *report) {
  g_auto(HeartsStatus) status = hearts_status_of_report(report);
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
static void show_deals(HeartsOnlinePage *self, const GArray *reports) {
  guint settled = self->n_settled;
  while (settled < reports->len &&
         g_array_index(reports, HeartsDealReport, settled).verdict != HEARTS_DEAL_CHECKING)
    settled++;
  if (settled == self->n_settled && reports->len == self->n_deals)
    return;
  for (; self->n_deals > self->n_settled; self->n_deals--)
    gtk_list_box_remove(self->deals, GTK_WIDGET(gtk_list_box_get_row_at_index(self->deals, 0)));
  for (; self->n_deals < reports->len; self->n_deals++) {
    g_autoptr(GtkWidget) row =
        new_deal_row(&g_array_index(reports, HeartsDealReport, self->n_deals));
    gtk_list_box_prepend(self->deals, row);
  }
  self->n_settled = settled;
}

static void show_game(HeartsOnlinePage *self, HeartsSession *session,
                      const HeartsGuestState *guest_state) {
  HEARTS_FOR_EACH_SEAT (seat)
    hearts_seat_row_show(self->seats[seat], session);
  g_autofree char *rules = hearts_status_describe_setup(&guest_state->setup);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->rules),
                                hearts_preset_name(hearts_rules_preset(&guest_state->setup.rules)));
  adw_action_row_set_subtitle(self->rules, rules);
  show_deals(self, guest_state->reports);
}

void hearts_online_page_show(HeartsOnlinePage *self, HeartsSession *session) {
  const HeartsGuestState *guest_state = hearts_session_get_guest_state(session);
  HeartsHost *host = hearts_session_get_host(session);
  gboolean going = hearts_session_get_state(session) <= HEARTS_SESSION_CONNECTED;
  gtk_widget_set_visible(GTK_WIDGET(self->players),
                         guest_state && going && hearts_session_has_sat(session));
  if (guest_state)
    show_game(self, session, guest_state);
  if (host)
    show_reach(self, host);
  gtk_widget_set_visible(GTK_WIDGET(self->rules_group), guest_state && going);
  gtk_widget_set_visible(GTK_WIDGET(self->reach_group), host != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->deals_group), self->n_deals > 0);
  gtk_button_set_label(self->leave, going && guest_state ? _("_Leave the Game") : _("_Close"));
  show_status(self, session);
}

static void hearts_online_page_class_init(HeartsOnlinePageClass *class) {
  HEARTS_TEMPLATE(class, "online/page.ui");
  HEARTS_BIND(class, HeartsOnlinePage, icon);
  HEARTS_BIND(class, HeartsOnlinePage, reach_icon);
  HEARTS_BIND(class, HeartsOnlinePage, title);
  HEARTS_BIND(class, HeartsOnlinePage, detail);
  HEARTS_BIND(class, HeartsOnlinePage, button);
  HEARTS_BIND(class, HeartsOnlinePage, leave);
  HEARTS_BIND(class, HeartsOnlinePage, players);
  HEARTS_BIND(class, HeartsOnlinePage, reach_group);
  HEARTS_BIND(class, HeartsOnlinePage, rules_group);
  HEARTS_BIND(class, HeartsOnlinePage, deals_group);
  HEARTS_BIND(class, HeartsOnlinePage, reach);
  HEARTS_BIND(class, HeartsOnlinePage, rules);
  HEARTS_BIND(class, HeartsOnlinePage, deals);
}

static void hearts_online_page_init(HeartsOnlinePage *self) {
  static const HeartsSeat order[] = {HEARTS_SOUTH, HEARTS_NORTH, HEARTS_WEST, HEARTS_EAST};
  gtk_widget_init_template(GTK_WIDGET(self));
  for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
    self->seats[order[i]] = hearts_seat_row_new(order[i]);
    adw_preferences_group_add(self->players, GTK_WIDGET(self->seats[order[i]]));
  }
}
