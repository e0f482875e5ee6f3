/* The guest's state machine, driven as guest/guest.h describes, against a real host. */
#include "guest/status.h"
#include "net/support.h"

typedef struct {
  TestPeer *host;
  HeartsInvitation invitation;
  HeartsGuest *guest;
  char *stored;
  GSocketConnection *stream;
  HeartsFraming *connection;
} Page;

#define RUN_UNTIL(page, condition)                                                                 \
  for (store_and_send(page); !(condition); store_and_send(page))                                   \
  receive(page)

static void store_and_send(Page *page) {
  if (hearts_guest_must_store(page->guest)) {
    g_free(page->stored);
    page->stored = hearts_guest_dup_text(page->guest);
    hearts_guest_stored(page->guest);
  }
  if (!page->connection)
    return;
  GString *output = page->connection->output;
  g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(page->stream)), output->str,
                            output->len, NULL, NULL, NULL);
  g_string_truncate(output, 0);
}

/* Seven bytes at a time, so that frames are cut everywhere. */
static void receive(Page *page) {
  char bytes[7];
  gssize count = g_socket_receive(g_socket_connection_get_socket(page->stream), bytes, sizeof bytes,
                                  NULL, NULL);
  g_assert_cmpint(count, >, 0);
  g_assert_cmpint(hearts_guest_receive(page->guest, page->connection, bytes, count), ==, 0);
}

static void cut(Page *page) {
  g_clear_object(&page->stream);
  if (page->connection)
    hearts_guest_disconnect(page->guest, g_steal_pointer(&page->connection));
}

/* Forgets all but the stored text, and connects. */
static void reload(Page *page) {
  cut(page);
  g_clear_pointer(&page->guest, hearts_guest_free);
  page->guest = hearts_guest_new(&page->invitation.key, page->stored,
                                 (const char *[]){"S", "W", "N", "E", "5", "6"}, FALSE);
  page->stream = test_connect(&page->invitation.routes[0]);
  page->connection = hearts_guest_connect(page->guest);
  RUN_UNTIL(page, hearts_guest_get_session_state(page->guest) == HEARTS_SESSION_CONNECTED);
}

static const HeartsGuestState *state_of(Page *page) {
  return hearts_guest_get_state(page->guest);
}

static gboolean must_choose(Page *page) {
  return state_of(page)->stage == HEARTS_STAGE_PLAYING &&
         !hearts_guest_get_pending_move(page->guest) && hearts_view_must_act(&state_of(page)->view);
}

static HeartsCards choose(Page *page, HeartsCards avoided) {
  const HeartsView *view = &state_of(page)->view;
  HeartsCards cards = 0;
  HEARTS_FOR_EACH_CARD (card, hearts_view_legal(view) & ~avoided)
    if (hearts_cards_count(cards) < (view->phase == HEARTS_PHASE_PASSING ? HEARTS_PASS_SIZE : 1))
      cards |= HEARTS_CARD(card);
  return cards;
}

static void set_up(Page *page, gconstpointer options) {
  /* This caller has no timer, so the host must not expect heartbeats. */
  page->host =
      test_peer_start("Ann", "--host=1 --target=100 --beat=100000 %s", (const char *)options);
  page->invitation = test_invitation(test_peer_await(page->host, "link-north "));
  test_peer_await(page->host, "table Ann");
  reload(page);
  hearts_guest_sit(page->guest, "Zoë \\ B");
  RUN_UNTIL(page, state_of(page)->seated);
  g_assert_cmpint(hearts_guest_get_waiting(page->guest).reason, ==, HEARTS_WAIT_READY);
  g_assert_true(hearts_guest_get_waiting(page->guest).seats & HEARTS_SEAT(HEARTS_NORTH));
  hearts_guest_ready(page->guest);
  RUN_UNTIL(page, must_choose(page));
}

static void tear_down(Page *page, gconstpointer unused) {
  cut(page);
  hearts_guest_free(page->guest);
  g_free(page->stored);
  test_peer_free(page->host);
}

static void play_hand(Page *page, gboolean reloading) {
  while (!state_of(page)->n_reports) {
    if (must_choose(page)) {
      g_assert_true(hearts_guest_move(page->guest, choose(page, 0), NULL));
      store_and_send(page);
      if (reloading)
        reload(page);
    }
    RUN_UNTIL(page, must_choose(page) || state_of(page)->n_reports);
  }
}

static void test_reloads_and_review(Page *page, gconstpointer unused) {
  play_hand(page, TRUE);
  const HeartsDealReport *report = &state_of(page)->reports[0];
  g_assert_cmpint(report->verdict, ==, HEARTS_DEAL_CHECKING);
  g_assert_true(hearts_audit_rerun(hearts_guest_get_rerun(page->guest), NULL, NULL, NULL));
  hearts_guest_finish_rerun(page->guest, NULL);
  g_assert_cmpint(report->verdict, ==, HEARTS_DEAL_VERIFIED);
  g_assert_null(hearts_guest_get_rerun(page->guest));

  HeartsRecordedHand hand;
  HeartsCards dealt[HEARTS_MAX_SEATS];
  g_assert_true(hearts_audit_rebuild(&report->evidence, &hand));
  hearts_deal(state_of(page)->shape, &hand.key, dealt);
  g_assert_cmpint(report->evidence.view.seat, ==, HEARTS_NORTH);
  g_assert_cmphex(dealt[HEARTS_NORTH], ==, state_of(page)->view.dealt);
  HeartsResult result = hearts_result_of(&hand.hand.views[HEARTS_WEST]);
  g_assert_cmpmem(result.taken, sizeof result.taken, state_of(page)->results[0].taken,
                  sizeof result.taken);

  /* The computer's own seats are nothing to the rating, but its moves for this one are. */
  g_assert_cmphex(hand.assisted, ==, 0);
  HeartsEvidence taken_over = report->evidence;
  taken_over.computer_passes |= HEARTS_SEAT(HEARTS_NORTH);
  taken_over.computer_plays |= 0xff0;
  g_assert_true(hearts_audit_rebuild(&taken_over, &hand));
  g_assert_cmphex(hand.assisted, ==, 1 | 1 << 2 | 1 << 3);
}

static void test_skipped_rerun_gets_no_tick(Page *page, gconstpointer unused) {
  play_hand(page, FALSE);
  hearts_guest_skip_rerun(page->guest);
  HeartsStatus status = hearts_deal_report_describe(&state_of(page)->reports[0]);
  g_assert_cmpint(status.tone, ==, HEARTS_TONE_WARNING);
  test_assert_holds(status.detail, "cannot check whether the host steered");
  hearts_status_clear(&status);
}

static void test_move_while_the_link_is_down(Page *page, gconstpointer unused) {
  HeartsCards first = choose(page, 0);
  g_autoptr(GError) error = NULL;
  cut(page);
  g_assert_true(hearts_guest_move(page->guest, first, NULL));
  g_assert_cmpint(hearts_guest_get_waiting(page->guest).reason, ==, HEARTS_WAIT_CONNECTION);
  g_assert_cmphex(hearts_guest_get_pending_move(page->guest), ==, first);
  g_assert_false(hearts_guest_move(page->guest, choose(page, first), &error));
  test_assert_holds(error->message, "already on its way");
  store_and_send(page);
  reload(page);
  RUN_UNTIL(page, state_of(page)->view.gave);
  g_assert_cmphex(state_of(page)->view.gave, ==, first);
  g_assert_cmphex(hearts_guest_get_pending_move(page->guest), ==, 0);
}

static void test_nothing_is_sent_before_it_is_stored(Page *page, gconstpointer unused) {
  RUN_UNTIL(page, hearts_guest_get_waiting(page->guest).seats == HEARTS_SEAT(HEARTS_NORTH));
  g_assert_cmpint(hearts_guest_get_waiting(page->guest).reason, ==, HEARTS_WAIT_PASS);
  g_assert_true(hearts_guest_move(page->guest, choose(page, 0), NULL));
  hearts_guest_stored(page->guest); /* of a text from before the move */
  g_assert_true(hearts_guest_must_store(page->guest));
  g_assert_cmpuint(page->connection->output->len, ==, 0);
  g_free(hearts_guest_dup_text(page->guest));
  hearts_guest_stored(page->guest);
  g_assert_cmpuint(page->connection->output->len, >, 0);
}

int main(int argc, char **argv) {
  test_net_init(&argc, &argv);
  g_test_add("/machine/reloads-and-review", Page, "", set_up, test_reloads_and_review, tear_down);
  g_test_add("/machine/expert", Page, "--level=expert", set_up, test_reloads_and_review, tear_down);
  g_test_add("/machine/skipped-rerun", Page, "", set_up, test_skipped_rerun_gets_no_tick,
             tear_down);
  g_test_add("/machine/move-while-down", Page, "", set_up, test_move_while_the_link_is_down,
             tear_down);
  g_test_add("/machine/stores-first", Page, "", set_up, test_nothing_is_sent_before_it_is_stored,
             tear_down);
  return g_test_run();
}
