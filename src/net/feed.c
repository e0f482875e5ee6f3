#include "net/feed.h"

enum {
  MOST_TO_SHOW = 8
};

void hearts_feed_init(HeartsFeed *feed, HeartsGame *game) {
  *feed = (HeartsFeed){g_object_ref(game), g_new0(char *, HEARTS_N_SEATS + 1)};
  HEARTS_FOR_EACH_SEAT (seat)
    feed->names[seat] = g_strdup(hearts_game_get_names(game)[seat]);
}

static void set_name(HeartsFeed *feed, HeartsSeat seat, const char *name) {
  if (!g_str_equal(name, hearts_game_get_names(feed->game)[seat]))
    hearts_game_set_name(feed->game, seat, name);
}

void hearts_feed_update(HeartsFeed *feed, const HeartsWitness *witness) {
  if (!witness->match)
    return;
  HEARTS_FOR_EACH_SEAT (seat)
    set_name(feed, seat, witness->current.evidence.names[seat]);
  const HeartsNews *news = (const HeartsNews *)witness->news->data;
  guint count = witness->news->len;
  if (feed->match != witness->match || count - feed->told > MOST_TO_SHOW) {
    feed->match = witness->match;
    feed->told = count > MOST_TO_SHOW ? count : 0;
    hearts_game_join(feed->game, &witness->setup, witness->seat, news, feed->told);
  }
  while (feed->told < count)
    g_warn_if_fail(hearts_game_hear(feed->game, &news[feed->told++], NULL));
}

void hearts_feed_clear(HeartsFeed *feed) {
  HEARTS_FOR_EACH_SEAT (seat)
    if (feed->match)
      set_name(feed, seat, feed->names[seat]);
  g_strfreev(feed->names);
  g_object_unref(feed->game);
}
