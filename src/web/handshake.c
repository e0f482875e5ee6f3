#include "web/handshake.h"

#include "web/files.h"

#define VERSION "13"
#define KEY_SUFFIX "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"

enum {
  KEY_LENGTH = 24, /* 16 bytes in Base64 */
  SHA1_SIZE = 20
};

static char *answer_to(const char *key) {
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);
  g_checksum_update(checksum, (const guchar *)key, -1);
  g_checksum_update(checksum, (const guchar *)KEY_SUFFIX, -1);
  guint8 digest[SHA1_SIZE];
  gsize size = sizeof digest;
  g_checksum_get_digest(checksum, digest, &size);
  return g_base64_encode(digest, size);
}

static enum MHD_Result accept_key(struct MHD_Connection *connection, const char *key,
                                  MHD_UpgradeHandler upgraded, void *data) {
  struct MHD_Response *response = MHD_create_response_for_upgrade(upgraded, data);
  if (!response)
    return MHD_NO;
  g_autofree char *answer = answer_to(key);
  MHD_add_response_header(response, "Upgrade", "websocket");
  MHD_add_response_header(response, "Sec-WebSocket-Accept", answer);
  enum MHD_Result result = MHD_queue_response(connection, MHD_HTTP_SWITCHING_PROTOCOLS, response);
  MHD_destroy_response(response);
  return result;
}

enum MHD_Result hearts_web_handshake(struct MHD_Connection *connection, MHD_UpgradeHandler upgraded,
                                     void *data) {
  const char *key = hearts_web_header(connection, "Sec-WebSocket-Key");
  if (!hearts_web_list_has(hearts_web_header(connection, "Connection"), "upgrade") ||
      !hearts_web_list_has(hearts_web_header(connection, "Upgrade"), "websocket") ||
      strlen(key) != KEY_LENGTH)
    return hearts_web_refuse(connection, MHD_HTTP_BAD_REQUEST, NULL, NULL);
  if (!g_str_equal(hearts_web_header(connection, "Sec-WebSocket-Version"), VERSION))
    return hearts_web_refuse(connection, MHD_HTTP_UPGRADE_REQUIRED, "Sec-WebSocket-Version",
                             VERSION);
  return accept_key(connection, key, upgraded, data);
}
