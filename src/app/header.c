#include "app/header.h"

#include "rules/names.h"
#include "ui/template.h"

/* What gives way, in order. */
typedef enum {
  DROP_NOTHING,
  DROP_LEARN_LABEL,
  DROP_LONG_TITLE,
  DROP_NEW_GAME,
  DROP_SCORES,
  DROP_LEARN,
} Drop;

/* The bar has not been given the window's new width yet. */
static int find_room(GtkWidget *bar) {
  GtkNative *native = gtk_widget_get_native(bar);
  GdkSurface *surface = gtk_native_get_surface(native);
  double frame = 0;
  if (!surface)
    return G_MAXINT;
  gtk_native_get_surface_transform(native, &frame, &(double){0});
  return gdk_surface_get_width(surface) - (int)(2 * frame);
}

static int least_width(GtkWidget *bar) {
  int width = 0;
  gtk_widget_measure(bar, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static int find_need(const HeartsHeader *header) {
  int cut = 0;
  int whole = 0;
  gtk_widget_measure(GTK_WIDGET(header->title), GTK_ORIENTATION_HORIZONTAL, -1, &cut, &whole, NULL,
                     NULL);
  return least_width(header->bar) - cut + whole;
}

static void show_title(AdwWindowTitle *title, const HeartsSetup *setup, int hand, gboolean brief) {
  g_autofree char *stage =
      setup->practice ? g_strdup(_("Practice")) : g_strdup_printf(_("Hand %d"), hand);
  /* The pass that practice is played with does not make its table a custom one. */
  HeartsPreset preset = hearts_rules_preset(&setup->rules);
  HeartsRules rules = setup->rules;
  for (rules.passing = 0;
       setup->practice && preset == HEARTS_PRESET_CUSTOM && rules.passing <= HEARTS_PASS_CYCLE;
       rules.passing++)
    preset = hearts_rules_preset(&rules);
  g_autofree char *level = hearts_lineup_name(setup->lineup);
  g_autofree char *whole = g_strjoin(" · ", stage, hearts_preset_name(preset), level, NULL);
  adw_window_title_set_title(title, brief && hand ? stage : _("Harbor Hearts"));
  adw_window_title_set_subtitle(title, !hand ? "" : brief ? level : whole);
}

void hearts_header_fit(const HeartsHeader *header, const HeartsSetup *setup, int hand) {
  int room = find_room(header->bar);
  for (Drop drop = DROP_NOTHING; drop <= DROP_LEARN; drop++) {
    gtk_widget_set_visible(header->learn_label, drop < DROP_LEARN_LABEL);
    show_title(header->title, setup, hand, drop >= DROP_LONG_TITLE);
    gtk_widget_set_visible(header->new_game, drop < DROP_NEW_GAME);
    gtk_widget_set_visible(header->scores, drop < DROP_SCORES);
    gtk_widget_set_visible(header->learn, drop < DROP_LEARN);
    if (room == G_MAXINT || find_need(header) <= room)
      return;
  }
}

static GtkSizeRequestMode get_holder_mode(GtkWidget *holder) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure_holder(GtkWidget *holder, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline,
                           int *natural_baseline) {
  GtkWidget *bar = gtk_widget_get_first_child(holder);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = 0;
    gtk_widget_measure(bar, orientation, -1, NULL, natural, NULL, NULL);
  } else {
    gtk_widget_measure(bar, orientation, for_size < 0 ? -1 : MAX(for_size, least_width(bar)),
                       minimum, natural, NULL, NULL);
  }
}

static void allocate_holder(GtkWidget *holder, int width, int height, int baseline) {
  GtkWidget *bar = gtk_widget_get_first_child(holder);
  gtk_widget_allocate(bar, MAX(width, least_width(bar)), height, -1, NULL);
}

void hearts_header_free_width(const HeartsHeader *header) {
  gtk_widget_set_layout_manager(
      gtk_widget_get_parent(header->bar),
      gtk_custom_layout_new(get_holder_mode, measure_holder, allocate_holder));
}
