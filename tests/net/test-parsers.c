/* Links, messages, the cipher and the joint deal without a socket. The pinned answers were worked
 * out from docs/online-protocol.md with Python's hashlib. */
#include "guest/joint-deal.h"
#include "net/anything.h"
#include "net/host-state.h"
#include "net/session-file.h"
#include "net/support.h"
#include "net/upnp.h"

#include <sodium.h>

static const char pinned_link[] =
    "harbor-hearts://join/"
    "aeafiaicamaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaagoeabgaaabaca"
    "u4iaicaainxaaaaaaaaaaaaaaaaaaadaapuegxezlmmf4s42loozqwy2lehoislsq";
static const HeartsKey link_key = {{1, 2, 3}};

static void assert_key(HeartsKey key, const char *expected) {
  g_autofree char *digits = hearts_key_format(&key);
  g_assert_cmpstr(digits, ==, expected);
}

static void test_known_answers(void) {
  const HeartsKey game_id = {{9}}, secrets[HEARTS_MAX_SEATS] = {{{9}}, {{0}}, {{6}}};
  assert_key(hearts_joint_commit(&game_id, 5, HEARTS_NORTH, &secrets[HEARTS_NORTH]),
             "3392e73f8096573cd3d815e89926575954b3c7f1ac69da1bee7001c12cfe0a6d");
  assert_key(hearts_joint_key(&game_id, 5, secrets, 4),
             "344071107f71cdcc716723ca560e56dd9e3d8db286d61ce82b60e8c953851e34");
  assert_key(hearts_joint_key(&game_id, 5, secrets, 3),
             "836166c1fd743c2552d3635d1b4009cc34d5a1fbefe103fb3635078430c135ba");
  assert_key(hearts_joint_key(&game_id, 5, secrets, 6),
             "f3b19257ec3571e2aa9c5c0559952ba62e9e4e62102a328504b9a730154856c3");
  assert_key(hearts_link_token(&link_key),
             "8fb97d3b02c42231f2ce209403d2bb95bfbb7f8e85368e053d3ab7a01dd96042");
  HeartsInvitation invitation = {
      link_key, 3, {{"192.0.2.1", 40000}, {"2001:db8::1", 40000}, {"relay.invalid", 4001, TRUE}}};
  g_autofree char *link = hearts_invitation_format(&invitation);
  g_assert_cmpstr(link, ==, pinned_link);
}

static void assert_is_pinned(const char *text) {
  HeartsInvitation invitation = test_invitation(text);
  g_autofree char *link = hearts_invitation_format(&invitation);
  g_assert_cmpstr(link, ==, pinned_link);
}

static void test_link_survives_chat(void) {
  static const char *const ends[] = {"", ".", ">),", "!\n", " see you at 7", "”", "/"};
  static const char *const breaks[] = {" ", "\r\n", "\n> > ", "\u200b", "\u00ad\n"};
  for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
    g_autofree char *text = g_strconcat("Join me: <", pinned_link, ends[i], NULL);
    assert_is_pinned(text);
  }
  for (size_t at = 0; at < sizeof pinned_link; at++) {
    g_autoptr(GString) text = g_string_ascii_up(g_string_new(pinned_link));
    assert_is_pinned(g_string_insert(text, at, breaks[at % G_N_ELEMENTS(breaks)])->str);
  }
}

static void test_bad_links(void) {
  HeartsInvitation invitation;
  for (size_t length = 0; length < strlen(pinned_link); length++) {
    g_autofree char *part = g_strndup(pinned_link, length);
    g_autofree char *typo = g_strdup(pinned_link);
    typo[length] = typo[length] == 'a' ? '7' : 'a';
    g_assert_false(hearts_invitation_parse(&invitation, part, NULL));
    g_assert_false(hearts_invitation_parse(&invitation, typo, NULL));
  }
  g_autoptr(GError) error = NULL;
  g_assert_false(
      hearts_invitation_parse(&invitation,
                              "harbor-hearts://join/"
                              "aiacoaicamaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabzbnsxq",
                              &error));
  test_assert_holds(error->message, "newer version");
}

static void test_routes(void) {
  static const char *const good[][2] = {{" home.invalid ", "home.invalid:7"},
                                        {"[::1]:9", "[::1]:9"},
                                        {"bücher.invalid:80", "xn--bcher-kva.invalid:80"}};
  static const char *const bad[] = {"", "a b:1", "a:0", "a:70000", "a", "[::1", "a/b:1", "\xff:1"};
  HeartsRoute route;
  for (size_t i = 0; i < G_N_ELEMENTS(good); i++) {
    g_assert_true(hearts_route_parse(&route, good[i][0], 7, NULL));
    g_autofree char *text = hearts_route_format(&route);
    g_assert_cmpstr(text, ==, good[i][1]);
  }
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(hearts_route_parse(&route, bad[i], 0, NULL));
}

static void test_messages_and_names(void) {
  static const char *const bad[] = {
      "bye now",     "sit ",    "sit  Ann",   "sit A\tB",       "status 1",
      "status -1 0", "left up", "players 00", "move 0 0 2C,2C", "sit 1234567890123456789012345"};
  HeartsMessage message;
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
    g_assert_false(hearts_message_parse(&message, bad[i], strlen(bad[i])));
  g_assert_false(hearts_message_parse(&message, "bye\0", 4));
  hearts_name_clean(message.name, " \xe2\x80\xae\xe2\x80\xac<b>Zoë</b>\n of the Lower Harbor");
  g_assert_cmpstr(message.name, ==, "<b>Zoë</b> of the Lower");
}

static void shake_hands(HeartsCipher *guest, HeartsCipher *host) {
  const HeartsKey links[HEARTS_MAX_SEATS] = {[HEARTS_EAST] = link_key};
  HeartsSeat seat = HEARTS_NO_SEAT;
  hearts_cipher_greet(guest, &(HeartsKey){0});
  g_assert_cmpint(hearts_cipher_answer(host, links, HEARTS_FIRST_PROTOCOL, &guest->greeting, &seat),
                  ==, HEARTS_BREAK_UNKNOWN_LINK);
  hearts_cipher_greet(guest, &link_key);
  g_assert_cmpint(hearts_cipher_answer(host, links, HEARTS_FIRST_PROTOCOL, &guest->greeting, &seat),
                  ==, 0);
  g_assert_cmpint(hearts_cipher_finish(guest, &link_key, &host->greeting), ==, 0);
  g_assert_cmpint(seat, ==, HEARTS_EAST);
}

static gboolean opens(HeartsCipher cipher, const guint8 *sealed, gsize size) {
  char plain[HEARTS_MAX_MESSAGE];
  return hearts_cipher_open(&cipher, sealed, size, plain);
}

static void test_a_frame_opens_once(void) {
  HeartsCipher guest, host, later_guest, later_host;
  shake_hands(&guest, &host);
  shake_hands(&later_guest, &later_host);
  char text[] = "move 0 9 QS", plain[sizeof text];
  guint8 sealed[sizeof text + HEARTS_SEAL_SIZE];
  hearts_cipher_seal(&guest, text, sizeof text, sealed);
  g_assert_cmpint(memcmp(sealed, text, sizeof text), !=, 0);
  g_assert_false(opens(guest, sealed, sizeof sealed));
  g_assert_false(opens(later_host, sealed, sizeof sealed));
  for (size_t i = 0; i < sizeof sealed; i++) {
    sealed[i] ^= 1;
    g_assert_false(opens(host, sealed, sizeof sealed));
    sealed[i] ^= 1;
  }
  g_assert_true(hearts_cipher_open(&host, sealed, sizeof sealed, plain));
  g_assert_cmpstr(plain, ==, text);
  g_assert_false(opens(host, sealed, sizeof sealed));
}

static char *pinned(const char *name) {
  char *text = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "version-1", name, NULL),
                                    &text, NULL, NULL));
  return text;
}

static gboolean deal_line(gpointer host_state, const HeartsMessage *entry) {
  return hearts_host_state_apply(host_state, entry);
}

/* A host's file from the first version must still tell North exactly what it told then. */
static void test_pinned_session(void) {
  g_autofree char *folder = test_peer_folder("Ann");
  g_autofree char *path = hearts_session_file_path(folder, &link_key);
  g_autofree char *stored = pinned("host.table");
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_file_set_contents(path, stored, -1, NULL));
  g_autoptr(HeartsSessionFile) file = hearts_session_file_open(path, NULL);
  g_autoptr(HeartsHostState) host_state = hearts_host_state_new();
  g_assert_true(hearts_session_file_replay(file, deal_line, host_state, NULL));
  guint count = host_state->events[HEARTS_NORTH]->len;
  g_ptr_array_add(host_state->events[HEARTS_NORTH], g_strdup(""));
  g_ptr_array_add(host_state->events[HEARTS_NORTH], NULL);
  g_autofree char *told = g_strjoinv("\n", (char **)host_state->events[HEARTS_NORTH]->pdata);
  g_autofree char *expected = pinned("north.events");
  g_assert_cmpstr(told, ==, expected);
  g_assert_cmpint(test_parse_anything((const guint8 *)told, strlen(told)), ==, count);
}

static void damage(GRand *rand, GString *text) {
  static const char *const bits[] = {" ", "\n", ",", "-", "=", "0", "9", "QS", "east", "\xff", "a"};
  gsize at = g_rand_int_range(rand, 0, text->len);
  gsize longest = (gsize)1 << g_rand_int_range(rand, 0, 8);
  gsize span = MIN(text->len - at, longest);
  g_autofree char *piece = g_strndup(text->str + at, span);
  int kind = g_rand_int_range(rand, 0, 4);
  if (kind == 0)
    text->str[at] ^= 1 << g_rand_int_range(rand, 0, 8);
  else if (kind == 1 && span < text->len)
    g_string_erase(text, at, span);
  else
    g_string_insert(text, g_rand_int_range(rand, 0, text->len),
                    kind == 2 ? piece : bits[at % G_N_ELEMENTS(bits)]);
}

static void mutate(const char *clean, gsize size, int rounds) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(size);
  int whole = test_parse_anything((const guint8 *)clean, size);
  int refused = 0;
  for (int round = 0; round < rounds; round++) {
    g_autoptr(GString) text = g_string_new_len(clean, size);
    for (int count = g_rand_int_range(rand, 1, 3); count > 0; count--)
      damage(rand, text);
    refused += test_parse_anything((const guint8 *)text->str, text->len) < whole;
    if (round < 200)
      test_feed_machine((const guint8 *)text->str, text->len);
  }
  /* Both outcomes were reached. */
  g_assert_cmpint(refused, >, rounds / 4);
  g_assert_cmpint(refused, <, rounds);
}

static void test_mutations(void) {
  static const char content[] = "thirty-two bytes that are a key."
                                "\1\x9c\x40\4\xc0\0\2\1\x80\x0f\xa1\15relay.invalid";
  g_autofree char *events = pinned("north.events");
  g_autofree char *requests = pinned("requests");
  mutate(pinned_link, strlen(pinned_link), 3000);
  mutate(content, sizeof content - 1, 3000);
  mutate(requests, strlen(requests), 1000);
  mutate(events, strlen(events), 200);
  g_autofree char *web_link = g_strconcat("https://[2001:db8::1]:8443/a%20b/#", pinned_link, NULL);
  mutate(web_link, strlen(web_link), 1000);
  g_autofree char *extras = pinned("extras");
  mutate(extras, strlen(extras), 200);
}

static void test_public_addresses(void) {
  static const char *const private[] = {"10.0.0.1",  "100.64.0.1", "198.18.0.1", "198.19.255.1",
                                        "240.0.0.1", "224.0.0.1",  "fd00::1"};
  for (size_t i = 0; i < G_N_ELEMENTS(private); i++)
    g_assert_false(hearts_address_is_public(private[i]));
  g_assert_true(hearts_address_is_public("198.51.100.1"));
}

/* In a fresh process, where sodium_init() returns 1 only if it has been called before. */
static void test_sodium_starts_first(gconstpointer resuming) {
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
    g_test_trap_assert_passed();
    return;
  }
  if (resuming)
    hearts_identity_device(&link_key);
  else
    test_invitation(pinned_link);
  g_assert_cmpint(sodium_init(), ==, 1);
}

int main(int argc, char **argv) {
  test_net_init(&argc, &argv);
  g_test_add_func("/parsers/known-answers", test_known_answers);
  g_test_add_func("/parsers/link-survives-chat", test_link_survives_chat);
  g_test_add_func("/parsers/bad-links", test_bad_links);
  g_test_add_func("/parsers/routes", test_routes);
  g_test_add_func("/parsers/messages-and-names", test_messages_and_names);
  g_test_add_func("/parsers/a-frame-opens-once", test_a_frame_opens_once);
  g_test_add_func("/parsers/pinned-table", test_pinned_session);
  g_test_add_func("/parsers/mutations", test_mutations);
  g_test_add_func("/parsers/public-addresses", test_public_addresses);
  g_test_add_data_func("/parsers/sodium-starts-first/link", NULL, test_sodium_starts_first);
  g_test_add_data_func("/parsers/sodium-starts-first/resume", "resume", test_sodium_starts_first);
  return g_test_run();
}
