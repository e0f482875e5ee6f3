#include "coach/hint.h"

#include "ai/player.h"

HeartsHint hearts_hint_find(const HeartsView *view, HeartsLevel level) {
  HeartsPlayer adviser = {.level = MAX(level, HEARTS_LEVEL_HARD)};
  HeartsCards cards = hearts_player_choose(&adviser, view);
  return (HeartsHint){cards, hearts_reason_find(view, cards)};
}

char *hearts_hint_text(const HeartsHint *hint, const char *const names[HEARTS_N_SEATS]) {
  return hearts_reason_text(&hint->reason, names);
}
