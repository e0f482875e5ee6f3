/* The request and response that turn a connection into a WebSocket (RFC 6455, section 4.2). */
#pragma once

#include <microhttpd.h>

/* Accepts a proper request, calling `upgraded` once the response is sent, and refuses any other. */
enum MHD_Result hearts_web_handshake(struct MHD_Connection *connection, MHD_UpgradeHandler upgraded,
                                     void *data);
