#include "net/support.h"

#include <sys/prctl.h>

enum {
  WATCHDOG_SECONDS = 200
};

struct TestPeer {
  const char *name;
  GSubprocess *process;
  GDataInputStream *output;
  GPtrArray *lines;
  gboolean killed;
};

static char *scratch;

static void remove_scratch(void) {
  const char *argv[] = {"rm", "-rf", scratch, NULL};
  g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
}

void test_net_init(int *argc, char ***argv) {
  g_test_init(argc, argv, NULL);
  /* Every move is flushed to the disk, which is quickest in memory. */
  scratch = g_build_filename(access("/dev/shm", W_OK) == 0 ? "/dev/shm" : g_get_tmp_dir(),
                             "harbor-hearts-XXXXXX", NULL);
  g_assert_nonnull(g_mkdtemp(scratch));
  atexit(remove_scratch);
  alarm(WATCHDOG_SECONDS);
}

void test_lacks(const char *what) {
  if (g_strcmp0(g_getenv("CI"), "true") == 0)
    g_test_fail_printf("CI must provide %s", what);
  else
    g_test_skip_printf("Needs %s", what);
}

static void die_with_parent(gpointer unused) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

GSubprocess *test_spawn(GSubprocessFlags flags, const char *const *argv) {
  g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(flags);
  g_subprocess_launcher_set_child_setup(launcher, die_with_parent, NULL, NULL);
  g_autoptr(GError) error = NULL;
  GSubprocess *process = g_subprocess_launcher_spawnv(launcher, argv, &error);
  g_assert_no_error(error);
  return process;
}

char *test_peer_folder(const char *name) {
  return g_build_filename(scratch ? scratch : g_get_user_data_dir(), g_test_get_path(), name, NULL);
}

TestPeer *test_peer_start(const char *name, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_auto(GStrv) words = g_strsplit(line, " ", -1);
  g_autofree char *folder = test_peer_folder(name);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, g_test_get_filename(G_TEST_BUILT, "peer", NULL), "--name", name,
                          "--folder", folder, NULL);
  g_strv_builder_addv(builder, (const char **)words);
  g_auto(GStrv) argv = g_strv_builder_end(builder);

  TestPeer *peer = g_new0(TestPeer, 1);
  peer->name = name;
  peer->process = test_spawn(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE,
                             (const char *const *)argv);
  peer->output = g_data_input_stream_new(g_subprocess_get_stdout_pipe(peer->process));
  peer->lines = g_ptr_array_new_with_free_func(g_free);
  return peer;
}

static const char *read_line(TestPeer *peer) {
  char *line = g_data_input_stream_read_line(peer->output, NULL, NULL, NULL);
  if (line)
    g_ptr_array_add(peer->lines, line);
  if (line && g_test_verbose())
    g_test_message("%s: %s", peer->name, line);
  return line;
}

void test_peer_free(TestPeer *peer) {
  g_output_stream_close(g_subprocess_get_stdin_pipe(peer->process), NULL, NULL);
  if (!peer->killed)
    g_assert_true(g_subprocess_wait_check(peer->process, NULL, NULL));
  g_object_unref(peer->output);
  g_object_unref(peer->process);
  g_ptr_array_unref(peer->lines);
  g_free(peer);
}

const char *test_peer_await(TestPeer *peer, const char *prefix) {
  for (const char *line; (line = read_line(peer));) {
    if (g_str_has_prefix(line, prefix))
      return line + strlen(prefix);
    if (g_str_has_prefix(line, "state stopped") || g_str_has_prefix(line, "state unreached"))
      g_error("%s said “%s” before “%s”", peer->name, line, prefix);
  }
  g_error("%s ended before “%s”", peer->name, prefix);
}

const char *test_peer_recall(TestPeer *peer, const char *prefix) {
  for (guint i = peer->lines->len; i-- > 0;)
    if (g_str_has_prefix(peer->lines->pdata[i], prefix))
      return (const char *)peer->lines->pdata[i] + strlen(prefix);
  return NULL;
}

char *test_peer_dup_output(TestPeer *peer) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < peer->lines->len; i++)
    g_string_append_printf(text, "%s\n", (const char *)peer->lines->pdata[i]);
  return g_string_free(text, FALSE);
}

void test_peer_await_death(TestPeer *peer) {
  while (read_line(peer))
    continue;
  g_subprocess_wait(peer->process, NULL, NULL);
  g_assert_true(g_subprocess_get_if_signaled(peer->process));
  g_assert_cmpint(g_subprocess_get_term_sig(peer->process), ==, SIGKILL);
  peer->killed = TRUE;
}

void test_peer_command(TestPeer *peer, char command) {
  GOutputStream *input = g_subprocess_get_stdin_pipe(peer->process);
  g_assert_cmpint(g_output_stream_write(input, &command, 1, NULL, NULL), ==, 1);
}

void test_peer_signal(TestPeer *peer, int signal) {
  g_subprocess_send_signal(peer->process, signal);
}

int test_peer_count_descriptors(TestPeer *peer) {
  g_autofree char *path =
      g_build_filename("/proc", g_subprocess_get_identifier(peer->process), "fd", NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  int count = 0;
  while (g_dir_read_name(folder))
    count++;
  return count;
}

void test_peers_agree(TestPeer *const *peers, int count) {
  const char *outcome = test_peer_recall(peers[0], "done ");
  outcome = outcome ? outcome : test_peer_await(peers[0], "done ");
  const char *verdicts = test_peer_recall(peers[0], "verdicts ");
  g_assert_cmpuint(strspn(verdicts, "V"), ==, strlen(verdicts));
  for (int i = 1; i < count; i++) {
    g_assert_cmpstr(test_peer_await(peers[i], "done "), ==, outcome);
    g_assert_cmpstr(test_peer_recall(peers[i], "verdicts "), ==, verdicts);
  }
}

HeartsInvitation test_invitation(const char *link) {
  HeartsInvitation invitation;
  g_assert_true(hearts_invitation_parse(&invitation, link, NULL));
  return invitation;
}

GSocketListener *test_listen(HeartsInvitation *invitation) {
  GSocketListener *listener = g_socket_listener_new();
  g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new_from_string("127.0.0.1", 0);
  g_autoptr(GSocketAddress) bound = NULL;
  g_assert_true(g_socket_listener_add_address(listener, wanted, G_SOCKET_TYPE_STREAM,
                                              G_SOCKET_PROTOCOL_TCP, NULL, &bound, NULL));
  guint16 port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
  *invitation = (HeartsInvitation){{{1, 2, 3}}, 1, {{"127.0.0.1", port}}};
  return listener;
}

GSocketConnection *test_connect(const HeartsRoute *route) {
  g_assert_cmpstr(route->host, ==, "127.0.0.1");
  g_autoptr(GSocketClient) client = g_socket_client_new();
  g_socket_client_set_enable_proxy(client, FALSE);
  return g_socket_client_connect_to_host(client, route->host, route->port, NULL, NULL);
}

static void on_opened(HeartsConnection *connection, gpointer wire) {
  ((TestWire *)wire)->opened = TRUE;
}

static void on_heard(HeartsConnection *connection, const HeartsMessage *message, gpointer wire) {
  g_assert_nonnull(message);
  g_queue_push_tail(&((TestWire *)wire)->heard, g_memdup2(message, sizeof *message));
}

static void on_broken(HeartsConnection *connection, HeartsBreak why, gpointer wire) {
  ((TestWire *)wire)->broken = why;
}

static const HeartsConnectionHandlers handlers = {on_opened, on_heard, on_broken};

static TestWire *shake_hands(TestWire *wire) {
  while (!wire->opened && !wire->broken)
    g_main_context_iteration(NULL, TRUE);
  return wire;
}

TestWire *test_wire_call(const HeartsInvitation *invitation, int beat) {
  TestWire *wire = g_new0(TestWire, 1);
  g_autoptr(GSocketConnection) stream = test_connect(&invitation->routes[0]);
  wire->connection = hearts_connection_new(stream, hearts_framing_new_for_guest(&invitation->key),
                                           beat, &handlers, wire);
  return shake_hands(wire);
}

TestWire *test_wire_answer(GSocketListener *listener, const HeartsKey *link) {
  TestWire *wire = g_new0(TestWire, 1);
  g_autoptr(GSocketConnection) stream = g_socket_listener_accept(listener, NULL, NULL, NULL);
  wire->links[HEARTS_NORTH] = *link;
  wire->connection =
      hearts_connection_new(stream, hearts_framing_new_for_host(wire->links, HEARTS_FIRST_PROTOCOL),
                            HEARTS_HEARTBEAT_MS, &handlers, wire);
  return shake_hands(wire);
}

void test_wire_free(TestWire *wire) {
  hearts_connection_free(wire->connection);
  g_queue_clear_full(&wire->heard, g_free);
  g_free(wire);
}

gboolean test_wire_next(TestWire *wire, HeartsMessage *message) {
  while (!wire->heard.length && !wire->broken)
    g_main_context_iteration(NULL, TRUE);
  g_autofree HeartsMessage *next = g_queue_pop_head(&wire->heard);
  if (next)
    *message = *next;
  return next != NULL;
}

HeartsMessage test_wire_await(TestWire *wire, HeartsMessageType type) {
  HeartsMessage message = {0};
  do
    g_assert_true(test_wire_next(wire, &message));
  while (message.type != type);
  return message;
}

void test_wire_introduce(TestWire *wire, HeartsMessage message, const HeartsKey *identity) {
  hearts_cipher_prove(hearts_connection_get_cipher(wire->connection), identity, message.keys);
  hearts_connection_send(wire->connection, &message);
}
