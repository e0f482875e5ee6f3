#include "ui/table/remarks.h"

#include "ui/template.h"
#include "ui/zoom.h"

enum {
  BUBBLE_MS = 5000
};

typedef struct {
  GtkLabel *label;
  const char *absence; /* or NULL */
  guint timer;         /* while a phrase is shown */
} Chair;

struct _HeartsRemarks {
  GtkWidget parent_instance;
  const HeartsLayout *layout;
  gboolean summary;
  Chair chairs[HEARTS_MAX_SEATS]; /* by place */
};

G_DEFINE_FINAL_TYPE(HeartsRemarks, hearts_remarks, GTK_TYPE_WIDGET)

static void show_chair(Chair *chair) {
  if (chair->absence && !chair->timer)
    gtk_label_set_label(chair->label, chair->absence);
  hearts_widget_set_class(chair->label, "away", !chair->timer);
  gtk_widget_set_visible(GTK_WIDGET(chair->label), chair->absence || chair->timer);
}

static void end_bubble(gpointer data) {
  Chair *chair = data;
  chair->timer = 0;
  show_chair(chair);
}

static const char *describe_absence(const HeartsPresence *presence, HeartsSeat seat) {
  if (presence->replaced & HEARTS_SEAT(seat))
    /* Translators: a short sign at the chair of a friend for whom the computer is playing. */
    return C_("a friend’s state", "Computer");
  return presence->away & HEARTS_SEAT(seat) ? C_("a friend’s state", "Away") : NULL;
}

void hearts_remarks_show(HeartsRemarks *self, const HeartsLayout *layout, const HeartsScene *scene,
                         const HeartsPresence *presence) {
  const HeartsShape *shape = hearts_scene_shape(scene);
  self->layout = layout;
  self->summary = hearts_scene_has_summary(scene);
  for (HeartsSeat place = 0; place < HEARTS_MAX_SEATS; place++) {
    Chair *chair = &self->chairs[place];
    gboolean seated = place < shape->n_seats;
    chair->absence =
        seated ? describe_absence(presence, hearts_seat_after(shape, scene->view.seat, place))
               : NULL;
    if (chair->absence || !presence->friends || !seated)
      g_clear_handle_id(&chair->timer, g_source_remove);
    show_chair(chair);
  }
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void hearts_remarks_say(HeartsRemarks *self, HeartsSeat place, const char *phrase) {
  Chair *chair = &self->chairs[place];
  g_clear_handle_id(&chair->timer, g_source_remove);
  chair->timer = g_timeout_add_once(BUBBLE_MS, end_bubble, chair);
  gtk_label_set_label(chair->label, phrase);
  show_chair(chair);
}

static void hearts_remarks_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  HeartsRemarks *self = HEARTS_REMARKS(widget);
  const HeartsLayout *layout = self->layout;
  for (HeartsSeat place = 0; layout && place < layout->shape->n_seats; place++) {
    graphene_rect_t rect = layout->remark[place];
    /* A narrow window's summary leaves only the portraits free. */
    if (self->summary && layout->narrow && place != HEARTS_SOUTH)
      rect.origin.y = layout->portrait[place].origin.y;
    hearts_allocate_zoomed(self->chairs[place].label, &rect, layout->zoom);
  }
}

static void hearts_remarks_dispose(GObject *object) {
  for (HeartsSeat place = 0; place < HEARTS_MAX_SEATS; place++)
    g_clear_handle_id(&HEARTS_REMARKS(object)->chairs[place].timer, g_source_remove);
  for (GtkWidget *child; (child = gtk_widget_get_last_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(hearts_remarks_parent_class)->dispose(object);
}

static void hearts_remarks_class_init(HeartsRemarksClass *class) {
  G_OBJECT_CLASS(class)->dispose = hearts_remarks_dispose;
  GTK_WIDGET_CLASS(class)->size_allocate = hearts_remarks_size_allocate;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "remarks");
}

static void hearts_remarks_init(HeartsRemarks *self) {
  for (HeartsSeat place = 0; place < HEARTS_MAX_SEATS; place++) {
    gboolean own = place == HEARTS_SOUTH;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "wrap", TRUE, "justify",
                                    GTK_JUSTIFY_CENTER, "halign", GTK_ALIGN_CENTER, "valign",
                                    own ? GTK_ALIGN_END : GTK_ALIGN_START, NULL);
    hearts_widget_set_class(label, "own", own);
    gtk_widget_set_parent(label, GTK_WIDGET(self));
    self->chairs[place].label = GTK_LABEL(label);
  }
}
