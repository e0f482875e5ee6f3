#include "app/online/portrait-picker.h"

#include "guest/message.h"
#include "ui/figure.h"
#include "ui/settings.h"
#include "ui/template.h"

enum {
  COLUMNS = 5,
  SIZE = 40
};

G_STATIC_ASSERT(HEARTS_N_FRIEND_PICTURES == HEARTS_N_PORTRAITS + 1);

static GtkWidget *new_button(int portrait) {
  static const char *const names[HEARTS_N_FRIEND_PICTURES] = {
      /* Translators: this and the next eight are the portraits that a friend can choose. */
      N_("A little boat"),
      N_("The fisher"),
      N_("The deckhand"),
      N_("The flower seller"),
      N_("The lighthouse keeper"),
      N_("The harbor pilot"),
      N_("The child"),
      N_("The baker"),
      N_("The swimmer")};
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "child",
                   hearts_figure_new(HEARTS_PICTURE_FRIENDS + portrait, SIZE), "tooltip-text",
                   _(names[portrait]), "action-target", g_variant_new_int32(portrait),
                   "action-name", "picker.online-portrait", NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(names[portrait]), -1);
  return button;
}

GtkWidget *hearts_portrait_picker_new(void) {
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Your Portrait"), -1);
  gtk_widget_add_css_class(grid, "portraits");
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GAction) action = g_settings_create_action(hearts_settings(), "online-portrait");
  g_action_map_add_action(G_ACTION_MAP(actions), action);
  gtk_widget_insert_action_group(grid, "picker", G_ACTION_GROUP(actions));
  /* A button spans two columns, so that the shorter row can be centred. */
  for (int portrait = 0; portrait < HEARTS_N_FRIEND_PICTURES; portrait++) {
    int row = portrait / COLUMNS;
    gtk_grid_attach(GTK_GRID(grid), new_button(portrait), 2 * (portrait % COLUMNS) + row, row, 2,
                    1);
  }
  return grid;
}
