#include "app/online/banner.h"

#include "ui/template.h"

struct _HeartsOnlineBanner {
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *title;
  GtkButton *button;
  GtkWidget *details;
};

G_DEFINE_FINAL_TYPE(HeartsOnlineBanner, hearts_online_banner, GTK_TYPE_BOX)

void hearts_status_show_icon(const HeartsStatus *status, GtkImage *icon) {
  gtk_image_set_from_icon_name(icon, status->icon);
  gtk_widget_set_css_classes(GTK_WIDGET(icon), (const char *[]){status->style, NULL});
}

void hearts_status_show_button(const HeartsStatus *status, GtkButton *button) {
  gtk_widget_set_visible(GTK_WIDGET(button), status->button != NULL);
  if (status->button) {
    gtk_button_set_label(button, status->button);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), status->action);
  }
}

void hearts_online_banner_show(HeartsOnlineBanner *self, const HeartsStatus *status) {
  hearts_status_show_icon(status, self->icon);
  gtk_label_set_label(self->title, status->title);
  hearts_status_show_button(status, self->button);
  gtk_widget_set_visible(self->details, !status->button);
}

static void hearts_online_banner_class_init(HeartsOnlineBannerClass *class) {
  HEARTS_TEMPLATE(class, "online/banner.ui");
  HEARTS_BIND(class, HeartsOnlineBanner, icon);
  HEARTS_BIND(class, HeartsOnlineBanner, title);
  HEARTS_BIND(class, HeartsOnlineBanner, button);
  HEARTS_BIND(class, HeartsOnlineBanner, details);
}

static void hearts_online_banner_init(HeartsOnlineBanner *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
