/* A player without a window, for the tests to run as a process of its own. It plays its lowest
 * legal cards, prints what happens, obeys lines on its input, and ends when that is closed. */
#include "guest/joint-deal.h"
#include "guest/status.h"
#include "net/session.h"

#include <glib-unix.h>
#include <locale.h>
#include <stdio.h>
#include <sys/socket.h>

static HeartsSessionOptions options = {.reach.address = "127.0.0.1"};
static char *link_text, *die_before, *die_after, *name, *page, *rules, *levels;
static int portrait, friends, target = HEARTS_MIN_TARGET, matches = 1;
static gboolean debug, cut, everywhere, only_look;

static const GOptionEntry entries[] = {
    {"folder", 0, 0, G_OPTION_ARG_STRING, &options.folder},
    {"name", 0, 0, G_OPTION_ARG_STRING, &name},
    {"host", 0, 0, G_OPTION_ARG_INT, &friends, "Host, and wait for this many friends"},
    {"join", 0, 0, G_OPTION_ARG_STRING, &link_text},
    {"look", 0, 0, G_OPTION_ARG_NONE, &only_look, "Do not sit down"},
    {"portrait", 0, 0, G_OPTION_ARG_INT, &portrait},
    {"address", 0, 0, G_OPTION_ARG_STRING, &options.reach.address},
    {"debug", 0, 0, G_OPTION_ARG_NONE, &debug, "Print the log too"},
    {"relay", 0, 0, G_OPTION_ARG_STRING, &options.reach.relay},
    {"web-address", 0, 0, G_OPTION_ARG_STRING, &options.reach.web_address},
    {"page", 0, 0, G_OPTION_ARG_STRING, &page, "Serve the page in this bundle of resources"},
    {"everywhere", 0, 0, G_OPTION_ARG_NONE, &everywhere, "All addresses, and UPnP"},
    {"beat", 0, 0, G_OPTION_ARG_INT, &options.beat},
    {"rules", 0, 0, G_OPTION_ARG_STRING, &rules, "Options, such as players=5,sun=yes"},
    {"target", 0, 0, G_OPTION_ARG_INT, &target},
    {"level", 0, 0, G_OPTION_ARG_STRING, &levels, "As the game takes it"},
    {"matches", 0, 0, G_OPTION_ARG_INT, &matches},
    {"cut", 0, 0, G_OPTION_ARG_NONE, &cut, "Cut the connections at every step of the first hand"},
    {"die-before", 0, 0, G_OPTION_ARG_STRING, &die_before, "Be killed before speaking in a phase"},
    {"die-after", 0, 0, G_OPTION_ARG_STRING, &die_after},
    {NULL},
};

static HeartsGame *game;
static HeartsSession *session;
static HeartsHost *ended;
static GHashTable *latest;

/* Prints "topic text", unless that was the last thing said on the topic. */
static void G_GNUC_PRINTF(2, 3) say(const char *topic, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = g_strdelimit(g_strdup_vprintf(format, arguments), "\n", '|');
  va_end(arguments);
  if (g_strcmp0(text, g_hash_table_lookup(latest, topic)) != 0)
    printf("%s %s\n", topic, text);
  g_hash_table_insert(latest, g_strdup(topic), text);
}

static const char *phase_of(const HeartsGuestState *guest_state) {
  const HeartsView *view = &guest_state->view;
  if (guest_state->stage == HEARTS_STAGE_BETWEEN && hearts_key_is_set(&guest_state->secret))
    return "committed";
  if (guest_state->stage == HEARTS_STAGE_BETWEEN)
    return guest_state->n_reports ? "shown" : guest_state->seated ? "seated" : "looking";
  if (guest_state->stage == HEARTS_STAGE_LISTED)
    return "listed";
  if (view->phase == HEARTS_PHASE_PASSING)
    return guest_state->move.cards[0] ? "passed" : "dealt";
  if (view->tricks.count >= guest_state->shape->n_cards - guest_state->shape->n_seats)
    return "last-trick";
  return guest_state->move.cards[0] ? "moved" : "playing";
}

static gboolean die(gpointer unused) {
  return raise(SIGKILL);
}

static void cut_connections(void) {
  for (int descriptor = 0; descriptor < 256; descriptor++) {
    struct sockaddr_storage peer = {0};
    if (getpeername(descriptor, (struct sockaddr *)&peer, &(socklen_t){sizeof peer}) == 0 &&
        peer.ss_family == AF_INET)
      shutdown(descriptor, SHUT_RDWR);
  }
}

static void have_accidents(const HeartsGuestState *guest_state) {
  const char *phase = phase_of(guest_state);
  if (g_strcmp0(phase, die_before) == 0)
    die(NULL);
  if (g_strcmp0(phase, die_after) == 0)
    g_idle_add_full(G_PRIORITY_HIGH, die, NULL, NULL);
  g_autofree char *step = g_strdup_printf("%s %u", phase, guest_state->length);
  if (cut && guest_state->n_reports <= g_str_equal(phase, "shown") &&
      g_strcmp0(step, g_hash_table_lookup(latest, "cut")) != 0) {
    say("cut", "%s", step);
    cut_connections();
  }
}

/* "web-north" is for this network and "public-north" for the internet, if the page is served. */
static void tell_web_links(HeartsHost *host, HeartsSeat seat) {
  static const char *const topics[HEARTS_N_AUDIENCES] = {"web", "public"};
  for (HeartsAudience audience = 0; audience < HEARTS_N_AUDIENCES; audience++) {
    g_autofree char *link = hearts_host_dup_web_link(host, seat, audience);
    if (link)
      say(hearts_session_file_name_for(topics[audience], seat), "%s", link);
  }
}

static void tell_links(HeartsHost *host) {
  HeartsReach reach = hearts_host_get_reach(host);
  if (reach.upnp == HEARTS_UPNP_ASKING)
    return;
  say("reach", "%d %d", reach.distance, reach.upnp);
  if (reach.relay_fault)
    say("relay-fault", "%s", reach.relay_fault);
  if (hearts_host_get_outdated(host) || g_hash_table_contains(latest, "outdated"))
    say("outdated", "%u", hearts_host_get_outdated(host));
  for (HeartsSeat seat = HEARTS_WEST; seat < HEARTS_MAX_SEATS; seat++) {
    g_autofree char *link = hearts_host_dup_link(host, seat);
    if (link)
      say(hearts_session_file_name_for("link", seat), "%s", link);
    tell_web_links(host, seat);
  }
}

/* The match's id, and the start of the key of each hand that the game has in full. */
static void tell_revealed(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  const HeartsRecordedHand *hand = NULL;
  for (int number = 1; (hand = hearts_game_get_finished_hand(game, number)); number++) {
    int count = 0;
    const HeartsResult *results = hearts_game_get_results(game, &count);
    HeartsResult result = hearts_result_of(&hand->hand.views[HEARTS_WEST]);
    g_assert_cmpmem(result.taken, sizeof result.taken, results[number - 1].taken,
                    sizeof result.taken);
    g_string_append_printf(text, " %02x%02x", hand->key.bytes[0], hand->key.bytes[1]);
  }
  if (hearts_game_get_match_id(game))
    say("match", "%s", hearts_game_get_match_id(game));
  if (text->len)
    say("revealed", "%s", text->str + 1);
}

/* A letter for each verdict, then the last deal's key and the totals as the game shows them. */
static void tell_outcome(const HeartsGuestState *guest_state) {
  g_autoptr(GString) verdicts = g_string_new(NULL);
  HeartsKey key = {0};
  for (int i = 0; i < guest_state->n_reports; i++) {
    const HeartsDealReport *report = &guest_state->reports[i];
    g_string_append_c(verdicts, "?VPUOF"[report->verdict]);
    key = hearts_evidence_key(&report->evidence);
  }
  if (!verdicts->len || strchr(verdicts->str, '?'))
    return;
  say("verdicts", "%s", verdicts->str);
  int count = 0;
  const HeartsResult *results = hearts_game_get_results(game, &count);
  if (guest_state->match >= matches && count && results[count - 1].winners &&
      guest_state->stage == HEARTS_STAGE_BETWEEN) {
    g_autofree char *digits = hearts_key_format(&key);
    g_autoptr(GString) outcome = g_string_new(digits);
    HEARTS_FOR_EACH_SEAT (seat, guest_state->shape)
      g_string_append_printf(outcome, " %d", results[count - 1].totals[seat]);
    say("done", "%s", outcome->str);
  }
}

static void tell_game(const HeartsGuestState *guest_state) {
  const HeartsEvidence *evidence = &guest_state->current.evidence;
  say("table", "%s %d", evidence->names[HEARTS_SOUTH], guest_state->setup.rules.target);
  say("humans", "%u", guest_state->humans);
  say("away", "%u", hearts_guest_get_away(hearts_session_get_guest(session)));
  if (evidence->deal == 0 && guest_state->stage != HEARTS_STAGE_BETWEEN) {
    g_autofree char *digits = hearts_key_format(&evidence->commitments[guest_state->seat]);
    say("first-commitment", "%s", digits);
  }
}

static void play(const HeartsGuestState *guest_state) {
  const HeartsView *view = hearts_game_get_view(game);
  gboolean gathered = guest_state->n_reports || hearts_cards_count(guest_state->humans) > friends;
  if (gathered && guest_state->stage == HEARTS_STAGE_BETWEEN &&
      !(hearts_guest_state_match_is_over(guest_state) && guest_state->match >= matches))
    hearts_session_ready(session);
  if (!view || !hearts_view_must_act(view) || guest_state->move.cards[0])
    return;
  HeartsCards cards = 0;
  HEARTS_FOR_EACH_CARD (card, hearts_view_legal(view))
    if (hearts_cards_count(cards) < (view->phase == HEARTS_PHASE_PASSING ? HEARTS_PASS_SIZE : 1))
      cards |= HEARTS_CARD(card);
  HeartsAction action = hearts_action_for(view, cards);
  g_assert_true(hearts_game_act(game, &action, NULL));
}

static void tell_status(const HeartsGuest *guest) {
  HeartsStatus status = hearts_guest_describe(guest);
  guint64 portraits = 0;
  g_object_get(session, "portraits", &portraits, NULL);
  if (hearts_guest_get_waiting(guest).reason == HEARTS_WAIT_OWN_STORAGE)
    say("fault", "%s", status.detail);
  say("status", "%s", status.title);
  say("portraits", "%08" G_GINT64_MODIFIER "x", portraits);
  hearts_status_clear(&status);
}

static void on_changed(void) {
  static const char *const states[] = {"connecting", "connected", "unreached",
                                       "stopped",    "ended",     "displaced"};
  const HeartsGuestState *guest_state = hearts_session_get_guest_state(session);
  HeartsSessionState state = hearts_session_get_state(session);
  const char *trouble = hearts_guest_get_trouble(hearts_session_get_guest(session));
  if (hearts_session_get_host(session))
    tell_links(hearts_session_get_host(session));
  tell_status(hearts_session_get_guest(session));
  say("state", "%s %s", states[state], trouble ? trouble : "");
  tell_revealed();
  if (guest_state)
    tell_outcome(guest_state);
  if (!guest_state || state != HEARTS_SESSION_CONNECTED)
    return;
  tell_game(guest_state);
  have_accidents(guest_state);
  /* A move made on the way out would skip the phase that the next process waits for. */
  if (guest_state->seated && g_strcmp0(phase_of(guest_state), die_after) != 0)
    play(guest_state);
  have_accidents(guest_state);
}

static void on_notice(HeartsSession *source, const char *text) {
  say("notice", "%s", text);
}

static void on_said(HeartsSession *source, HeartsSeat seat, int phrase) {
  say("said", "%d %d", seat, phrase);
}

/* One letter a command: replace North, new link for North, sit, leave. A digit is a phrase. */
static gboolean on_input(int descriptor, GIOCondition condition, gpointer loop) {
  char command = 0;
  if (read(descriptor, &command, 1) != 1)
    g_main_loop_quit(loop);
  else if (command == 'r')
    hearts_session_replace(session, HEARTS_SEAT(HEARTS_NORTH));
  else if (command == 'n')
    hearts_host_set_invited(hearts_session_get_host(session), HEARTS_NORTH, TRUE);
  else if (command == 's')
    hearts_session_sit(session, name);
  else if (command == 'l')
    ended = hearts_session_leave(session);
  else if (g_ascii_isdigit(command))
    hearts_session_say(session, command - '0');
  return G_SOURCE_CONTINUE;
}

static HeartsSession *open_session(GError **error) {
  g_autofree char *stored = hearts_session_file_find_latest(options.folder);
  HeartsInvitation invitation;
  if (link_text)
    return hearts_invitation_parse(&invitation, link_text, error)
               ? hearts_session_join(game, &invitation, &options, error)
               : NULL;
  if (stored)
    return hearts_session_resume(game, stored, &options, error);
  HeartsSetup setup = {hearts_rules_for_preset(HEARTS_PRESET_HARBOR)};
  setup.rules.target = target;
  g_autofree char *list = g_strdup(rules);
  for (char *rest = list, *value; (value = hearts_text_split(&rest, ','));) {
    const char *key = hearts_text_split(&value, '=');
    g_assert_true(hearts_rules_set(&setup.rules, key, value, NULL));
  }
  g_assert_true(hearts_lineup_parse(levels ? levels : "normal", hearts_rules_shape(&setup.rules),
                                    &setup.lineup, NULL));
  HeartsSession *hosted = hearts_session_host(game, &setup, &options, error);
  int n_seats = hearts_rules_shape(&setup.rules)->n_seats;
  for (HeartsSeat seat = HEARTS_WEST; hosted && friends > 1 && seat < n_seats; seat++)
    if (seat != n_seats / 2)
      hearts_host_set_invited(hearts_session_get_host(hosted), seat, TRUE);
  return hosted;
}

static void run(void) {
  if (!only_look)
    hearts_session_sit(session, name);
  g_signal_connect(session, "notify", on_changed, NULL);
  g_signal_connect(session, "notice", G_CALLBACK(on_notice), NULL);
  g_signal_connect(session, "said", G_CALLBACK(on_said), NULL);
  if (portrait)
    hearts_session_set_portrait(session, portrait);
  g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
  g_unix_fd_add(STDIN_FILENO, G_IO_IN | G_IO_HUP, on_input, loop);
  g_main_loop_run(loop);
  g_assert_finalize_object(session);
  g_clear_pointer(&ended, hearts_host_free);
}

int main(int argc, char **argv) {
  g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  setvbuf(stdout, NULL, _IOLBF, 0);
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_add_main_entries(context, entries, NULL);
  setlocale(LC_ALL, "C.UTF-8");
  g_assert_true(g_option_context_parse(context, &argc, &argv, NULL));
  if (debug)
    g_setenv("G_MESSAGES_DEBUG", "hearts-net", TRUE);
  if (everywhere)
    options.reach = (HeartsReachOptions){.upnp = TRUE};
  g_autoptr(GResource) bundle = page ? g_resource_load(page, NULL) : NULL;
  if (page)
    g_resources_register(bundle);
  latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  game = hearts_game_new();
  g_autoptr(GError) error = NULL;
  session = open_session(&error);
  if (session)
    run();
  else
    say("error", "%s", error->message);
  g_assert_finalize_object(game);
  return 0;
}
