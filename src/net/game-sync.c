#include "net/game-sync.h"

#include "guest/status.h"

enum {
  MOST_TO_SHOW = 8,
  SLOW_MOVE_MS = 250, /* a quicker one would only make the table flicker */
  MATCH_ID_LENGTH = 32,
};

void hearts_game_sync_init(HeartsGameSync *sync, HeartsGame *game) {
  *sync = (HeartsGameSync){g_object_ref(game), g_new0(char *, HEARTS_MAX_SEATS + 1)};
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    sync->names[seat] = g_strdup(hearts_game_get_names(game)[seat]);
}

static void set_name(HeartsGameSync *sync, HeartsSeat seat, const char *name) {
  if (!g_str_equal(name, hearts_game_get_names(sync->game)[seat]))
    hearts_game_set_name(sync->game, seat, name);
}

HeartsPresence hearts_presence_of(const HeartsGuest *guest) {
  const HeartsGuestState *state = hearts_guest_get_state(guest);
  HeartsPresence presence = {state->owned, hearts_guest_get_away(guest),
                             state->owned & ~state->humans};
  HEARTS_FOR_EACH_SEAT (seat, state->shape)
    presence.portraits[seat] = hearts_guest_get_portrait(guest, seat);
  HeartsWaiting waiting = hearts_guest_get_waiting(guest);
  if (waiting.reason < HEARTS_WAIT_READY) {
    HeartsStatus status = hearts_guest_describe(guest);
    g_strlcpy(presence.holdup, status.title, sizeof presence.holdup);
    hearts_status_clear(&status);
  } else if (waiting.reason != HEARTS_WAIT_PLAY || (waiting.seats & presence.away)) {
    g_autofree char *words = hearts_guest_describe_waiting(guest);
    g_strlcpy(presence.waiting, words ? words : "", sizeof presence.waiting);
  }
  return presence;
}

static void on_slow_move(gpointer data) {
  HeartsGameSync *sync = data;
  HeartsPresence presence = *hearts_game_get_presence(sync->game);
  sync->pending_timer = 0;
  presence.pending = sync->pending;
  hearts_game_set_presence(sync->game, &presence);
}

static void tell_presence(HeartsGameSync *sync, const HeartsGuest *guest) {
  HeartsPresence presence = hearts_presence_of(guest);
  if (sync->pending != hearts_guest_get_pending_move(guest)) {
    sync->pending = hearts_guest_get_pending_move(guest);
    g_clear_handle_id(&sync->pending_timer, g_source_remove);
    if (sync->pending)
      sync->pending_timer = g_timeout_add_once(SLOW_MOVE_MS, on_slow_move, sync);
  }
  presence.pending = sync->pending_timer ? 0 : sync->pending;
  hearts_game_set_presence(sync->game, &presence);
}

/* The next hand whose checks are over and found nothing false, if there is one. */
static gboolean take_revealed(HeartsGameSync *sync, const HeartsGuestState *state,
                              HeartsRecordedHand *hand) {
  for (; sync->next_report < state->n_reports; sync->next_report++) {
    const HeartsDealReport *report = &state->reports[sync->next_report];
    if (report->verdict == HEARTS_DEAL_CHECKING || report->verdict == HEARTS_DEAL_FAILED)
      return FALSE;
    if (report->verdict != HEARTS_DEAL_VOID) {
      sync->next_report++;
      return hearts_audit_rebuild(&report->evidence, hand);
    }
  }
  return FALSE;
}

static char *match_id_of(const HeartsGuestState *state) {
  g_autofree char *game = hearts_key_format(&state->current.evidence.game_id);
  g_autofree char *name = g_strdup_printf("%s %d %d", game, state->match, state->seat);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);
  return g_strndup(digest, MATCH_ID_LENGTH);
}

static void join(HeartsGameSync *sync, const HeartsGuestState *state) {
  g_autoptr(GArray) hands = g_array_new(FALSE, FALSE, sizeof(HeartsRecordedHand));
  g_autofree char *id = match_id_of(state);
  sync->match = state->match;
  sync->told = state->n_news > MOST_TO_SHOW ? state->n_news : 0;
  sync->next_report = state->first_report;
  for (HeartsRecordedHand hand; take_revealed(sync, state, &hand);)
    g_array_append_val(hands, hand);
  hearts_game_set_match(sync->game, id, (gpointer)hands->data, (int)hands->len);
  hearts_game_join(sync->game, &state->setup, state->seat, state->news, (int)sync->told);
}

void hearts_game_sync_update(HeartsGameSync *sync, const HeartsGuest *guest) {
  const HeartsGuestState *state = hearts_guest_get_state(guest);
  gboolean behind = hearts_guest_is_catching_up(guest);
  if (!state->match || (behind && !sync->match))
    return;
  tell_presence(sync, guest);
  if (behind)
    return;
  HEARTS_FOR_EACH_SEAT (seat, state->shape)
    set_name(sync, seat, state->current.evidence.names[seat]);
  if (sync->match != state->match || state->n_news - sync->told > MOST_TO_SHOW)
    join(sync, state);
  while (sync->told < (guint)state->n_news)
    g_warn_if_fail(hearts_game_hear(sync->game, &state->news[sync->told++], NULL));
  for (HeartsRecordedHand hand; take_revealed(sync, state, &hand);)
    hearts_game_reveal(sync->game, &hand);
}

void hearts_game_sync_clear(HeartsGameSync *sync) {
  for (HeartsSeat seat = 0; seat < HEARTS_MAX_SEATS; seat++)
    if (sync->match)
      set_name(sync, seat, sync->names[seat]);
  g_clear_handle_id(&sync->pending_timer, g_source_remove);
  g_strfreev(sync->names);
  g_object_unref(sync->game);
}
