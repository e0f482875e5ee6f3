/* The window against players in other processes, on 127.0.0.1 and without UPnP. */
#pragma once

#include "app/window-support.h"
#include "net/support.h"
#include "ui/settings.h"

/* test_window_init(), with a stand-in for the web page. */
void test_online_init(int *argc, char ***argv);

/* Sets a name, and keeps the host on loopback. */
void test_stay_at_home(void);

void test_await_text(TestApp *app, const char *text);
gpointer test_await_dialog(void);

/* Waits until an online table wants a move or shows a summary. */
void test_await_cards(TestApp *app);

/* Presses the button under `root` with this label, once it can be pressed. */
void test_press(gpointer root, const char *label);
void test_activate(TestApp *app, const char *action);

/* Makes a move, and waits for the host to confirm it. */
void test_move(TestApp *app);

/* Chooses a move, and does not wait. */
void test_choose(TestApp *app);

char *test_read_clipboard(TestApp *app);

/* Presses a button, and returns what is then on the clipboard. */
char *test_copy(TestApp *app, const char *label);

/* Pastes a link into the window, as mail would have quoted it. */
void test_paste(TestApp *app, const char *link);

/* Takes the link's seat, and waits for the cards. */
void test_join(TestApp *app, const char *link);
