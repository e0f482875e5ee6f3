/* Uses a GtkStack as a history of pages. Its first child, the table, always stays, and its last
 * child is the one shown. A page under another keeps its state, and gets its focus back. */
#pragma once

#include <gtk/gtk.h>

/* Shows `page` over the others. An older page of the same type is removed, which bounds the depth
 * by the number of types. */
void hearts_page_stack_push(GtkStack *stack, GtkWidget *page, const char *title);

/* Removes the page that is shown, or all pages. */
void hearts_page_stack_pop(GtkStack *stack);
void hearts_page_stack_clear(GtkStack *stack);

/* How many pages lie over the first child. */
int hearts_page_stack_get_depth(GtkStack *stack);

/* The title of the page that is shown. */
const char *hearts_page_stack_get_title(GtkStack *stack);
