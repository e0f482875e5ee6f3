/* The panel in which a lesson speaks: one sentence, a caption, and at most one button, which
 * activates "exercise.proceed". */
#pragma once

#include <gtk/gtk.h>

typedef enum {
  HEARTS_GUIDE_QUIET, /* cards are moving */
  HEARTS_GUIDE_PLAIN,
  HEARTS_GUIDE_RIGHT,
  HEARTS_GUIDE_WRONG,
} HeartsGuideTone;

#define HEARTS_TYPE_GUIDE (hearts_guide_get_type())
G_DECLARE_FINAL_TYPE(HeartsGuide, hearts_guide, HEARTS, GUIDE, GtkWidget)

/* Shows as many of the text's sentences as can be read at a good size, and keeps the rest.
 * They are spoken, unless the tone is quiet. */
void hearts_guide_say(HeartsGuide *self, const char *text, HeartsGuideTone tone);

/* Whether any were kept, and showing the next of them. */
gboolean hearts_guide_has_more(HeartsGuide *self);
void hearts_guide_say_more(HeartsGuide *self);

/* The small line beside the sentence. A notice, such as a hint or a refusal, stands out. */
void hearts_guide_set_caption(HeartsGuide *self, const char *caption, gboolean notice);

/* The button's label, or NULL for no button. */
void hearts_guide_set_button(HeartsGuide *self, const char *label);
