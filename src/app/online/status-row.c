#include "app/online/status-row.h"

#include "ui/template.h"

struct _HeartsStatusRow {
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *title;
  GtkButton *button;
  GtkWidget *details;
  GtkMenuButton *phrases;
  HeartsSession *session; /* weak */
};

G_DEFINE_FINAL_TYPE(HeartsStatusRow, hearts_status_row, GTK_TYPE_BOX)

static void show_status(HeartsStatusRow *self) {
  g_auto(HeartsStatus) status = hearts_guest_describe(hearts_session_get_guest(self->session));
  hearts_status_show_icon(&status, self->icon);
  gtk_label_set_label(self->title, status.title);
  hearts_status_show_button(&status, self->button);
  /* Two short lines leave a narrow row some room for the names. */
  if (status.offer)
    g_object_set(gtk_button_get_child(self->button), "wrap", TRUE, "max-width-chars", 13, "justify",
                 GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_set_visible(self->details, !status.offer);
}

void hearts_status_row_set_session(HeartsStatusRow *self, HeartsSession *session) {
  if (self->session)
    g_signal_handlers_disconnect_by_data(self->session, self);
  g_set_weak_pointer(&self->session, session);
  gtk_widget_set_visible(GTK_WIDGET(self), session != NULL);
  if (session) {
    hearts_session_watch(session, "status-title", G_CALLBACK(show_status), self);
    show_status(self);
  }
}

static void hearts_status_row_dispose(GObject *object) {
  g_clear_weak_pointer(&HEARTS_STATUS_ROW(object)->session);
  G_OBJECT_CLASS(hearts_status_row_parent_class)->dispose(object);
}

static void hearts_status_row_class_init(HeartsStatusRowClass *class) {
  G_OBJECT_CLASS(class)->dispose = hearts_status_row_dispose;
  HEARTS_TEMPLATE(class, "online/status-row.ui");
  HEARTS_BIND(class, HeartsStatusRow, icon);
  HEARTS_BIND(class, HeartsStatusRow, title);
  HEARTS_BIND(class, HeartsStatusRow, button);
  HEARTS_BIND(class, HeartsStatusRow, details);
  HEARTS_BIND(class, HeartsStatusRow, phrases);
}

static void hearts_status_row_init(HeartsStatusRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hearts_status_row_new(GMenuModel *phrases) {
  HeartsStatusRow *self = g_object_new(HEARTS_TYPE_STATUS_ROW, NULL);
  gtk_menu_button_set_menu_model(self->phrases, phrases);
  return GTK_WIDGET(self);
}
