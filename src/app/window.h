/* The main window: the table, and the pages that take its place for a while.
 *
 * A feature adds its actions to the window, as "win.NAME". Its menu items are in data/ui/window.ui,
 * and its keys in shortcuts.c. "win.strategy-topic" opens Strategy at the example whose id in
 * data/ui/help/strategy.ui is the parameter. */
#pragma once

#include "ui/table/table.h"

#include <adwaita.h>

#define HEARTS_TYPE_WINDOW (hearts_window_get_type())
G_DECLARE_FINAL_TYPE(HeartsWindow, hearts_window, HEARTS, WINDOW, AdwApplicationWindow)

HeartsWindow *hearts_window_new(GtkApplication *application, HeartsGame *game);

/* The main window that holds `widget`, or over which its dialog is open; NULL if there is none. */
HeartsWindow *hearts_window_find(GtkWidget *widget);

HeartsTableView *hearts_window_get_table(HeartsWindow *self);
HeartsGame *hearts_window_get_game(HeartsWindow *self);

/* Adds "win.`name`", which calls `callback (owner, parameter)` for as long as `owner` lives. `type`
 * is that of the parameter, or NULL. */
void hearts_window_add_action(HeartsWindow *self, const char *name, const GVariantType *type,
                              GCallback callback, gpointer owner);

/* Enables or disables such an action. */
void hearts_window_enable_action(HeartsWindow *self, const char *name, gboolean enabled);

/* Shows `page` under `title`. The back button and Escape return to what was shown before, as it was
 * left. A page replaces an older one of its own type. The window takes a floating page and drops it
 * on going back: keep a reference to show one again. */
void hearts_window_show_page(HeartsWindow *self, GtkWidget *page, const char *title);

/* The page on top, or NULL if none is open. */
GtkWidget *hearts_window_get_page(HeartsWindow *self);

/* The window's own table if it is in view, or else that of the page on top: its first child, or the
 * first child of that, and so on. NULL if there is none. */
HeartsTableView *hearts_window_find_table_in_view(HeartsWindow *self);

/* Closes every page. */
void hearts_window_show_table(HeartsWindow *self);

/* Takes `toast`, shows it and has it spoken. Its title is markup. */
void hearts_window_add_toast(HeartsWindow *self, AdwToast *toast);

/* Says why something cannot be done: aloud, and for a few seconds at the top of the window.
 * `reason` is plain text. */
void hearts_window_explain(HeartsWindow *self, const char *reason);

/* Lays `widget` over the table and the pages. */
void hearts_window_add_overlay(HeartsWindow *self, GtkWidget *widget);

/* The same, and a solo table waits until `widget` is hidden. */
void hearts_window_add_cover(HeartsWindow *self, GtkWidget *widget);

/* Keeps the property "covered" of `object` TRUE while a dialog, a menu or a cover is open. */
void hearts_window_bind_covered(HeartsWindow *self, gpointer object);

/* Adds a small button, or the like, to the header bar beside New Game. */
void hearts_window_add_header_widget(HeartsWindow *self, GtkWidget *widget);
