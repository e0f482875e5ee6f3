#include "ui/help/help.h"

#include "ui/help/reader.h"
#include "ui/template.h"

struct _HeartsHelpPage {
  GtkBox parent_instance;
  HeartsGame *game;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE(HeartsHelpPage, hearts_help_page, GTK_TYPE_BOX)

static void build_page(HeartsHelpPage *self) {
  AdwBin *page = ADW_BIN(gtk_stack_get_visible_child(self->pages));
  const char *name = gtk_stack_get_visible_child_name(self->pages);
  if (page && !adw_bin_get_child(page))
    adw_bin_set_child(
        page, hearts_help_reader_new(name, g_str_equal(name, "strategy") ? NULL : self->game));
}

/* The focus starts in the text, so that reading can begin at once. Shift+Tab reaches the tabs. */
static gboolean hearts_help_page_focus(GtkWidget *widget, GtkDirectionType direction) {
  if (!gtk_root_get_focus(gtk_widget_get_root(widget)))
    return gtk_widget_child_focus(GTK_WIDGET(HEARTS_HELP_PAGE(widget)->pages), direction);
  return GTK_WIDGET_CLASS(hearts_help_page_parent_class)->focus(widget, direction);
}

static void hearts_help_page_finalize(GObject *object) {
  g_object_unref(HEARTS_HELP_PAGE(object)->game);
  G_OBJECT_CLASS(hearts_help_page_parent_class)->finalize(object);
}

static void hearts_help_page_class_init(HeartsHelpPageClass *class) {
  G_OBJECT_CLASS(class)->finalize = hearts_help_page_finalize;
  GTK_WIDGET_CLASS(class)->focus = hearts_help_page_focus;
  HEARTS_TEMPLATE(class, "help/help.ui");
  HEARTS_BIND(class, HeartsHelpPage, pages);
}

static void hearts_help_page_init(HeartsHelpPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hearts_help_page_new(HeartsGame *game, const char *page) {
  HeartsHelpPage *self = g_object_new(HEARTS_TYPE_HELP_PAGE, NULL);
  self->game = g_object_ref(game);
  gtk_stack_set_visible_child_name(self->pages, page);
  g_signal_connect_object(self->pages, "notify::visible-child", G_CALLBACK(build_page), self,
                          G_CONNECT_SWAPPED);
  build_page(self);
  return GTK_WIDGET(self);
}

void hearts_help_page_go_to(HeartsHelpPage *self, const char *topic) {
  AdwBin *page = ADW_BIN(gtk_stack_get_visible_child(self->pages));
  hearts_help_reader_go_to(HEARTS_HELP_READER(adw_bin_get_child(page)), topic);
}
