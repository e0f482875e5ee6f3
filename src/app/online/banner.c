#include "app/online/banner.h"

#include "ui/template.h"

struct _HeartsOnlineBanner {
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *title;
  GtkButton *button;
  GtkWidget *details;
  HeartsSession *session; /* weak */
};

G_DEFINE_FINAL_TYPE(HeartsOnlineBanner, hearts_online_banner, GTK_TYPE_BOX)

static void show_status(HeartsOnlineBanner *self) {
  g_auto(HeartsStatus) status = hearts_guest_describe(hearts_session_get_guest(self->session));
  hearts_status_show_icon(&status, self->icon);
  gtk_label_set_label(self->title, status.title);
  hearts_status_show_button(&status, self->button);
  gtk_widget_set_visible(self->details, !status.offer);
  gtk_widget_set_visible(GTK_WIDGET(self), !status.quiet);
}

void hearts_online_banner_set_session(HeartsOnlineBanner *self, HeartsSession *session) {
  if (self->session)
    g_signal_handlers_disconnect_by_data(self->session, self);
  g_set_weak_pointer(&self->session, session);
  if (session) {
    hearts_session_watch(session, "status-title", G_CALLBACK(show_status), self);
    show_status(self);
  } else {
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  }
}

static void hearts_online_banner_dispose(GObject *object) {
  g_clear_weak_pointer(&HEARTS_ONLINE_BANNER(object)->session);
  G_OBJECT_CLASS(hearts_online_banner_parent_class)->dispose(object);
}

static void hearts_online_banner_class_init(HeartsOnlineBannerClass *class) {
  G_OBJECT_CLASS(class)->dispose = hearts_online_banner_dispose;
  HEARTS_TEMPLATE(class, "online/banner.ui");
  HEARTS_BIND(class, HeartsOnlineBanner, icon);
  HEARTS_BIND(class, HeartsOnlineBanner, title);
  HEARTS_BIND(class, HeartsOnlineBanner, button);
  HEARTS_BIND(class, HeartsOnlineBanner, details);
}

static void hearts_online_banner_init(HeartsOnlineBanner *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
