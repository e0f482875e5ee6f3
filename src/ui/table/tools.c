#include "ui/table/tools.h"

#include "ui/card-row.h"
#include "ui/speech.h"
#include "ui/table/tool-face.h"
#include "ui/template.h"

/* The last trick's cards must fit side by side in the narrowest window. */
enum {
  WIDEST_CARD = 65,
  TRICK_WIDTH = 260
};

struct _HeartsTools {
  GtkBox parent_instance;
  GtkMenuButton *trick_button, *pass_button, *phrases;
  GtkWidget *hint, *earlier, *later;
  GtkLabel *trick_title, *gave_title, *got_title;
  HeartsCardRow *trick, *gave, *got;
  const HeartsScene *scene;
  HeartsNames names;
  int trick_number; /* of the trick shown, from 1 */
};

G_DEFINE_FINAL_TYPE(HeartsTools, hearts_tools, GTK_TYPE_BOX)

static void show_trick_title(HeartsTools *self, const char *winner) {
  gboolean guided = self->scene->guided;
  gtk_widget_set_visible(self->earlier, guided);
  gtk_widget_set_visible(self->later, guided);
  gtk_widget_set_sensitive(self->earlier, self->trick_number > 1);
  gtk_widget_set_sensitive(self->later,
                           self->trick_number < hearts_tricks_finished(&self->scene->view.tricks));
  /* Translators: a trick's number, and the name of the player who took it, or “You”. */
  char *title = guided ? g_strdup_printf(_("Trick %d: %s"), self->trick_number, winner)
                       /* Translators: %s is a player's name, or “You”. */
                       : g_strdup_printf(_("Last trick: %s"), winner);
  hearts_label_take(self->trick_title, title);
}

static void show_trick(HeartsTools *self, int number) {
  const HeartsShape *shape = hearts_scene_shape(self->scene);
  const HeartsPlay *plays = &self->scene->view.plays[(number - 1) * shape->n_seats];
  g_autoptr(GString) cards = g_string_new(NULL);
  g_autoptr(GString) captions = g_string_new(NULL);
  HeartsTricks replay = hearts_tricks_begin(shape, plays[0].seat);
  for (int i = 0; i < shape->n_seats; i++) {
    g_autofree char *name = g_strdelimit(g_strdup(self->names[plays[i].seat]), "|", '/');
    g_string_append_printf(cards, "%s%s", i ? "," : "", hearts_card_code(plays[i].card));
    g_string_append_printf(captions, "%s%s", i ? "|" : "", name);
    hearts_tricks_play(&replay, plays[i].card);
  }
  g_object_set(self->trick, "cards", cards->str, "captions", captions->str, "crowned",
               hearts_card_code(replay.winning), "card-width",
               MIN(WIDEST_CARD, TRICK_WIDTH / shape->n_seats), NULL);
  self->trick_number = number;
  show_trick_title(self, self->names[replay.winner]);
}

static void show_pass(HeartsTools *self, const HeartsView *view, HeartsNames names) {
  HeartsDirection direction = view->stakes.direction;
  g_autofree char *gave = hearts_cards_format(view->gave);
  g_autofree char *got = hearts_cards_format(view->got);
  g_object_set(self->gave, "cards", gave, NULL);
  g_object_set(self->got, "cards", got, NULL);
  const char *receiver =
      names[hearts_direction_receiver(hearts_view_shape(view), direction, view->seat)];
  const char *giver = names[hearts_direction_giver(hearts_view_shape(view), direction, view->seat)];
  /* Translators: a heading over three cards; %s is a player's name. */
  hearts_label_take(self->gave_title, g_strdup_printf(_("Passed to %s"), receiver));
  /* Translators: a heading over three cards; %s is a player's name. */
  hearts_label_take(self->got_title, g_strdup_printf(_("Received from %s"), giver));
}

void hearts_tools_show(HeartsTools *self, const HeartsScene *scene, HeartsNames names) {
  const HeartsPlay *trick = hearts_scene_last_trick(scene);
  self->scene = scene;
  self->names = names;
  if (trick)
    show_trick(self, hearts_tricks_finished(&scene->view.tricks));
  if (scene->view.got)
    show_pass(self, &scene->view, names);
  gtk_widget_set_sensitive(GTK_WIDGET(self->trick_button), trick != NULL);
  gtk_widget_set_sensitive(GTK_WIDGET(self->pass_button), scene->view.got != 0);
}

void hearts_tools_set_phrases(HeartsTools *self, GMenuModel *phrases) {
  if (phrases != gtk_menu_button_get_menu_model(self->phrases))
    gtk_menu_button_set_menu_model(self->phrases, phrases);
  gtk_widget_set_visible(GTK_WIDGET(self->phrases), phrases != NULL);
  gtk_widget_set_visible(self->hint, !phrases);
}

void hearts_tools_open_last_trick(HeartsTools *self) {
  gtk_menu_button_popup(self->trick_button);
}

void hearts_tools_open_pass(HeartsTools *self) {
  gtk_menu_button_popup(self->pass_button);
}

static void read_out(HeartsTools *self, GtkLabel *title, HeartsCardRow *row) {
  g_autofree char *cards = hearts_card_row_describe(row);
  hearts_speak(GTK_WIDGET(self), gtk_label_get_label(title));
  hearts_speak(GTK_WIDGET(self), cards);
}

static void on_trick_shown(HeartsTools *self) {
  read_out(self, self->trick_title, self->trick);
}

static void on_step(HeartsTools *self, GtkWidget *arrow) {
  if (!gtk_widget_get_sensitive(arrow))
    return;
  show_trick(self, self->trick_number + (arrow == self->later ? 1 : -1));
  on_trick_shown(self);
}

static gboolean on_trick_key(HeartsTools *self, guint key) {
  if (!self->scene->guided || (key != GDK_KEY_Left && key != GDK_KEY_Right))
    return FALSE;
  gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  on_step(self, (key == GDK_KEY_Left) != mirrored ? self->earlier : self->later);
  return TRUE;
}

static void on_pass_shown(HeartsTools *self) {
  read_out(self, self->gave_title, self->gave);
  read_out(self, self->got_title, self->got);
}

static void hearts_tools_class_init(HeartsToolsClass *class) {
  g_type_ensure(HEARTS_TYPE_CARD_ROW);
  g_type_ensure(HEARTS_TYPE_TOOL_FACE);
  HEARTS_TEMPLATE(class, "tools.ui");
  HEARTS_BIND(class, HeartsTools, trick_button);
  HEARTS_BIND(class, HeartsTools, pass_button);
  HEARTS_BIND(class, HeartsTools, phrases);
  HEARTS_BIND(class, HeartsTools, hint);
  HEARTS_BIND(class, HeartsTools, earlier);
  HEARTS_BIND(class, HeartsTools, later);
  HEARTS_BIND(class, HeartsTools, trick_title);
  HEARTS_BIND(class, HeartsTools, gave_title);
  HEARTS_BIND(class, HeartsTools, got_title);
  HEARTS_BIND(class, HeartsTools, trick);
  HEARTS_BIND(class, HeartsTools, gave);
  HEARTS_BIND(class, HeartsTools, got);
  HEARTS_CALLBACK(class, on_trick_shown);
  HEARTS_CALLBACK(class, on_step);
  HEARTS_CALLBACK(class, on_trick_key);
  HEARTS_CALLBACK(class, on_pass_shown);
}

static void hearts_tools_init(HeartsTools *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
