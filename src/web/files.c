#include "web/files.h"

#define GZIP_SUFFIX ".gz"

/* One resource. A file has up to two: NAME and NAME.gz. */
typedef struct {
  GBytes *bytes;
  const char *type;
  char *etag;
} Resource;

struct HeartsWebFiles {
  GHashTable *plain, *gzipped; /* from a path such as "/page.js" to its Resource */
};

static const char *const content_types[][2] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".json", "application/json"},
    {".wasm", "application/wasm"},
    {".bin", "application/octet-stream"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
};

static const char *const common_headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
     "connect-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; "
     "frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"X-Frame-Options", "DENY"},
    {"Referrer-Policy", "no-referrer"},
    /* A browser asks again each time, since the host may have been upgraded. */
    {"Cache-Control", "no-cache"},
};

static void free_resource(gpointer data) {
  Resource *resource = data;
  g_bytes_unref(resource->bytes);
  g_free(resource->etag);
  g_free(resource);
}

static const char *content_type_of(const char *path) {
  for (size_t i = 0; i < G_N_ELEMENTS(content_types); i++)
    if (g_str_has_suffix(path, content_types[i][0]))
      return content_types[i][1];
  return NULL;
}

static gboolean add_file(HeartsWebFiles *self, const char *prefix, const char *name,
                         GError **error) {
  gboolean gzipped = g_str_has_suffix(name, GZIP_SUFFIX);
  g_autofree char *path = g_strndup(name, strlen(name) - (gzipped ? strlen(GZIP_SUFFIX) : 0));
  g_autofree char *full_name = g_strconcat(prefix, name, NULL);
  Resource resource = {.type = content_type_of(path)};
  if (!resource.type) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "No content type for %s", full_name);
    return FALSE;
  }
  resource.bytes = g_resources_lookup_data(full_name, 0, error);
  if (!resource.bytes)
    return FALSE;
  g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, resource.bytes);
  resource.etag = g_strdup_printf("\"%s\"", hash);
  g_hash_table_insert(gzipped ? self->gzipped : self->plain, g_steal_pointer(&path),
                      g_memdup2(&resource, sizeof resource));
  return TRUE;
}

static gboolean add_folder(HeartsWebFiles *self, const char *prefix, const char *folder,
                           GError **error) {
  g_autofree char *full_name = g_strconcat(prefix, folder, NULL);
  g_auto(GStrv) children = g_resources_enumerate_children(full_name, 0, error);
  gboolean ok = children != NULL;
  for (int i = 0; ok && children[i]; i++) {
    g_autofree char *name = g_strconcat(folder, children[i], NULL);
    ok = (g_str_has_suffix(name, "/") ? add_folder : add_file)(self, prefix, name, error);
  }
  return ok;
}

HeartsWebFiles *hearts_web_files_new(const char *prefix, GError **error) {
  HeartsWebFiles *self = g_new(HeartsWebFiles, 1);
  self->plain = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_resource);
  self->gzipped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_resource);
  if (!add_folder(self, prefix, "/", error))
    g_clear_pointer(&self, hearts_web_files_free);
  return self;
}

void hearts_web_files_free(HeartsWebFiles *self) {
  g_hash_table_unref(self->plain);
  g_hash_table_unref(self->gzipped);
  g_free(self);
}

const char *hearts_web_header(struct MHD_Connection *connection, const char *name) {
  const char *value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
  return value ? value : "";
}

gboolean hearts_web_list_has(const char *list, const char *word) {
  g_auto(GStrv) items = g_strsplit(list, ",", -1);
  for (int i = 0; items[i]; i++) {
    const char *equals = strchr(items[i], '=');
    double weight = equals ? g_ascii_strtod(equals + 1, NULL) : 1;
    items[i][strcspn(items[i], ";")] = '\0';
    if (g_ascii_strcasecmp(g_strstrip(items[i]), word) == 0)
      return weight > 0;
  }
  return FALSE;
}

/* Sends `body`, which must outlive the connection, without copying it. `headers` has names and
 * values in turn, up to a NULL name. */
static enum MHD_Result respond(struct MHD_Connection *connection, guint status, const void *body,
                               size_t size, const char *const *headers) {
  struct MHD_Response *response =
      MHD_create_response_from_buffer(size, (void *)body, MHD_RESPMEM_PERSISTENT);
  if (!response)
    return MHD_NO;
  for (size_t i = 0; i < G_N_ELEMENTS(common_headers); i++)
    MHD_add_response_header(response, common_headers[i][0], common_headers[i][1]);
  for (; *headers; headers += 2)
    MHD_add_response_header(response, headers[0], headers[1]);
  enum MHD_Result result = MHD_queue_response(connection, status, response);
  MHD_destroy_response(response);
  return result;
}

enum MHD_Result hearts_web_refuse(struct MHD_Connection *connection, guint status,
                                  const char *header, const char *value) {
  const char *phrase = MHD_get_reason_phrase_for(status);
  const char *headers[] = {"Content-Type", content_type_of(".txt"), header, value, NULL};
  return respond(connection, status, phrase, strlen(phrase), headers);
}

static enum MHD_Result send_resource(struct MHD_Connection *connection, const Resource *resource,
                                     gboolean gzipped) {
  gboolean cached = strstr(hearts_web_header(connection, "If-None-Match"), resource->etag) != NULL;
  // clang-format off
  const char *headers[] = {
      "Content-Type", resource->type,
      "ETag", resource->etag,
      "Vary", "Accept-Encoding",
      gzipped ? "Content-Encoding" : NULL, "gzip",
      NULL};
  // clang-format on
  return respond(connection, cached ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
                 g_bytes_get_data(resource->bytes, NULL), g_bytes_get_size(resource->bytes),
                 headers);
}

enum MHD_Result hearts_web_files_serve(HeartsWebFiles *self, struct MHD_Connection *connection,
                                       const char *path) {
  if (g_str_equal(path, "/"))
    path = "/index.html";
  const Resource *plain = g_hash_table_lookup(self->plain, path);
  const Resource *gzipped = g_hash_table_lookup(self->gzipped, path);
  if (gzipped && hearts_web_list_has(hearts_web_header(connection, "Accept-Encoding"), "gzip"))
    return send_resource(connection, gzipped, TRUE);
  if (plain)
    return send_resource(connection, plain, FALSE);
  return hearts_web_refuse(connection, gzipped ? MHD_HTTP_NOT_ACCEPTABLE : MHD_HTTP_NOT_FOUND, NULL,
                           NULL);
}
