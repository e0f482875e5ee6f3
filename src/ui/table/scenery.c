#include "config.h"

#include "ui/table/scenery.h"

#include "ui/paint.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _HeartsScenery {
  GtkWidget parent_instance;
  const HeartsLayout *layout;
  const HeartsScene *scene;
  const HeartsPresence *presence;
};

G_DEFINE_FINAL_TYPE(HeartsScenery, hearts_scenery, GTK_TYPE_WIDGET)

static void dim(GtkSnapshot *snapshot, const GskRoundedRect *disc) {
  gtk_snapshot_push_rounded_clip(snapshot, disc);
  gtk_snapshot_append_color(snapshot, HEARTS_COLOUR(0x12343b, 0.55F), &disc->bounds);
  gtk_snapshot_pop(snapshot);
}

/* In a narrow window the plate is under the portrait, and its tab would cover a tag there. */
static void draw_partner_tag(HeartsScenery *self, GtkSnapshot *snapshot,
                             const graphene_rect_t *rect) {
  float size = rect->size.width;
  gboolean beside = self->layout->narrow;
  graphene_point_t foot =
      beside ? GRAPHENE_POINT_INIT(rect->origin.x + 0.9F * size, rect->origin.y + 0.65F * size)
             : GRAPHENE_POINT_INIT(rect->origin.x + size / 2, rect->origin.y + size + 3);
  /* Translators: a tag on the portrait of the player's partner. Keep it very short. */
  hearts_paint_tag(GTK_WIDGET(self), snapshot, _("Partner"), foot, beside ? 0 : 0.5F,
                   self->layout->zoom);
}

static void draw_portrait(HeartsScenery *self, GtkSnapshot *snapshot, HeartsSeat seat) {
  const graphene_rect_t *rect = &self->layout->portrait[hearts_scene_place(self->scene, seat)];
  float size = rect->size.width;
  if (size <= 0)
    return;
  GskRoundedRect disc;
  gsk_rounded_rect_init_from_rect(&disc, rect, size / 2);
  if (hearts_scene_spotlight(self->scene) == seat)
    gtk_snapshot_append_outset_shadow(snapshot, &disc, HEARTS_COLOUR(0xfffdf7, 1), 0, 0,
                                      MAX(3, 0.05F * size), 0);
  else
    gtk_snapshot_append_outset_shadow(snapshot, &disc, HEARTS_COLOUR(0x06181c, 0.25F), 0,
                                      0.025F * size, 0.012F * size, 0);
  hearts_art_draw(GTK_WIDGET(self), snapshot,
                  hearts_portrait_at(self->presence, seat, hearts_mood_of(self->scene, seat)),
                  rect);
  if ((self->presence->away | self->presence->replaced) & HEARTS_SEAT(seat))
    dim(snapshot, &disc);
  if (seat == hearts_shape_partner(self->layout->shape, self->scene->view.seat))
    draw_partner_tag(self, snapshot, rect);
}

static void hearts_scenery_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  HeartsScenery *self = HEARTS_SCENERY(widget);
  AdwStyleManager *style = adw_style_manager_get_default();
  if (!self->scene)
    return;
  /* In high contrast the plain background of the style sheet shows instead. */
  if (!adw_style_manager_get_high_contrast(style))
    hearts_art_draw_backdrop(widget, snapshot, self->layout->edge);
  HEARTS_FOR_EACH_SEAT (seat, hearts_scene_shape(self->scene))
    if (seat != self->scene->view.seat || !hearts_scene_has_summary(self->scene))
      draw_portrait(self, snapshot, seat);
}

void hearts_scenery_show(HeartsScenery *self, const HeartsLayout *layout, const HeartsScene *scene,
                         const HeartsPresence *presence) {
  self->presence = presence;
  self->layout = layout;
  self->scene = scene;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void hearts_scenery_class_init(HeartsSceneryClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = hearts_scenery_snapshot;
  gtk_widget_class_set_css_name(widget_class, "scenery");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void hearts_scenery_init(HeartsScenery *self) {
  hearts_art_watch(GTK_WIDGET(self));
}
