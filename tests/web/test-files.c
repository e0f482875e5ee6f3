/* What a plain request gets. */
#include "web/files.h"
#include "web/support.h"

static int status_of(const GString *response) {
  return response->len > 9 ? g_ascii_strtoll(response->str + 9, NULL, 10) : 0;
}

static int status_for(TestWeb *web, const char *request) {
  g_autoptr(GString) response = test_web_request(web, request);
  return status_of(response);
}

static GString *get(TestWeb *web, const char *path, const char *headers) {
  g_autofree char *request = g_strdup_printf(TEST_GET("%s") "%s\r\n", path, headers);
  return test_web_request(web, request);
}

static const char *body_of(const GString *response) {
  const char *end = strstr(response->str, "\r\n\r\n");
  g_assert_nonnull(end);
  return end + 4;
}

static char *header_of(const GString *response, const char *name) {
  g_autofree char *start = g_strdup_printf("\r\n%s: ", name);
  const char *at = g_strstr_len(response->str, body_of(response) - response->str, start);
  return at ? g_strndup(at + strlen(start), strcspn(at + strlen(start), "\r")) : NULL;
}

static void assert_header(const GString *response, const char *name, const char *expected) {
  g_autofree char *value = header_of(response, name);
  g_assert_cmpstr(value, ==, expected);
}

static void test_content_types(void) {
  static const char *const files[][2] = {
      {"/", "text/html; charset=utf-8"},           {"/?from=chat", "text/html; charset=utf-8"},
      {"/index.html", "text/html; charset=utf-8"}, {"/page.css", "text/css; charset=utf-8"},
      {"/art/cards.svg", "image/svg+xml"},         {"/page.js", "text/javascript; charset=utf-8"},
  };
  g_autoptr(TestWeb) web = test_web_new();
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autoptr(GString) response = get(web, files[i][0], "");
    g_assert_cmpint(status_of(response), ==, 200);
    assert_header(response, "Content-Type", files[i][1]);
    assert_header(response, "Connection", "close");
    g_assert_cmpstr(body_of(response), ==, TEST_CONTENT);
  }
  g_autoptr(GString) large = get(web, "/large.bin", "");
  g_assert_cmpint(large->str + large->len - body_of(large), ==, TEST_LARGE_SIZE);
}

static void test_paths_are_exact(void) {
  static const char *const paths[] = {
      "/missing.js", "/../private.txt", "/%2e%2e/private.txt", "/art/../page.js", "//page.js",
      "/page.js/",   "/page.js%00.css", "/page%2ejs",          "/PAGE.JS",        "/page.js.gz",
      "/art",        "/art/",           "/test/page/page.js",  "/sub/page.js",    "page.js",
  };
  g_autoptr(TestWeb) web = test_web_new();
  for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
    g_autoptr(GString) response = get(web, paths[i], "");
    g_assert_cmpint(status_of(response), ==, 404);
    g_assert_cmpstr(body_of(response), ==, "Not Found");
  }
}

static void test_security_headers(void) {
  g_autoptr(TestWeb) web = test_web_new();
  for (int i = 0; i < 2; i++) {
    g_autoptr(GString) response = get(web, i ? "/missing" : "/", "");
    assert_header(response, "X-Content-Type-Options", "nosniff");
    assert_header(response, "Referrer-Policy", "no-referrer");
    assert_header(response, "X-Frame-Options", "DENY");
    assert_header(response, "Content-Security-Policy",
                  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
                  "connect-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; "
                  "form-action 'none'; frame-ancestors 'none'");
  }
}

static void test_gzip(void) {
  g_autoptr(TestWeb) web = test_web_new();
  g_autoptr(GBytes) packed = g_resources_lookup_data(TEST_PREFIX "/page.js.gz", 0, NULL);
  for (int i = 0; i < 2; i++) {
    g_autoptr(GString) response =
        get(web, i ? "/guest.wasm" : "/page.js", "Accept-Encoding: gzip, deflate\r\n");
    assert_header(response, "Content-Encoding", "gzip");
    assert_header(response, "Vary", "Accept-Encoding");
    assert_header(response, "Content-Type",
                  i ? "application/wasm" : "text/javascript; charset=utf-8");
    gsize size = response->str + response->len - body_of(response);
    g_assert_cmpmem(body_of(response), size, g_bytes_get_data(packed, NULL),
                    g_bytes_get_size(packed));
  }
  g_autoptr(GString) declined = get(web, "/page.js", "Accept-Encoding: br, gzip;q=0\r\n");
  assert_header(declined, "Content-Encoding", NULL);
  g_autoptr(GString) only_plain = get(web, "/page.css", "Accept-Encoding: gzip\r\n");
  assert_header(only_plain, "Content-Encoding", NULL);
  g_assert_cmpint(status_for(web, TEST_GET("/guest.wasm") "\r\n"), ==, 406);
}

static void test_lists(void) {
  static const char *const with[] = {"gzip", "br,GZip", "a , gzip ; q=0.5, b;q=0", ",,gzip,"};
  static const char *const without[] = {"", ",", "gzipped", "x-gzip", "gzip;q=0.000", "gzip;q="};
  for (size_t i = 0; i < G_N_ELEMENTS(with); i++)
    g_assert_true(hearts_web_list_has(with[i], "gzip"));
  for (size_t i = 0; i < G_N_ELEMENTS(without); i++)
    g_assert_false(hearts_web_list_has(without[i], "gzip"));
}

static void test_cached(void) {
  g_autoptr(TestWeb) web = test_web_new();
  g_autoptr(GString) first = get(web, "/page.js", "");
  g_autofree char *etag = header_of(first, "ETag");
  g_autofree char *condition = g_strdup_printf("If-None-Match: W/%s\r\n", etag);
  g_autoptr(GString) again = get(web, "/page.js", condition);
  g_assert_cmpint(status_of(again), ==, 304);
  g_assert_cmpstr(body_of(again), ==, "");
  g_autoptr(GString) other = get(web, "/large.bin", condition);
  g_assert_cmpint(status_of(other), ==, 200);
}

static void test_methods(void) {
  g_autoptr(TestWeb) web = test_web_new();
  g_autoptr(GString) head = test_web_request(web, "HEAD /large.bin HTTP/1.0\r\n\r\n");
  g_assert_cmpint(status_of(head), ==, 200);
  assert_header(head, "Content-Length", "1048576");
  g_assert_cmpstr(body_of(head), ==, "");

  static const char *const methods[] = {"POST", "PUT", "DELETE", "OPTIONS", "CONNECT", "get"};
  for (size_t i = 0; i < G_N_ELEMENTS(methods); i++) {
    /* The answer comes without waiting for the promised body. */
    g_autofree char *request =
        g_strconcat(methods[i], " / HTTP/1.1\r\nHost: a\r\nContent-Length: 999999\r\n\r\n", NULL);
    g_autoptr(GString) response = test_web_request(web, request);
    g_assert_cmpint(status_of(response), ==, 405);
    assert_header(response, "Allow", "GET, HEAD");
  }
}

static int status_at_size(TestWeb *web, gsize size) {
  g_autoptr(GString) request = g_string_new(TEST_GET("/") "Cookie: ");
  while (request->len < size - 4)
    g_string_append_c(request, 'x');
  return status_for(web, g_string_append(request, "\r\n\r\n")->str);
}

static void test_request_size(void) {
  g_autoptr(TestWeb) web = test_web_new();
  g_assert_cmpint(status_at_size(web, HEARTS_WEB_MAX_REQUEST), ==, 200);
  g_assert_cmpint(status_at_size(web, HEARTS_WEB_MAX_REQUEST + 1), ==, 431);

  /* A request that never ends is cut off by its size: this server has no timeouts. */
  g_autofree char *endless = g_strnfill(4 * HEARTS_WEB_MAX_REQUEST, 'x');
  g_autoptr(GSocket) client = test_web_connect(web, 1, "GET /");
  test_send(client, endless, strlen(endless));
  test_web_await_count(web, 0);
}

static void test_bad_prefix(void) {
  g_autoptr(GError) error = NULL;
  g_assert_null(hearts_web_server_new("/test/none", HEARTS_WEB_TIMEOUTS, NULL, NULL, &error));
  g_assert_error(error, G_RESOURCE_ERROR, G_RESOURCE_ERROR_NOT_FOUND);
  g_clear_error(&error);
  g_assert_null(hearts_web_server_new("/test/odd", HEARTS_WEB_TIMEOUTS, NULL, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/files/content-types", test_content_types);
  g_test_add_func("/files/paths-are-exact", test_paths_are_exact);
  g_test_add_func("/files/security-headers", test_security_headers);
  g_test_add_func("/files/gzip", test_gzip);
  g_test_add_func("/files/lists", test_lists);
  g_test_add_func("/files/cached", test_cached);
  g_test_add_func("/files/methods", test_methods);
  g_test_add_func("/files/request-size", test_request_size);
  g_test_add_func("/files/bad-prefix", test_bad_prefix);
  return g_test_run();
}
