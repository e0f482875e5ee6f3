#include "ui/table/scene.h"

#include "rules/score.h"
#include "rules/setup.h"

gboolean hearts_scene_trick_is_full(const HeartsScene *scene) {
  return (scene->step == HEARTS_STEP_PLAY || scene->step == HEARTS_STEP_HOLD) &&
         !scene->view.tricks.trick;
}

const HeartsPlay *hearts_scene_trick(const HeartsScene *scene, int *count) {
  const HeartsTricks *tricks = &scene->view.tricks;
  *count = hearts_scene_trick_is_full(scene) ? hearts_scene_shape(scene)->n_seats
                                             : hearts_tricks_position(tricks);
  return scene->view.plays + tricks->count - *count;
}

const HeartsPlay *hearts_scene_last_trick(const HeartsScene *scene) {
  const HeartsTricks *tricks = &scene->view.tricks;
  int finished = tricks->count - hearts_tricks_position(tricks);
  return finished ? &scene->view.plays[finished - hearts_scene_shape(scene)->n_seats] : NULL;
}

HeartsCards hearts_trick_cards(const HeartsPlay *plays, int count) {
  HeartsCards cards = 0;
  for (int i = 0; i < count; i++)
    cards |= HEARTS_CARD(plays[i].card);
  return cards;
}

static HeartsCards last_trick_cards(const HeartsScene *scene) {
  const HeartsPlay *plays = hearts_scene_last_trick(scene);
  return plays ? hearts_trick_cards(plays, hearts_scene_shape(scene)->n_seats) : 0;
}

static HeartsCards gathered(const HeartsScene *scene, HeartsCards taken) {
  return hearts_scene_trick_is_full(scene) ? taken & ~last_trick_cards(scene) : taken;
}

HeartsCards hearts_scene_taken(const HeartsScene *scene, HeartsSeat seat) {
  return gathered(scene, scene->view.tricks.taken[seat]);
}

HeartsCards hearts_scene_pool(const HeartsScene *scene, HeartsSeat seat) {
  return gathered(scene,
                  hearts_shape_pool(hearts_scene_shape(scene), scene->view.tricks.taken, seat));
}

int hearts_scene_points(const HeartsScene *scene, HeartsSeat seat) {
  if (hearts_scene_is_summary(scene))
    return hearts_result_of(&scene->view).scores[seat];
  const HeartsShape *shape = hearts_scene_shape(scene);
  /* A lesson talks about a trick's points while the trick still lies on the table. */
  if (scene->guided && scene->step == HEARTS_STEP_HOLD)
    return hearts_shape_points(shape, hearts_shape_pool(shape, scene->view.tricks.taken, seat));
  return hearts_shape_points(shape, hearts_scene_pool(scene, seat));
}

int hearts_scene_total(const HeartsScene *scene, HeartsSeat seat) {
  return hearts_scene_is_summary(scene) ? hearts_result_of(&scene->view).totals[seat]
                                        : scene->view.stakes.totals[seat];
}

gboolean hearts_view_has_sun(const HeartsView *view) {
  return hearts_score_moon_points(&view->stakes.rules, view->tricks.taken) >
         hearts_view_shape(view)->moon_points;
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
    return hearts_direction_receiver(hearts_view_shape(view), view->stakes.direction, view->seat);
  if (view->phase == HEARTS_PHASE_PLAYING || hearts_scene_trick_is_full(scene))
    return view->tricks.turn;
  return HEARTS_NO_SEAT;
}

HeartsMood hearts_mood_of(const HeartsScene *scene, HeartsSeat seat) {
  const HeartsView *view = &scene->view;
  HeartsCards recent = last_trick_cards(scene);
  if (view->phase == HEARTS_PHASE_OVER &&
      (scene->step >= HEARTS_STEP_MOON || scene->step == HEARTS_STEP_RESET)) {
    if (scene->step != HEARTS_STEP_MOON && (hearts_result_of(view).winners & HEARTS_SEAT(seat)))
      return HEARTS_MOOD_WIN;
    if (hearts_score_shooters(hearts_view_shape(view), view->tricks.taken) & HEARTS_SEAT(seat))
      return HEARTS_MOOD_MOON;
    recent = view->tricks.played;
  }
  return hearts_cards_has(view->tricks.taken[seat] & recent, HEARTS_QUEEN_OF_SPADES)
             ? HEARTS_MOOD_QUEEN
             : HEARTS_MOOD_CALM;
}
