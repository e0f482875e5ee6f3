#include "ui/settings.h"
#include "ui/speech.h"
#include "ui/table/sounds.h"
#include "ui/table/table-private.h"
#include "ui/table/tool-face.h"
#include "ui/template.h"
#include "ui/zoom.h"

G_DEFINE_FINAL_TYPE(HeartsTableView, hearts_table_view, GTK_TYPE_WIDGET)

static const HeartsPresence *presence_of(HeartsTableView *self) {
  return hearts_game_get_presence(self->game);
}

static void show_cards(HeartsTableView *self) {
  const HeartsScene *scene = scene_of(self);
  const HeartsChoice *choice = hearts_chooser_get_choice(self->chooser);
  HeartsSort sort = g_settings_get_enum(hearts_settings(), "sort-order");
  gboolean mark = g_settings_get_boolean(hearts_settings(), "show-legal") && scene->live &&
                  !hearts_scene_is_picking(scene);
  HeartsCards pending = scene->live ? presence_of(self)->pending : 0;
  HeartsCards picked = pending && hearts_scene_is_picking(scene) ? pending : choice->picked;
  HeartsCards lifted = mark ? hearts_view_legal(&scene->view) : choice->hinted;
  hearts_card_layer_show(self->card_layer, scene, presence_of(self), sort, picked,
                         pending ? pending : lifted);
  hearts_hand_box_show(self->hand, scene, sort, choice, mark, pending);
}

static void show_plates(HeartsTableView *self) {
  const HeartsScene *scene = scene_of(self);
  const HeartsShape *shape = hearts_scene_shape(scene);
  const HeartsLevel *levels = hearts_game_get_setup(self->game)->lineup.seats;
  HeartsSeats computers = hearts_game_get_computer_seats(self->game);
  HEARTS_FOR_EACH_SEAT (place, shape) {
    if (!self->plates[place]) {
      self->plates[place] = g_object_new(HEARTS_TYPE_PLATE, NULL);
      gtk_widget_insert_before(GTK_WIDGET(self->plates[place]), GTK_WIDGET(self), self->broken);
    }
    HeartsSeat seat = hearts_seat_after(shape, scene->view.seat, place);
    hearts_plate_show(self->plates[place], scene, seat, names_of(self),
                      computers & HEARTS_SEAT(seat) ? &levels[seat] : NULL);
  }
  for (HeartsSeat place = 0; place < HEARTS_MAX_SEATS && self->plates[place]; place++)
    gtk_widget_set_visible(GTK_WIDGET(self->plates[place]), place < shape->n_seats);
}

static void show_broken(HeartsTableView *self, const HeartsView *view) {
  gboolean broken = hearts_tricks_hearts_broken(&view->tricks, &view->stakes.rules);
  hearts_figure_set_picture(self->broken_emblem,
                            broken ? HEARTS_PICTURE_HEART_BROKEN : HEARTS_PICTURE_HEART_WHOLE);
  gtk_label_set_label(self->broken_label,
                      broken ? _("Hearts are broken") : _("Hearts are not broken"));
}

static void show_pass_button(HeartsTableView *self, HeartsDirection direction) {
  static const char *const icons[] = {"go-previous-symbolic", "go-next-symbolic", "go-up-symbolic"};
  static const char *const labels[] = {N_("Pass Left"), N_("Pass Right"), N_("Pass Across")};
  gtk_image_set_from_icon_name(self->pass_arrow, icons[direction]);
  gtk_label_set_label(self->pass_label, _(labels[direction]));
}

static void show_guidance(HeartsTableView *self) {
  const HeartsScene *scene = scene_of(self);
  const HeartsChoice *choice = hearts_chooser_get_choice(self->chooser);
  g_autofree char *wait = hearts_narrate_wait(scene, presence_of(self));
  g_autofree char *usual = hearts_narrate_guidance(scene, choice->picked, names_of(self));
  const char *words = choice->notice ? choice->notice : wait ? wait : usual;
  /* Whoever sets a holdup has it spoken, since it matters on every page. */
  if (wait && !choice->notice && !*presence_of(self)->holdup && !hearts_scene_is_summary(scene) &&
      !g_str_equal(wait, gtk_label_get_label(self->prompt)))
    hearts_speak(GTK_WIDGET(self), words);
  gtk_label_set_label(self->prompt, words);
  hearts_widget_set_class(self->prompt, "refusal", choice->refused);
  hearts_widget_set_class(self->prompt, "hint", choice->notice && !choice->refused);
  hearts_widget_set_class(self->prompt, "live", scene->live && !wait);
}

static GtkWidget *focus_of(HeartsTableView *self) {
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  return root ? gtk_root_get_focus(root) : NULL;
}

static void keep_focus(HeartsTableView *self, GtkWidget *before) {
  GtkWidget *widget = GTK_WIDGET(self);
  gboolean lost = !before || before == widget || !gtk_widget_get_mapped(before) ||
                  !gtk_widget_is_sensitive(before);
  if (lost && gtk_widget_get_mapped(widget) && (!before || gtk_widget_get_root(before)))
    gtk_widget_grab_focus(widget);
}

static void show_scene(HeartsTableView *self) {
  const HeartsScene *scene = scene_of(self);
  gboolean summary = hearts_scene_has_summary(scene);
  gboolean picking = hearts_scene_is_picking(scene);

  show_cards(self);

  GtkWidget *focus = focus_of(self);
  const HeartsLayout *layout = hearts_card_layer_get_layout(self->card_layer);
  hearts_scenery_show(self->scenery, layout, scene, presence_of(self));
  hearts_remarks_show(self->remarks, layout, scene, presence_of(self));
  show_plates(self);
  show_broken(self, &scene->view);
  show_guidance(self);
  hearts_tools_show(self->tools, scene, names_of(self));
  if (picking)
    show_pass_button(self, scene->view.stakes.direction);
  if (summary)
    hearts_summary_show(self->summary, scene, names_of(self), presence_of(self));

  gtk_widget_set_visible(self->pass_button, picking);
  gtk_widget_set_visible(GTK_WIDGET(self->summary), summary);
  gtk_widget_set_visible(self->broken, !summary && scene->view.phase != HEARTS_PHASE_PASSING);
  gtk_widget_set_visible(GTK_WIDGET(self->prompt), !summary && !self->guide);
  gtk_widget_set_visible(GTK_WIDGET(self->tools), !summary);
  gtk_widget_set_visible(self->replace, !summary && presence_of(self)->away);
  hearts_table_view_update_actions(self);
  keep_focus(self, focus);
}

/* A solo game's words would talk over that page, which may be a lesson with a table of its own. */
static gboolean is_behind_a_page(HeartsTableView *self) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
  return window && gtk_widget_get_mapped(window) && !gtk_widget_get_mapped(GTK_WIDGET(self)) &&
         !hearts_game_is_online(self->game);
}

static void on_step(HeartsTableView *self) {
  show_scene(self);
  hearts_celebration_show(self->celebration, scene_of(self), names_of(self));
  hearts_sound_play(scene_of(self));
  g_autofree char *words = hearts_narrate_step(scene_of(self), names_of(self));
  if (!is_behind_a_page(self)) {
    hearts_speak(GTK_WIDGET(self), words);
  } else if (words && *words) {
    g_free(self->unspoken);
    self->unspoken = g_steal_pointer(&words);
  }
}

static void on_picked(HeartsTableView *self) {
  show_cards(self);
  show_guidance(self);
  hearts_table_view_update_actions(self);
}

static void on_speed_changed(HeartsTableView *self) {
  g_autofree char *speed = g_settings_get_string(hearts_settings(), "speed");
  double pace = g_str_equal(speed, "slow") ? 1.6 : g_str_equal(speed, "fast") ? 0.5 : 1;
  g_object_set(self->scene_queue, "pace", pace, "instant", g_str_equal(speed, "instant"), NULL);
}

static void on_mapped_changed(HeartsTableView *self) {
  hearts_scene_queue_set_hidden(self->scene_queue, !gtk_widget_get_mapped(GTK_WIDGET(self)));
  hearts_table_view_update_actions(self);
  if (!is_behind_a_page(self)) {
    hearts_speak(GTK_WIDGET(self), self->unspoken);
    g_clear_pointer(&self->unspoken, g_free);
  }
}

static void hearts_table_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                      int *minimum, int *natural, int *minimum_baseline,
                                      int *natural_baseline) {
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  *minimum = *natural = across ? HEARTS_TABLE_MIN_WIDTH : HEARTS_TABLE_MIN_HEIGHT;
}

static void allocate_plates(HeartsTableView *self, const HeartsLayout *layout) {
  gboolean summary = hearts_scene_has_summary(scene_of(self));
  HEARTS_FOR_EACH_SEAT (place, layout->shape) {
    gboolean own = place == HEARTS_SOUTH;
    hearts_plate_set_compact(self->plates[place], layout->compact_plates && !own);
    gtk_widget_set_child_visible(GTK_WIDGET(self->plates[place]),
                                 !summary || !(own || layout->narrow));
    hearts_allocate_zoomed(self->plates[place], &layout->plate[place], layout->zoom);
  }
}

static void hearts_table_view_size_allocate(GtkWidget *widget, int width, int height,
                                            int baseline) {
  HeartsTableView *self = HEARTS_TABLE_VIEW(widget);
  /* The card layer works out the layout, so it goes first. */
  gpointer layers[] = {self->card_layer, self->scenery, self->hand, self->remarks,
                       self->celebration};
  for (size_t i = 0; i < G_N_ELEMENTS(layers); i++)
    hearts_allocate_zoomed(layers[i], &GRAPHENE_RECT_INIT(0, 0, width, height), 1);

  const HeartsLayout *layout = hearts_card_layer_get_layout(self->card_layer);
  allocate_plates(self, layout);
  hearts_tool_faces_show_words(GTK_WIDGET(self->tools), layout->tool_words);
  hearts_allocate_zoomed(self->broken, &layout->broken, layout->zoom);
  hearts_allocate_zoomed(self->guide ? self->guide : GTK_WIDGET(self->prompt), &layout->prompt,
                         layout->zoom);
  hearts_allocate_zoomed(self->tools, &layout->tools, layout->zoom);
  hearts_allocate_zoomed(self->pass_button, &layout->pass_button, layout->zoom);
  hearts_allocate_zoomed(self->replace, &layout->aids, layout->zoom);
  hearts_allocate_zoomed(self->summary, &layout->summary, layout->zoom);
}

static void follow(HeartsTableView *self, gpointer source, const char *signal, GCallback handler) {
  g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

void hearts_table_view_set_game(HeartsTableView *self, HeartsGame *game) {
  self->game = g_object_ref(game);
  self->scene_queue = hearts_scene_queue_new(game);
  self->chooser = hearts_chooser_new(game, self->scene_queue);
  follow(self, self->scene_queue, "step", G_CALLBACK(on_step));
  follow(self, self->chooser, "notify::picked", G_CALLBACK(on_picked));
  follow(self, self->chooser, "notify::hinted", G_CALLBACK(show_cards));
  follow(self, self->chooser, "notify::notice", G_CALLBACK(show_guidance));
  follow(self, self->chooser, "said", G_CALLBACK(hearts_speak));
  follow(self, game, "renamed", G_CALLBACK(show_scene));
  follow(self, game, "presence-changed", G_CALLBACK(show_scene));
  follow(self, hearts_settings(), "changed::sort-order", G_CALLBACK(show_cards));
  follow(self, hearts_settings(), "changed::show-legal", G_CALLBACK(show_cards));
  follow(self, hearts_settings(), "changed::speed", G_CALLBACK(on_speed_changed));
  on_speed_changed(self);
  g_object_set(self->scene_queue, "guided", self->guide != NULL, NULL);
  g_settings_bind(hearts_settings(), "show-points", self->scene_queue, "hides-points",
                  G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
  follow(self, self->scene_queue, "notify::hides-points", G_CALLBACK(show_scene));
  g_signal_connect_after(self, "map", G_CALLBACK(on_mapped_changed), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(on_mapped_changed), NULL);
  show_scene(self);
}

void hearts_table_view_set_guide(HeartsTableView *self, GtkWidget *guide) {
  self->guide = guide;
  gtk_widget_insert_after(guide, GTK_WIDGET(self), GTK_WIDGET(self->prompt));
  if (self->scene_queue) {
    g_object_set(self->scene_queue, "guided", TRUE, NULL);
    show_scene(self);
  }
}

const HeartsLayout *hearts_table_view_get_layout(HeartsTableView *self) {
  return hearts_card_layer_get_layout(self->card_layer);
}

GActionGroup *hearts_table_view_get_actions(HeartsTableView *self) {
  return G_ACTION_GROUP(self->actions);
}

void hearts_table_view_add_to_summary(HeartsTableView *self, GtkWidget *widget) {
  hearts_summary_add(self->summary, widget);
}

void hearts_table_view_hide_match_buttons(HeartsTableView *self) {
  hearts_summary_hide_match_buttons(self->summary);
}

void hearts_table_view_set_phrases(HeartsTableView *self, GMenuModel *phrases) {
  hearts_tools_set_phrases(self->tools, phrases);
}

void hearts_table_view_show_phrase(HeartsTableView *self, HeartsSeat seat, const char *phrase) {
  hearts_remarks_say(self->remarks, hearts_scene_place(scene_of(self), seat), phrase);
}

HeartsSceneQueue *hearts_table_view_get_scene_queue(HeartsTableView *self) {
  return self->scene_queue;
}

HeartsChooser *hearts_table_view_get_chooser(HeartsTableView *self) {
  return self->chooser;
}

static void hearts_table_view_dispose(GObject *object) {
  HeartsTableView *self = HEARTS_TABLE_VIEW(object);
  for (GtkWidget *child; (child = gtk_widget_get_last_child(GTK_WIDGET(self)));)
    gtk_widget_unparent(child);
  g_clear_pointer(&self->unspoken, g_free);
  g_clear_object(&self->actions);
  g_clear_object(&self->chooser);
  g_clear_object(&self->scene_queue);
  g_clear_object(&self->game);
  G_OBJECT_CLASS(hearts_table_view_parent_class)->dispose(object);
}

static void bind_template(HeartsTableViewClass *class) {
  const GType parts[] = {HEARTS_TYPE_SCENERY,     HEARTS_TYPE_CARD_LAYER, HEARTS_TYPE_HAND_BOX,
                         HEARTS_TYPE_TOOLS,       HEARTS_TYPE_SUMMARY,    HEARTS_TYPE_FIGURE,
                         HEARTS_TYPE_CELEBRATION, HEARTS_TYPE_REMARKS};
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
  HEARTS_TEMPLATE(class, "table.ui");
  HEARTS_BIND(class, HeartsTableView, scenery);
  HEARTS_BIND(class, HeartsTableView, card_layer);
  HEARTS_BIND(class, HeartsTableView, hand);
  HEARTS_BIND(class, HeartsTableView, broken);
  HEARTS_BIND(class, HeartsTableView, broken_emblem);
  HEARTS_BIND(class, HeartsTableView, broken_label);
  HEARTS_BIND(class, HeartsTableView, prompt);
  HEARTS_BIND(class, HeartsTableView, pass_label);
  HEARTS_BIND(class, HeartsTableView, pass_button);
  HEARTS_BIND(class, HeartsTableView, pass_arrow);
  HEARTS_BIND(class, HeartsTableView, tools);
  HEARTS_BIND(class, HeartsTableView, replace);
  HEARTS_BIND(class, HeartsTableView, summary);
  HEARTS_BIND(class, HeartsTableView, remarks);
  HEARTS_BIND(class, HeartsTableView, celebration);
}

static void hearts_table_view_class_init(HeartsTableViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = hearts_table_view_dispose;
  widget_class->measure = hearts_table_view_measure;
  widget_class->size_allocate = hearts_table_view_size_allocate;
  gtk_widget_class_set_css_name(widget_class, "cardtable");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  bind_template(class);
  hearts_table_view_class_add_input(widget_class);
}

static void hearts_table_view_init(HeartsTableView *self) {
  hearts_table_view_add_actions(self);
  gtk_widget_init_template(GTK_WIDGET(self));
  hearts_hand_box_set_card_layer(self->hand, self->card_layer);
  /* Left is left at the table, also where text runs the other way. */
  gtk_widget_set_direction(GTK_WIDGET(self->pass_arrow), GTK_TEXT_DIR_LTR);
}
