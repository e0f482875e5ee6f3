/* How the review and an example share out their page: a board, with the words beside it if there is
 * room and otherwise under it. Geometry alone. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  graphene_rect_t board, words;
  graphene_rect_t controls; /* under the board */
} HeartsPageLayout;

/* `controls` is the height that they need, or 0. */
HeartsPageLayout hearts_page_layout_new(int n_seats, int width, int height, int controls);

/* The `measure` of such a page, which fits the smallest window. */
void hearts_page_layout_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline);

/* Whether the words go beside the board in a page of this size. */
gboolean hearts_page_layout_is_wide(int width, int height);
