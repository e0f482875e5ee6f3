#include "ui/coach/page-layout.h"

#include "ui/table/layout.h"

gboolean hearts_page_layout_is_wide(int width, int height) {
  return width >= 720 && width > height;
}

HeartsPageLayout hearts_page_layout_new(int n_seats, int width, int height, int controls) {
  gboolean beside = hearts_page_layout_is_wide(width, height);
  int side = beside ? CLAMP(0.3 * width, 350, 460) : 0, gap = beside ? 12 : 5;
  int column = width - side - (beside ? 1 : 2) * gap, below = controls ? controls + gap : 0;
  /* Above the words, the board has a row for each seat. */
  int board = beside ? height - below - 2 * gap
                     : MIN(height * (0.25 + 0.05 * n_seats), 0.18 * n_seats * width);
  int top = gap + board + below;
  return (HeartsPageLayout){.board = GRAPHENE_RECT_INIT(gap, gap, column, board),
                            .controls = GRAPHENE_RECT_INIT(gap, board + 2 * gap, column, controls),
                            .words = beside ? GRAPHENE_RECT_INIT(width - side, 0, side, height)
                                            : GRAPHENE_RECT_INIT(0, top, width, height - top)};
}

void hearts_page_layout_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline) {
  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? HEARTS_TABLE_MIN_WIDTH : HEARTS_TABLE_MIN_HEIGHT;
}
