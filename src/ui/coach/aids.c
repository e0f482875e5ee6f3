#include "ui/coach/aids.h"

#include "ui/coach/memory-panel.h"
#include "ui/speech.h"
#include "ui/table/tool-face.h"
#include "ui/template.h"
#include "ui/zoom.h"

struct _HeartsAids {
  GtkWidget parent_instance;
  GtkWidget *buttons, *memory_toggle, *finish, *tutor, *advice;
  GtkLabel *advice_text;
  GtkMenuButton *memory_button;
  HeartsMemoryPanel *memory, *popped;
  const HeartsLayout *layout;
};

G_DEFINE_FINAL_TYPE(HeartsAids, hearts_aids, GTK_TYPE_WIDGET)

HeartsAids *hearts_aids_new(const HeartsLayout *layout) {
  HeartsAids *self = g_object_new(HEARTS_TYPE_AIDS, NULL);
  self->layout = layout;
  return self;
}

/* Once the memory is on and has no room, the button that opens it takes the place of its switch. */
static void choose_memory_button(HeartsAids *self) {
  gboolean pops = gtk_widget_get_visible(GTK_WIDGET(self->memory)) && !hearts_aids_has_room(self);
  gtk_widget_set_visible(GTK_WIDGET(self->memory_button), pops);
  gtk_widget_set_visible(self->memory_toggle, !pops);
}

void hearts_aids_show(HeartsAids *self, HeartsAid shown, const HeartsView *view,
                      HeartsNames names) {
  gboolean memory = (shown & HEARTS_AID_MEMORY) != 0;

  gtk_widget_queue_allocate(GTK_WIDGET(self));
  if (memory) {
    hearts_memory_panel_show(self->memory, view, names);
    hearts_memory_panel_show(self->popped, view, names);
  }
  gtk_widget_set_visible(self->buttons, shown & HEARTS_AID_UNDO);
  gtk_widget_set_visible(GTK_WIDGET(self->memory), memory);
  choose_memory_button(self);
  gtk_widget_set_visible(self->finish, shown & HEARTS_AID_FINISH);
  gtk_widget_set_visible(self->tutor, shown & HEARTS_AID_TUTOR);
}

void hearts_aids_set_advice(HeartsAids *self, const char *text) {
  gtk_label_set_text(self->advice_text, text);
  gtk_widget_set_visible(self->advice, text != NULL);
}

gboolean hearts_aids_has_room(HeartsAids *self) {
  return self->layout->memory.size.width > 0;
}

void hearts_aids_recall(HeartsAids *self) {
  if (hearts_aids_has_room(self))
    hearts_speak(GTK_WIDGET(self), hearts_memory_panel_get_words(self->memory));
  else if (gtk_widget_get_mapped(GTK_WIDGET(self->memory_button)))
    gtk_menu_button_popup(self->memory_button);
}

static void hearts_aids_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  HeartsAids *self = HEARTS_AIDS(widget);
  HeartsLayout layout = *self->layout;
  gboolean room = hearts_aids_has_room(self);
  gtk_widget_set_child_visible(GTK_WIDGET(self->memory), room);
  if (room)
    gtk_menu_button_popdown(self->memory_button);
  choose_memory_button(self);
  hearts_tool_faces_show_words(self->buttons, layout.tool_words);
  hearts_widget_set_class(self->tutor, "covering",
                          graphene_rect_intersection(&layout.offer, &layout.tools, NULL));
  hearts_allocate_zoomed(self->buttons, &layout.aids, layout.zoom);
  hearts_allocate_zoomed(self->finish, &layout.offer, layout.zoom);
  hearts_allocate_zoomed(self->tutor, &layout.offer, layout.zoom);
  /* Over the chairs it is no taller than its words, so that a short hint leaves the names in view.
   */
  gboolean over_chairs = layout.advice.origin.y < layout.offer.origin.y;
  gtk_widget_set_valign(self->advice, over_chairs ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  hearts_allocate_zoomed(self->advice, &layout.advice, layout.zoom);
  if (room)
    hearts_allocate_zoomed(self->memory, &layout.memory, layout.zoom);
}

static gboolean hearts_aids_contains(GtkWidget *widget, double x, double y) {
  return FALSE;
}

static void hearts_aids_dispose(GObject *object) {
  for (GtkWidget *child; (child = gtk_widget_get_last_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(hearts_aids_parent_class)->dispose(object);
}

static void hearts_aids_class_init(HeartsAidsClass *class) {
  G_OBJECT_CLASS(class)->dispose = hearts_aids_dispose;
  GTK_WIDGET_CLASS(class)->size_allocate = hearts_aids_size_allocate;
  GTK_WIDGET_CLASS(class)->contains = hearts_aids_contains;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "aids");
  g_type_ensure(HEARTS_TYPE_MEMORY_PANEL);
  g_type_ensure(HEARTS_TYPE_TOOL_FACE);
  HEARTS_TEMPLATE(class, "coach/aids.ui");
  HEARTS_BIND(class, HeartsAids, buttons);
  HEARTS_BIND(class, HeartsAids, finish);
  HEARTS_BIND(class, HeartsAids, tutor);
  HEARTS_BIND(class, HeartsAids, advice);
  HEARTS_BIND(class, HeartsAids, advice_text);
  HEARTS_BIND(class, HeartsAids, memory_toggle);
  HEARTS_BIND(class, HeartsAids, memory_button);
  HEARTS_BIND(class, HeartsAids, memory);
  HEARTS_BIND(class, HeartsAids, popped);
}

static void hearts_aids_init(HeartsAids *self) {

  gtk_widget_init_template(GTK_WIDGET(self));
}
