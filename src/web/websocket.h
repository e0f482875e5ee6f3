/* Carries bytes between a browser's binary WebSocket messages and a local socket, the stream. It
 * reads from one side only while the other keeps up, so nothing piles up in between. */
#pragma once

#include "web/server.h"

typedef struct {
  HeartsWebSocketFunc opened;
  void (*ended)(const char *why, gpointer data); /* must free the WebSocket */
} HeartsWebSocketHandlers;

typedef struct HeartsWebSocket HeartsWebSocket;

/* Borrows `fd`, on which the handshake is done and `early` has already arrived. The handlers are
 * called from the main context. NULL if the system has no descriptors left. */
HeartsWebSocket *hearts_web_socket_new(int fd, const char *early, size_t early_size,
                                       HeartsWebTimeouts timeouts,
                                       const HeartsWebSocketHandlers *handlers, gpointer data);

/* Before a sudden end: sends what the stream still holds, as far as the browser takes it now. */
void hearts_web_socket_flush(HeartsWebSocket *self);

void hearts_web_socket_free(HeartsWebSocket *self);

/* Whether it has sent a message, and neither side has begun to close. */
gboolean hearts_web_socket_is_established(const HeartsWebSocket *self);
