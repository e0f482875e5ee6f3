/* What friends learn of each other: portraits, phrases, absences and second copies; and the log. */
#include "net/support.h"

static const HeartsKey identity = {{5}};

/* A guest that, like the first release, does not ask for the extras. */
static TestWire *say_hello(const char *link) {
  HeartsInvitation invitation = test_invitation(link);
  TestWire *wire = test_wire_call(&invitation, HEARTS_HEARTBEAT_MS);
  test_wire_introduce(wire, (HeartsMessage){HEARTS_MESSAGE_HELLO}, &identity);
  return wire;
}

static void test_portraits_and_phrases(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=3 --portrait=2 --beat=60000");
  g_autoptr(TestWire) old = say_hello(test_peer_await(host, "link-west "));
  test_wire_await(old, HEARTS_MESSAGE_STATUS);
  g_autoptr(TestPeer) guest = test_peer_start("Ben", "--portrait=8 --beat=60000 --join=%s",
                                              test_peer_await(host, "link-north "));
  test_peer_await(host, "portraits 00080002");
  test_peer_await(guest, "humans 5");
  test_peer_command(guest, '3');
  test_peer_await(guest, "said 2 3");
  g_assert_cmpstr(test_peer_recall(guest, "portraits "), ==, "00080002");
  for (const char *phrase = "456"; *phrase; phrase++)
    test_peer_command(guest, *phrase);
  test_peer_await(guest, "notice Wait a moment");
  test_peer_await(host, "said 2 5");
  hearts_connection_send_text(old->connection, "replace south");
  for (HeartsMessage message = {0}; message.type != HEARTS_MESSAGE_REFUSED;) {
    g_assert_true(test_wire_next(old, &message));
    g_assert_cmpint(message.type, <, HEARTS_MESSAGE_EXTRAS);
  }
}

static void test_bad_extras(void) {
  static const char *const bad[] = {"portrait north 9", "portrait south 1", "say north 0",
                                    "say north 9",      "say south 1",      "stalled 1"};
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1");
  g_autoptr(TestWire) wire = say_hello(test_peer_await(host, "link-north "));
  hearts_connection_send_text(wire->connection, "extras 1");
  hearts_connection_send_text(wire->connection, "sit Ben");
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    hearts_connection_send_text(wire->connection, bad[i]);
    g_assert_cmpint(test_wire_await(wire, HEARTS_MESSAGE_REFUSED).refusal, ==,
                    HEARTS_REFUSAL_OUT_OF_TURN);
  }
}

static void test_second_copy(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1");
  const char *link = test_peer_await(host, "link-north ");
  g_autoptr(TestPeer) first = test_peer_start("Ben", "--look --join=%s", link);
  test_peer_await(first, "state connected");
  g_autoptr(TestPeer) second = test_peer_start("Ben", "--join=%s", link);
  test_assert_holds(test_peer_await(first, "state displaced"), "Another window or tab");
  test_peers_agree((TestPeer *[]){host, second}, 2);
}

static void test_old_copies_stop_taking_turns(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1");
  const char *link = test_peer_await(host, "link-north ");
  g_autoptr(GPtrArray) wires = g_ptr_array_new_with_free_func((GDestroyNotify)test_wire_free);
  HeartsMessage message;
  for (int i = 0; i < 5; i++) {
    g_ptr_array_add(wires, say_hello(link));
    g_assert_cmpint(test_wire_next(wires->pdata[i], &message), ==, i < 4);
  }
}

/* The first release refuses the extras, and closes a displaced copy's connection without a word. */
static void test_displaced_by_an_old_host(void) {
  HeartsInvitation invitation;
  g_autoptr(GSocketListener) listener = test_listen(&invitation);
  g_autofree char *link = hearts_invitation_format(&invitation);
  g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  for (int i = 0; i < 5; i++) {
    g_autoptr(TestWire) wire = test_wire_answer(listener, &invitation.key);
    test_wire_await(wire, HEARTS_MESSAGE_EXTRAS);
    test_wire_introduce(wire, (HeartsMessage){HEARTS_MESSAGE_WELCOME, HEARTS_NORTH}, &identity);
    hearts_connection_refuse(wire->connection, HEARTS_REFUSAL_MALFORMED);
  }
  test_assert_holds(test_peer_await(guest, "state displaced"), "Another window or tab");
}

static void test_absences(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=3");
  TestPeer *west = test_peer_start("Cy", "--join=%s", test_peer_await(host, "link-west "));
  TestPeer *north = test_peer_start("Ben", "--join=%s", test_peer_await(host, "link-north "));
  test_peer_await(west, "humans 7");
  test_peer_await(north, "humans 7");
  test_peer_free(west);
  test_peer_free(north);
  test_peer_await(host, "status Cy and Ben are away");
  test_peer_command(host, 'r');
  test_peer_await(host, "notice The computer took over for Ben.");
  test_peer_command(host, 'n');
  test_peer_await(host, "notice Ben left the table.");
  g_autoptr(TestPeer) back = test_peer_start("Cy", "--beat=0");
  test_peer_await(back, "notice Ben left the table.");
}

static void test_end_while_away(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=3");
  const char *link = test_peer_await(host, "link-north ");
  TestPeer *guest = test_peer_start("Ben", "--join=%s", link);
  test_peer_await(guest, "humans 5");
  test_peer_free(guest);
  test_peer_await(host, "status Ben is away");
  test_peer_command(host, 'l');
  test_peer_await(host, "state ended");
  g_autoptr(TestPeer) back = test_peer_start("Ben", "--beat=0");
  test_assert_holds(test_peer_await(back, "state ended"), "The host has closed the table.");

  /* With nobody left to tell, the port closes. */
  HeartsInvitation invitation = test_invitation(link);
  for (GSocketConnection *stream; (stream = test_connect(&invitation.routes[0])); g_usleep(10000))
    g_object_unref(stream);
}

static void test_ipv6(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --address=::1");
  const char *line = test_peer_await(host, "");
  if (g_str_has_prefix(line, "error ")) {
    test_lacks("the address ::1");
    return;
  }
  const char *link = test_peer_await(host, "link-north ");
  HeartsInvitation invitation = test_invitation(link);
  g_assert_cmpint(invitation.n_routes, ==, 1);
  g_assert_cmpstr(invitation.routes[0].host, ==, "::1");
  g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  test_peers_agree((TestPeer *[]){host, guest}, 2);
}

static void check_log(TestPeer *peer, const char *const *story) {
  g_autofree char *output = test_peer_dup_output(peer);
  for (const char *at = output; *story; at = strstr(at, *story++))
    test_assert_holds(at, *story);
  const char *private = "hearts-net-DEBUG.*([0-9a-z]{20}|://|[♣♦♠♥]|\\b[2-9TJQKA][CDSH]\\b)";
  g_assert_false(g_regex_match_simple(private, output, 0, 0));
}

static void test_log(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --debug");
  g_autoptr(TestPeer) guest =
      test_peer_start("Ben", "--debug --cut --join=%s", test_peer_await(host, "link-north "));
  test_peers_agree((TestPeer *[]){host, guest}, 2);
  check_log(host,
            (const char *[]){"listening on port", "a connection arrived", "seat 2 is connected",
                             "seat 2 ended (closed)", "seat 2 sent “move”", NULL});
  check_log(guest,
            (const char *[]){"Guest: connecting", "handshake done on route 1", "Guest: connected",
                             "ended (closed)", "trying again", "agrees", NULL});
}

int main(int argc, char **argv) {
  test_net_init(&argc, &argv);
  g_test_add_func("/friends/portraits-and-phrases", test_portraits_and_phrases);
  g_test_add_func("/friends/bad-extras", test_bad_extras);
  g_test_add_func("/friends/second-copy", test_second_copy);
  g_test_add_func("/friends/old-copies-stop-taking-turns", test_old_copies_stop_taking_turns);
  g_test_add_func("/friends/displaced-by-an-old-host", test_displaced_by_an_old_host);
  g_test_add_func("/friends/absences", test_absences);
  g_test_add_func("/friends/end-while-away", test_end_while_away);
  g_test_add_func("/friends/ipv6", test_ipv6);
  g_test_add_func("/friends/log", test_log);
  return g_test_run();
}
