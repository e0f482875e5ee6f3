#include "ui/table/hand-box.h"

#include "ui/speech.h"
#include "ui/table/card-button.h"
#include "ui/template.h"

#include <math.h>

struct _HeartsHandBox {
  GtkWidget parent_instance;
  HeartsCardLayer *card_layer;
  GtkWidget *buttons[HEARTS_N_CARDS];
  HeartsCard order[HEARTS_MAX_HAND_SIZE];
  int count;
  int cursor; /* the place in `order` that has, or last had, the focus */
  HeartsCards legal;
  HeartsCard grabbed;
  graphene_rect_t grabbed_at;
  gboolean dragging;
  GtkEventController *drag;
};

G_DEFINE_FINAL_TYPE(HeartsHandBox, hearts_hand_box, GTK_TYPE_WIDGET)

static char *describe_card(const HeartsScene *scene, const HeartsChoice *choice, HeartsCard card,
                           gboolean legal, HeartsMarks marks) {
  const char *parts[4] = {NULL};
  int count = 0;
  /* Translators: this and the next four describe a card to a screen reader. */
  if (hearts_cards_has(choice->picked, card))
    parts[count++] = _("Picked to pass");
  else if (scene->live && !hearts_scene_is_picking(scene))
    parts[count++] = legal ? _("Can be played") : _("Cannot be played");
  if (marks & HEARTS_MARK_RECEIVED)
    parts[count++] = _("Passed to you");
  if (marks & HEARTS_MARK_HINT)
    parts[count++] = _("Suggested by the hint");
  return g_strjoinv(". ", (char **)parts);
}

static void dress_button(HeartsHandBox *self, HeartsCard card, const HeartsScene *scene,
                         const HeartsChoice *choice, gboolean shade) {
  const HeartsView *view = &scene->view;
  gboolean fresh = hearts_cards_count(view->held) == hearts_view_shape(view)->hand_size;
  gboolean legal = hearts_cards_has(self->legal, card);
  HeartsMarks marks = HEARTS_MARK_SHADED * (shade && scene->live && !legal) |
                      HEARTS_MARK_RECEIVED * (fresh && hearts_cards_has(view->got, card)) |
                      HEARTS_MARK_HINT * hearts_cards_has(choice->hinted, card);
  g_autofree char *description = describe_card(scene, choice, card, legal, marks);
  hearts_describe(self->buttons[card], description);
  hearts_card_button_set_marks(HEARTS_CARD_BUTTON(self->buttons[card]), marks);
  gtk_widget_set_cursor_from_name(self->buttons[card], legal ? "pointer" : NULL);
}

static gboolean focus_at(HeartsHandBox *self, int index) {
  return self->count &&
         gtk_widget_grab_focus(self->buttons[self->order[CLAMP(index, 0, self->count - 1)]]);
}

static void remove_buttons(HeartsHandBox *self, HeartsCards cards) {
  HEARTS_FOR_EACH_CARD (card, cards) {
    GtkWidget *button = g_steal_pointer(&self->buttons[card]);
    if (!button)
      continue;
    if (gtk_widget_is_focus(button) && !focus_at(self, self->cursor))
      gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(self)));
    gtk_widget_unparent(button);
  }
}

/* Children stay in the hand's order, which is also the order they are drawn and read in. */
static void order_buttons(HeartsHandBox *self) {
  GtkWidget *previous = NULL;
  for (int i = 0; i < self->count; i++) {
    GtkWidget **button = &self->buttons[self->order[i]];
    if (!*button)
      *button = hearts_card_button_new(self->order[i]);
    if (!gtk_widget_get_parent(*button) || gtk_widget_get_prev_sibling(*button) != previous)
      gtk_widget_insert_after(*button, GTK_WIDGET(self), previous);
    if (gtk_widget_is_focus(*button))
      self->cursor = i;
    previous = *button;
  }
}

void hearts_hand_box_show(HeartsHandBox *self, const HeartsScene *scene, HeartsSort sort,
                          const HeartsChoice *choice, gboolean shade, HeartsCards pending) {
  self->count = hearts_sort_hand(&scene->view, sort, self->order);
  self->legal = pending || !scene->live ? pending : hearts_view_legal(&scene->view);
  if (self->dragging && !hearts_cards_has(scene->view.held, self->grabbed))
    gtk_event_controller_reset(self->drag);
  order_buttons(self);
  HEARTS_FOR_EACH_CARD (card, scene->view.held)
    dress_button(self, card, scene, choice, shade);
  remove_buttons(self, HEARTS_DECK & ~scene->view.held);
}

static void choose(HeartsHandBox *self, HeartsCard card) {
  gtk_widget_activate_action(GTK_WIDGET(self), "table.choose", "i", card);
}

/* The next card in `direction` that may be played, round the ends; any card if none may be. */
static int next_legal(HeartsHandBox *self, int direction) {
  int index = self->cursor;
  do
    index = (index + direction + self->count) % self->count;
  while (self->legal && !hearts_cards_has(self->legal, self->order[index]));
  return index;
}

static gboolean on_key(HeartsHandBox *self, guint key, guint code, GdkModifierType modifiers) {
  if (!self->count || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;
  /* The keypad's arrows and Enter count as the main ones. */
  if (key >= GDK_KEY_KP_Home && key <= GDK_KEY_KP_End)
    key += GDK_KEY_Home - GDK_KEY_KP_Home;
  switch (key) {
  case GDK_KEY_Left:
    return focus_at(self, (self->cursor + self->count - 1) % self->count);
  case GDK_KEY_Right:
    return focus_at(self, (self->cursor + 1) % self->count);
  case GDK_KEY_Up:
    return focus_at(self, next_legal(self, -1));
  case GDK_KEY_Down:
    return focus_at(self, next_legal(self, 1));
  case GDK_KEY_Home:
    return focus_at(self, 0);
  case GDK_KEY_End:
    return focus_at(self, self->count - 1);
  case GDK_KEY_space:
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    choose(self, self->order[self->cursor]);
    return TRUE;
  default:
    return FALSE;
  }
}

static void on_drag_begin(HeartsHandBox *self, double x, double y, GtkGesture *gesture) {
  GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
  if (!HEARTS_IS_CARD_BUTTON(target)) {
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  self->grabbed = hearts_card_button_get_card(HEARTS_CARD_BUTTON(target));
  self->grabbed_at = hearts_card_layer_get_sprite(self->card_layer, self->grabbed)->now.rect;
}

static void on_drag_update(HeartsHandBox *self, double x, double y, GtkGesture *gesture) {
  /* A click may wander a little and still be a click. */
  if (!self->dragging && hypot(x, y) < 0.2 * self->grabbed_at.size.width)
    return;
  self->dragging = TRUE;
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  graphene_rect_t rect = self->grabbed_at;
  hearts_card_layer_drag(self->card_layer, self->grabbed,
                         graphene_rect_offset(&rect, round(x), round(y)));
}

/* Dragging a card out of the hand chooses it. So does dragging a picked card back in. */
static void on_drag_end(HeartsHandBox *self, double x, double y, GtkGestureDrag *gesture) {
  if (!self->dragging)
    return;
  self->dragging = FALSE;
  double start = 0;
  gtk_gesture_drag_get_start_point(gesture, NULL, &start);
  float top = hearts_card_layer_get_layout(self->card_layer)->hand.origin.y;
  hearts_card_layer_drop(self->card_layer);
  if ((start < top) != (start + y < top))
    choose(self, self->grabbed);
}

static void on_drag_cancel(HeartsHandBox *self) {
  if (self->dragging)
    hearts_card_layer_drop(self->card_layer);
  self->dragging = FALSE;
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer unused) {
  HeartsHandBox *self = HEARTS_HAND_BOX(widget);
  if (!self->dragging)
    return FALSE;
  gtk_event_controller_reset(self->drag);
  return TRUE;
}

/* Escape cancels a drag wherever in the window the focus is. */
static void add_escape_key(HeartsHandBox *self) {
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
  gtk_shortcut_controller_set_scope(keys, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(keys), GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(
      keys, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                             gtk_callback_action_new(on_escape, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));
}

static void hearts_hand_box_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  HeartsHandBox *self = HEARTS_HAND_BOX(widget);
  for (int i = 0; i < self->count; i++) {
    const graphene_rect_t *rect =
        &hearts_card_layer_get_sprite(self->card_layer, self->order[i])->now.rect;
    GtkWidget *button = self->buttons[self->order[i]];
    gtk_widget_measure(button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(button,
                             &(GtkAllocation){lroundf(rect->origin.x), lroundf(rect->origin.y),
                                              lroundf(rect->size.width),
                                              lroundf(rect->size.height)},
                             -1);
  }
}

static void hearts_hand_box_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsHandBox *self = HEARTS_HAND_BOX(widget);
  GtkWidget *on_top = self->dragging ? self->buttons[self->grabbed] : NULL;
  for (int i = 0; i < self->count; i++)
    if (self->buttons[self->order[i]] != on_top)
      gtk_widget_snapshot_child(widget, self->buttons[self->order[i]], snapshot);
  if (on_top)
    gtk_widget_snapshot_child(widget, on_top, snapshot);
}

static gboolean hearts_hand_box_contains(GtkWidget *widget, double x, double y) {
  return FALSE;
}

static gboolean hearts_hand_box_grab_focus(GtkWidget *widget) {
  return focus_at(HEARTS_HAND_BOX(widget), HEARTS_HAND_BOX(widget)->cursor);
}

/* The whole hand is one stop for Tab. */
static gboolean hearts_hand_box_focus(GtkWidget *widget, GtkDirectionType direction) {
  return !gtk_widget_get_focus_child(widget) && gtk_widget_grab_focus(widget);
}

static void hearts_hand_box_set_focus_child(GtkWidget *widget, GtkWidget *child) {
  HeartsHandBox *self = HEARTS_HAND_BOX(widget);
  for (int i = 0; i < self->count; i++)
    if (child && self->buttons[self->order[i]] == child)
      self->cursor = i;
  GTK_WIDGET_CLASS(hearts_hand_box_parent_class)->set_focus_child(widget, child);
}

void hearts_hand_box_set_card_layer(HeartsHandBox *self, HeartsCardLayer *card_layer) {
  self->card_layer = card_layer;
  g_signal_connect_object(card_layer, "moved", G_CALLBACK(gtk_widget_queue_allocate), self,
                          G_CONNECT_SWAPPED);
}

static void hearts_hand_box_dispose(GObject *object) {
  HeartsHandBox *self = HEARTS_HAND_BOX(object);
  self->count = 0;
  for (HeartsCard card = 0; card < HEARTS_N_CARDS; card++)
    g_clear_pointer(&self->buttons[card], gtk_widget_unparent);
  G_OBJECT_CLASS(hearts_hand_box_parent_class)->dispose(object);
}

static void hearts_hand_box_class_init(HeartsHandBoxClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = hearts_hand_box_dispose;
  widget_class->size_allocate = hearts_hand_box_size_allocate;
  widget_class->snapshot = hearts_hand_box_snapshot;
  widget_class->contains = hearts_hand_box_contains;
  widget_class->grab_focus = hearts_hand_box_grab_focus;
  widget_class->focus = hearts_hand_box_focus;
  widget_class->set_focus_child = hearts_hand_box_set_focus_child;
  gtk_widget_class_set_css_name(widget_class, "hand");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  HEARTS_TEMPLATE(class, "hand-box.ui");
  HEARTS_BIND(class, HeartsHandBox, drag);
  HEARTS_CALLBACK(class, on_key);
  HEARTS_CALLBACK(class, on_drag_begin);
  HEARTS_CALLBACK(class, on_drag_update);
  HEARTS_CALLBACK(class, on_drag_end);
  HEARTS_CALLBACK(class, on_drag_cancel);
}

static void hearts_hand_box_init(HeartsHandBox *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  add_escape_key(self);
}
