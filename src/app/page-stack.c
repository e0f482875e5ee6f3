#include "app/page-stack.h"

/* On a page: the widget that had the focus when another page was opened over it. */
static const char focus_key[] = "hearts-last-focus";

static GtkWidget *top_of(GtkStack *stack) {
  return gtk_widget_get_last_child(GTK_WIDGET(stack));
}

static GtkWindow *window_of(GtkStack *stack) {
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(stack)));
}

static void remember_focus(GtkStack *stack) {
  GtkWidget *focus = gtk_window_get_focus(window_of(stack));
  if (hearts_page_stack_get_depth(stack) && focus && gtk_widget_is_ancestor(focus, top_of(stack)))
    g_object_set_data_full(G_OBJECT(top_of(stack)), focus_key, g_object_ref(focus), g_object_unref);
}

static void show_top(GtkStack *stack) {
  GtkWidget *top = top_of(stack);
  g_autoptr(GtkWidget) focus = g_object_steal_data(G_OBJECT(top), focus_key);
  gtk_stack_set_visible_child(stack, top);
  if (!hearts_page_stack_get_depth(stack))
    gtk_widget_grab_focus(top);
  else if (!focus || !gtk_widget_get_mapped(focus) || !gtk_widget_grab_focus(focus))
    gtk_widget_child_focus(top, GTK_DIR_TAB_FORWARD);
}

/* GTK holds on to a focused widget that is removed, so the focus leaves first. */
static void remove_page(GtkStack *stack, GtkWidget *page) {
  gtk_window_set_focus(window_of(stack), NULL);
  g_object_set_data(G_OBJECT(page), focus_key, NULL);
  gtk_stack_remove(stack, page);
}

static GtkWidget *find_page(GtkStack *stack, GType type) {
  GtkWidget *page = top_of(stack);
  while (page && G_OBJECT_TYPE(page) != type)
    page = gtk_widget_get_prev_sibling(page);
  return page;
}

void hearts_page_stack_push(GtkStack *stack, GtkWidget *page, const char *title) {
  g_autoptr(GtkWidget) kept = g_object_ref_sink(page);
  GtkWidget *older = find_page(stack, G_OBJECT_TYPE(kept));
  remember_focus(stack);
  gtk_window_set_focus(window_of(stack), NULL);
  if (older)
    remove_page(stack, older);
  gtk_stack_page_set_title(gtk_stack_add_child(stack, kept), title);
  show_top(stack);
}

void hearts_page_stack_pop(GtkStack *stack) {
  if (hearts_page_stack_get_depth(stack))
    remove_page(stack, top_of(stack));
  show_top(stack);
}

void hearts_page_stack_clear(GtkStack *stack) {
  while (hearts_page_stack_get_depth(stack))
    remove_page(stack, top_of(stack));
  show_top(stack);
}

int hearts_page_stack_get_depth(GtkStack *stack) {
  int depth = 0;
  for (GtkWidget *page = top_of(stack); (page = gtk_widget_get_prev_sibling(page));)
    depth++;
  return depth;
}

const char *hearts_page_stack_get_title(GtkStack *stack) {
  return gtk_stack_page_get_title(gtk_stack_get_page(stack, top_of(stack)));
}
