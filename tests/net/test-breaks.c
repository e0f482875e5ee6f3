/* Real life: cut connections, killed programs, silence, takeovers, leaving and stored games. */
#include "net/session-file.h"
#include "net/support.h"

#include <glib/gstdio.h>

/* As peer.c names them, in the order in which they come. */
static const char *const phases[] = {"seated",  "committed", "listed",     "dealt", "passed",
                                     "playing", "moved",     "last-trick", "shown"};

static TestPeer *join(TestPeer *host, const char *options) {
  const char *link = test_peer_recall(host, "link-north ");
  return test_peer_start("Ben", "--join=%s %s", link ? link : test_peer_await(host, "link-north "),
                         options);
}

static char *stored_session(const char *name) {
  g_autofree char *folder = test_peer_folder(name);
  return hearts_session_file_find_latest(folder);
}

static void test_cut_at_every_step(gconstpointer at_host) {
  g_autoptr(TestPeer) host =
      test_peer_start("Ann", "--host=1 --target=30 %s", at_host ? "--cut" : "");
  /* A first connection that is cut before it is answered counts as a wrong link. */
  if (at_host)
    test_peer_await(host, "cut seated");
  g_autoptr(TestPeer) guest = join(host, at_host ? "" : "--cut");
  test_peers_agree((TestPeer *[]){host, guest}, 2);
  for (size_t i = 0; i < G_N_ELEMENTS(phases); i++) {
    g_autofree char *line = g_strconcat("cut ", phases[i], NULL);
    g_assert_nonnull(test_peer_recall(at_host ? host : guest, line));
  }
}

/* Kills one player in each phase from `first` on. The other must see one and the same first deal.
 */
static void restart_in_every_phase(const char *name, const char *options, TestPeer *other,
                                   size_t first) {
  g_autofree char *commitment = NULL;
  for (size_t i = first; i < G_N_ELEMENTS(phases); i++) {
    g_autoptr(TestPeer) peer = test_peer_start(name, "%s --die-after=%s", options, phases[i]);
    test_peer_await_death(peer);
    const char *seen = test_peer_recall(peer, "first-commitment ");
    if (commitment && seen)
      g_assert_cmpstr(seen, ==, commitment);
    else if (seen)
      commitment = g_strdup(seen);
  }
  g_assert_nonnull(commitment);
  g_autoptr(TestPeer) last = test_peer_start(name, "%s", options);
  test_peers_agree((TestPeer *[]){other, last}, 2);
}

static void test_guest_restarts(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --target=30");
  g_autofree char *options = g_strconcat("--join=", test_peer_await(host, "link-north "), NULL);
  restart_in_every_phase("Ben", options, host, 0);
}

static void test_host_restarts(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --target=30 --die-after=committed");
  g_autoptr(TestPeer) guest = join(host, "--beat=400");
  test_peer_await_death(host);
  restart_in_every_phase("Ann", "--host=1", guest, 2);
}

static void test_silence_is_noticed(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --beat=200 --target=30");
  g_autoptr(TestPeer) guest = join(host, "--beat=200");
  test_peer_await(guest, "first-commitment ");
  test_peer_signal(guest, SIGSTOP);
  test_peer_await(host, "away 4");
  test_peer_signal(guest, SIGCONT);
  test_peers_agree((TestPeer *[]){host, guest}, 2);
}

/* The guest is killed in a phase, the computer finishes the match, and the guest comes back. */
static void take_over(const char *phase, const char *at_host, const char *at_guest) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --target=60");
  g_autoptr(TestPeer) gone = join(host, phase);
  test_peer_await_death(gone);
  test_peer_await(host, "away 4");
  test_peer_command(host, 'r');
  test_peer_await(host, "notice The computer took over for Ben.");
  const char *outcome = test_peer_await(host, "done ");
  g_autoptr(TestPeer) back = test_peer_start("Ben", "--beat=0");
  g_assert_cmpstr(test_peer_await(back, "done "), ==, outcome);
  test_peer_await(host, "notice Ben sat down.");
  g_assert_true(g_regex_match_simple(at_host, test_peer_recall(host, "verdicts "), 0, 0));
  g_assert_true(g_regex_match_simple(at_guest, test_peer_recall(back, "verdicts "), 0, 0));
}

static void test_takeover_in_play(void) {
  take_over("--die-after=moved", "^V+$", "^VP+$");
}

static void test_missing_reveal_voids(void) {
  take_over("--die-before=listed", "^OV+$", "^OP+$");
}

static void test_any_guest_may_replace(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=2");
  g_autoptr(TestPeer) west =
      test_peer_start("Cy", "--join=%s", test_peer_await(host, "link-west "));
  g_autoptr(TestPeer) north = join(host, "--die-after=moved");
  test_peer_await_death(north);
  test_peer_await(west, "away 4");
  test_peer_command(west, 'r');
  test_peer_await(west, "notice The computer took over for Ben.");
  test_peers_agree((TestPeer *[]){host, west}, 2);
}

static void test_link_belongs_to_first_device(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --target=50");
  test_peer_await(host, "table Ann");
  g_autoptr(TestPeer) first = join(host, "--look");
  g_assert_cmpstr(test_peer_await(first, "table "), ==, "Ann 50");
  const char *old = test_peer_recall(host, "link-north ");
  g_autoptr(TestPeer) second = test_peer_start("Cy", "--join=%s", old);
  test_assert_holds(test_peer_await(second, "state ended"), "Another device");

  test_peer_command(host, 'n');
  test_assert_holds(test_peer_await(first, "state ended"), "no longer accepts");
  g_autoptr(TestPeer) third = test_peer_start("Di", "--join=%s", old);
  test_assert_holds(test_peer_await(third, "state unreached"), "no longer accepts");
  g_autoptr(TestPeer) fourth =
      test_peer_start("Ed", "--join=%s", test_peer_await(host, "link-north "));
  test_peers_agree((TestPeer *[]){host, fourth}, 2);
}

static void test_leaving(gconstpointer by_host) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1");
  g_autoptr(TestPeer) guest = join(host, "");
  test_peers_agree((TestPeer *[]){host, guest}, 2);
  test_peer_command(by_host ? host : guest, 'l');
  test_assert_holds(test_peer_await(guest, "state ended"), by_host ? "closed the table" : "");
  test_peer_await(host, by_host ? "state ended" : "notice Ben left the table.");
  g_autofree char *at_guest = stored_session("Ben");
  g_autofree char *at_host = stored_session("Ann");
  g_assert_null(at_guest);
  g_assert_true((at_host == NULL) == (by_host != NULL));
}

static void test_nobody_there(void) {
  HeartsInvitation invitation;
  g_object_unref(test_listen(&invitation));
  g_autofree char *link = hearts_invitation_format(&invitation);
  g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  g_autofree char *expected =
      g_strdup_printf("127.0.0.1:%u — No game answered.", invitation.routes[0].port);
  g_assert_cmpstr(test_peer_await(guest, "state unreached "), ==, expected);
  g_autofree char *stored = stored_session("Ben");
  g_assert_null(stored);
}

static void test_stored_session(void) {
  TestPeer *host = test_peer_start("Ann", "--host=1");
  test_peer_await(host, "table Ann");
  test_peer_free(host);
  g_autofree char *path = stored_session("Ann");
  GStatBuf status;
  g_assert_no_errno(g_stat(path, &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0600);

  g_assert_true(g_file_set_contents(path, "[online]\nformat=4\n", -1, NULL));
  g_autoptr(TestPeer) older = test_peer_start("Ann", "--host=1");
  test_assert_holds(test_peer_await(older, "error "), "newer version");
  g_assert_true(g_file_set_contents(path, "[online]\nformat=1\n[seat]\n0=x", -1, NULL));
  g_autoptr(TestPeer) damaged = test_peer_start("Ann", "--host=1");
  test_assert_holds(test_peer_await(damaged, "error "), "damaged");
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

/* A file stands where one player's folder should be, for a while. */
static void test_disk_fault_only_holds_up(gconstpointer at_host) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --beat=400");
  test_peer_await(host, "table Ann");
  g_autoptr(TestPeer) guest = join(host, "--beat=400 --look");
  g_autofree char *folder = test_peer_folder(at_host ? "Ann" : "Ben");
  g_autofree char *elsewhere = test_peer_folder("elsewhere");
  test_peer_await(guest, "state connected");
  g_assert_no_errno(g_rename(folder, elsewhere));
  g_assert_true(g_file_set_contents(folder, "", 0, NULL));
  test_peer_command(guest, 's');
  test_peer_await(at_host ? host : guest, "fault ");
  if (at_host)
    test_peer_await(guest, "status Waiting until the host can store the game");
  g_assert_no_errno(g_remove(folder));
  test_peers_agree((TestPeer *[]){host, guest}, 2);
}

int main(int argc, char **argv) {
  test_net_init(&argc, &argv);
  g_test_add_data_func("/breaks/cut/by-guest", NULL, test_cut_at_every_step);
  g_test_add_data_func("/breaks/cut/by-host", "host", test_cut_at_every_step);
  g_test_add_func("/breaks/restart/guest", test_guest_restarts);
  g_test_add_func("/breaks/restart/host", test_host_restarts);
  g_test_add_func("/breaks/silence-is-noticed", test_silence_is_noticed);
  g_test_add_func("/breaks/takeover-in-play", test_takeover_in_play);
  g_test_add_func("/breaks/missing-reveal-voids", test_missing_reveal_voids);
  g_test_add_func("/breaks/any-guest-may-replace", test_any_guest_may_replace);
  g_test_add_func("/breaks/link-belongs-to-first-device", test_link_belongs_to_first_device);
  g_test_add_data_func("/breaks/leaving/guest", NULL, test_leaving);
  g_test_add_data_func("/breaks/leaving/host", "host", test_leaving);
  g_test_add_func("/breaks/nobody-there", test_nobody_there);
  g_test_add_func("/breaks/stored-session", test_stored_session);
  g_test_add_data_func("/breaks/disk-fault/guest", NULL, test_disk_fault_only_holds_up);
  g_test_add_data_func("/breaks/disk-fault/host", "host", test_disk_fault_only_holds_up);
  return g_test_run();
}
