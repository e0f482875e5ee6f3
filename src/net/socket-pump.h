/* Moves bytes between a socket and its owner on the main context, without ever waiting, and tells
 * the owner of each beat. */
#pragma once

#include <gio/gio.h>

typedef struct HeartsSocketPump HeartsSocketPump;

/* Each may free the pump. */
typedef struct {
  /* A `size` of 0 means that the connection is closed, and the pump must be freed. */
  void (*received)(const guint8 *bytes, gsize size, gpointer data);
  void (*beat)(gpointer data);
} HeartsSocketPumpHandlers;

/* `output` is borrowed, and emptied as it is sent. `beat` is in milliseconds. */
HeartsSocketPump *hearts_socket_pump_new(GSocketConnection *stream, GString *output, int beat,
                                         const HeartsSocketPumpHandlers *handlers, gpointer data);

/* Sends the output: now, or as soon as the system takes it. */
void hearts_socket_pump_flush(HeartsSocketPump *self);

/* Sends what the system takes at once, and closes the socket. */
void hearts_socket_pump_free(HeartsSocketPump *self);
