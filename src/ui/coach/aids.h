/* An overlay on the table with the coach's controls: Undo, the card memory, Finish Hand, the
 * tutor's question and the reason for a piece of advice. Clicks anywhere else go through to the
 * table. */
#pragma once

#include "ui/table/layout.h"
#include "ui/table/narration.h"

#include <gtk/gtk.h>

#define HEARTS_TYPE_AIDS (hearts_aids_get_type())
G_DECLARE_FINAL_TYPE(HeartsAids, hearts_aids, HEARTS, AIDS, GtkWidget)

typedef enum {
  HEARTS_AID_UNDO = 1 << 0,
  HEARTS_AID_MEMORY = 1 << 1,
  HEARTS_AID_FINISH = 1 << 2,
  HEARTS_AID_TUTOR = 1 << 3,
} HeartsAid;

/* `layout` is the table's own, which it keeps current and which must outlive the aids. */
HeartsAids *hearts_aids_new(const HeartsLayout *layout);

/* Shows just the aids in `shown`. */
void hearts_aids_show(HeartsAids *self, HeartsAid shown, const HeartsView *view, HeartsNames names);

/* Shows `text` in the advice panel, or hides that if it is NULL. */
void hearts_aids_set_advice(HeartsAids *self, const char *text);

/* Whether the table has room for the card memory. If not, it opens from a button. */
gboolean hearts_aids_has_room(HeartsAids *self);

/* Has the card memory spoken, and opens it if it has no room to stay. */
void hearts_aids_recall(HeartsAids *self);
