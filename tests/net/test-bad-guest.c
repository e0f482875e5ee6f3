/* A real host, in its own process, against a guest that is played by hand here. */
#include "guest/joint-deal.h"
#include "net/support.h"
#include "support/random-play.h"

typedef struct {
  TestPeer *host;
  HeartsInvitation invitation;
  TestWire *wire;
  HeartsKey game_id;
  HeartsSetup setup;
  GRand *rand;
} Fixture;

static const HeartsKey identity = {{5}};
static const HeartsKey secret = {{6}};

static void set_up(Fixture *f, gconstpointer options) {
  f->host = test_peer_start("Ann", "--host=1 %s", options ? (const char *)options : "");
  f->invitation = test_invitation(test_peer_await(f->host, "link-north "));
  f->rand = g_rand_new_with_seed(1);
}

static void tear_down(Fixture *f, gconstpointer unused) {
  g_clear_pointer(&f->wire, test_wire_free);
  test_peer_free(f->host);
  g_rand_free(f->rand);
}

static void say_hello(Fixture *f) {
  g_clear_pointer(&f->wire, test_wire_free);
  f->wire = test_wire_call(&f->invitation, HEARTS_HEARTBEAT_MS);
  test_wire_introduce(f->wire, (HeartsMessage){HEARTS_MESSAGE_HELLO}, &identity);
  HeartsMessage game_id = test_wire_await(f->wire, HEARTS_MESSAGE_SETUP);
  f->game_id = game_id.keys[0];
  f->setup = game_id.setup;
}

static void send_message(Fixture *f, HeartsMessage message) {
  hearts_connection_send(f->wire->connection, &message);
}

static void sit_and_commit(Fixture *f) {
  say_hello(f);
  hearts_connection_send_text(f->wire->connection, "sit Ben");
  send_message(
      f, (HeartsMessage){HEARTS_MESSAGE_COMMIT,
                         .keys = {hearts_joint_commit(&f->game_id, 0, HEARTS_NORTH, &secret)}});
}

static void expect_refusal(Fixture *f, const char *text, HeartsRefusal refusal) {
  hearts_connection_send_text(f->wire->connection, text);
  g_assert_cmpint(test_wire_await(f->wire, HEARTS_MESSAGE_REFUSED).refusal, ==, refusal);
}

static void follow(Fixture *f, HeartsView *view, const HeartsMessage *event) {
  HeartsStakes stakes = hearts_setup_stakes(&f->setup, 0, &(HeartsResult){0});
  HeartsNews news = {(HeartsNewsKind)event->type, event->seat, event->cards[0]};
  if (event->type == HEARTS_MESSAGE_DEALT)
    g_assert_true(hearts_view_deal(view, &stakes, HEARTS_NORTH, news.cards, NULL));
  else
    g_assert_true(hearts_news_apply(&news, view, NULL));
  gboolean passing = event->type == HEARTS_MESSAGE_DEALT;
  if (hearts_view_must_act(view) && event->type != HEARTS_MESSAGE_PASSED)
    send_message(f, (HeartsMessage){HEARTS_MESSAGE_MOVE,
                                    0,
                                    {0, hearts_message_turn(view)},
                                    .cards = {test_random_cards(f->rand, hearts_view_legal(view),
                                                                passing ? HEARTS_PASS_SIZE : 1)}});
}

/* Plays a hand, and returns every message up to `shown`, which is the last. */
static GArray *record_hand(Fixture *f) {
  GArray *heard = g_array_new(FALSE, FALSE, sizeof(HeartsMessage));
  HeartsView view = {0};
  sit_and_commit(f);
  for (HeartsMessage message = {0}; message.type != HEARTS_MESSAGE_SHOWN;) {
    g_assert_true(test_wire_next(f->wire, &message));
    g_array_append_val(heard, message);
    if (message.type == HEARTS_MESSAGE_LIST)
      send_message(f, (HeartsMessage){HEARTS_MESSAGE_REVEAL, .keys = {secret}});
    else if (message.type <= HEARTS_MESSAGE_PLAYED)
      follow(f, &view, &message);
  }
  return heard;
}

static void check_no_leak(const HeartsMessage *message, const HeartsMessage *shown,
                          const HeartsKey *key, HeartsCards allowed) {
  HEARTS_FOR_EACH_SEAT (slot, HEARTS_STANDARD_SHAPE) {
    g_assert_cmphex(message->cards[slot] & ~allowed, ==, 0);
    g_assert_false(hearts_key_equal(&message->keys[slot], key));
    g_assert_false(hearts_key_equal(&message->keys[slot], &shown->keys[HEARTS_SOUTH]));
  }
}

static void test_no_hidden_card_arrives(Fixture *f, gconstpointer unused) {
  g_autoptr(GArray) heard = record_hand(f);
  const HeartsMessage *shown = &g_array_index(heard, HeartsMessage, heard->len - 1);
  HeartsKey key = hearts_joint_key(&f->game_id, 0, shown->keys, shown->n_seats);
  HeartsCards dealt[HEARTS_MAX_SEATS];
  hearts_deal(HEARTS_STANDARD_SHAPE, &key, dealt);
  HeartsCards allowed = dealt[HEARTS_NORTH];
  int passes = 0, plays = 0;
  for (const HeartsMessage *message = (gpointer)heard->data; message < shown; message++) {
    passes += message->type == HEARTS_MESSAGE_PASSED;
    if (passes == shown->n_seats)
      allowed |= shown->cards[HEARTS_WEST];
    if (message->type == HEARTS_MESSAGE_PLAYED) {
      g_assert_cmpint(hearts_cards_count(message->cards[0]), ==, 1);
      allowed |= message->cards[0];
      plays++;
    }
    check_no_leak(message, shown, &key, allowed);
  }
  g_assert_cmpint(plays, ==, HEARTS_N_CARDS);
}

static void test_changed_secret(Fixture *f, gconstpointer unused) {
  sit_and_commit(f);
  test_wire_await(f->wire, HEARTS_MESSAGE_LIST);
  send_message(f, (HeartsMessage){HEARTS_MESSAGE_REVEAL, .keys = {hearts_key_draw()}});
  g_assert_cmpint(test_wire_await(f->wire, HEARTS_MESSAGE_REFUSED).refusal, ==,
                  HEARTS_REFUSAL_MISMATCH);
  test_peer_await(f->host, "notice The deal is void: Ben revealed a secret other than");
  g_autoptr(TestWire) again = test_wire_call(&f->invitation, HEARTS_HEARTBEAT_MS);
  g_assert_cmpint(again->broken, ==, HEARTS_BREAK_UNKNOWN_LINK);
}

static void test_refusals_lose_nothing(Fixture *f, gconstpointer unused) {
  sit_and_commit(f);
  test_wire_await(f->wire, HEARTS_MESSAGE_LIST);
  expect_refusal(f, "move 0 0 2C,3C,4C", HEARTS_REFUSAL_OUT_OF_TURN);
  send_message(f, (HeartsMessage){HEARTS_MESSAGE_REVEAL, .keys = {secret}});
  HeartsCards dealt = test_wire_await(f->wire, HEARTS_MESSAGE_DEALT).cards[0];
  g_autofree char *own = hearts_cards_format(test_random_cards(f->rand, dealt, 3));
  g_autofree char *others =
      hearts_cards_format(test_random_cards(f->rand, HEARTS_DECK & ~dealt, 3));
  g_autofree char *pass = g_strconcat("move 0 0 ", own, NULL);
  g_autofree char *theft = g_strconcat("move 0 0 ", others, NULL);
  g_autofree char *early = g_strconcat("move 1 0 ", own, NULL);
  expect_refusal(f, "move\xff", HEARTS_REFUSAL_MALFORMED);
  expect_refusal(f, "sit two\nlines", HEARTS_REFUSAL_MALFORMED);
  expect_refusal(f, "played south 2C", HEARTS_REFUSAL_OUT_OF_TURN);
  expect_refusal(f, "replace south", HEARTS_REFUSAL_OUT_OF_TURN);
  expect_refusal(f, early, HEARTS_REFUSAL_OUT_OF_TURN);
  expect_refusal(f, theft, HEARTS_REFUSAL_ILLEGAL);
  expect_refusal(f, "move 0 0 -", HEARTS_REFUSAL_ILLEGAL);
  hearts_connection_send_text(f->wire->connection, pass);
  test_wire_await(f->wire, HEARTS_MESSAGE_OPENED);
  expect_refusal(f, pass, HEARTS_REFUSAL_OUT_OF_TURN);
}

static void test_size_and_rate(Fixture *f, gconstpointer unused) {
  g_autofree char *long_text = g_strnfill(HEARTS_MAX_MESSAGE + 1, 'x');
  say_hello(f);
  expect_refusal(f, long_text, HEARTS_REFUSAL_MALFORMED);
  say_hello(f);
  for (int i = 0; i < 4 * HEARTS_GUEST_BURST; i++)
    hearts_connection_send_text(f->wire->connection, "");
  expect_refusal(f, "", HEARTS_REFUSAL_TOO_FAST);
  say_hello(f);
}

static void test_borrowed_proof(Fixture *f, gconstpointer unused) {
  say_hello(f);
  HeartsMessage hello = {HEARTS_MESSAGE_HELLO};
  hearts_cipher_prove(hearts_connection_get_cipher(f->wire->connection), &identity, hello.keys);
  g_autoptr(TestWire) thief = test_wire_call(&f->invitation, HEARTS_HEARTBEAT_MS);
  hearts_connection_send(thief->connection, &hello);
  g_assert_true(test_wire_next(thief, &hello));
  g_assert_cmpint(hello.type, ==, HEARTS_MESSAGE_REFUSED);
  g_assert_false(test_wire_next(thief, &hello));
}

/* Sends bytes, and returns all that comes back until the host hangs up. */
static gsize exchange(Fixture *f, const void *bytes, gsize size, void *reply, gsize room) {
  g_autoptr(GIOStream) stream = G_IO_STREAM(test_connect(&f->invitation.routes[0]));
  g_output_stream_write_all(g_io_stream_get_output_stream(stream), bytes, size, NULL, NULL, NULL);
  gsize count = 0;
  g_input_stream_read_all(g_io_stream_get_input_stream(stream), reply, room, &count, NULL, NULL);
  return count;
}

static void test_handshakes(Fixture *f, gconstpointer unused) {
  HeartsGreeting reply[2];
  g_assert_cmpuint(exchange(f, "HH", 2, reply, sizeof reply), ==, 0);
  g_assert_cmpuint(exchange(f, &(HeartsGreeting){"GET "}, sizeof *reply, reply, sizeof reply), ==,
                   0);
  HeartsCipher cipher;
  hearts_cipher_greet(&cipher, &f->invitation.key);
  cipher.greeting.version++;
  g_assert_cmpuint(exchange(f, &cipher.greeting, sizeof *reply, reply, sizeof reply), ==,
                   sizeof *reply);
  g_assert_cmpint(reply->version, ==, HEARTS_FIRST_PROTOCOL);
}

static void test_guest_is_told_of_another_version(void) {
  HeartsInvitation invitation;
  g_autoptr(GSocketListener) listener = test_listen(&invitation);
  g_autofree char *link = hearts_invitation_format(&invitation);
  g_autoptr(TestPeer) guest = test_peer_start("Ben", "--join=%s", link);
  g_autoptr(GSocket) socket = g_socket_listener_accept_socket(listener, NULL, NULL, NULL);
  HeartsGreeting greeting = {"HHRT", HEARTS_NEWEST_PROTOCOL + 1};
  g_socket_send(socket, (const char *)&greeting, sizeof greeting, NULL, NULL);
  test_assert_holds(test_peer_await(guest, "state unreached"), "Update both");
}

static void add(const char *path, const char *options, void (*test)(Fixture *, gconstpointer)) {
  g_test_add(path, Fixture, options, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  test_net_init(&argc, &argv);
  add("/guest/no-hidden-card-arrives", NULL, test_no_hidden_card_arrives);
  add("/guest/changes-its-secret", NULL, test_changed_secret);
  add("/guest/refusals-lose-nothing", NULL, test_refusals_lose_nothing);
  add("/guest/size-and-rate", NULL, test_size_and_rate);
  add("/guest/borrowed-proof", NULL, test_borrowed_proof);
  add("/guest/handshakes", "--beat=200", test_handshakes);
  g_test_add_func("/guest/is-told-of-another-version", test_guest_is_told_of_another_version);
  return g_test_run();
}
