/* What a tool button by the hand shows: an icon, and under it a word where there is room.
 * For GtkBuilder: "icon-name" and "word". The button needs an accessible label of its own. */
#pragma once

#include <gtk/gtk.h>

#define HEARTS_TYPE_TOOL_FACE (hearts_tool_face_get_type())
G_DECLARE_FINAL_TYPE(HeartsToolFace, hearts_tool_face, HEARTS, TOOL_FACE, GtkBox)

/* Shows or hides the word of every face among the buttons of `box`. */
void hearts_tool_faces_show_words(GtkWidget *box, gboolean shown);
