/* Tables other than the standard one, and what older programs make of them. */
#include "net/session-file.h"
#include "net/support.h"

#define NO_KEY "0000000000000000000000000000000000000000000000000000000000000000"
#define THREE_KEYS NO_KEY " " NO_KEY " " NO_KEY

static const HeartsKey identity = {{5}};

static char *find_stored(const char *name) {
  g_autofree char *folder = test_peer_folder(name);
  return hearts_session_file_find_latest(folder);
}

static void assert_format(const char *name, int format) {
  g_autofree char *path = find_stored(name);
  g_autoptr(HeartsSessionFile) file = hearts_session_file_open(path, NULL);
  g_assert_cmpint(hearts_session_file_get_number(file, "format"), ==, format);
}

static const char *await_link(TestPeer *host, HeartsSeat seat) {
  g_autofree char *topic = g_strdup_printf("link-%s ", hearts_seat_word(seat));
  return test_peer_await(host, topic);
}

typedef struct {
  const char *name, *rules;
  int n_seats, n_guests, format;
  const char *levels;
} Table;

static const Table tables[] = {
    {"standard", "moon=subtract,omnibus=yes", 4, 1, 1},
    {"safe-moon", "moon=safe", 4, 1, 2},
    {"black-maria", "players=3,points=black-maria,passing=right", 3, 1, 2},
    {"partners", "partners=yes,sun=yes,exact-target=yes", 4, 3, 2},
    {"five-at-spot", "players=5,points=spot", 5, 1, 2},
    {"six-friends", "players=6,points=spot,passing=across", 6, 5, 2},
    {"unnamed-level", "players=4", 4, 1, 3, "3"},
    {"mixed", "players=5", 5, 1, 3, "2,expert,5,7"},
};

/* A match and its rematch, in which every guest verifies every deal and computer player. */
static void test_table(gconstpointer data) {
  static const char *const names[HEARTS_MAX_SEATS] = {"Ann", "Ben", "Cy", "Di", "Ed", "Flo"};
  const Table *table = data;
  TestPeer *peers[HEARTS_MAX_SEATS] = {
      test_peer_start("Ann", "--matches=2 --host=%d --rules=%s --level=%s", table->n_guests,
                      table->rules, table->levels ? table->levels : "normal")};
  for (int i = 1; i <= table->n_guests && i < HEARTS_MAX_SEATS; i++)
    peers[i] = test_peer_start(names[i], "--matches=2 --join=%s",
                               await_link(peers[0], table->n_guests > 1 ? i : table->n_seats / 2));
  test_peers_agree(peers, table->n_guests + 1);
  g_auto(GStrv) outcome = g_strsplit(test_peer_recall(peers[1], "done "), " ", -1);
  g_assert_cmpint(g_strv_length(outcome), ==, 1 + table->n_seats);
  for (int i = table->n_guests; i >= 0; i--)
    test_peer_free(peers[i]);
  assert_format("Ann", table->format);
  assert_format("Ben", table->format);
}

static void test_last_seat_resumes(void) {
  TestPeer *host =
      test_peer_start("Ann", "--host=2 --rules=players=6,points=spot --die-after=moved");
  g_autoptr(TestPeer) fifth = test_peer_start("Cy", "--join=%s", await_link(host, 4));
  TestPeer *sixth =
      test_peer_start("Ben", "--portrait=7 --die-after=passed --join=%s", await_link(host, 5));
  test_peer_await_death(sixth);
  test_peer_free(sixth);
  g_autoptr(TestPeer) sixth_again = test_peer_start("Ben", "--beat=0");
  test_peer_await_death(host);
  test_peer_free(host);
  g_autoptr(TestPeer) host_again = test_peer_start("Ann", "--beat=0");
  test_peers_agree((TestPeer *[]){host_again, fifth, sixth_again}, 3);
  g_assert_cmpstr(test_peer_recall(fifth, "portraits "), ==, "70000000000");
}

/* Greets, and hangs up on the answer, as a program does that does not know its version. */
static int read_version(const HeartsInvitation *invitation) {
  g_autoptr(GSocketConnection) stream = test_connect(&invitation->routes[0]);
  HeartsCipher cipher;
  HeartsGreeting answer = {0};
  hearts_cipher_greet(&cipher, &invitation->key);
  g_assert_cmpint(cipher.greeting.version, ==, 1);
  g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(stream)), &cipher.greeting,
                            sizeof cipher.greeting, NULL, NULL, NULL);
  g_input_stream_read_all(g_io_stream_get_input_stream(G_IO_STREAM(stream)), &answer, sizeof answer,
                          NULL, NULL, NULL);
  return answer.version;
}

static void test_old_guest(void) {
  g_autoptr(TestPeer) usual = test_peer_start("Cy", "--host=1");
  HeartsInvitation invitation = test_invitation(await_link(usual, HEARTS_NORTH));
  g_assert_cmpint(read_version(&invitation), ==, 1);

  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --rules=partners=yes");
  const char *link = await_link(host, HEARTS_NORTH);
  invitation = test_invitation(link);
  g_assert_cmpint(read_version(&invitation), ==, 2);
  test_assert_holds(test_peer_await(host, "notice "), "too old for this table");
  g_assert_cmpstr(test_peer_await(host, "outdated "), ==, "4");

  /* The link is not used up. */
  g_autoptr(TestPeer) updated = test_peer_start("Ben", "--look --join=%s", link);
  test_peer_await(updated, "status Ann invites you to play as partners");
  g_assert_cmpstr(test_peer_await(host, "outdated "), ==, "0");
}

/* Programs that know protocol 1 or 2 hang up on a higher version, and tell their players to update.
 */
static void test_old_guest_at_new_levels(void) {
  static const struct {
    const char *name, *options;
    int version;
  } cases[] = {{"Ann", "--level=9", 1},
               {"Ben", "--level=hard,6,hard --rules=sun=yes", 2},
               {"Cy", "--level=5", 3},
               {"Di", "--level=easy,easy,hard --rules=sun=yes", 3}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(TestPeer) host = test_peer_start(cases[i].name, "--host=1 %s", cases[i].options);
    HeartsInvitation invitation = test_invitation(await_link(host, HEARTS_NORTH));
    g_assert_cmpint(read_version(&invitation), ==, cases[i].version);
    if (cases[i].version > 1)
      test_assert_holds(test_peer_await(host, "notice "), "too old for this table");
  }
}

/* The host is restarted with no options, and then the computer takes over at North's own level. */
static void test_mixed_table_resumes(void) {
  TestPeer *host = test_peer_start("Ann", "--host=2 --level=easy,5,3 --die-after=moved");
  g_autoptr(TestPeer) west = test_peer_start("Cy", "--join=%s", await_link(host, HEARTS_WEST));
  TestPeer *north = test_peer_start("Ben", "--join=%s", await_link(host, HEARTS_NORTH));
  test_peer_await_death(host);
  test_peer_free(host);
  test_peer_free(north);
  g_autoptr(TestPeer) host_again = test_peer_start("Ann", "--beat=0");
  test_peer_await(host_again, "away 4");
  test_peer_command(host_again, 'r');
  test_peers_agree((TestPeer *[]){host_again, west}, 2);
}

/* Without the host's port, which may be taken here. */
static void restore_released(const char *name, const char *source, const char *target) {
  g_autofree char *folder = test_peer_folder(name);
  g_autofree char *path = g_build_filename(folder, target, NULL);
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_assert_true(g_key_file_load_from_file(
      file, g_test_get_filename(G_TEST_DIST, "release-0.1.0", source, NULL), 0, NULL));
  g_key_file_remove_key(file, "online", "port", NULL);
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_key_file_save_to_file(file, path, NULL));
}

/* Version 0.1.0, whose Normal chooses otherwise, stored this game during its second hand. The
 * friend keeps his link and his seat, and finishes that hand himself. */
static void test_game_begun_with_other_players(void) {
  restore_released("Ann", "host.table", "bea6d816ba06ba35.table");
  restore_released("Ben", "guest.table", "5850affa8ecde4be.table");
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--beat=0");
  const char *link = await_link(host, HEARTS_NORTH);
  g_assert_cmpstr(test_peer_await(host, "humans "), ==, "5");
  g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  g_assert_cmpstr(test_peer_await(host, "done "), ==, test_peer_await(guest, "done "));
  g_assert_null(test_peer_recall(host, "notice "));
  g_autofree char *stored = find_stored("Ben");
  g_assert_true(g_str_has_suffix(stored, "5850affa8ecde4be.table"));
  g_assert_true(g_regex_match_simple("^V+$", test_peer_recall(host, "verdicts "), 0, 0));
  g_assert_true(g_regex_match_simple("^UUV+$", test_peer_recall(guest, "verdicts "), 0, 0));
}

static void test_host_refuses_rules(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --rules=players=5,partners=yes");
  test_assert_holds(test_peer_await(host, "error "), "Partners need exactly four players");
  g_autofree char *path = find_stored("Ann");
  g_assert_null(path);
}

static void test_stored_rules(void) {
  TestPeer *host = test_peer_start("Ann", "--host=1 --rules=partners=yes");
  test_peer_await(host, "table Ann");
  test_peer_free(host);
  g_autofree char *path = find_stored("Ann");
  g_autofree char *stored = NULL;
  g_assert_true(g_file_get_contents(path, &stored, NULL, NULL));
  g_autoptr(GString) text = g_string_new(stored);
  g_assert_cmpuint(g_string_replace(text, "partners=yes", "players=3,partners=yes", 0), ==, 2);
  g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
  g_autoptr(TestPeer) again = test_peer_start("Ann", "--beat=0");
  test_assert_holds(test_peer_await(again, "error "), "Partners need exactly four players");
}

/* What a host sends to North after its welcome, and why the guest then stops. */
static void test_false_tables(void) {
  static const char *const cases[][3] = {
      {"players=5,partners=yes", NULL, "Partners need exactly four players"},
      {"players=3,passing=across", NULL, "do not go together"},
      {"players=3", "table " NO_KEY " 1,2,3 players=3", "makes no sense"},
      {"players=3", "table " NO_KEY " 1,10 players=3", "makes no sense"},
      {"players=3", "table " NO_KEY " 1,2 players=3", "cannot happen"},
      {"players=3", "left east", "cannot happen"},
      {"players=5", "seated sixth " NO_KEY " Mal", "cannot happen"},
      {"players=5", "list 0 " THREE_KEYS, "cannot happen"},
      {"players=6", "list 0 " THREE_KEYS " " THREE_KEYS " " NO_KEY, "makes no sense"},
      {"players=3", "shown " THREE_KEYS " - - - -", "makes no sense"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    HeartsInvitation invitation;
    g_autoptr(GSocketListener) listener = test_listen(&invitation);
    invitation.key.bytes[0] = i;
    g_autofree char *link = hearts_invitation_format(&invitation);
    g_autofree char *table = g_strconcat("table " NO_KEY " easy ", cases[i][0], NULL);
    g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
    g_autoptr(TestWire) wire = test_wire_answer(listener, &invitation.key);
    test_wire_await(wire, HEARTS_MESSAGE_HELLO);
    test_wire_introduce(wire, (HeartsMessage){HEARTS_MESSAGE_WELCOME, HEARTS_NORTH}, &identity);
    hearts_connection_send_text(wire->connection, table);
    if (cases[i][1])
      hearts_connection_send_text(wire->connection, cases[i][1]);
    test_assert_holds(test_peer_await(guest, "state stopped "), cases[i][2]);
  }
}

static void test_seat_that_the_table_lacks(void) {
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=1 --rules=players=3");
  HeartsInvitation invitation = test_invitation(await_link(host, 1));
  g_autoptr(TestWire) wire = test_wire_call(&invitation, HEARTS_HEARTBEAT_MS);
  test_wire_introduce(wire, (HeartsMessage){HEARTS_MESSAGE_HELLO}, &identity);
  hearts_connection_send_text(wire->connection, "sit Ben");
  hearts_connection_send_text(wire->connection, "replace east");
  g_assert_cmpint(test_wire_await(wire, HEARTS_MESSAGE_REFUSED).refusal, ==,
                  HEARTS_REFUSAL_OUT_OF_TURN);
}

static void test_many_friends_are_counted(void) {
  static const char *const names[] = {NULL, "Ben", "Cy", "Di", "Ed"};
  g_autoptr(TestPeer) host = test_peer_start("Ann", "--host=5 --rules=players=6");
  TestPeer *guests[G_N_ELEMENTS(names)];
  for (HeartsSeat seat = 1; seat <= 4; seat++)
    guests[seat] = test_peer_start(names[seat], "--join=%s", await_link(host, seat));
  test_peer_await(host, "humans 31");
  for (HeartsSeat seat = 1; seat <= 4; seat++)
    test_peer_free(guests[seat]);
  test_peer_await(host, "status 4 friends are away");
}

int main(int argc, char **argv) {
  test_net_init(&argc, &argv);
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
    g_autofree char *path = g_strconcat("/tables/", tables[i].name, NULL);
    g_test_add_data_func(path, &tables[i], test_table);
  }
  g_test_add_func("/tables/last-seat-resumes", test_last_seat_resumes);
  g_test_add_func("/tables/old-guest", test_old_guest);
  g_test_add_func("/tables/old-guest-at-new-levels", test_old_guest_at_new_levels);
  g_test_add_func("/tables/mixed-table-resumes", test_mixed_table_resumes);
  g_test_add_func("/tables/game-begun-with-other-players", test_game_begun_with_other_players);
  g_test_add_func("/tables/host-refuses-rules", test_host_refuses_rules);
  g_test_add_func("/tables/stored-rules", test_stored_rules);
  g_test_add_func("/tables/false-tables", test_false_tables);
  g_test_add_func("/tables/seat-that-the-table-lacks", test_seat_that_the_table_lacks);
  g_test_add_func("/tables/many-friends-are-counted", test_many_friends_are_counted);
  return g_test_run();
}
