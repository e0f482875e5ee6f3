/* Whole matches between separate processes, direct and through a real relay. */
#include "net/listener.h"
#include "net/support.h"

typedef struct {
  GSubprocess *process;
  guint16 port;
} Relay;

static Relay relay;

static gboolean start_relay(void) {
  g_autofree char *twist = g_find_program_in_path("twist3");
  if (relay.process || !twist)
    return relay.port != 0;
  const char *argv[] = {twist, "--log-format=text", "transitrelay",
                        "--port=tcp:0:interface=127.0.0.1", NULL};
  relay.process =
      test_spawn(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, argv);
  g_autoptr(GDataInputStream) log =
      g_data_input_stream_new(g_subprocess_get_stdout_pipe(relay.process));
  g_filter_input_stream_set_close_base_stream(G_FILTER_INPUT_STREAM(log), FALSE);
  for (char *line; !relay.port && (line = g_data_input_stream_read_line(log, NULL, NULL, NULL));) {
    const char *found = strstr(line, "starting on ");
    if (found)
      relay.port = g_ascii_strtoull(found + strlen("starting on "), NULL, 10);
    g_free(line);
  }
  return relay.port != 0;
}

/* The link as it works for a guest who cannot reach the host directly. */
static char *relay_only(const char *link) {
  HeartsInvitation invitation = test_invitation(link);
  g_assert_cmpint(invitation.n_routes, ==, 2);
  g_assert_true(invitation.routes[1].relay);
  invitation.routes[0] = invitation.routes[--invitation.n_routes];
  return hearts_invitation_format(&invitation);
}

typedef struct {
  int guests;
  gboolean relayed;
  const char *host_options, *guest_options;
} Party;

static void test_match(gconstpointer data) {
  static const char *const names[] = {"Ann", "Ben", "Cy", "Di"};
  static const char *const topics[] = {NULL, "link-west ", "link-north ", "link-east "};
  const Party *party = data;
  if (party->relayed && !start_relay()) {
    test_lacks("magic-wormhole-transit-relay");
    return;
  }
  g_autofree char *way =
      party->relayed ? g_strdup_printf("127.0.0.1:%u", relay.port) : g_strdup("");
  TestPeer *peers[HEARTS_MAX_SEATS] = {test_peer_start(names[0], "--host=%d --relay=%s %s",
                                                       party->guests, way, party->host_options)};
  for (int i = 1; i <= party->guests && i < (int)G_N_ELEMENTS(names); i++) {
    const char *link = test_peer_await(peers[0], topics[party->guests == 1 ? HEARTS_NORTH : i]);
    g_autofree char *usable = party->relayed ? relay_only(link) : g_strdup(link);
    peers[i] = test_peer_start(names[i], "--join=%s %s", usable, party->guest_options);
  }
  test_peers_agree(peers, party->guests + 1);
  for (int i = party->guests; i >= 0; i--)
    test_peer_free(peers[i]);
}

/* A rematch has an id of its own, and only its own hands. */
static void test_hands_are_revealed(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --matches=2");
  g_autoptr(TestPeer) guest =
      test_peer_start("Ben", "--matches=2 --join=%s", test_peer_await(host, "link-north "));
  const char *first = test_peer_await(guest, "match ");
  test_peers_agree((TestPeer *[]){host, guest}, 2);
  g_assert_cmpstr(test_peer_recall(guest, "match "), !=, first);
  const char *keys = test_peer_recall(guest, "revealed ");
  g_assert_cmpstr(keys, ==, test_peer_recall(host, "revealed "));
  g_assert_cmpmem(keys + strlen(keys) - 4, 4, test_peer_recall(guest, "done "), 4);
}

static void test_relay_that_is_down(void) {
  HeartsInvitation nobody;
  g_object_unref(test_listen(&nobody));
  g_autoptr(TestPeer) host =
      test_peer_start("Ann", "--host=1 --relay=127.0.0.1:%u", nobody.routes[0].port);
  test_peer_await(host, "relay-fault ");
  g_assert_cmpint(test_peer_recall(host, "reach ")[0], ==, '0' + HEARTS_REACH_COMPUTER);
}

int main(int argc, char **argv) {
  test_net_init(&argc, &argv);
  g_test_add_data_func("/matches/direct/one-guest", &(Party){1, FALSE, "--target=100", ""},
                       test_match);
  g_test_add_data_func("/matches/direct/three-guests", &(Party){3, FALSE, "", ""}, test_match);
  g_test_add_data_func("/matches/direct/hard-is-rerun", &(Party){1, FALSE, "--level=hard", ""},
                       test_match);
  g_test_add_data_func("/matches/direct/rematch", &(Party){1, FALSE, "--matches=2", "--matches=2"},
                       test_match);
  g_test_add_data_func("/matches/relay/one-guest", &(Party){1, TRUE, "", ""}, test_match);
  g_test_add_data_func("/matches/relay/three-guests", &(Party){3, TRUE, "", ""}, test_match);
  g_test_add_data_func("/matches/relay/cut-at-every-step", &(Party){1, TRUE, "", "--cut"},
                       test_match);
  g_test_add_func("/matches/hands-are-revealed", test_hands_are_revealed);
  g_test_add_func("/matches/relay/down", test_relay_that_is_down);
  int status = g_test_run();
  if (relay.process) {
    g_subprocess_force_exit(relay.process);
    g_subprocess_wait(relay.process, NULL, NULL);
  }
  return status;
}
