#include "app/learn/welcome.h"

#include "learn/course.h"
#include "store/file.h"
#include "ui/learn/card-fan.h"
#include "ui/settings.h"
#include "ui/speech.h"
#include "ui/template.h"
#include "ui/zoom.h"

#define HEARTS_TYPE_WELCOME (hearts_welcome_get_type())
G_DECLARE_FINAL_TYPE(HeartsWelcome, hearts_welcome, HEARTS, WELCOME, AdwBin)

struct _HeartsWelcome {
  AdwBin parent_instance;
  HeartsWindow *window; /* which owns this */
  GtkLabel *headline, *aim;
  GtkWidget *teach;
};

G_DEFINE_FINAL_TYPE(HeartsWelcome, hearts_welcome, ADW_TYPE_BIN)

static gboolean has_stored_anything(void) {
  g_autofree char *path = hearts_store_folder();
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  return folder && g_dir_read_name(folder);
}

gboolean hearts_welcome_is_due(void) {
  return !g_settings_get_boolean(hearts_settings(), "welcomed") && !has_stored_anything();
}

static void dismiss(HeartsWelcome *self) {
  if (!gtk_widget_get_visible(GTK_WIDGET(self)))
    return;
  GtkWidget *table = GTK_WIDGET(hearts_window_get_table(self->window));
  gtk_widget_set_can_focus(table, TRUE);
  gtk_widget_remove_css_class(table, "welcoming");
  if (gtk_widget_get_mapped(table))
    gtk_widget_grab_focus(table);
  gtk_widget_hide(GTK_WIDGET(self));
}

static void on_just_deal(GtkWidget *widget, const char *name, GVariant *parameter) {
  dismiss(HEARTS_WELCOME(widget));
}

static void on_teach(GtkWidget *widget, const char *name, GVariant *parameter) {
  gtk_widget_activate_action(widget, "win.lesson", "s", HEARTS_FIRST_LESSON);
}

/* The game that was dealt behind the welcome is not one that the player asked for. */
static void hearts_welcome_map(GtkWidget *widget) {
  HeartsWelcome *self = HEARTS_WELCOME(widget);
  GTK_WIDGET_CLASS(hearts_welcome_parent_class)->map(widget);
  g_signal_connect_object(hearts_window_get_game(self->window), "reset", G_CALLBACK(dismiss), self,
                          G_CONNECT_SWAPPED);
  hearts_speak(widget, gtk_label_get_text(self->headline));
  hearts_speak(widget, gtk_label_get_text(self->aim));
}

/* It grows with the table, as the table's own words do. */
static void hearts_welcome_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  HeartsTableView *table = hearts_window_get_table(HEARTS_WELCOME(widget)->window);
  hearts_allocate_zoomed(adw_bin_get_child(ADW_BIN(widget)),
                         &GRAPHENE_RECT_INIT(0, 0, width, height),
                         MAX(1, hearts_table_view_get_layout(table)->zoom));
}

static void hearts_welcome_class_init(HeartsWelcomeClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->map = hearts_welcome_map;
  widget_class->size_allocate = hearts_welcome_size_allocate;
  gtk_widget_class_install_action(widget_class, "welcome.teach", NULL, on_teach);
  gtk_widget_class_install_action(widget_class, "welcome.deal", NULL, on_just_deal);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "welcome.deal", NULL);
  g_type_ensure(HEARTS_TYPE_CARD_FAN);
  HEARTS_TEMPLATE(class, "learn/welcome.ui");
  HEARTS_BIND(class, HeartsWelcome, headline);
  HEARTS_BIND(class, HeartsWelcome, aim);
  HEARTS_BIND(class, HeartsWelcome, teach);
}

static void hearts_welcome_init(HeartsWelcome *self) {
  gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
}

void hearts_welcome_show(HeartsWindow *window) {
  HeartsWelcome *self = g_object_new(HEARTS_TYPE_WELCOME, NULL);
  HeartsTableView *table = hearts_window_get_table(window);
  self->window = window;
  g_settings_set_boolean(hearts_settings(), "welcomed", TRUE);
  hearts_window_add_cover(window, GTK_WIDGET(self));
  /* A table that is still hidden would deal at once. */
  hearts_scene_queue_set_hidden(hearts_table_view_get_scene_queue(table), FALSE);
  gtk_widget_grab_focus(self->teach);
  gtk_widget_set_can_focus(GTK_WIDGET(table), FALSE);
  gtk_widget_add_css_class(GTK_WIDGET(table), "welcoming");
  g_signal_connect_object(table, "unmap", G_CALLBACK(dismiss), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
