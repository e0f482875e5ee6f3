/* The responses to plain requests: compiled-in files, and refusals. */
#pragma once

#include <gio/gio.h>
#include <microhttpd.h>

typedef struct HeartsWebFiles HeartsWebFiles;

/* Indexes the resources under `prefix`. Fails if there are none, or one is of an unknown type. */
HeartsWebFiles *hearts_web_files_new(const char *prefix, GError **error);

void hearts_web_files_free(HeartsWebFiles *self);

/* Answers a GET or HEAD of `path`. "/" is "/index.html". */
enum MHD_Result hearts_web_files_serve(HeartsWebFiles *self, struct MHD_Connection *connection,
                                       const char *path);

/* Answers with an error status, and with one more header unless `header` is NULL. */
enum MHD_Result hearts_web_refuse(struct MHD_Connection *connection, guint status,
                                  const char *header, const char *value);

/* The value of a request's header, or "" without one. */
const char *hearts_web_header(struct MHD_Connection *connection, const char *name);

/* Whether a header that is a list, such as "br, gzip;q=0.5", has `word` with a weight above 0. */
gboolean hearts_web_list_has(const char *list, const char *word);
