/* Players in processes of their own, and a bare connection for playing a part by hand. Everything
 * stays on loopback. */
#pragma once

#include "net/connection.h"
#include "net/invitation.h"

/* g_test_init() with a folder for each test, and an end to any test program that hangs. */
void test_net_init(int *argc, char ***argv);

/* Skips the test for want of something, or fails it when CI is "true". */
void test_lacks(const char *what);

/* Starts a program that cannot outlive the test. */
GSubprocess *test_spawn(GSubprocessFlags flags, const char *const *argv);

typedef struct TestPeer TestPeer;

/* Where the peer called `name` stores its games. Without test_net_init(), that is in the
 * data folder, which must be a temporary one. */
char *test_peer_folder(const char *name);

/* Starts peer.c with options that are separated by blanks. */
TestPeer *test_peer_start(const char *name, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Asks it to end, unless it was killed, and checks that it does so cleanly. */
void test_peer_free(TestPeer *peer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestPeer, test_peer_free)

/* Reads up to the next line that starts with `prefix`, and returns the rest of that line. */
const char *test_peer_await(TestPeer *peer, const char *prefix);

/* The rest of the last line so far that starts with `prefix`, or NULL. */
const char *test_peer_recall(TestPeer *peer, const char *prefix);

/* Every line that has been read. */
char *test_peer_dup_output(TestPeer *peer);

void test_peer_await_death(TestPeer *peer);
void test_peer_command(TestPeer *peer, char command);
void test_peer_signal(TestPeer *peer, int signal);

/* How many files and sockets its process has open. */
int test_peer_count_descriptors(TestPeer *peer);

/* Waits until all have finished, and checks that they agree and that each verified every hand. */
void test_peers_agree(TestPeer *const *peers, int count);

/* Checks that `text` holds `part`. */
#define test_assert_holds(text, part)                                                              \
  do {                                                                                             \
    const char *whole_text = (text);                                                               \
    g_assert_cmpstr(strstr(whole_text, (part)) ? (part) : whole_text, ==, (part));                 \
  } while (0)

typedef struct {
  HeartsConnection *connection;
  HeartsKey links[HEARTS_MAX_SEATS];
  gboolean opened;
  HeartsBreak broken;
  GQueue heard;
} TestWire;

HeartsInvitation test_invitation(const char *link);

/* A listener on a free port, and an invitation to it. */
GSocketListener *test_listen(HeartsInvitation *invitation);

GSocketConnection *test_connect(const HeartsRoute *route);

/* Each returns once the handshake has succeeded or failed. The host's is for North. */
TestWire *test_wire_call(const HeartsInvitation *invitation, int beat);
TestWire *test_wire_answer(GSocketListener *listener, const HeartsKey *link);

void test_wire_free(TestWire *wire);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestWire, test_wire_free)

/* The next message. FALSE once the connection has broken. */
gboolean test_wire_next(TestWire *wire, HeartsMessage *message);

/* Passes over messages until one of this type. */
HeartsMessage test_wire_await(TestWire *wire, HeartsMessageType type);

/* Sends a `hello` or a `welcome` with the proof of `identity`. */
void test_wire_introduce(TestWire *wire, HeartsMessage message, const HeartsKey *identity);
