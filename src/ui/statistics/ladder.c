#include "ui/statistics/ladder.h"

#include "rules/names.h"
#include "ui/template.h"
#include "ui/words.h"

enum {
  ROW_STEPS,
  ROW_NAMES
};

enum {
  LOWEST_STEP = 24,
  RISE = 6
};

/* A name is wider than its step, so it also has the columns beside it. */
static void add_name(GtkGrid *grid, int level) {
  int first = MAX(level - 1, 0), last = MIN(level + 1, HEARTS_N_LEVELS - 1);
  GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", hearts_level_name(level), "xalign",
                                 (double)(level - first) / (last - first), NULL);
  gtk_widget_add_css_class(name, "caption-heading");
  gtk_grid_attach(grid, name, first, ROW_NAMES, last - first + 1, 1);
}

void hearts_ladder_add(GtkGrid *grid) {
  for (HeartsLevel level = 0; level < HEARTS_N_LEVELS; level++) {
    g_autofree char *number = hearts_words_number(hearts_level_number(level));
    GtkWidget *step =
        g_object_new(GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_END, "yalign", 1.0,
                     "height-request", LOWEST_STEP + RISE * level, NULL);
    gtk_widget_add_css_class(step, "step");
    gtk_grid_attach(grid, step, level, ROW_STEPS, 1, 1);
    if (hearts_level_is_named(level))
      add_name(grid, level);
  }
}

void hearts_ladder_show(GtkGrid *grid, const HeartsRating *rating) {
  const HeartsEstimate *estimate = &rating->estimate;
  for (HeartsLevel level = 0; level < HEARTS_N_LEVELS; level++) {
    GtkWidget *step = gtk_grid_get_child_at(grid, level, ROW_STEPS);
    hearts_widget_set_class(step, "own",
                            rating->known && level == hearts_level_nearest(estimate->level));
    hearts_widget_set_class(step, "likely",
                            rating->known && level >= hearts_level_nearest(estimate->low) &&
                                level <= hearts_level_nearest(estimate->high));
  }
}
