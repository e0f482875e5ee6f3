#include "ui/table/scene.h"

#include "rules/score.h"
#include "rules/setup.h"

gboolean hearts_scene_trick_is_full(const HeartsScene *scene) {
  return (scene->step == HEARTS_STEP_PLAY || scene->step == HEARTS_STEP_HOLD) &&
         !scene->view.tricks.trick;
}

const HeartsPlay *hearts_scene_trick(const HeartsScene *scene, int *count) {
  const HeartsTricks *tricks = &scene->view.tricks;
  *count = hearts_scene_trick_is_full(scene) ? HEARTS_N_SEATS : hearts_tricks_position(tricks);
  return scene->view.plays + tricks->count - *count;
}

const HeartsPlay *hearts_scene_last_trick(const HeartsScene *scene) {
  const HeartsTricks *tricks = &scene->view.tricks;
  int finished = tricks->count - hearts_tricks_position(tricks);
  return finished ? &scene->view.plays[finished - HEARTS_N_SEATS] : NULL;
}

HeartsCards hearts_trick_cards(const HeartsPlay *plays) {
  HeartsCards cards = 0;
  for (int i = 0; i < HEARTS_N_SEATS; i++)
    cards |= HEARTS_CARD(plays[i].card);
  return cards;
}

HeartsCards hearts_scene_taken(const HeartsScene *scene, HeartsSeat seat) {
  HeartsCards taken = scene->view.tricks.taken[seat];
  if (hearts_scene_trick_is_full(scene))
    taken &= ~hearts_trick_cards(hearts_scene_last_trick(scene));
  return taken;
}

gboolean hearts_scene_is_summary(const HeartsScene *scene) {
  return scene->view.phase == HEARTS_PHASE_OVER &&
         (scene->step == HEARTS_STEP_RESET || scene->step >= HEARTS_STEP_SCORED);
}

gboolean hearts_scene_is_picking(const HeartsScene *scene) {
  return scene->live && scene->view.phase == HEARTS_PHASE_PASSING;
}

gboolean hearts_scene_breaks_hearts(const HeartsScene *scene) {
  if (scene->step != HEARTS_STEP_PLAY)
    return FALSE;
  const HeartsView *view = &scene->view;
  HeartsTricks before = view->tricks;
  before.played &= ~HEARTS_CARD(view->plays[before.count - 1].card);
  return hearts_tricks_hearts_broken(&view->tricks, &view->stakes.rules) &&
         !hearts_tricks_hearts_broken(&before, &view->stakes.rules);
}

HeartsSeat hearts_scene_spotlight(const HeartsScene *scene) {
  const HeartsView *view = &scene->view;
  if (hearts_scene_is_picking(scene))
    return hearts_direction_receiver(HEARTS_ASSUMED_SHAPE, view->stakes.direction, view->seat);
  if (view->phase == HEARTS_PHASE_PLAYING || hearts_scene_trick_is_full(scene))
    return view->tricks.turn;
  return HEARTS_NO_SEAT;
}

HeartsMood hearts_mood_of(const HeartsScene *scene, HeartsSeat seat) {
  const HeartsView *view = &scene->view;
  HeartsCards recent = 0;
  if (view->phase == HEARTS_PHASE_OVER &&
      (scene->step >= HEARTS_STEP_MOON || scene->step == HEARTS_STEP_RESET)) {
    if (scene->step != HEARTS_STEP_MOON && (hearts_result_of(view).winners & HEARTS_SEAT(seat)))
      return HEARTS_MOOD_WIN;
    if (hearts_score_shooter(view->tricks.taken) == seat)
      return HEARTS_MOOD_MOON;
    recent = HEARTS_DECK;
  } else if (hearts_scene_last_trick(scene)) {
    recent = hearts_trick_cards(hearts_scene_last_trick(scene));
  }
  return hearts_cards_has(view->tricks.taken[seat] & recent, HEARTS_QUEEN_OF_SPADES)
             ? HEARTS_MOOD_QUEEN
             : HEARTS_MOOD_CALM;
}
