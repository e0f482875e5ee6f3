/* What a real host, in its own process, makes of each kind of connection to its port. */
#include "net/protocol-switch.h"
#include "net/support.h"

#define REQUEST "GET /stand-in.html HTTP/1.1\r\nHost: host.invalid\r\n\r\n"
#define UPGRADE                                                                                    \
  "GET /socket HTTP/1.1\r\nHost: host.invalid\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"    \
  "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
#define TLS_HELLO "\x16\x03\x01\x02"
/* No timeout of the host is reached within a test. */
#define PATIENT "--beat=600000"

typedef struct {
  TestPeer *host;
  const char *link;
  HeartsInvitation invitation;
} Fixture;

static void set_up(Fixture *f, gconstpointer options) {
  f->host = test_peer_start("Ann", "--host=1 --page=%s %s",
                            g_test_get_filename(G_TEST_BUILT, "page.gresource", NULL),
                            (const char *)options);
  f->link = test_peer_await(f->host, "web-north ");
  f->invitation = test_invitation(f->link);
}

static void tear_down(Fixture *f, gconstpointer unused) {
  test_peer_free(f->host);
}

static void send_bytes(GSocketConnection *stream, const void *bytes, gsize size) {
  g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(stream)), bytes, size, NULL,
                            NULL, NULL);
}

static GSocketConnection *call(Fixture *f, const char *text) {
  GSocketConnection *stream = test_connect(&f->invitation.routes[0]);
  send_bytes(stream, text, strlen(text));
  return stream;
}

/* Reads `size` bytes, or fewer if the host hangs up first. */
static GString *receive(GSocketConnection *stream, gsize size) {
  GString *text = g_string_set_size(g_string_new(NULL), size);
  g_input_stream_read_all(g_io_stream_get_input_stream(G_IO_STREAM(stream)), text->str, size, &size,
                          NULL, NULL);
  return g_string_truncate(text, size);
}

static void assert_closed(GSocketConnection *stream) {
  g_autoptr(GString) reply = receive(stream, 1);
  g_assert_cmpuint(reply->len, ==, 0);
}

static void assert_gets_page(GSocketConnection *stream) {
  g_autoptr(GString) reply = receive(stream, 4096);
  test_assert_holds(reply->str, "A stand-in for the page");
}

static void test_page(Fixture *f, gconstpointer unused) {
  g_autofree char *start = g_strdup_printf("http://127.0.0.1:%u/#%s", f->invitation.routes[0].port,
                                           test_peer_recall(f->host, "link-north "));
  g_assert_cmpstr(f->link, ==, start);
  g_autoptr(GSocketConnection) slow = call(f, "GE");
  g_autoptr(GSocketConnection) quick = call(f, REQUEST);
  assert_gets_page(quick);
  send_bytes(slow, &REQUEST[2], strlen(REQUEST) - 2);
  assert_gets_page(slow);
}

static void test_public_address(Fixture *f, gconstpointer unused) {
  g_autofree char *wanted =
      g_strconcat("https://host.invalid/hearts/#", test_peer_recall(f->host, "link-north "), NULL);
  g_assert_cmpstr(test_peer_await(f->host, "public-north "), ==, wanted);
}

static void test_others_are_closed(Fixture *f, gconstpointer unused) {
  static const char *const starts[] = {TLS_HELLO, "SSH-", "hhrt", "GETS"};
  for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
    g_autoptr(GSocketConnection) stream = call(f, starts[i]);
    assert_closed(stream);
  }
}

static void test_silence_ends(Fixture *f, gconstpointer unused) {
  g_autoptr(GSocketConnection) silent = call(f, "");
  g_autoptr(GSocketConnection) halting = call(f, "HH");
  assert_closed(silent);
  assert_closed(halting);
}

static void test_websocket_is_a_guest(Fixture *f, gconstpointer unused) {
  g_autoptr(GSocketConnection) browser = call(f, UPGRADE);
  g_autoptr(GString) response = g_string_new(NULL);
  while (!g_str_has_suffix(response->str, "\r\n\r\n")) {
    g_autoptr(GString) byte = receive(browser, 1);
    g_assert_cmpuint(byte->len, ==, 1);
    g_string_append(response, byte->str);
  }
  HeartsFraming *framing = hearts_framing_new_for_guest(&f->invitation.key);
  const guint8 binary_head[] = {0x82, 0x80 | sizeof(HeartsGreeting), 0, 0, 0, 0};
  send_bytes(browser, binary_head, sizeof binary_head);
  send_bytes(browser, framing->output->str, sizeof(HeartsGreeting));
  g_autoptr(GString) frame = receive(browser, 2 + sizeof(HeartsGreeting));
  hearts_framing_receive(framing, frame->str + 2, sizeof(HeartsGreeting));
  g_assert_cmpint(hearts_framing_next(framing, &(HeartsMessage){0}), ==, HEARTS_INPUT_OPENED);
  hearts_framing_free(framing);
}

static void test_oldest_gives_way(Fixture *f, gconstpointer unused) {
  g_autoptr(GPtrArray) silent = g_ptr_array_new_with_free_func(g_object_unref);
  for (int i = 0; i <= HEARTS_MAX_SILENT; i++)
    g_ptr_array_add(silent, call(f, ""));
  assert_closed(silent->pdata[0]);
  send_bytes(silent->pdata[1], REQUEST, strlen(REQUEST));
  assert_gets_page(silent->pdata[1]);
}

static void flood(Fixture *f, GPtrArray *streams) {
  static const char *const starts[] = {"", "H", "HHRT", TLS_HELLO, "GET /", (UPGRADE)};
  for (int i = 0; i < 300; i++)
    g_ptr_array_add(streams, call(f, starts[i % G_N_ELEMENTS(starts)]));
}

static void test_flood(Fixture *f, gconstpointer unused) {
  g_autoptr(TestPeer) guest = test_peer_start("Ben", "--look --join=%s " PATIENT, f->link);
  test_peer_await(guest, "state connected");
  int descriptors = test_peer_count_descriptors(f->host);
  g_autoptr(GPtrArray) streams = g_ptr_array_new_with_free_func(g_object_unref);
  flood(f, streams);
  test_peer_command(guest, 's');
  test_peer_await(guest, "first-commitment ");
  flood(f, streams);
  g_autoptr(GSocketConnection) browser = call(f, REQUEST);
  assert_gets_page(browser);
  test_peers_agree((TestPeer *[]){f->host, guest}, 2);
  g_autofree char *output = test_peer_dup_output(guest);
  g_assert_null(strstr(strstr(output, "state connected"), "state connecting"));
  g_ptr_array_set_size(streams, 0);
  while (test_peer_count_descriptors(f->host) > descriptors)
    g_usleep(10 * G_TIME_SPAN_MILLISECOND);
}

int main(int argc, char **argv) {
  test_net_init(&argc, &argv);
#define ADD(name, options, test)                                                                   \
  g_test_add("/protocol-switch/" name, Fixture, options, set_up, test, tear_down)
  ADD("page", PATIENT, test_page);
  ADD("public-address", "--web-address=HTTPS://host.invalid/hearts", test_public_address);
  ADD("others-are-closed", PATIENT, test_others_are_closed);
  ADD("silence-ends", "--beat=200", test_silence_ends);
  ADD("websocket-is-a-guest", PATIENT, test_websocket_is_a_guest);
  ADD("oldest-gives-way", PATIENT, test_oldest_gives_way);
  ADD("flood", PATIENT, test_flood);
  return g_test_run();
}
