#include "app/online/seat-row.h"

#include "app/online/portrait-picker.h"
#include "app/online/status.h"
#include "net/game-sync.h"
#include "rules/names.h"
#include "ui/figure.h"
#include "ui/template.h"

struct _HeartsSeatRow {
  AdwActionRow parent_instance;
  HeartsSeat seat;
  gboolean first_link; /* the host is alone, and this is the seat to offer */
  gboolean offered;    /* Copy has been given the focus */
  HeartsFigure *portrait;
  GtkWidget *invite, *copy, *more, *change;
  GtkPopover *picker;
};

G_DEFINE_FINAL_TYPE(HeartsSeatRow, hearts_seat_row, ADW_TYPE_ACTION_ROW)

static const char *describe(HeartsSession *session, HeartsSeat seat, gboolean invited) {
  const HeartsGuestState *guest_state = hearts_session_get_guest_state(session);
  if (seat == guest_state->seat)
    return _("Your seat");
  if (guest_state->owned & ~guest_state->humans & HEARTS_SEAT(seat))
    return _("Computer, until your friend is back");
  if (invited && (hearts_host_get_outdated(hearts_session_get_host(session)) & HEARTS_SEAT(seat)))
    return _("Your friend must update the game, or use a browser");
  if (!(guest_state->humans & HEARTS_SEAT(seat)))
    return invited ? _("Computer, until a friend sits down") : _("Computer");
  if (hearts_guest_get_away(hearts_session_get_guest(session)) & HEARTS_SEAT(seat))
    return C_("a friend’s state", "Away");
  if (hearts_guest_get_ready(hearts_session_get_guest(session)) & HEARTS_SEAT(seat))
    return C_("a friend’s state", "Ready");
  return seat == HEARTS_SOUTH ? C_("a friend’s state", "Host") : C_("a friend’s state", "Guest");
}

static void show_portrait(HeartsSeatRow *self, HeartsSession *session) {
  HeartsPresence presence = hearts_presence_of(hearts_session_get_guest(session));
  gboolean own = self->seat == hearts_session_get_guest_state(session)->seat;
  hearts_figure_set_picture(self->portrait,
                            hearts_portrait_at(&presence, self->seat, HEARTS_MOOD_CALM));
  if (own && !gtk_popover_get_child(self->picker))
    gtk_popover_set_child(self->picker, hearts_portrait_picker_new());
  gtk_widget_set_visible(self->change, own);
}

static void show_seat(HeartsSeatRow *self, GParamSpec *changed, HeartsSession *session) {
  const HeartsGuestState *state = hearts_session_get_guest_state(session);
  show_portrait(self, session);
  HeartsHost *host = self->seat == HEARTS_SOUTH ? NULL : hearts_session_get_host(session);
  g_autofree char *link = host ? hearts_host_dup_link(host, self->seat) : NULL;
  const char *name = state->current.evidence.names[self->seat];
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), name);
  const char *level = state->humans & HEARTS_SEAT(self->seat) || self->seat == state->seat
                          ? NULL
                          : hearts_level_name(state->setup.lineup.seats[self->seat]);
  g_autofree char *subtitle =
      g_strjoin(" · ", describe(session, self->seat, link != NULL), level, NULL);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self), subtitle);
  gboolean was_inviting = gtk_widget_is_focus(self->invite);
  gtk_widget_set_visible(self->copy, link != NULL);
  hearts_widget_set_class(self->copy, "suggested-action",
                          !(state->owned & HEARTS_SEAT(self->seat)));
  gtk_widget_set_visible(self->more, link != NULL);
  self->first_link =
      self->seat == state->shape->n_seats / 2 && state->humans == HEARTS_SEAT(HEARTS_SOUTH);
  if (link && (was_inviting || (self->first_link && !self->offered)) &&
      gtk_widget_get_mapped(self->copy))
    self->offered = gtk_widget_grab_focus(self->copy);
  gtk_widget_set_visible(self->invite, host && !link);
}

/* The first link is ready to be copied with one key, even if it was there before the row showed. */
static void on_copy_mapped(HeartsSeatRow *self) {
  if (self->first_link && !self->offered)
    self->offered = gtk_widget_grab_focus(self->copy);
}

static void hearts_seat_row_class_init(HeartsSeatRowClass *class) {
  HEARTS_TEMPLATE(class, "online/seat-row.ui");
  HEARTS_BIND(class, HeartsSeatRow, invite);
  HEARTS_BIND(class, HeartsSeatRow, copy);
  HEARTS_BIND(class, HeartsSeatRow, more);
  HEARTS_BIND(class, HeartsSeatRow, change);
  HEARTS_BIND(class, HeartsSeatRow, picker);
}

static void hearts_seat_row_init(HeartsSeatRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_object(self->copy, "map", G_CALLBACK(on_copy_mapped), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

HeartsSeatRow *hearts_seat_row_new(HeartsSession *session, HeartsSeat seat) {
  HeartsSeatRow *self = g_object_new(HEARTS_TYPE_SEAT_ROW, NULL);
  self->seat = seat;
  GtkWidget *portrait = hearts_figure_new(hearts_portrait(seat, HEARTS_MOOD_CALM), 40);
  gtk_widget_set_valign(portrait, GTK_ALIGN_CENTER);
  self->portrait = HEARTS_FIGURE(portrait);
  adw_action_row_add_prefix(ADW_ACTION_ROW(self), portrait);
  hearts_button_aim(self->invite, "online.invite", seat);
  hearts_button_aim(self->copy, "online.copy", seat);
  hearts_button_aim(self->more, "online.show-link", seat);
  hearts_session_watch(session, "state seat-changes link-changes away ready portraits",
                       G_CALLBACK(show_seat), self);
  show_seat(self, NULL, session);
  return self;
}
