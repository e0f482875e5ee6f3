/* The worker threads that all searches share. They start on first use and stay until exit. */
#pragma once

#include <glib.h>

/* Calls `function (data)` on this thread and on up to `threads` − 1 others at once; 0 means one
 * thread for each core. Workers that are busy elsewhere are not waited for, so each call must take
 * work from `data` until none is left. Returns when every call has. */
void hearts_thread_pool_run(void (*function)(gpointer data), gpointer data, int threads);
