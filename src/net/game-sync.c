#include "net/game-sync.h"

enum {
  MOST_TO_SHOW = 8
};

void hearts_game_sync_init(HeartsGameSync *sync, HeartsGame *game) {
  *sync = (HeartsGameSync){g_object_ref(game), g_new0(char *, HEARTS_N_SEATS + 1)};
  HEARTS_FOR_EACH_SEAT (seat)
    sync->names[seat] = g_strdup(hearts_game_get_names(game)[seat]);
}

static void set_name(HeartsGameSync *sync, HeartsSeat seat, const char *name) {
  if (!g_str_equal(name, hearts_game_get_names(sync->game)[seat]))
    hearts_game_set_name(sync->game, seat, name);
}

void hearts_game_sync_update(HeartsGameSync *sync, const HeartsGuestState *guest_state) {
  if (!guest_state->match)
    return;
  HEARTS_FOR_EACH_SEAT (seat)
    set_name(sync, seat, guest_state->current.evidence.names[seat]);
  const HeartsNews *news = guest_state->news;
  guint count = guest_state->n_news;
  if (sync->match != guest_state->match || count - sync->told > MOST_TO_SHOW) {
    sync->match = guest_state->match;
    sync->told = count > MOST_TO_SHOW ? count : 0;
    hearts_game_join(sync->game, &guest_state->setup, guest_state->seat, news, sync->told);
  }
  while (sync->told < count)
    g_warn_if_fail(hearts_game_hear(sync->game, &news[sync->told++], NULL));
}

void hearts_game_sync_clear(HeartsGameSync *sync) {
  HEARTS_FOR_EACH_SEAT (seat)
    if (sync->match)
      set_name(sync, seat, sync->names[seat]);
  g_strfreev(sync->names);
  g_object_unref(sync->game);
}
