#include "game/news.h"

int hearts_news_write(const HeartsHand *hand, const HeartsAction *action, HeartsSeat listener,
                      HeartsNews news[HEARTS_MAX_NEWS]) {
  const HeartsView *view = &hand->views[listener];
  if (!action) {
    news[0] = (HeartsNews){HEARTS_NEWS_DEALT, listener, view->dealt};
  } else if (action->kind == HEARTS_ACTION_PASS) {
    news[0] = (HeartsNews){HEARTS_NEWS_PASSED, action->seat,
                           action->seat == listener ? action->cards : 0};
  } else {
    news[0] = (HeartsNews){HEARTS_NEWS_PLAYED, action->seat, action->cards};
    return 1;
  }
  if (view->phase == HEARTS_PHASE_PASSING)
    return 1;
  news[1] = (HeartsNews){HEARTS_NEWS_OPENED, view->tricks.turn, view->got};
  return 2;
}

gboolean hearts_news_apply(const HeartsNews *news, HeartsView *view, GError **error) {
  switch (news->kind) {
  case HEARTS_NEWS_PASSED:
    return news->seat != view->seat || hearts_view_pass(view, news->cards, error);
  case HEARTS_NEWS_OPENED:
    return hearts_view_open(view, news->cards, news->seat, error);
  case HEARTS_NEWS_PLAYED:
    return hearts_view_play_by(view, news->seat, news->cards, error);
  default:
    g_return_val_if_reached(FALSE);
  }
}
