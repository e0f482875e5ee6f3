#include "ui/table/plate.h"

#include "rules/names.h"
#include "rules/score.h"
#include "ui/template.h"
#include "ui/words.h"

struct _HeartsPlate {
  GtkBox parent_instance;
  GtkLabel *name, *honours, *total, *points;
};

G_DEFINE_FINAL_TYPE(HeartsPlate, hearts_plate, GTK_TYPE_BOX)

void hearts_plate_show(HeartsPlate *self, const HeartsScene *scene, HeartsSeat seat,
                       const char *name) {
  const HeartsStakes *stakes = &scene->view.stakes;
  HeartsCards taken = hearts_scene_taken(scene, seat);
  int points = hearts_score_cards(&stakes->rules, taken);
  int total = stakes->totals[seat];
  if (hearts_scene_is_summary(scene)) {
    HeartsResult result = hearts_result_of(&scene->view);
    points = result.scores[seat];
    total = result.totals[seat];
  }
  gtk_label_set_label(self->name, name);
  hearts_label_take(self->honours,
                    hearts_words_haul(&stakes->rules, taken & ~HEARTS_SUIT(HEARTS_HEARTS)));
  hearts_label_take(self->points, hearts_words_number(points));
  hearts_label_take(self->total, hearts_words_number(total));
  hearts_widget_set_class(self, "spotlight", hearts_scene_spotlight(scene) == seat);
}

static void hearts_plate_class_init(HeartsPlateClass *class) {
  HEARTS_TEMPLATE(class, "plate.ui");
  HEARTS_BIND(class, HeartsPlate, name);
  HEARTS_BIND(class, HeartsPlate, honours);
  HEARTS_BIND(class, HeartsPlate, total);
  HEARTS_BIND(class, HeartsPlate, points);
}

static void hearts_plate_init(HeartsPlate *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
