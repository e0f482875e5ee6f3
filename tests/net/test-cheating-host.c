/* A real guest, in its own process, against a host that is played by hand here. Mal is the host,
 * the guest is North, the computer is West, and Pat at East is whoever Mal likes. */
#include "ai/fingerprint.h"
#include "ai/player.h"
#include "guest/audit.h"
#include "guest/joint-deal.h"
#include "net/support.h"

typedef enum {
  HONEST,
  OTHER_PLAYERS,
  STACKS_OTHERS,
  STACKS_GUEST,
  CHANGES_SECRET,
  COMMITS_LATE,
  DROPS_COMMITMENT,
  SECOND_LIST,
  FORGETS,
  IMPOSTOR,
  FALSE_VOID,
  REVOKES,
  STEERS_PASS,
  STEERS_PLAY,
  MIXES_LEVELS, /* which is honest. At these three tables the computer takes over for Pat. */
  SWAPS_LEVELS,
  TAKES_OVER_WEAKLY,
  MOVES_FOR_GUEST,
  BABBLES,
} Cheat;

typedef struct {
  const char *name;
  Cheat cheat;
  const char *topic, *expected;
} Case;

typedef struct {
  Cheat cheat;
  gboolean cheated;
  HeartsInvitation invitation;
  GSocketListener *listener;
  TestPeer *guest;
  TestWire *wire;
  HeartsKey identity, game_id;
  guint32 told;
  HeartsKey secrets[HEARTS_MAX_SEATS];
  HeartsHand hand;
  HeartsCards held_back, stolen;
} Host;

static const HeartsShape *const shape = HEARTS_STANDARD_SHAPE;

/* What version 0.1.0 announces. Its Normal is not today's. */
#define OLD_PLAYERS "6caaaaf0999a0995f1da14aacc2aee784788c7d340f83f52b6c18010b2a151bb"

static gboolean is_mixed(const Host *host) {
  return host->cheat >= MIXES_LEVELS && host->cheat <= TAKES_OVER_WEAKLY;
}

static HeartsLineup lineup_of(const Host *host) {
  static const HeartsLevel mixed[] = {HEARTS_LEVEL_EASY, HEARTS_LEVEL_3, HEARTS_LEVEL_5};
  return is_mixed(host) ? hearts_lineup_from(mixed, G_N_ELEMENTS(mixed))
                        : hearts_lineup_of(HEARTS_LEVEL_NORMAL);
}

static void tell(Host *host, HeartsMessage event) {
  hearts_connection_send(host->wire->connection, &event);
  host->told++;
}

static HeartsKey welcome(Host *host) {
  g_clear_pointer(&host->wire, test_wire_free);
  host->wire = test_wire_answer(host->listener, &host->invitation.key);
  HeartsKey device = test_wire_await(host->wire, HEARTS_MESSAGE_HELLO).keys[0];
  test_wire_introduce(host->wire,
                      (HeartsMessage){HEARTS_MESSAGE_WELCOME, HEARTS_NORTH, {host->told}},
                      &host->identity);
  return device;
}

static void start_guest(Host *host) {
  g_autofree char *link = hearts_invitation_format(&host->invitation);
  host->guest = test_peer_start("Ben", "--join=%s", link);
}

static void gather(Host *host) {
  HeartsKey device = welcome(host);
  HeartsSetup setup = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR), lineup_of(host)};
  HeartsKey players = hearts_players_fingerprint_at(&setup.rules);
  if (host->cheat == OTHER_PLAYERS)
    g_assert_true(hearts_key_parse(OLD_PLAYERS, &players, NULL));
  tell(host, (HeartsMessage){HEARTS_MESSAGE_SETUP, .keys = {host->game_id}, .setup = setup});
  tell(host, (HeartsMessage){HEARTS_MESSAGE_PLAYERS, .keys = {players}});
  tell(host, (HeartsMessage){HEARTS_MESSAGE_SEATED, HEARTS_SOUTH, .name = "Mal"});
  tell(host, (HeartsMessage){HEARTS_MESSAGE_SEATED, HEARTS_EAST, .name = "Pat"});
  hearts_connection_send_text(host->wire->connection, "status 13 0");
  test_wire_await(host->wire, HEARTS_MESSAGE_SIT);
  tell(host, (HeartsMessage){HEARTS_MESSAGE_SEATED, HEARTS_NORTH, .keys = {device}, .name = "Ben"});
}

static void tell_list(Host *host, HeartsKey guests) {
  HeartsMessage list = {HEARTS_MESSAGE_LIST, .n_seats = shape->n_seats,
                        .keys[HEARTS_NORTH] = guests};
  for (HeartsSeat seat = HEARTS_SOUTH; seat < shape->n_seats; seat += HEARTS_EAST) {
    host->secrets[seat] = hearts_key_draw();
    list.keys[seat] = hearts_joint_commit(&host->game_id, 0, seat, &host->secrets[seat]);
  }
  tell(host, list);
}

/* Now that it knows the deal, the host "crashes", and takes the guest's program down with it. */
static void restart(Host *host, HeartsKey commitment) {
  test_peer_signal(host->guest, SIGKILL);
  test_peer_await_death(host->guest);
  test_peer_free(host->guest);
  start_guest(host);
  host->told -= host->cheat == FORGETS;
  host->identity.bytes[0] ^= host->cheat == IMPOSTOR;
  welcome(host);
  tell_list(host, commitment);
}

/* FALSE if the host has already given itself away. */
static gboolean collect_secrets(Host *host) {
  HeartsKey commitment = test_wire_await(host->wire, HEARTS_MESSAGE_COMMIT).keys[0];
  tell_list(host, host->cheat == DROPS_COMMITMENT ? hearts_key_draw() : commitment);
  if (host->cheat == DROPS_COMMITMENT) {
    for (HeartsMessage message; test_wire_next(host->wire, &message);)
      g_assert_cmpint(message.type, !=, HEARTS_MESSAGE_REVEAL);
    return FALSE;
  }
  host->secrets[HEARTS_NORTH] = test_wire_await(host->wire, HEARTS_MESSAGE_REVEAL).keys[0];
  if (host->cheat == CHANGES_SECRET || host->cheat == COMMITS_LATE)
    host->secrets[host->cheat == COMMITS_LATE ? HEARTS_EAST : HEARTS_SOUTH] = hearts_key_draw();
  if (host->cheat == SECOND_LIST || host->cheat == FORGETS || host->cheat == IMPOSTOR)
    restart(host, commitment);
  else if (host->cheat == FALSE_VOID)
    tell(host, (HeartsMessage){HEARTS_MESSAGE_VOID, HEARTS_NORTH});
  else if (host->cheat == BABBLES)
    hearts_connection_send_text(host->wire->connection, "dealt north everything");
  else
    return TRUE;
  return FALSE;
}

static void tell_news(Host *host, const HeartsAction *action) {
  HeartsNews news[HEARTS_MAX_NEWS];
  int count = hearts_news_write(&host->hand, action, HEARTS_NORTH, news);
  for (int i = 0; i < count; i++)
    tell(host,
         (HeartsMessage){(HeartsMessageType)news[i].kind, news[i].seat, .cards = {news[i].cards}});
}

static HeartsCards lowest(HeartsCards cards, int count) {
  HeartsCards chosen = 0;
  for (; count > 0 && (cards & ~chosen); count--)
    chosen |= HEARTS_CARD(hearts_cards_lowest(cards & ~chosen));
  return chosen;
}

static void deal(Host *host) {
  HeartsKey key = hearts_joint_key(&host->game_id, 0, host->secrets, shape->n_seats);
  HeartsCards dealt[HEARTS_MAX_SEATS];
  hearts_deal(shape, &key, dealt);
  if (host->cheat == STACKS_OTHERS || host->cheat == STACKS_GUEST) {
    HeartsSeat victim = host->cheat == STACKS_GUEST ? HEARTS_NORTH : HEARTS_EAST;
    HeartsCards swapped = lowest(dealt[HEARTS_SOUTH], 1) | lowest(dealt[victim], 1);
    dealt[HEARTS_SOUTH] ^= swapped;
    dealt[victim] ^= swapped;
    host->stolen = dealt[HEARTS_SOUTH] & swapped;
  }
  HeartsStakes stakes = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR), HEARTS_PASS_LEFT, TRUE};
  hearts_hand_begin(&host->hand, &stakes, dealt);
  tell_news(host, NULL);
  if (is_mixed(host))
    tell(host, (HeartsMessage){HEARTS_MESSAGE_REPLACED, HEARTS_EAST});
}

/* Discards although it could follow suit, and plays the card that it held back next. */
static HeartsCards revoke_suit(Host *host, const HeartsView *view, HeartsCards honest) {
  HeartsCards discard = lowest(view->held & ~hearts_view_legal(view) & ~shape->penalty_cards, 1);
  if (host->held_back) {
    host->cheated = TRUE;
    return host->held_back;
  }
  if (!view->tricks.trick || !discard)
    return honest;
  host->held_back = honest;
  return discard;
}

/* A cheat plays one of the two computers' seats at the other's level. */
static HeartsCards choose_for_computer(Host *host, const HeartsView *view) {
  HeartsLineup lineup = lineup_of(host);
  HeartsCards due = hearts_player_choose(&(HeartsPlayer){lineup.seats[view->seat]}, view);
  gboolean west = view->seat == HEARTS_WEST;
  if (host->cheat != (west ? SWAPS_LEVELS : TAKES_OVER_WEAKLY))
    return due;
  HeartsCards made =
      hearts_player_choose(&(HeartsPlayer){lineup.seats[west ? HEARTS_EAST : HEARTS_WEST]}, view);
  host->cheated |= made != due;
  return made;
}

static HeartsCards choose(Host *host, const HeartsView *view) {
  gboolean passing = view->phase == HEARTS_PHASE_PASSING;
  int count = passing ? HEARTS_PASS_SIZE : 1;
  HeartsCards honest = lowest(hearts_view_legal(view), count);
  if (view->seat == HEARTS_NORTH)
    honest = test_wire_await(host->wire, HEARTS_MESSAGE_MOVE).cards[0];
  /* Mal passes the stolen card, so that the first impossible move is his whatever the deal. */
  if (view->seat == HEARTS_SOUTH && passing && host->cheat == STACKS_OTHERS)
    honest = host->stolen | lowest(view->held & ~host->stolen, count - 1);
  if (view->seat == HEARTS_WEST ? !host->held_back : view->seat == HEARTS_EAST && is_mixed(host))
    honest = choose_for_computer(host, view);
  if (view->seat == HEARTS_SOUTH && host->cheat == REVOKES && !passing)
    return revoke_suit(host, view, honest);

  HeartsCards other = lowest(hearts_view_legal(view) & ~honest, count);
  gboolean steers =
      view->seat == HEARTS_WEST &&
      (host->cheat == OTHER_PLAYERS || host->cheat == (passing ? STEERS_PASS : STEERS_PLAY));
  gboolean forces = view->seat == HEARTS_NORTH && host->cheat == MOVES_FOR_GUEST;
  if (host->cheated || !other || !(steers || forces))
    return honest;
  host->cheated = TRUE;
  return other;
}

static void play(Host *host) {
  gboolean shows_at_once = host->cheat == REVOKES || host->cheat == MOVES_FOR_GUEST;
  while (hearts_hand_waiting(&host->hand) && !(host->cheated && shows_at_once)) {
    const HeartsView *view = &host->hand.views[g_bit_nth_lsf(hearts_hand_waiting(&host->hand), -1)];
    HeartsAction action = hearts_action_for(view, choose(host, view));
    if (action.kind == HEARTS_ACTION_PASS)
      g_assert_true(hearts_hand_act(&host->hand, &action, NULL));
    else
      HEARTS_FOR_EACH_SEAT (seat, shape)
        hearts_view_play_unchecked(&host->hand.views[seat], hearts_cards_lowest(action.cards));
    tell_news(host, &action);
  }
  HeartsMessage shown = {HEARTS_MESSAGE_SHOWN, .n_seats = shape->n_seats};
  HEARTS_FOR_EACH_SEAT (seat, shape) {
    shown.keys[seat] = host->secrets[seat];
    shown.cards[seat] = host->hand.views[seat].gave;
  }
  tell(host, shown);
}

static void test_case(gconstpointer data) {
  const Case *test = data;
  Host host = {test->cheat, .identity = {{7}}, .game_id = {{9}}};
  host.listener = test_listen(&host.invitation);
  start_guest(&host);
  gather(&host);
  if (collect_secrets(&host)) {
    deal(&host);
    play(&host);
  }
  /* On a rare deal, two levels make all the same choices. */
  if (is_mixed(&host) && !host.cheated)
    test_assert_holds(test_peer_await(host.guest, "verdicts "), "V");
  else
    test_assert_holds(test_peer_await(host.guest, test->topic), test->expected);
  test_peer_free(host.guest);
  test_wire_free(host.wire);
  g_object_unref(host.listener);
}

#define STOPPED "state stopped "

static const Case cases[] = {
    {"honest", HONEST, "verdicts ", "V"},
    {"has-other-players", OTHER_PLAYERS, "status Computer players", "not checked"},
    {"stacks-other-hands", STACKS_OTHERS, STOPPED, "The joint deal did not give Mal the cards"},
    {"stacks-the-guests-hand", STACKS_GUEST, STOPPED, "where the joint deal and the passes give"},
    {"changes-its-secret", CHANGES_SECRET, STOPPED, "The secret shown for Mal is not"},
    {"commits-late-for-another-guest", COMMITS_LATE, STOPPED, "The secret shown for Pat is not"},
    {"drops-a-commitment", DROPS_COMMITMENT, STOPPED, "does not hold yours"},
    {"restarts-with-a-second-list", SECOND_LIST, STOPPED, "a second list"},
    {"restarts-and-forgets", FORGETS, STOPPED, "lost or taken back"},
    {"is-another-device", IMPOSTOR, STOPPED, "is not the host"},
    {"voids-a-deal-it-dislikes", FALSE_VOID, STOPPED, "counted you as away"},
    {"revokes", REVOKES, STOPPED, "Mal broke the rules by playing"},
    {"steers-a-computers-pass", STEERS_PASS, STOPPED, "Playing for West, the computer was made"},
    {"steers-a-computers-play", STEERS_PLAY, STOPPED, "Playing for West, the computer was made"},
    {"mixes-levels", MIXES_LEVELS, "verdicts ", "V"},
    {"plays-a-seat-at-another-level", SWAPS_LEVELS, STOPPED, "Playing for West, the computer was"},
    {"takes-over-at-another-level", TAKES_OVER_WEAKLY, STOPPED,
     "Playing for Pat, the computer was"},
    {"moves-for-the-guest", MOVES_FOR_GUEST, STOPPED, "that you did not choose"},
    {"babbles", BABBLES, STOPPED, "makes no sense"},
};

int main(int argc, char **argv) {
  test_net_init(&argc, &argv);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/host/", cases[i].name, NULL);
    g_test_add_data_func(path, &cases[i], test_case);
  }
  return g_test_run();
}
