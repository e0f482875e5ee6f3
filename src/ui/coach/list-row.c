#include "ui/coach/list-row.h"

#include "coach/sentence.h"
#include "ui/coach/words.h"

static const char words_key[] = "hearts-words";

static GtkWidget *new_label(const char *class) {
  return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                      PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){class, NULL}, NULL);
}

GtkListBoxRow *hearts_list_row_add(GtkListBox *list) {
  GtkWidget *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  2, "hexpand", TRUE, NULL);
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 10, "margin-start", 10, "margin-end", 10,
                                "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
  gtk_box_append(GTK_BOX(words), new_label("heading"));
  gtk_box_append(GTK_BOX(words), new_label(NULL));
  gtk_box_append(GTK_BOX(box), words);
  g_object_set_data(G_OBJECT(row), words_key, words);
  gtk_list_box_append(list, row);
  return GTK_LIST_BOX_ROW(row);
}

void hearts_list_row_set(GtkListBoxRow *row, const char *title, const char *detail) {
  GtkWidget *words = g_object_get_data(G_OBJECT(row), words_key);
  g_autofree char *both = g_strjoin(". ", title, detail, NULL);
  g_autofree char *spoken = hearts_sentence_spoken(both);
  hearts_label_take_cards(GTK_LABEL(gtk_widget_get_first_child(words)), g_strdup(title));
  hearts_label_take_cards(GTK_LABEL(gtk_widget_get_last_child(words)), g_strdup(detail));
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

void hearts_list_row_link(GtkListBoxRow *row, const char *action, GVariant *target) {
  gtk_box_append(GTK_BOX(gtk_list_box_row_get_child(row)),
                 g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_list_box_row_set_activatable(row, TRUE);
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(row), target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(row), action);
}

void hearts_list_clear(GtkListBox *list) {
  /* GTK holds on to a focused widget that is removed, so the focus leaves first. */
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(list));
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  if (focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(list)))
    gtk_root_set_focus(root, NULL);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
    gtk_list_box_remove(list, GTK_WIDGET(row));
}
