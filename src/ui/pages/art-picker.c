#include "ui/pages/art-picker.h"

#include "ui/settings.h"
#include "ui/svg.h"
#include "ui/template.h"

typedef struct {
  const char *nick; /* the setting's value */
  const char *name;
} Choice;

static const Choice backs[] = {
    /* Translators: this and the next four are pictures on the backs of the cards. */
    {"compass", N_("Compass")},   {"lighthouse", N_("Lighthouse")}, {"fish", N_("Fish")},
    {"scallops", N_("Scallops")}, {"regatta", N_("Regatta")},       {NULL},
};

static const Choice scenes[] = {
    /* Translators: this and the next two are views behind the table, each with its cloth. */
    {"harbor", N_("Harbor and green cloth")},
    {"fjord", N_("Fjord and blue cloth")},
    {"lagoon", N_("Lagoon and red cloth")},
    {NULL},
};

/* Takes an image that has the area's real pixels. */
static void paint(GtkDrawingArea *area, cairo_t *cr, cairo_surface_t *image, int x, int y) {
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
  cairo_surface_set_device_scale(image, scale, scale);
  cairo_set_source_surface(cr, image, x, y);
  cairo_paint(cr);
  cairo_surface_destroy(image);
}

static void draw_back(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer nick) {
  int card = MIN(width, height / HEARTS_CARD_RATIO);
  paint(area, cr, hearts_render_back(nick, card * gtk_widget_get_scale_factor(GTK_WIDGET(area))),
        (width - card) / 2, (height - card * HEARTS_CARD_RATIO) / 2);
}

static void draw_scene(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer nick) {
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
  gboolean night = adw_style_manager_get_dark(adw_style_manager_get_default());
  paint(area, cr,
        hearts_render_backdrop(nick, night, width * scale, height * scale, height * scale / 2), 0,
        0);
}

static GtkWidget *button_new(const char *action, const Choice *choice,
                             GtkDrawingAreaDrawFunc draw) {
  GtkWidget *area =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 44, "content-height", 92, "overflow",
                   GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, (gpointer)choice->nick, NULL);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                          G_CALLBACK(gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", area, "has-frame", FALSE,
                                   "tooltip-text", _(choice->name), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(choice->name), -1);
  GTK_BUILDABLE_GET_IFACE(button)->set_id(GTK_BUILDABLE(button), choice->nick);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", choice->nick);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  return button;
}

static GtkWidget *picker_new(const char *key, const Choice *choices, GtkDrawingAreaDrawFunc draw) {
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, NULL);
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GAction) action = g_settings_create_action(hearts_settings(), key);
  g_autofree char *name = g_strconcat("art.", key, NULL);
  g_action_map_add_action(G_ACTION_MAP(actions), action);
  gtk_widget_insert_action_group(box, "art", G_ACTION_GROUP(actions));
  gtk_widget_add_css_class(box, "art-picker");
  for (const Choice *choice = choices; choice->nick; choice++)
    gtk_box_append(GTK_BOX(box), button_new(name, choice, draw));
  return box;
}

GtkWidget *hearts_back_picker_new(void) {
  return picker_new("card-back", backs, draw_back);
}

GtkWidget *hearts_scene_picker_new(void) {
  return picker_new("scene", scenes, draw_scene);
}
